//! Finds the moves from one place, by trying keys on the real body.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{
    Aim, Footings, Grip, JumpKey, Landing, MARGIN, Place, Script,
    script::{LONGEST_MOVE, MAX_TURNS},
};
use crate::{
    base::{Area, Sub, TILE_PX, Ticks, TilePos},
    content::Terrain,
    motion::{Body, Input, Medium, Stance, feel::HAND_HEIGHT, spring_under},
};

/// How hard to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effort {
    /// Walks, climbs, and plain falls.
    Steps,
    /// Jumps with no change of direction.
    Hops,
    /// Jumps of three heights, with one change of direction.
    Common,
    /// Through water, holding jump and letting it go.
    Swims,
    /// More heights and run-ups, with up to three changes of direction.
    Thorough,
}

impl Effort {
    pub const ALL: [Effort; 5] =
        [Self::Steps, Self::Hops, Self::Common, Self::Swims, Self::Thorough];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub from: Place,
    pub to: Place,
    pub ticks: Ticks,
    pub script: Script,
}

/// Outlasts the rise and the apex.
pub(super) const FULL_JUMP: Ticks = 24;
/// To swim up, or to ride a spring cap to its height.
const LONG_HOLDS: [Ticks; 3] = [240, 70, 36];
/// No direction is held for less than a tenth of a second.
const SHORTEST_STEER: Ticks = 6;
/// A script that is still on its footing after this long is pushing a wall.
pub(super) const LATEST_TAKE_OFF: Ticks = 14;

/// What a search is for.
#[derive(Clone, Copy)]
pub(in crate::proof) struct Wanted<'a> {
    /// It stops at the first move that ends on such a place.
    pub is_enough: &'a dyn Fn(Place) -> bool,
    /// If there are any, it gives up flights that can come to none of them. It still finds each move that
    /// could, since only those with two turns or more are given up, and they crowd out only the last level.
    /// By [`JumpKey`].
    pub aims: Option<&'a [Vec<Aim>; 2]>,
}

impl Wanted<'_> {
    pub const ALL: Wanted<'static> = Wanted { is_enough: &|_| false, aims: None };
}

/// Adds to `moves` what one level of effort finds. Flights are told apart on a coarse grid that starts at
/// `origin`, so the same room gives the same moves only with the same origin.
///
/// Returns an area outside which no tile had a say, or `None` if it stopped at a move that was enough.
pub(in crate::proof) fn extend(
    moves: &mut Vec<Move>,
    from: Place,
    effort: Effort,
    origin: TilePos,
    (terrain, footings): (&Terrain, &Footings),
    wanted: Wanted,
) -> Option<Area> {
    let mut search = Search {
        terrain,
        footings,
        from,
        effort,
        origin,
        moves,
        wanted,
        has_enough: false,
        swept: Area::between(from.tile, from.tile),
        flights: VecDeque::new(),
        seen: FxHashSet::default(),
    };
    if effort == Effort::Swims {
        search.swim()
    } else {
        search.run()
    }
    // What the body touches, and what tells a ladder's top or a hatch from the rest.
    let Area { first, last } = search.swept;
    (!search.has_enough).then_some(Area { first: first.offset(-1, -2), last: last.offset(1, 2) })
}

/// Those of the moves that still pass on changed terrain, with where they now end.
pub(super) fn recheck(
    old: &[Move],
    from: Place,
    terrain: &Terrain,
    footings: &Footings,
) -> Vec<Move> {
    let step = |body: &mut Body, input| body.step(input, terrain).spiked;
    old.iter().filter_map(|known| fair(known.script, from, (terrain, footings), step)).collect()
}

/// The one gate for every move: it must end on the same footing from all three starts.
fn fair(
    script: Script,
    from: Place,
    (terrain, footings): (&Terrain, &Footings),
    mut step: impl FnMut(&mut Body, Input) -> bool,
) -> Option<Move> {
    let mut from_shift =
        |shift| script.rehearse_by(from.pose(terrain, shift), terrain, footings, &mut step);
    let Landing { place: to, ticks } = from_shift(Sub::ZERO)?;
    let agrees = |shift| from_shift(shift).is_some_and(|end| footings.joins(end.place, to));
    [-MARGIN, MARGIN].into_iter().all(agrees).then_some(Move { from, to, ticks, script })
}

pub(super) struct Search<'a> {
    pub terrain: &'a Terrain,
    footings: &'a Footings,
    pub from: Place,
    effort: Effort,
    pub origin: TilePos,
    moves: &'a mut Vec<Move>,
    wanted: Wanted<'a>,
    pub has_enough: bool,
    /// Every tile that has held the feet.
    swept: Area,
    flights: VecDeque<Flight>,
    /// Rough states from which a turn was already tried.
    seen: FxHashSet<u64>,
}

pub(super) struct Flight {
    pub script: Script,
    pub body: Body,
    pub tick: Ticks,
}

impl Search<'_> {
    fn run(&mut self) {
        if self.effort == Effort::Steps {
            let sideways: &[_] =
                if self.from.grip == Grip::Stand { &[(-1, 0), (1, 0)] } else { &[] };
            for &(x, y) in sideways.iter().chain(&[(0, -1), (0, 1)]) {
                self.try_step(x, y);
            }
        }
        let body = self.from.pose(self.terrain, Sub::ZERO);
        self.flights =
            self.take_offs().into_iter().map(|script| Flight { script, body, tick: 0 }).collect();
        // First in, first out, so that the move kept for each footing is the one with fewest turns.
        while let Some(flight) = self.flights.pop_front().filter(|_| !self.has_enough) {
            self.fly(flight);
        }
    }

    /// Returns whether the body met spikes.
    #[inline]
    pub fn step(&mut self, body: &mut Body, input: Input) -> bool {
        let is_spiked = body.step(input, self.terrain).spiked;
        self.swept = self.swept.holding(body.feet.feet_tile());
        is_spiked
    }

    fn take_offs(&self) -> Vec<Script> {
        let Place { tile, grip } = self.from;
        let (holds, run_ups): (&[Ticks], &[Ticks]) = match self.effort {
            Effort::Steps => (&[], &[]),
            Effort::Hops | Effort::Swims => (&[FULL_JUMP, 7, 2], &[]),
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
        let aims = self.wanted.aims.filter(|_| script.turns() >= MAX_TURNS - 1);
        let last_steer = script.has_most_turns().then_some(x);
        for tick in first..LONGEST_MOVE {
            let key = if script.jump_ticks_left(tick) > 0 { JumpKey::Held } else { JumpKey::LetGo };
            let has_missed = |aims: &[Vec<Aim>; 2]| {
                !Aim::is_any_in_reach(&aims[key as usize], &body, last_steer)
            };
            if tick.is_multiple_of(SHORTEST_STEER / 2) && aims.is_some_and(has_missed) {
                return;
            } else if took_off {
                self.branch(&script, &body, tick);
                self.try_ladder(script, &body, tick, &mut tried_ladder);
            }
            if self.step(&mut body, script.input_steering(tick, x)) {
                return;
            }
            if body.stance == Stance::Air {
                took_off = true;
            } else if took_off || tick > LATEST_TAKE_OFF {
                return self.try_ground(script, &body);
            }
        }
    }

    /// Queues the flights that change direction on this tick.
    #[inline]
    fn branch(&mut self, script: &Script, body: &Body, tick: Ticks) {
        let (may_turn, on_the_beat) = match self.effort {
            Effort::Steps | Effort::Hops | Effort::Swims => return,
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
            if self.seen.insert(rough.iter().fold(0, |key, &part| key << 10 | part as u64 & 0x3ff))
            {
                self.flights.push_back(Flight {
                    script: script.turning(tick, x),
                    body: *body,
                    tick,
                });
            }
        }
    }

    /// Each flight tries a ladder once. `tried` is the column of the last.
    #[inline]
    pub fn try_ladder(
        &mut self,
        script: Script,
        body: &Body,
        tick: Ticks,
        tried: &mut Option<i32>,
    ) {
        let held = [body.feet.feet_tile(), body.feet.above(HAND_HEIGHT).tile()];
        let mut places = held.into_iter().map(|tile| Place { tile, grip: Grip::Hang });
        let ladder = places.find(|&place| self.footings.number(place).is_some());
        if let Some(place) =
            ladder.filter(|place| tried.replace(place.tile.x) != Some(place.tile.x))
        {
            self.try_landing(script.catching(tick), place);
        }
    }

    pub fn try_ground(&mut self, script: Script, body: &Body) {
        if let Some(place) = self.footings.place_of(body, self.terrain) {
            self.try_landing(script, place);
        }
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
        let (from, map) = (self.from, (self.terrain, self.footings));
        if let Some(found) = fair(script, from, map, |body, input| self.step(body, input)) {
            self.has_enough |= (self.wanted.is_enough)(found.to);
            self.moves.push(found);
        }
    }
}
