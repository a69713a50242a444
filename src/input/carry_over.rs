//! The one rule for what a new screen does with presses that were meant for the last.
//!
//! A screen that the player asked for ignores a double tap of the button that asked. One that came
//! by itself ignores everything for as long, and the buttons of play until they have been left alone.

use std::time::Duration;

use super::Button;

const DOUBLE_TAP: Duration = Duration::from_millis(350);
/// Longer than the gaps between a player's jumps or blows.
const LEFT_ALONE: Duration = Duration::from_millis(600);
/// A slow frame, such as one that builds a floor, gave the player nothing new to see.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Asked,
    Unasked,
}

/// What a button does in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InPlay {
    Nothing,
    Steers,
    Acts,
}

#[derive(Clone, Debug, Default)]
pub(super) struct CarryOver {
    screen_age: Duration,
    since_acting: Duration,
    asked_with: Vec<Button>,
    /// On a screen that came by itself, until the player's hands are still.
    is_still_playing: bool,
}

impl CarryOver {
    pub fn begin_screen(&mut self, arrival: Arrival, pressed: &[Button]) {
        self.screen_age = Duration::ZERO;
        self.asked_with = pressed.to_vec();
        self.is_still_playing = arrival == Arrival::Unasked;
    }

    pub fn pass(&mut self, elapsed: Duration) {
        self.screen_age += elapsed.min(LONGEST_FRAME);
        self.since_acting += elapsed.min(LONGEST_FRAME);
        self.is_still_playing &= self.is_new() || self.since_acting < LEFT_ALONE;
    }

    pub fn note_use(&mut self, in_play: InPlay) {
        if in_play == InPlay::Acts {
            self.since_acting = Duration::ZERO;
        }
    }

    /// Whether a press was meant for the game that this screen has interrupted.
    pub fn is_left_over(&self, in_play: InPlay) -> bool {
        self.is_still_playing
            && (in_play == InPlay::Acts || in_play == InPlay::Nothing && self.is_new())
    }

    pub fn is_double_tap(&self, button: Button) -> bool {
        self.is_new() && self.asked_with(button)
    }

    pub fn asked_with(&self, button: Button) -> bool {
        self.asked_with.contains(&button)
    }

    fn is_new(&self) -> bool {
        self.screen_age < DOUBLE_TAP
    }
}
