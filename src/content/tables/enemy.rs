//! The table of enemies.

use serde::{Deserialize, Serialize};

use super::{Attack, Drops, Effect, Element, EnemySprites, GuardianKind, Id, Theme, id::rows_of};
use crate::base::{Size, Sub};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyKind {
    pub id: String,
    pub name: String,
    pub description: String,
    pub sprites: EnemySprites,
    pub themes: Vec<String>,
    #[serde(default)]
    pub guardian: Option<GuardianKind>,
    /// For a guardian, its leg.
    pub first_depth: u32,
    /// How often it is placed. With 0, it comes only when summoned or named by a section.
    pub weight: u32,
    /// But for a guardian, no more than a tile wide and two high, so that it fits every standing place.
    pub size_px: (i32, i32),
    pub hp: i32,
    pub damage: i32,
    pub exp: i32,
    #[serde(default)]
    pub element: Option<Element>,
    pub gait: Gait,
    pub speed: Sub,
    pub sight_px: i32,
    /// It backs away from a hero who is nearer than this.
    #[serde(default)]
    pub keeps_off_px: i32,
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// It goes round them in turn, and passes over those whose conditions do not hold.
    pub attacks: Vec<Attack>,
    /// What its death sets off.
    #[serde(default)]
    pub on_death: Vec<Effect>,
    #[serde(default)]
    pub drops: Drops,
}
rows_of!(EnemyKind, "tables/enemies.ron");

impl EnemyKind {
    pub fn size(&self) -> Size {
        Size::from_px(self.size_px.0, self.size_px.1)
    }

    /// What a section may name. A guardian fits only its arena.
    pub fn placeable(id: &str) -> Option<Id<EnemyKind>> {
        Id::<EnemyKind>::find(id).filter(|kind| !kind.is_guardian())
    }

    /// The first of its themes: for a guardian, that of its arena.
    pub fn home_theme(&self) -> &'static Theme {
        self.themes.first().and_then(|name| Theme::named(name)).unwrap_or(Theme::first())
    }

    /// Whether it may be met on a floor of this biome and depth.
    pub fn lives_in(&self, biome: &String, depth: u32) -> bool {
        self.themes.contains(biome) && self.first_depth <= depth
    }

    pub fn is_guardian(&self) -> bool {
        self.guardian.is_some()
    }

    pub fn follows_trails(&self) -> bool {
        self.is(Trait::Leaps) || self.is(Trait::Climbs)
    }

    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rank {
    Common,
    /// Tougher and quicker, and staggered only by a crushing blow. Any common enemy may be promoted.
    Elite,
    /// It has an arena, bars the exit, and is never staggered.
    Guardian,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    Walks,
    Flies,
    /// Flies, never gives up, and finds its way from room to room.
    Hunts,
    /// Keeps to its pool. Out of it, it can only flop back.
    Swims,
    /// Along floors, walls and ceilings.
    Crawls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Trait {
    /// Stops weapons from the front, except while it attacks. It is slow to turn.
    Shielded,
    /// Lies hidden until the hero is close.
    Lurking,
    /// Only a crushing blow breaks its wind-up.
    Steady,
    /// Stops weapons from both sides, until a strike from above or a crushing blow staggers it.
    Shelled,
    /// Follows its target from ledge to ledge, by the moves that the prover finds for the hero.
    Leaps,
    /// As one that leaps, and by ladders too.
    Climbs,
    /// Its blow takes gold, with which it runs.
    Thief,
}

/// Two kinds that are placed together, one in front of the other.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pair {
    pub id: String,
    pub front: Id<EnemyKind>,
    pub behind: Id<EnemyKind>,
    pub first_depth: u32,
}
rows_of!(Pair, "tables/pairs.ron");
