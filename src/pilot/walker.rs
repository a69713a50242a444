//! Turns a proved path into the keys of a player, from wherever the body happens to be.

use crate::{
    base::{Area, Sub, TILE, Ticks},
    content::Tile,
    motion::{
        Body, Input, Stance,
        feel::{CLIMB_SPEED, RUN_SPEED},
    },
    proof::{Grip, Move, MoveGraph, Performance, Place},
};

/// How long to stand lined up for a move that will not work before looking for another.
const PATIENCE: Ticks = 20;
const LONGEST_FALL: Ticks = 300;

#[derive(Clone, Debug)]
pub struct Walker {
    graph: MoveGraph,
    fence: Vec<Area>,
    course: Course,
}

#[derive(Clone, Debug, Default)]
struct Course {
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
    pub fn new(graph: MoveGraph) -> Walker {
        Walker { graph, fence: Vec::new(), course: Course::default() }
    }

    /// The paths that it finds from now on keep to these areas, if there are any.
    pub(super) fn keep_within(&mut self, fence: Vec<Area>) {
        self.fence = fence;
    }

    /// `None` in the middle of a move, too.
    pub(super) fn place_of(&self, body: &Body) -> Option<Place> {
        self.graph.footings().place_of(body, self.graph.terrain()).filter(|_| self.may_pause(body))
    }

    /// Whether stopping now could spoil a jump.
    pub fn is_mid_move(&self) -> bool {
        self.course.performance.is_some()
    }

    /// The keys for this tick, or `None` if no path leads from here to the goal.
    pub fn input(&mut self, body: &Body, goal: Place) -> Option<Input> {
        if !self.is_as_expected(body) {
            self.course.performance = None;
        }
        if self.course.goal.replace(goal) != Some(goal) {
            self.course.plan.clear();
            self.course.barred.clear();
        }
        let input = self.perform(body).or_else(|| self.decide(body, goal))?;
        let mut expected = *body;
        expected.step(input, self.graph.terrain());
        self.course.expected = Some(expected);
        Some(input)
    }

    /// The keys of the move that is under way, and then none.
    pub(super) fn finish_move(&mut self, body: &Body) -> Input {
        let goal = self.course.goal.filter(|_| self.is_mid_move() && !self.may_pause(body));
        let input =
            goal.filter(|_| self.is_as_expected(body)).and_then(|goal| self.input(body, goal));
        self.course.performance.take_if(|_| input.is_none());
        input.unwrap_or_default()
    }

    /// Whether letting go of the keys now would spoil no move.
    pub(super) fn may_pause(&self, body: &Body) -> bool {
        let (terrain, footings) = (self.graph.terrain(), self.graph.footings());
        let goes_on = |mut it: Performance| it.next_input(body, terrain, footings).is_some();
        footings.place_of(body, terrain).is_some()
            && !(self.is_as_expected(body) && self.course.performance.clone().is_some_and(goes_on))
    }

    /// The body on each of the next ticks, if nothing gets in its way. `goes_on` is given each, and
    /// whether it may pause there.
    pub(super) fn foresee(
        &mut self,
        mut body: Body,
        goal: Place,
        mut goes_on: impl FnMut(&Body, bool) -> bool,
    ) -> Vec<Body> {
        let (course, mut track) = (self.course.clone(), Vec::new());
        while let Some(input) = self.input(&body, goal) {
            body.step(input, self.graph.terrain());
            track.push(body);
            if !goes_on(&body, self.may_pause(&body)) {
                break;
            }
        }
        self.course = course;
        track
    }

    fn is_as_expected(&self, body: &Body) -> bool {
        let motion = |body: &Body| (body.feet, body.velocity, body.stance);
        self.course.expected.as_ref().map(motion) == Some(motion(body))
    }

    fn perform(&mut self, body: &Body) -> Option<Input> {
        let (terrain, footings) = (self.graph.terrain(), self.graph.footings());
        let input = self.course.performance.as_mut()?.next_input(body, terrain, footings);
        self.course.performance.take_if(|_| input.is_none());
        input
    }

    fn decide(&mut self, body: &Body, goal: Place) -> Option<Input> {
        let Some(place) = self.graph.footings().place_of(body, self.graph.terrain()) else {
            return Some(self.regain_footing(body));
        };
        if self.graph.footings().joins(place, goal) {
            return Some(self.line_up(body, goal));
        }
        if !self
            .course
            .plan
            .last()
            .is_some_and(|next| self.graph.footings().joins(place, next.from))
        {
            let path = self.graph.path(place, goal, &self.course.barred, &self.fence)?;
            let leaves_footing = |next: &Move| !self.graph.footings().joins(next.from, next.to);
            self.course.plan = path.into_iter().rev().filter(leaves_footing).collect();
        }
        let next = *self.course.plan.last()?;
        if self.would_work(body, next) {
            let (terrain, footings) = (self.graph.terrain(), self.graph.footings());
            self.course.performance = Some(Performance::new(next.script, body, terrain, footings));
            self.course.plan.pop();
            self.course.waited = 0;
            return self.perform(body);
        }
        let input = self.line_up(body, next.from);
        // Moves are proved at the usual speed, so one that fails under Haste is waited for.
        self.course.waited = if input == Input::NONE && body.top_speed == RUN_SPEED {
            self.course.waited + 1
        } else {
            0
        };
        if self.course.waited > PATIENCE {
            self.course.barred.push(next);
            self.course.plan.clear();
            self.course.waited = 0;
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
        if self.graph.terrain().tile(place.tile) == Tile::Hub {
            // It draws the hands to its middle.
            return Input::NONE;
        } else if place.grip == Grip::Hang {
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
