//! What a guardian has that other enemies lack.

use serde::Deserialize;

use super::{Effect, EnemyKind, Id, Theme};
use crate::{
    base::Ticks,
    content::{MusicId, SoundId, SpriteId},
};

/// All from `guard_percent` on holds only in an arena that has the part which its idea needs.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuardianKind {
    pub idea: Idea,
    pub music: MusicId,
    pub voice: SoundId,
    /// Its first frame shows until the guardian is stirred.
    pub entrance: SpriteId,
    pub roar: SpriteId,
    pub downed: SpriteId,
    /// The share of each blow that it takes, on its feet and when it is down.
    pub guard_percent: i32,
    pub downed_percent: i32,
    pub downed_ticks: Ticks,
    /// How long the part takes to bear on it, after a pull.
    pub lag_ticks: Ticks,
    /// The share of its health that a timely pull takes.
    pub fall_percent: i32,
    /// How long it fights before it next lays itself open.
    pub ploy_every: Ticks,
    /// Its idea's module says when and where these are set off.
    pub ploy: Vec<Effect>,
    /// It casts these at a pull that is not timely.
    pub backfire: Vec<Effect>,
}

/// Each is a module of `sim::guardians`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Idea {
    Throne,
    Antlers,
    Reel,
    Hourglass,
    Sluice,
    Tail,
}

impl GuardianKind {
    /// It begins at this share of its health.
    pub const SECOND_PHASE_PERCENT: i32 = 50;
}

/// Those that may keep a leg. Most legs have none.
pub fn guardians_of(leg: u32) -> impl Iterator<Item = Id<EnemyKind>> + Clone {
    Id::<EnemyKind>::all().filter(move |kind| kind.is_guardian() && kind.first_depth == leg)
}

/// The one of a leg that lives in this theme, or else its first.
pub fn guardian_at(leg: u32, theme: &Theme) -> Option<Id<EnemyKind>> {
    guardians_of(leg).min_by_key(|kind| !kind.themes.contains(&theme.name))
}
