//! Finds the moves through water that has no bottom to stand on: over spikes, or under a wall.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{
    Script,
    script::{LONGEST_MOVE, MAX_TURNS},
    search::{FULL_JUMP, Flight, LATEST_TAKE_OFF, Search},
};
use crate::{
    base::{Sub, TILE_PX, Ticks},
    motion::{Medium, Stance},
};

/// Water is slow, so keys need change no more often than this.
const BEAT: Ticks = 12;
/// A little under how far a body sinks in a beat.
const DEPTH_STEP_PX: i32 = 12;

impl Search<'_> {
    /// On each beat in the water it tries each direction, with jump held and let go. A swim ends
    /// where another has been with the same keys, so a pool is crossed only a few times.
    pub(super) fn swim(&mut self) {
        let body = self.from.pose(self.terrain, Sub::ZERO);
        let ways_in = [-1, 0, 1].into_iter().flat_map(|x| {
            [Script::jump(x, 0, LONGEST_MOVE), Script::jump(x, 0, FULL_JUMP), Script::fall_off(x)]
        });
        let scripts = ways_in.chain([Script::drop_through()]);
        let mut flights =
            VecDeque::from_iter(scripts.map(|script| Flight { script, body, tick: 0 }));
        let mut seen = FxHashSet::default();
        while let Some(flight) = flights.pop_front().filter(|_| !self.has_enough) {
            self.swim_on(flight, &mut flights, &mut seen);
        }
    }

    fn swim_on(
        &mut self,
        Flight { script, mut body, tick: first }: Flight,
        flights: &mut VecDeque<Flight>,
        seen: &mut FxHashSet<(i32, i32, i32, bool)>,
    ) {
        let (_, held) = script.last_steer();
        let (mut took_off, mut tried_ladder, mut last_spot) = (first > 0, None, None);
        for tick in first..LONGEST_MOVE {
            if took_off && tick % BEAT == 0 && Medium::at(self.terrain, body.feet) == Medium::Water
            {
                let spot = (
                    body.feet.x.tile(),
                    (body.feet.y.pixel() - self.origin.y * TILE_PX).div_euclid(DEPTH_STEP_PX),
                );
                let strokes = script.holds_jump(tick);
                let is_new = seen.insert((spot.0, spot.1, held, strokes));
                if last_spot.replace(spot).is_some_and(|last| last != spot) && !is_new {
                    return;
                }
                let turns =
                    [0, -1, 1].into_iter().filter(|&x| x != held && script.turns() < MAX_TURNS);
                let turned = turns.map(|x| script.turning(tick, x));
                for script in
                    script.stroking(tick).into_iter().chain(turned).filter(|_| tick > first)
                {
                    if seen.insert((spot.0, spot.1, script.last_steer().1, script.holds_jump(tick)))
                    {
                        flights.push_back(Flight { script, body, tick });
                    }
                }
            }
            if took_off {
                self.try_ladder(script, &body, tick, &mut tried_ladder);
            }
            if self.step(&mut body, script.input_steering(tick, held)) {
                return;
            } else if body.stance == Stance::Air {
                took_off = true;
            } else if took_off || tick > LATEST_TAKE_OFF {
                return self.try_ground(script, &body);
            }
        }
    }
}
