//! A move as the keys to hold on each tick, and what comes of playing them.

use serde::{Deserialize, Serialize};

use super::{Footings, Place};
use crate::{
    base::{Sub, Ticks},
    content::Terrain,
    motion::{Action, Body, Input, Stance},
};

/// Long enough to fall the height of a floor.
pub(super) const LONGEST_MOVE: Ticks = 360;
/// The most changes of direction that one move may ask of the player.
pub(super) const MAX_TURNS: usize = 3;
const MAX_STROKES: usize = 4;
const NO_STROKE: u16 = u16::MAX;
const NEVER: Ticks = Ticks::MAX;

/// Keys by the clock alone. A script never looks at the body, so it cannot make up for a start
/// that was a little off, and the margin for human hands is a real one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script {
    /// From which tick to hold which direction. Later entries win.
    steering: [(Ticks, i8); MAX_TURNS + 1],
    turns: u8,
    /// The first tick with jump held, and the first after it.
    jump: (Ticks, Ticks),
    /// In water: the later ticks on which jump goes down or comes up. Small, since scripts are copied often.
    strokes: [u16; MAX_STROKES],
    down_until: Ticks,
    up_from: Ticks,
    /// It ends on the next footing after a flight. Otherwise it ends at the very next place.
    flies: bool,
}

impl Script {
    /// Walks or climbs to the next place.
    pub(super) fn step(x: i32, y: i32) -> Script {
        let down_until = if y > 0 { NEVER } else { 0 };
        let up_from = if y < 0 { 0 } else { NEVER };
        Script { down_until, up_from, flies: false, ..Script::fall_off(x) }
    }

    pub(super) fn fall_off(x: i32) -> Script {
        let mut steering = [(NEVER, 0); MAX_TURNS + 1];
        steering[0] = (0, x as i8);
        Script {
            steering,
            turns: 0,
            jump: (0, 0),
            strokes: [NO_STROKE; MAX_STROKES],
            down_until: 0,
            up_from: NEVER,
            flies: true,
        }
    }

    pub(super) fn jump(x: i32, run_up: Ticks, hold: Ticks) -> Script {
        Script { jump: (run_up, run_up + hold), ..Script::fall_off(x) }
    }

    pub(super) fn drop_through() -> Script {
        Script { down_until: 1, ..Script::jump(0, 0, 1) }
    }

    pub(super) fn turning(mut self, tick: Ticks, x: i32) -> Script {
        self.turns += 1;
        self.steering[usize::from(self.turns)] = (tick, x as i8);
        self
    }

    /// Lets go of jump on this tick if it is held, and else takes it up. `None` if that is too much to ask.
    pub(super) fn stroking(mut self, tick: Ticks) -> Option<Script> {
        if tick < self.jump.1 {
            self.jump.1 = tick;
        } else {
            *self.strokes.iter_mut().find(|stroke| **stroke == NO_STROKE)? = tick as u16;
        }
        Some(self)
    }

    #[inline]
    pub(super) fn holds_jump(&self, tick: Ticks) -> bool {
        let changes = || self.strokes.iter().filter(|&&stroke| Ticks::from(stroke) <= tick).count();
        (self.jump.0..self.jump.1).contains(&tick)
            || self.strokes[0] != NO_STROKE && changes() % 2 == 1
    }

    pub(super) fn catching(self, tick: Ticks) -> Script {
        Script { up_from: tick, ..self }
    }

    pub fn has_most_turns(&self) -> bool {
        self.turns() == MAX_TURNS
    }

    pub(super) fn turns(&self) -> usize {
        self.turns.into()
    }

    /// When the direction last changes, and to what.
    pub(super) fn last_steer(&self) -> (Ticks, i32) {
        let (tick, x) = self.steering[self.turns()];
        (tick, x.into())
    }

    pub(super) fn jump_ticks_left(&self, tick: Ticks) -> Ticks {
        self.jump.1.saturating_sub(tick)
    }

    pub fn flies(&self) -> bool {
        self.flies
    }

    #[inline]
    pub fn input(&self, tick: Ticks) -> Input {
        let steer = self.steering.iter().rev().find(|&&(from, _)| from <= tick);
        self.input_steering(tick, steer.map_or(0, |&(_, x)| x.into()))
    }

    #[inline]
    pub(super) fn input_steering(&self, tick: Ticks, x: i32) -> Input {
        let y = i32::from(tick < self.down_until) - i32::from(tick >= self.up_from);
        let Input { held, pressed } = Input::toward(x, y);
        let jumping = self.holds_jump(tick);
        Input {
            held: held.with_if(Action::Jump, jumping),
            pressed: pressed
                .with_if(Action::Jump, jumping && (tick == 0 || !self.holds_jump(tick - 1))),
        }
    }

    /// Plays the script, then lets go of all keys until the body is still. `None` if it meets
    /// spikes, goes nowhere, or slides off where it came down.
    pub fn rehearse(self, body: Body, terrain: &Terrain, footings: &Footings) -> Option<Landing> {
        self.rehearse_by(body, terrain, footings, |body, input| body.step(input, terrain).spiked)
    }

    /// `step` moves the body on by a tick, and returns whether it met spikes.
    pub(super) fn rehearse_by(
        self,
        mut body: Body,
        terrain: &Terrain,
        footings: &Footings,
        mut step: impl FnMut(&mut Body, Input) -> bool,
    ) -> Option<Landing> {
        let mut performance = Performance::new(self, &body, terrain, footings);
        while let Some(input) = performance.next_input(&body, terrain, footings) {
            if step(&mut body, input) {
                return None;
            }
        }
        let mut place = footings.place_of(&body, terrain).filter(|_| performance.arrived)?;
        while body.velocity.x != Sub::ZERO {
            if step(&mut body, Input::NONE) {
                return None;
            }
            place = footings.place_of(&body, terrain)?;
        }
        Some(Landing { place, ticks: performance.tick })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub place: Place,
    pub ticks: Ticks,
}

/// A script part of the way through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Performance {
    script: Script,
    from: Option<Place>,
    tick: Ticks,
    took_off: bool,
    arrived: bool,
}

impl Performance {
    /// Any walk or climb to the next place, and any take-off, happens sooner than this.
    const PATIENCE: Ticks = 24;

    pub fn new(script: Script, body: &Body, terrain: &Terrain, footings: &Footings) -> Performance {
        let from = footings.place_of(body, terrain);
        Performance { script, from, tick: 0, took_off: false, arrived: false }
    }

    /// `None` once the move is over.
    #[inline]
    pub fn next_input(
        &mut self,
        body: &Body,
        terrain: &Terrain,
        footings: &Footings,
    ) -> Option<Input> {
        self.took_off |= body.stance == Stance::Air;
        let place = footings.place_of(body, terrain);
        let moved_on = if self.script.flies { self.took_off } else { place != self.from };
        self.arrived = place.is_some() && moved_on;
        let limit = if self.took_off && self.script.flies { LONGEST_MOVE } else { Self::PATIENCE };
        if self.arrived || self.tick >= limit {
            return None;
        }
        self.tick += 1;
        Some(self.script.input(self.tick - 1))
    }
}
