//! How long until each spell can be cast again, whichever slot it is in, or none.

use serde::{Deserialize, Serialize};

use crate::{
    base::Ticks,
    content::{Id, Spell},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cooldowns(Vec<(Id<Spell>, Ticks)>);

impl Cooldowns {
    /// The ticks until it is ready.
    pub fn of(&self, wanted: Id<Spell>) -> Ticks {
        self.0.iter().find(|&&(spell, _)| spell == wanted).map_or(0, |&(_, left)| left)
    }

    /// Never shortens a wait.
    pub fn begin(&mut self, spell: Id<Spell>, ticks: Ticks) {
        if ticks > self.of(spell) {
            self.0.retain(|&(other, _)| other != spell);
            self.0.push((spell, ticks));
        }
    }

    pub(super) fn count_down(&mut self) {
        self.0.retain_mut(|(_, left)| {
            *left = left.saturating_sub(1);
            *left > 0
        });
    }
}
