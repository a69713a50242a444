//! Which lever to pull next, to get somewhere in a room that moves.

use super::{Effort, Place, Stage, goal::Goal, memo::Memo, states::arising, ways::Ways};
use crate::{
    base::TilePos,
    content::{Section, State},
};

#[derive(Clone, Debug)]
pub struct PullPlanner {
    states: Vec<State>,
    ways: Ways,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Moves alone lead there.
    Go,
    Pull(TilePos),
}

impl PullPlanner {
    /// For a room that has been chosen.
    pub fn of(room: &Section) -> PullPlanner {
        let states = arising(room);
        let mut ways = Ways::new(&states, Memo::default());
        (0..states.len()).for_each(|scene| ways.try_every_lead(scene));
        PullPlanner { states: states.into_iter().map(|it| it.state).collect(), ways }
    }

    /// Places are by the room's own tiles. `None` if no way leads there.
    pub fn advise(&mut self, state: &[u8], from: Place, goal: Place) -> Option<Advice> {
        let [from, goal] =
            [from, goal].map(|place| Place { tile: Stage::onto(place.tile), ..place });
        let from = self.ways.node(self.states.iter().position(|known| known == state)?, from)?;
        let mut goal = Goal::new(&self.ways, goal);
        goal.is_reached(&mut self.ways, from, Effort::Thorough).then_some(())?;
        Some(self.ways.first_pull(from, goal.nodes())?.map_or(Advice::Go, Advice::Pull))
    }
}
