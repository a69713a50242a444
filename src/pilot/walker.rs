//! Turns a proved path into the keys of a player, from wherever the body happens to be.

use crate::{
    base::{Sub, TILE, Ticks},
    content::Terrain,
    motion::{Body, Input, Stance, feel::CLIMB_SPEED},
    proof::{Grip, Move, MoveGraph, Performance, Place},
};

/// How long to stand lined up for a move that will not work before looking for another.
const PATIENCE: Ticks = 20;
const LONGEST_FALL: Ticks = 300;

#[derive(Clone, Debug)]
pub struct Walker {
    graph: MoveGraph,
    goal: Option<Place>,
    /// The moves between footings that are still to come, the next one last.
    plan: Vec<Move>,
    performance: Option<Performance>,
    /// What the body will be next tick, unless something knocks it.
    expected: Option<Body>,
    barred: Vec<Move>,
    waited: Ticks,
}

impl Walker {
    pub fn new(terrain: Terrain) -> Walker {
        let (graph, plan, barred) = (MoveGraph::new(terrain), Vec::new(), Vec::new());
        Walker { graph, goal: None, plan, performance: None, expected: None, barred, waited: 0 }
    }

    /// Whether stopping now could spoil a jump.
    pub fn is_mid_move(&self) -> bool {
        self.performance.is_some()
    }

    /// The keys for this tick, or `None` if no path leads from here to the goal.
    pub fn input(&mut self, body: &Body, goal: Place) -> Option<Input> {
        let motion = |body: &Body| (body.feet, body.velocity, body.stance);
        if self.expected.as_ref().map(motion) != Some(motion(body)) {
            self.performance = None;
        }
        if self.goal.replace(goal) != Some(goal) {
            self.plan.clear();
            self.barred.clear();
        }
        let input = self.perform(body).or_else(|| self.decide(body, goal))?;
        let mut expected = *body;
        expected.step(input, self.graph.terrain());
        self.expected = Some(expected);
        Some(input)
    }

    fn perform(&mut self, body: &Body) -> Option<Input> {
        let (terrain, footings) = (self.graph.terrain(), self.graph.footings());
        let input = self.performance.as_mut()?.next_input(body, terrain, footings);
        self.performance.take_if(|_| input.is_none());
        input
    }

    fn decide(&mut self, body: &Body, goal: Place) -> Option<Input> {
        let Some(place) = self.graph.footings().place_of(body, self.graph.terrain()) else {
            return Some(self.regain_footing(body));
        };
        if self.graph.footings().joins(place, goal) {
            return Some(self.line_up(body, goal));
        }
        if !self.plan.last().is_some_and(|next| self.graph.footings().joins(place, next.from)) {
            let path = self.graph.path(place, goal, &self.barred)?;
            let leaves_footing = |next: &Move| !self.graph.footings().joins(next.from, next.to);
            self.plan = path.into_iter().rev().filter(leaves_footing).collect();
        }
        let next = *self.plan.last()?;
        if self.would_work(body, next) {
            let (terrain, footings) = (self.graph.terrain(), self.graph.footings());
            self.performance = Some(Performance::new(next.script, body, terrain, footings));
            self.plan.pop();
            self.waited = 0;
            return self.perform(body);
        }
        let input = self.line_up(body, next.from);
        self.waited = if input == Input::NONE { self.waited + 1 } else { 0 };
        if self.waited > PATIENCE {
            self.barred.push(next);
            self.plan.clear();
            self.waited = 0;
        }
        Some(input)
    }

    /// Tries the move in the mind from just where the body is, so that it can be taken at a run.
    fn would_work(&self, body: &Body, next: Move) -> bool {
        let (terrain, footings) = (self.graph.terrain(), self.graph.footings());
        let off = next.from.feet() - body.feet;
        off.x.abs() + off.y.abs() <= TILE
            && (next.script.rehearse(*body, terrain, footings))
                .is_some_and(|landing| footings.joins(landing.place, next.to))
    }

    /// Walks or climbs along the footing to the very spot from which moves were proved.
    fn line_up(&self, body: &Body, place: Place) -> Input {
        let off = place.feet() - body.feet;
        if place.grip == Grip::Hang {
            return Input::toward(0, if off.y.abs() > CLIMB_SPEED { off.y.signum() } else { 0 });
        }
        let onward = Input::toward(off.x.signum(), 0);
        let mut coasting = *body;
        coasting.step(onward, self.graph.terrain());
        while coasting.velocity.x != Sub::ZERO {
            coasting.step(Input::NONE, self.graph.terrain());
        }
        let overshoots = (place.feet().x - coasting.feet.x).signum() == -off.x.signum();
        if overshoots { Input::NONE } else { onward }
    }

    /// After a blow, or on the lip of a spike pit: the first keys that end somewhere safe.
    fn regain_footing(&self, body: &Body) -> Input {
        let (terrain, footings) = (self.graph.terrain(), self.graph.footings());
        let ends_safely = |&input: &Input| {
            let mut body = *body;
            let mut unhurt = (0..LONGEST_FALL)
                .map_while(|_| (!body.step(input, terrain).spiked).then_some(body));
            unhurt.any(|body| footings.place_of(&body, terrain).is_some())
        };
        let climb = if body.stance == Stance::Ladder { -1 } else { 0 };
        let choices = [(0, climb), (-1, 0), (1, 0), (0, -1)].map(|(x, y)| Input::toward(x, y));
        // With no safe way down, the spikes will give the hero back to safe ground.
        choices.into_iter().find(ends_safely).unwrap_or(Input::toward(1, 0))
    }
}
