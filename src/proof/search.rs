//! Finds the moves from one place, by trying keys on the real body.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{
    Footings, Grip, Landing, MARGIN, Place, Script,
    script::{LONGEST_MOVE, MAX_TURNS},
};
use crate::{
    base::{Sub, TILE_PX, Ticks, TilePos},
    content::Terrain,
    motion::{Body, Medium, Stance, feel::HAND_HEIGHT, spring_under},
};

/// How hard to look. Each level finds all that the one before it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// Walks, climbs, and plain falls.
    Steps,
    /// Jumps with no change of direction. Only hollows stop here.
    Hops,
    /// Jumps of three heights, with one change of direction.
    Common,
    /// More heights and run-ups, with up to three changes of direction.
    Thorough,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Place,
    pub to: Place,
    pub ticks: Ticks,
    pub script: Script,
}

/// Outlasts the rise and the apex.
const FULL_JUMP: Ticks = 24;
/// To swim up, or to ride a spring cap to its height.
const LONG_HOLDS: [Ticks; 3] = [240, 70, 36];
/// No direction is held for less than a tenth of a second.
const SHORTEST_STEER: Ticks = 6;
/// A script that is still on its footing after this long is pushing a wall.
const LATEST_TAKE_OFF: Ticks = 14;

/// Adds to `moves` what `effort` finds beyond the level before it. Flights are told apart on a coarse
/// grid that starts at `origin`, so the same room gives the same moves only with the same origin.
pub(super) fn extend(
    moves: &mut Vec<Move>,
    from: Place,
    effort: Effort,
    origin: TilePos,
    terrain: &Terrain,
    footings: &Footings,
) {
    let mut search = Search {
        terrain,
        footings,
        from,
        effort,
        origin,
        moves,
        flights: VecDeque::new(),
        seen: FxHashSet::default(),
    };
    if effort == Effort::Steps {
        let sideways: &[_] = if from.grip == Grip::Stand { &[(-1, 0), (1, 0)] } else { &[] };
        for &(x, y) in sideways.iter().chain(&[(0, -1), (0, 1)]) {
            search.try_step(x, y);
        }
    }
    let body = from.pose(terrain, Sub::ZERO);
    for script in search.take_offs() {
        search.flights.push_back(Flight { script, body, tick: 0 });
    }
    // First in, first out, so that the move kept for each footing is the one with fewest turns.
    while let Some(flight) = search.flights.pop_front() {
        search.fly(flight);
    }
}

/// Those of the moves that still pass on changed terrain, with where they now end.
pub(super) fn recheck(
    old: &[Move],
    from: Place,
    terrain: &Terrain,
    footings: &Footings,
) -> Vec<Move> {
    old.iter().filter_map(|known| fair(known.script, from, terrain, footings)).collect()
}

/// The one gate for every move: it must end on the same footing from all three starts.
fn fair(script: Script, from: Place, terrain: &Terrain, footings: &Footings) -> Option<Move> {
    let from_shift = |shift| script.rehearse(from.pose(terrain, shift), terrain, footings);
    let Landing { place: to, ticks } = from_shift(Sub::ZERO)?;
    let agrees = |shift| from_shift(shift).is_some_and(|end| footings.joins(end.place, to));
    (agrees(-MARGIN) && agrees(MARGIN)).then_some(Move { from, to, ticks, script })
}

struct Search<'a> {
    terrain: &'a Terrain,
    footings: &'a Footings,
    from: Place,
    effort: Effort,
    origin: TilePos,
    moves: &'a mut Vec<Move>,
    flights: VecDeque<Flight>,
    /// Rough states from which a turn was already tried.
    seen: FxHashSet<[i16; 6]>,
}

struct Flight {
    script: Script,
    body: Body,
    tick: Ticks,
}

impl Search<'_> {
    fn take_offs(&self) -> Vec<Script> {
        let Place { tile, grip } = self.from;
        let (holds, run_ups): (&[Ticks], &[Ticks]) = match self.effort {
            Effort::Steps => (&[], &[]),
            Effort::Hops => (&[FULL_JUMP, 7, 2], &[]),
            Effort::Common => (&[FULL_JUMP, 7, 2], &[6]),
            Effort::Thorough => (&[FULL_JUMP, 11, 7, 4, 1], &[3, 6, 9, 12]),
        };
        let mut scripts = Vec::new();
        if grip == Grip::Hang || !self.terrain.is_solid(tile.below()) {
            scripts.push(Script::drop_through());
        }
        let upright =
            if self.effort == Effort::Thorough { holds } else { &holds[..holds.len().min(1)] };
        for x in [-1, 1] {
            let ahead = tile.offset(x, 0);
            let is_walled = self.terrain.is_solid(ahead);
            let is_brink = !is_walled && !self.footings.joins(self.from, Place::standing(ahead));
            if is_brink {
                scripts.push(Script::fall_off(x));
            }
            scripts.extend(holds.iter().map(|&hold| Script::jump(x, 0, hold)));
            if is_brink && grip == Grip::Stand {
                for &run_up in run_ups {
                    scripts.extend(upright.iter().map(|&hold| Script::jump(x, run_up, hold)));
                }
            }
        }
        scripts.extend(upright.iter().map(|&hold| Script::jump(0, 0, hold)));
        let long_holds = match self.from.feet() {
            _ if self.effort == Effort::Steps => &[],
            feet if Medium::at(self.terrain, feet) == Medium::Water => &LONG_HOLDS[..],
            feet if spring_under(self.terrain, feet).is_some() => &LONG_HOLDS[2..],
            _ => &[],
        };
        // First, or their turns would be taken for those of the shorter jumps, and skipped.
        let long = long_holds.iter().flat_map(|&hold| [0, -1, 1].map(|x| Script::jump(x, 0, hold)));
        scripts.splice(..0, long);
        scripts
    }

    fn fly(&mut self, Flight { script, mut body, tick: first }: Flight) {
        let (_, x) = script.last_steer();
        let mut took_off = first > 0;
        let mut tried_ladder = None;
        for tick in first..LONGEST_MOVE {
            if took_off {
                self.branch(&script, &body, tick);
                let ladder = self.ladder_in_reach(&body);
                if let Some(place) = ladder.filter(|place| tried_ladder != Some(place.tile.x)) {
                    tried_ladder = Some(place.tile.x);
                    self.try_landing(script.catching(tick), place);
                }
            }
            if body.step(script.input_steering(tick, x), self.terrain).spiked {
                return;
            }
            if body.stance == Stance::Air {
                took_off = true;
            } else if took_off || tick > LATEST_TAKE_OFF {
                if let Some(place) = self.footings.place_of(&body, self.terrain) {
                    self.try_landing(script, place);
                }
                return;
            }
        }
    }

    /// Queues the flights that change direction on this tick.
    #[inline]
    fn branch(&mut self, script: &Script, body: &Body, tick: Ticks) {
        let (may_turn, on_the_beat) = match self.effort {
            Effort::Steps | Effort::Hops => return,
            Effort::Common => (script.turns() == 0, tick.is_multiple_of(SHORTEST_STEER)),
            Effort::Thorough => {
                (script.turns() < MAX_TURNS, tick.is_multiple_of(SHORTEST_STEER / 2))
            }
        };
        let (since, held) = script.last_steer();
        if !may_turn || !on_the_beat || tick < since + SHORTEST_STEER {
            return;
        }
        let reverses = self.effort == Effort::Thorough;
        for x in [0, -1, 1].into_iter().filter(|&x| x != held && (reverses || x * held == 0)) {
            let rough = [
                (body.feet.x.pixel() - self.origin.x * TILE_PX).div_euclid(6),
                (body.feet.y.pixel() - self.origin.y * TILE_PX).div_euclid(10),
                body.velocity.x.0 / 300,
                body.velocity.y.0.div_euclid(700),
                i32::from(script.jump_ticks_left(tick) > SHORTEST_STEER),
                x,
            ];
            if self.seen.insert(rough.map(|part| part as i16)) {
                self.flights.push_back(Flight {
                    script: script.turning(tick, x),
                    body: *body,
                    tick,
                });
            }
        }
    }

    #[inline]
    fn ladder_in_reach(&self, body: &Body) -> Option<Place> {
        [body.feet.feet_tile(), body.feet.above(HAND_HEIGHT).tile()]
            .into_iter()
            .map(|tile| Place { tile, grip: Grip::Hang })
            .find(|&place| self.footings.number(place).is_some())
    }

    fn try_step(&mut self, x: i32, y: i32) {
        let tile = self.from.tile;
        let is_hopeless = match (self.from.grip, y) {
            (Grip::Hang, _) => false,
            (Grip::Stand, 0) => !self.terrain.is_standing_place(tile.offset(x, 0)),
            (Grip::Stand, _) => !self.terrain.is_climbable(tile.offset(0, y.max(0))),
        };
        if !is_hopeless {
            self.keep_if_fair(Script::step(x, y));
        }
    }

    /// Keeps one flight to each other footing in each direction.
    fn try_landing(&mut self, script: Script, place: Place) {
        let side = |place: Place| (place.tile.x - self.from.tile.x).signum();
        let is_known = |known: &Move| {
            self.footings.joins(known.to, place) && side(known.to) * side(place) >= 0
        };
        if !self.footings.joins(self.from, place) && !self.moves.iter().any(is_known) {
            self.keep_if_fair(script);
        }
    }

    fn keep_if_fair(&mut self, script: Script) {
        self.moves.extend(fair(script, self.from, self.terrain, self.footings));
    }
}
