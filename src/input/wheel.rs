//! Notches from a wheel, or from a trackpad's stream of small turns.

use std::time::Duration;

/// A longer pause ends a gesture.
const PAUSE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Wheel {
    /// Toward the next notch.
    owed: f32,
    gesture_left: Duration,
}

impl Wheel {
    /// A gesture gives a notch at once, however slight it is, and then one for each notch of travel.
    pub fn turn(&mut self, notches: f32, elapsed: Duration) -> i32 {
        self.gesture_left = self.gesture_left.saturating_sub(elapsed);
        if notches == 0.0 {
            return 0;
        }
        let is_new = std::mem::replace(&mut self.gesture_left, PAUSE).is_zero();
        self.owed = if is_new { notches.signum() } else { self.owed + notches };
        if self.owed.abs() < 1.0 { 0 } else { std::mem::take(&mut self.owed).signum() as i32 }
    }
}
