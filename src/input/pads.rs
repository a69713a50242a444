//! Pads, from their events to buttons. The left stick is one with the direction pad.

use std::collections::BTreeSet;

use super::{Button, Devices};

/// A stick counts from the first tilt, and until it is back within the second, so it cannot flutter.
const SIDEWAYS_DEAD_ZONE: [f32; 2] = [0.35, 0.25];
/// Wider, so that a thumb that sags while running does not drop through a platform.
const UPRIGHT_DEAD_ZONE: [f32; 2] = [0.6, 0.45];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stick {
    /// Positive to the right.
    Sideways,
    /// Positive upward.
    Upright,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PadEvent {
    Button { button: Button, is_down: bool },
    Tilt(Stick, f32),
    Unplugged,
}

#[derive(Debug, Default)]
pub struct Pads {
    /// The pad, the button, and whether the stick holds it.
    down: BTreeSet<(usize, Button, bool)>,
    pressed: Vec<Button>,
    was_unplugged: bool,
}

impl Pads {
    pub fn take(&mut self, pad: usize, event: PadEvent) {
        match event {
            PadEvent::Button { button, is_down } => self.set((pad, button, false), is_down),
            PadEvent::Tilt(stick, tilt) => {
                let (ways, dead_zone) = match stick {
                    Stick::Sideways => ([Button::PadLeft, Button::PadRight], SIDEWAYS_DEAD_ZONE),
                    Stick::Upright => ([Button::PadDown, Button::PadUp], UPRIGHT_DEAD_ZONE),
                };
                for (way, tilt) in ways.into_iter().zip([-tilt, tilt]) {
                    let button = (pad, way, true);
                    let is_down = tilt > dead_zone[usize::from(self.down.contains(&button))];
                    self.set(button, is_down);
                }
            }
            PadEvent::Unplugged => {
                self.down.retain(|&(holder, ..)| holder != pad);
                self.was_unplugged = true;
            }
        }
    }

    fn set(&mut self, button: (usize, Button, bool), is_down: bool) {
        if !is_down {
            self.down.remove(&button);
        } else if self.down.insert(button) {
            self.pressed.push(button.1);
        }
    }

    /// Adds what the pads have done since the last frame.
    pub fn add_to(&mut self, devices: &mut Devices) {
        devices.down.extend(self.down.iter().map(|&(_, button, _)| button));
        devices.pressed.append(&mut self.pressed);
        devices.was_interrupted |= std::mem::take(&mut self.was_unplugged);
    }
}
