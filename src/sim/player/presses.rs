//! Presses that came while the hands were busy, and still count.

use serde::{Deserialize, Serialize};

use crate::motion::{Action, Actions, feel::BUFFER_TICKS};

/// The legs remember their own.
const REMEMBERED: [Action; 4] =
    [Action::Attack, Action::FirstSpell, Action::SecondSpell, Action::Drink];

/// The ticks that are left of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Presses([u8; REMEMBERED.len()]);

impl Presses {
    /// Lets a tick pass, in which these went down.
    pub fn note(&mut self, pressed: Actions) {
        for (left, action) in self.0.iter_mut().zip(REMEMBERED) {
            *left = if pressed.has(action) { BUFFER_TICKS + 1 } else { left.saturating_sub(1) };
        }
    }

    pub fn has(mut self, wanted: Action) -> bool {
        self.take(wanted)
    }

    /// Returns whether it was remembered, and forgets it.
    pub fn take(&mut self, wanted: Action) -> bool {
        let mut all = self.0.iter_mut().zip(REMEMBERED);
        all.any(|(left, action)| action == wanted && std::mem::take(left) > 0)
    }
}
