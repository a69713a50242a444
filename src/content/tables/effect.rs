//! What spells, bonuses, potions and enemies do, as data.

use serde::Deserialize;

use super::{Element, EnemyKind, Glow, Id, Stat, id::rows_of};
use crate::{
    base::{Sub, TICKS_PER_SECOND, Ticks},
    content::{SoundId, SpriteId},
};

/// Damage is a percentage of the power of whoever causes the effect.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    Launch(Id<StrikeKind>),
    /// One ahead and one behind.
    BothWays(Id<StrikeKind>),
    /// This many at once, fanned out or spaced round their orbit.
    Volley(Id<StrikeKind>, i32),
    /// This many along the ground, one after another.
    Line(Id<StrikeKind>, i32),
    /// On the ground beneath the nearest foe, in sight or not.
    UnderFoe(Id<StrikeKind>),
    /// At each lever and hub of the room.
    AtLevers(Id<StrikeKind>),
    /// At each foe that is in or on a part of the room that a lever moves.
    InParts(Id<StrikeKind>),
    /// Works the nearest lever or hub of the room, within this many pixels.
    Pull(i32),
    /// Lightning straight ahead, that forks to those near what it hits.
    Stream {
        range_px: i32,
        forks: usize,
        damage_percent: i32,
    },
    /// Lightning from the one that was hit to others.
    Chain {
        jumps: usize,
        damage_percent: i32,
    },
    Afflict(Id<Ailment>),
    /// Kills the one that was hit if its health is under this percentage.
    Execute(i32),
    Heal(i32),
    HealPercent(i32),
    Mana(i32),
    Grant(Id<Boon>),
    // For all of its team that are near, and the caster too.
    HealFriendsPercent(i32),
    GrantFriends(Id<Boon>),
    /// Turns back the other team's missiles this many pixels ahead.
    Deflect(i32),
    Bounce,
    /// Forward by this many pixels, or as far as there is room.
    Blink(i32),
    /// For a player, the map. For an enemy, it rouses all its fellows that are awake.
    RevealMap,
    /// Unless this many of the kind are on the caster's team already.
    Summon(Id<EnemyKind>, usize),
    /// Its caster is gone, and leaves nothing.
    Perish,
    /// Plays a sprite once.
    Show(SpriteId),
}

impl Effect {
    /// Fills `{damage}`, `{amount}` and `{seconds}` in a description from what the effects really
    /// do, so that the words cannot drift from the numbers.
    pub fn describe(effects: &[Effect], template: &str) -> String {
        effects
            .iter()
            .flat_map(Effect::numbers)
            .fold(template.to_owned(), |text, (name, number)| {
                text.replace(&format!("{{{name}}}"), &number.to_string())
            })
    }

    /// What `{damage}` stands for.
    pub fn damage_percent(effects: &[Effect]) -> Option<i32> {
        effects
            .iter()
            .flat_map(Effect::numbers)
            .find(|&(name, _)| name == "damage")
            .map(|(_, percent)| percent)
    }

    /// With how many, where the table fixes that.
    pub fn launched(&self) -> Option<(Id<StrikeKind>, i32)> {
        match *self {
            Self::Launch(strike)
            | Self::UnderFoe(strike)
            | Self::AtLevers(strike)
            | Self::InParts(strike) => Some((strike, 1)),
            Self::BothWays(strike) => Some((strike, 2)),
            Self::Volley(strike, count) | Self::Line(strike, count) => Some((strike, count)),
            _ => None,
        }
    }

    pub fn afflicts(&self, ailment: Id<Ailment>) -> bool {
        let by_strike = |(strike, _): (Id<StrikeKind>, _)| {
            strike.ailment == Some(ailment) || strike.on_end.iter().any(|it| it.afflicts(ailment))
        };
        matches!(self, Self::Afflict(own) if *own == ailment)
            || self.launched().is_some_and(by_strike)
    }

    fn numbers(&self) -> Vec<(&'static str, i32)> {
        let seconds = |ticks: Ticks| ("seconds", (ticks / TICKS_PER_SECOND) as i32);
        let of_strike = |strike: Id<StrikeKind>| {
            let own = (strike.damage_percent > 0).then_some(("damage", strike.damage_percent));
            let after = strike.on_end.iter().flat_map(Effect::numbers);
            own.into_iter().chain(after).chain([seconds(strike.ticks)]).collect::<Vec<_>>()
        };
        match *self {
            Self::Launch(strike)
            | Self::BothWays(strike)
            | Self::UnderFoe(strike)
            | Self::AtLevers(strike)
            | Self::InParts(strike) => of_strike(strike),
            Self::Volley(strike, count) | Self::Line(strike, count) => {
                [of_strike(strike), vec![("amount", count)]].concat()
            }
            Self::Stream { forks: count, damage_percent, .. }
            | Self::Chain { jumps: count, damage_percent } => {
                vec![("damage", damage_percent), ("amount", count as i32)]
            }
            Self::Afflict(ailment) => {
                let pulses = (ailment.ticks / ailment.pulse_ticks) as i32;
                vec![
                    ("damage", ailment.damage_percent * pulses),
                    ("amount", ailment.weakens_percent),
                    seconds(ailment.ticks),
                ]
            }
            Self::Grant(boon) => {
                vec![("amount", boon.gives.first().map_or(0, |gift| gift.1)), seconds(boon.ticks)]
            }
            Self::Execute(amount)
            | Self::Heal(amount)
            | Self::HealPercent(amount)
            | Self::Mana(amount) => vec![("amount", amount)],
            Self::Summon(_, most) => vec![("amount", most as i32)],
            Self::Blink(pixels) | Self::Deflect(pixels) | Self::Pull(pixels) => {
                vec![("amount", pixels / crate::base::TILE_PX)]
            }
            _ => Vec::new(),
        }
    }
}

/// A box that hurts: a swing, a missile, a blast or a cloud.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StrikeKind {
    pub id: String,
    #[serde(default)]
    pub sprite: Option<SpriteId>,
    /// Its sprite is repeated to fill it.
    #[serde(default)]
    pub is_tiled: bool,
    /// Of its launch.
    pub sound: SoundId,
    pub size_px: (i32, i32),
    /// Of its bottom middle, ahead of and above the feet of its cause.
    #[serde(default)]
    pub offset_px: (i32, i32),
    pub flight: Flight,
    pub ticks: Ticks,
    pub damage_percent: i32,
    /// With none, a weapon's strike takes the weapon's.
    #[serde(default)]
    pub element: Option<Element>,
    /// Under zero, it drags.
    #[serde(default)]
    pub knockback: Sub,
    #[serde(default)]
    pub hits: Hits,
    #[serde(default)]
    pub ailment: Option<Id<Ailment>>,
    /// It comes from above, so no shield meets it, and a player who lands it on a foe, a missile or spikes is thrown up.
    #[serde(default)]
    pub bounces: bool,
    #[serde(default)]
    pub on_end: Vec<Effect>,
    /// A hero's fire that touches it ends it, and sets these off in its place.
    #[serde(default)]
    pub if_lit: Vec<Effect>,
    #[serde(default)]
    pub glow: Option<Glow>,
    /// The colour of a cord that joins it to where it set out.
    #[serde(default)]
    pub tether: Option<char>,
}
rows_of!(StrikeKind, "tables/strikes.ron");

impl StrikeKind {
    /// On one foe that stays in it.
    pub fn most_hits(&self) -> i32 {
        if let Hits::EachEvery(ticks) = self.hits { self.ticks.div_ceil(ticks) as i32 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Flight {
    /// Moves with whoever made it.
    Held,
    Still,
    Straight(Sub),
    /// Straight, at these speeds ahead and upward.
    Angled(Sub, Sub),
    /// Straight, but toward a foe that is roughly ahead.
    Aimed(Sub),
    /// Straight at the nearest foe in sight, however high.
    Direct(Sub),
    Homing(Sub),
    /// In an arc that takes this many ticks to come down where the nearest foe stood.
    Lobbed(Ticks),
    /// Round its caster, at this many pixels.
    Orbit(i32),
    /// Along the ground and down off ledges, until a wall.
    Ground(Sub),
    /// Down from above, through rock.
    Falling(Sub),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Hits {
    #[default]
    EachOnce,
    /// It ends on the first.
    First,
    EachEvery(Ticks),
}

/// A lasting harm.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ailment {
    pub id: String,
    pub ticks: Ticks,
    pub pulse_ticks: Ticks,
    /// At each pulse.
    pub damage_percent: i32,
    #[serde(default)]
    pub element: Option<Element>,
    /// Enemies act at half speed, but for their blows. The hero is never slowed, since floors are proved at full speed.
    #[serde(default)]
    pub slows: bool,
    /// An enemy that has it takes this much more from all blows.
    #[serde(default)]
    pub weakens_percent: i32,
    #[serde(default)]
    pub ends_in_water: bool,
    pub sprite: SpriteId,
    pub color: char,
}
rows_of!(Ailment, "tables/ailments.ron");

/// A lasting help, or a curse.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    pub id: String,
    pub ticks: Ticks,
    pub gives: Vec<(Stat, i32)>,
    /// Blows hurt a player who has it this much more.
    #[serde(default)]
    pub harm_percent: i32,
    /// Its `ticks` then count the foes that are slain, so that it cannot be waited out.
    #[serde(default)]
    pub counts_kills: bool,
    /// A player who leaves the floor while it lasts gains a pick.
    #[serde(default)]
    pub is_wager: bool,
    pub icon: SpriteId,
    pub color: char,
    /// Loops round whoever has it.
    #[serde(default)]
    pub aura: Option<SpriteId>,
}
rows_of!(Boon, "tables/boons.ron");
