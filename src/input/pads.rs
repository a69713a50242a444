//! Pads, from their events to buttons. The left stick is one with the direction pad.

use std::collections::{BTreeMap, BTreeSet};

use super::{Button, Devices, Pad};

/// A stick counts from the first tilt, and until it is back within the second, so it cannot flutter.
const SIDEWAYS_DEAD_ZONE: [f32; 2] = [0.35, 0.25];
/// Wider, so that a thumb that sags while running does not drop through a platform.
const UPRIGHT_DEAD_ZONE: [f32; 2] = [0.6, 0.45];
/// A stick that lies this long within its dead zone has been let go. A throttle passes through sooner.
const SETTLING_FRAMES: u32 = 20;
/// An axis that rests farther out than this has no travel left on that side.
const END_OF_TRAVEL: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stick {
    /// Positive to the right.
    Sideways,
    /// Positive upward.
    Upright,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PadEvent {
    Button {
        button: Button,
        is_down: bool,
    },
    /// One that is not a number says nothing.
    Tilt(Stick, f32),
    Unplugged,
}

#[derive(Debug, Default)]
pub struct Pads {
    /// Those that have been heard from.
    plugged: BTreeSet<usize>,
    axes: BTreeMap<(usize, Stick), Axis>,
    /// The pad, the button, and whether the stick holds it.
    down: BTreeSet<(usize, Button, bool)>,
    pressed: Vec<(usize, Button)>,
    was_unplugged: bool,
}

/// What passes for a stick may be a throttle, a pedal or a worn stick, which do not rest at 0.
#[derive(Debug)]
struct Axis {
    tilt: f32,
    /// Where it was first found, until it has settled in the middle.
    rest: f32,
    frames_in_middle: u32,
}

impl Axis {
    /// How far it is pushed to the side of this sign, from 0 where it rests to 1 at the end.
    fn push(&self, side: f32) -> f32 {
        let rest = (self.rest * side).max(0.0);
        let is_idle = rest > END_OF_TRAVEL || self.frames_in_middle >= SETTLING_FRAMES;
        if is_idle { 0.0 } else { (self.tilt * side - rest) / (1.0 - rest) }
    }
}

impl Stick {
    fn dead_zone(self) -> [f32; 2] {
        match self {
            Stick::Sideways => SIDEWAYS_DEAD_ZONE,
            Stick::Upright => UPRIGHT_DEAD_ZONE,
        }
    }

    fn ways(self) -> [(f32, Button); 2] {
        match self {
            Stick::Sideways => [(-1.0, Button::PadLeft), (1.0, Button::PadRight)],
            Stick::Upright => [(-1.0, Button::PadDown), (1.0, Button::PadUp)],
        }
    }

    fn is_in_middle(self, tilt: f32) -> bool {
        tilt.abs() <= self.dead_zone()[0]
    }
}

impl Pads {
    pub fn take(&mut self, pad: usize, event: PadEvent) {
        let was_plugged = !self.plugged.insert(pad);
        match event {
            PadEvent::Button { button, is_down } => self.set((pad, button, false), is_down),
            PadEvent::Tilt(_, tilt) if tilt.is_nan() => {}
            PadEvent::Tilt(stick, tilt) => {
                let rest = if stick.is_in_middle(tilt) { 0.0 } else { tilt };
                let found = Axis { tilt, rest, frames_in_middle: 0 };
                let axis = self.axes.entry((pad, stick)).or_insert(found);
                axis.tilt = tilt;
                if !stick.is_in_middle(tilt) {
                    axis.frames_in_middle = 0;
                }
                self.follow(pad, stick);
            }
            PadEvent::Unplugged => {
                self.plugged.remove(&pad);
                self.axes.retain(|&(holder, _), _| holder != pad);
                self.down.retain(|&(holder, ..)| holder != pad);
                self.was_unplugged |= was_plugged;
            }
        }
    }

    /// Holds the direction that the stick is pushed in.
    fn follow(&mut self, pad: usize, stick: Stick) {
        for (side, way) in stick.ways() {
            let button = (pad, way, true);
            let least = stick.dead_zone()[usize::from(self.down.contains(&button))];
            self.set(button, self.axes[&(pad, stick)].push(side) > least);
        }
    }

    /// By frames and not events, since a stick that lies still sends none.
    fn let_sticks_settle(&mut self) {
        let mut settled = Vec::new();
        for (&(pad, stick), axis) in &mut self.axes {
            if stick.is_in_middle(axis.tilt) && axis.frames_in_middle < SETTLING_FRAMES {
                axis.frames_in_middle += 1;
                if axis.frames_in_middle == SETTLING_FRAMES {
                    axis.rest = 0.0;
                    settled.push((pad, stick));
                }
            }
        }
        settled.into_iter().for_each(|(pad, stick)| self.follow(pad, stick));
    }

    fn set(&mut self, button: (usize, Button, bool), is_down: bool) {
        if !is_down {
            self.down.remove(&button);
        } else if self.down.insert(button) {
            self.pressed.push((button.0, button.1));
        }
    }

    /// Adds what the pads have done since the last frame.
    pub fn add_to(&mut self, devices: &mut Devices) {
        self.let_sticks_settle();
        devices.down.extend(self.down.iter().map(|&(_, button, _)| button));
        devices.pads.extend(self.plugged.iter().map(|&number| Pad {
            number,
            down: self.down.iter().filter(|it| it.0 == number).map(|it| it.1).collect(),
            pressed: self.pressed.iter().filter(|it| it.0 == number).map(|it| it.1).collect(),
        }));
        devices.pressed.extend(self.pressed.drain(..).map(|(_, button)| button));
        devices.was_interrupted |= std::mem::take(&mut self.was_unplugged);
    }
}
