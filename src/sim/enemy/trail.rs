//! Chasing over ledges and ladders. The way is found on the prover's graph, and each jump is the
//! hero's own body playing a proved script, so an enemy goes only where a player could.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Enemy, EnemyState, senses::Senses};
use crate::{
    base::{Point, Side, Sub, TILE, Ticks, px},
    content::{Terrain, Trait},
    motion::{Body, Stance, overlaps_solid},
    proof::{Effort, Footings, Grip, Move, MoveGraph, Performance, Place},
    sim::Level,
};

const BUDGET_PLACES: usize = 70;
/// Jumps are tried from the ends of a ledge or ladder, and from every so many places along it.
const JUMP_SPACING: i32 = 3;
const REPLAN_EVERY: Ticks = 30;
/// From this near to where a move was proved, it steps onto the very spot.
const LINED_UP: Sub = px(3);

/// The level's moves, with the count of its changes for which they hold.
#[derive(Clone, Default)]
pub(super) struct Moves(Option<(u32, MoveGraph)>);

impl Moves {
    fn of(&mut self, level: &Level) -> &mut MoveGraph {
        self.0.take_if(|(changes, _)| *changes != level.changes());
        let graph = || MoveGraph::new(level.whole_terrain());
        &mut self.0.get_or_insert_with(|| (level.changes(), graph())).1
    }
}

/// They only save time, so two floors that are alike print alike.
impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Moves")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Trail {
    /// Those that leave a footing, the next one last.
    moves: Vec<Move>,
    /// It stands in for the enemy's own in a move, and on a ladder.
    body: Option<Body>,
    performance: Option<Performance>,
}

impl Enemy {
    /// Returns whether it is on its way. It is not, if a walk would do or it knows none.
    pub(super) fn follow_trail(&mut self, goal: Point, senses: &mut Senses) -> bool {
        let (terrain, graph) = (senses.terrain, senses.moves.of(senses.level));
        self.check_trail(terrain);
        if self.perform(terrain, graph) {
            return true;
        }
        let standing = self.is_grounded.then(|| Body::at_rest(self.feet, Stance::Ground));
        let body = self.trail.as_ref().and_then(|trail| trail.body).or(standing);
        let Some(here) = body.and_then(|body| graph.footings().place_of(&body, terrain)) else {
            self.trail = None;
            return false;
        };
        let goal = Place::standing(terrain.ground_below(goal.feet_tile()));
        if graph.footings().joins(here, goal) {
            self.trail = None;
            return false;
        }
        let is_due = (self.elapsed + self.serial).is_multiple_of(REPLAN_EVERY);
        if is_due && senses.searches_left > 0 && graph.footings().number(goal).is_some() {
            // Jumps that have not been tried yet make this the dearest search, so it is the tick's last.
            senses.searches_left = 0;
            self.plan(here, goal, graph);
        }
        let next = self.trail.as_ref().and_then(|trail| trail.moves.last().copied());
        match next.filter(|next| graph.footings().joins(here, next.from)) {
            Some(next) => self.line_up_for(next, terrain, graph),
            None => self.trail = None,
        }
        self.trail.is_some()
    }

    fn plan(&mut self, here: Place, goal: Place, graph: &mut MoveGraph) {
        let climbs = self.kind.is(Trait::Climbs);
        let suits = |next: &Move| climbs || next.to.grip == Grip::Stand;
        let effort_at = |footings: &Footings, place: Place| {
            let jumps = footings.is_end(place) || (place.tile.x + place.tile.y) % JUMP_SPACING == 0;
            if jumps { Effort::Hops } else { Effort::Steps }
        };
        let Some(path) = graph.short_path((here, goal), effort_at, BUDGET_PLACES, suits) else {
            return;
        };
        let leaves_footing = |next: &Move| !graph.footings().joins(next.from, next.to);
        let moves = path.into_iter().rev().filter(leaves_footing).collect();
        let body = self.trail.as_ref().and_then(|trail| trail.body);
        self.trail = Some(Box::new(Trail { moves, body, performance: None }));
    }

    fn line_up_for(&mut self, next: Move, terrain: &Terrain, graph: &MoveGraph) {
        let speed = self.speed();
        let Some(trail) = &mut self.trail else { return };
        let off = next.from.feet() - trail.body.map_or(self.feet, |body| body.feet);
        if off.steps() <= LINED_UP {
            let body = next.from.pose(terrain, Sub::ZERO);
            trail.moves.pop();
            trail.performance =
                Some(Performance::new(next.script, &body, terrain, graph.footings()));
            self.ride(body, terrain);
        } else if let Some(mut climber) = trail.body {
            climber.feet += off.at_most(speed);
            self.ride(climber, terrain);
        } else {
            self.facing = Side::of(off.x.signum()).unwrap_or(self.facing);
            self.go(Point::new(speed * self.facing.sign(), Sub::ZERO));
        }
    }

    /// Plays a tick of the move that is under way, if one is.
    fn perform(&mut self, terrain: &Terrain, graph: &MoveGraph) -> bool {
        let Some(trail) = &mut self.trail else { return false };
        let (Some(mut body), Some(performance)) = (trail.body, &mut trail.performance) else {
            return false;
        };
        if let Some(input) = performance.next_input(&body, terrain, graph.footings()) {
            body.step(input, terrain);
            self.facing = Side::of(input.x()).unwrap_or(self.facing);
            self.ride(body, terrain);
            return true;
        }
        trail.performance = None;
        if body.stance != Stance::Ladder {
            trail.body = None;
            (self.velocity, self.is_grounded) = (Point::ZERO, body.stance == Stance::Ground);
        }
        false
    }

    fn ride(&mut self, body: Body, terrain: &Terrain) {
        let feet = self.nearest_fit(body.feet, terrain);
        (self.velocity, self.feet, self.is_grounded) = (feet - self.feet, feet, false);
        self.trail.iter_mut().for_each(|trail| trail.body = Some(body));
    }

    /// Gives up the trail if anything else has stopped or moved it. Returns whether the trail still carries it.
    pub(super) fn check_trail(&mut self, terrain: &Terrain) -> bool {
        let Some(trail) = &self.trail else { return false };
        let was_moved =
            trail.body.is_some_and(|it| self.nearest_fit(it.feet, terrain) != self.feet);
        if self.state != EnemyState::Chasing || was_moved {
            self.trail = None;
        }
        self.trail.as_ref().is_some_and(|trail| trail.body.is_some())
    }

    /// It may be larger than the hero, but fits any two tiles that the hero's body is in.
    fn nearest_fit(&self, feet: Point, terrain: &Terrain) -> Point {
        let (floor, size) = (feet.feet_tile().floor(), self.kind.size());
        let play = TILE / 2 - size.half_width;
        let x = feet.x.clamp(floor.x - play, floor.x + play);
        let y = feet.y.max(floor.y - TILE * 2 + size.height);
        let mut spots = [feet, Point { x, ..feet }, Point { y, ..feet }].into_iter();
        spots.find(|&spot| !overlaps_solid(terrain, spot, size)).unwrap_or(Point { x, y })
    }
}
