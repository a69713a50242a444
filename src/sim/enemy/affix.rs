//! When an elite's affix is set off.

use super::{Enemy, EnemyState, FLASH_TICKS};
use crate::content::{Effect, Moment};

impl Enemy {
    /// For a tick in which it has thought. Returns the effects that are due.
    pub(super) fn stir_affix(&mut self, has_struck: bool) -> Option<&'static [Effect]> {
        let affix = self.affix?.row();
        self.affix_rest = self.affix_rest.saturating_sub(1);
        let is_due = match affix.on {
            Moment::Chasing => self.state == EnemyState::Chasing,
            Moment::Strike => has_struck,
            // One that is slowed thinks only on every other tick.
            Moment::Hurt => self.flash + 2 >= FLASH_TICKS,
            Moment::Death => false,
        };
        (is_due && self.affix_rest == 0).then(|| {
            self.affix_rest = affix.rest_ticks;
            &affix.effects[..]
        })
    }

    /// Those of its kind, and those of its affix.
    pub(in crate::sim) fn dying_effects(&self) -> impl Iterator<Item = &'static [Effect]> + use<> {
        let affix = self.affix.map(|it| it.row()).filter(|it| it.on == Moment::Death);
        [&self.kind.row().on_death[..]].into_iter().chain(affix.map(|it| &it.effects[..]))
    }
}
