//! What happened in a tick. Pictures and sound read these, and never write to the rules.

use super::{Item, Loot, Source};
use crate::{
    base::{Point, Side, Sub, TilePos},
    content::{EnemyKind, Id, Matchup, Spell, SpriteId, StrikeKind},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped,
    Landed {
        speed: Sub,
    },
    Rolled,
    /// Off this spring cap.
    Sprang(TilePos),
    Splashed,
    /// On a crumbling ledge or a plate.
    Trod,
    Crumbled {
        at: Point,
    },
    SpearsShot,
    Rested,
    /// The hero was put somewhere else: by spikes, a blink or a waystone.
    Moved,
    Launched {
        kind: Id<StrikeKind>,
    },
    Cast(Id<Spell>),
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
    LeftFloor,
    Died,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Harm {
    pub amount: i32,
    pub matchup: Matchup,
    pub is_critical: bool,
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
