//! What happened in a tick. Pictures and sound read these, and never write to the rules.

use std::fmt;

use super::{ActorId, Item, Loot, Shift, Source};
use crate::{
    base::{Area, Point, Side, Sub, TilePos},
    content::{
        Encounter, EnemyKind, FoundMove, Id, Matchup, PartKind, Reaction, Relic, Spell, SpriteId,
        StrikeKind,
    },
};

/// Each with the actor that it befell, if there is one.
#[derive(Clone, Default)]
pub(super) struct Events {
    list: Vec<(Option<ActorId>, Event)>,
    /// How many are of the last tick. Those after them are of commands, and count with the next.
    of_last_tick: usize,
}

impl Events {
    pub fn push(&mut self, event: Event) {
        self.list.push((None, event));
    }

    pub fn push_for(&mut self, actor: impl Into<ActorId>, event: Event) {
        self.list.push((Some(actor.into()), event));
    }

    pub fn show(&mut self, sprite: SpriteId, feet: Point, facing: Side) {
        self.push(Event::Shown { sprite, feet, facing });
    }

    /// Puts all since the last tick in the place of that tick's.
    pub fn end_tick(&mut self) {
        self.list.drain(..self.of_last_tick);
        self.of_last_tick = self.list.len();
    }

    pub fn of_last_tick(&self) -> &[(Option<ActorId>, Event)] {
        &self.list[..self.of_last_tick]
    }
}

/// They are no part of a floor's state, so two floors that are alike print alike.
impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Events")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped,
    Landed {
        speed: Sub,
    },
    Rolled,
    Performed(FoundMove),
    /// By a roll at the last moment.
    Evaded,
    /// By a strike downward, which met something here.
    Bounced {
        at: Point,
    },
    /// The weapon's special is ready to be let go.
    Charged,
    /// Off this spring cap.
    Sprang(TilePos),
    Splashed,
    /// On a crumbling ledge or a plate.
    Trod,
    Crumbled {
        at: Point,
    },
    SpearsShot,
    /// The lever or hub at this tile.
    Pulled(TilePos),
    PartChanged {
        kind: PartKind,
        area: Area,
    },
    /// A player has taken hold of the winch with this index, and has yet to say which way it goes.
    Gripped(usize),
    RingTurned(Shift),
    Ambushed,
    BarsRose {
        is_won: bool,
    },
    /// A guardian has been stirred, or has come to its second phase.
    Roared(Id<EnemyKind>),
    /// A pull would now bring a guardian down.
    Opened,
    Toppled,
    /// A pull has played into a guardian's hands.
    Backfired,
    Crowned,
    /// A player has come up to an event, and has yet to choose.
    Met(Id<Encounter>),
    Answered(Id<Encounter>),
    Reforged,
    Unlucky,
    /// A prisoner.
    Freed,
    /// A line of the story.
    Read,
    WagerWon,
    Rested,
    Tempered,
    /// It was put somewhere else: by spikes, a blink or a waystone.
    Moved,
    Launched {
        kind: Id<StrikeKind>,
    },
    Cast(Id<Spell>),
    RelicStirred(Id<Relic>),
    Reacted(Id<Reaction>),
    Lightning {
        from: Point,
        to: Point,
    },
    /// A sprite to play once, over something that stands with its feet here.
    Shown {
        sprite: SpriteId,
        feet: Point,
        facing: Side,
    },
    EnemyHurt {
        at: Point,
        harm: Harm,
    },
    HeroHurt {
        amount: i32,
        by: Source,
    },
    /// A shield or a ward stopped a blow.
    Blocked {
        at: Point,
    },
    Healed(i32),
    /// Of this much gold.
    Robbed(i32),
    Noticed {
        at: Point,
    },
    WoundUp,
    Slain {
        kind: Id<EnemyKind>,
        feet: Point,
        facing: Side,
    },
    Dropped(Loot),
    Gained(Loot),
    Took(Item),
    LevelledUp,
    ChestOpened {
        at: Point,
    },
    PotBroken {
        at: Point,
    },
    NodeStruck {
        at: Point,
    },
    WaystoneLit {
        at: Point,
    },
    SealBroken {
        at: Point,
    },
    Refused(Refused),
    Joined,
    /// To the other player.
    Drawn,
    Raised,
    LeftFloor,
    Died,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Harm {
    pub amount: i32,
    pub matchup: Matchup,
    pub is_critical: bool,
    /// The share of the blow that its victim took.
    pub exposure_percent: i32,
    pub source: Source,
}

/// Why the hero could not do as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    NoMana,
    FlaskEmpty,
    Unhurt,
    PackFull,
    ExitSealed,
    ExitGuarded,
    SealGuarded,
    TooDear,
    /// By the floor's twisted rule.
    Forbidden,
}
