//! Turns frames of any length into ticks of one length.

use std::time::Duration;

use crate::base::{TICKS_PER_SECOND, Ticks};

/// After a stall, the game skips time rather than racing to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const NANOS_PER_SECOND: u128 = 1_000_000_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    /// In billionths of a tick.
    owed: u128,
}

impl Clock {
    pub fn ticks_in(&mut self, frame: Duration) -> Ticks {
        self.owed += frame.min(LONGEST_FRAME).as_nanos() * u128::from(TICKS_PER_SECOND);
        let ticks = self.owed / NANOS_PER_SECOND;
        self.owed %= NANOS_PER_SECOND;
        ticks as Ticks
    }

    /// How far time has got toward the next tick, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.owed as f32 / NANOS_PER_SECOND as f32
    }
}
