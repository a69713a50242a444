//! Which lever to pull next, to get somewhere in a room that moves.

use super::{
    Effort, Place, Stage,
    goal::Goal,
    memo::Memo,
    states::{Arisen, arising},
    ways::Ways,
};
use crate::{base::TilePos, content::Section};

#[derive(Clone, Debug)]
pub struct PullPlanner {
    states: Vec<Arisen>,
    ways: Ways,
    /// The same states with no pull between them.
    still: Ways,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Moves alone lead there.
    Go,
    Pull(TilePos),
}

impl PullPlanner {
    /// For a room that has been chosen.
    pub fn of(room: &Section, is_up_shut: bool) -> PullPlanner {
        let mut states = arising(room);
        if is_up_shut {
            states.iter_mut().for_each(|state| Stage::shut_up(&mut state.terrain));
        }
        let mut ways = Ways::new(&states, Memo::default());
        (0..states.len()).for_each(|scene| ways.try_every_lead(scene));
        states.iter_mut().for_each(|state| state.pulls.clear());
        PullPlanner { still: Ways::new(&states, ways.memo.clone()), states, ways }
    }

    /// Places are by the room's own tiles. `None` if no way leads there.
    pub fn advise(&mut self, state: &[u8], from: Place, goal: Place) -> Option<Advice> {
        let [from, goal] =
            [from, goal].map(|place| Place { tile: Stage::onto(place.tile), ..place });
        let from =
            self.ways.node(self.states.iter().position(|known| known.state == state)?, from)?;
        if Goal::new(&self.still, goal).is_reached(&mut self.still, from, Effort::Common) {
            return Some(Advice::Go);
        }
        let mut goal = Goal::new(&self.ways, goal);
        goal.is_reached(&mut self.ways, from, Effort::Thorough).then_some(())?;
        Some(self.ways.first_pull(from, goal.nodes())?.map_or(Advice::Go, Advice::Pull))
    }
}
