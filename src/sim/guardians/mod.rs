//! What a guardian has that other enemies lack: a lair, and phases.

use super::{Enemies, Enemy};
use crate::{
    base::TilePos,
    content::{Condition, Rank},
};

impl Enemies {
    pub fn guardian(&self) -> Option<&Enemy> {
        self.awake().iter().find(|enemy| enemy.rank == Rank::Guardian)
    }
}

impl Enemy {
    /// It keeps to the ground that runs level with this place.
    pub(super) fn lair(&self) -> Option<TilePos> {
        (self.rank == Rank::Guardian).then_some(self.home)
    }

    /// The percentages of its health at which it gains an attack.
    pub fn phase_percents(&self) -> impl Iterator<Item = i32> {
        let conditions = self.kind.row().attacks.iter().flat_map(|attack| &attack.when);
        conditions.filter_map(|it| {
            if let Condition::HealthAtMost(percent) = *it { Some(percent) } else { None }
        })
    }

    pub fn is_in_last_phase(&self) -> bool {
        self.phase_percents().all(|percent| self.has_health_at_most(percent))
    }
}
