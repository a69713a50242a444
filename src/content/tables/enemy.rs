//! The table of enemies.

use serde::Deserialize;

use super::{Drops, Effect, Element, EnemySprites, Id, id::rows_of};
use crate::{
    base::{Size, Sub, Ticks},
    content::SpriteId,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyKind {
    pub id: String,
    pub name: String,
    pub description: String,
    pub sprites: EnemySprites,
    pub themes: Vec<String>,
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
    pub attack: Attack,
    /// A guardian's further attacks, each with the percentage of health at which it joins the round.
    #[serde(default)]
    pub phases: Vec<(i32, Attack)>,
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

    pub fn is_guardian(&self) -> bool {
        !self.phases.is_empty()
    }

    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Gait {
    Walks,
    Flies,
    /// Flies, never gives up, and finds its way from room to room.
    Hunts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Trait {
    /// Stops weapons from the front, except while it attacks. It is slow to turn.
    Shielded,
    /// Lies hidden until the hero is close.
    Lurking,
    /// Only a crushing blow breaks its wind-up.
    Steady,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// Its own sprites for the wind-up and the blow, in place of the usual ones.
    #[serde(default)]
    pub pose: Option<(SpriteId, SpriteId)>,
    /// How near the hero must be, across and up or down.
    pub range_px: (i32, i32),
    pub windup: Ticks,
    pub ticks: Ticks,
    /// The time after it in which the enemy is open.
    pub recovery: Ticks,
    #[serde(default)]
    pub rush: Option<Rush>,
    pub effects: Vec<Effect>,
}

/// How an enemy moves as it attacks.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Rush {
    /// Up at this speed, to come down where the hero was.
    Leap(Sub),
    /// Straight at where the hero was.
    Dive(Sub),
    Lunge(Sub),
}
