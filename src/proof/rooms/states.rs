//! The states of a room that can arise, each with its open space.

use super::Stage;
use crate::{
    base::{Grid, TilePos},
    content::{Marker, PartKind, Section, State, Terrain},
};

/// One state, with its tiles on the stage.
#[derive(Clone, Debug)]
pub(super) struct Arisen {
    pub state: State,
    pub terrain: Terrain,
    /// Those that the open space is measured from.
    sources: Vec<TilePos>,
    pub open_space: Grid<Option<u16>>,
    /// Each lever in the open space, with the index of the state that its pull gives.
    pub pulls: Vec<(TilePos, usize)>,
    /// The levers of a shortest way here from the first state.
    pub history: Vec<TilePos>,
}

/// Those of a room that has been chosen, nearest to the first state first.
pub(super) fn arising(room: &Section) -> Vec<Arisen> {
    let (mut states, levers) =
        (vec![Arisen::new(room, room.first_state(), Vec::new())], room.levers());
    // A lever is a source of the states that it gives, and may so bring further levers into them.
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        let mut index = 0;
        while index < states.len() {
            let own = &states[index];
            let in_reach =
                levers.iter().filter(|&&lever| own.open_space[Stage::onto(lever)].is_some());
            let pulls = in_reach.map(|&lever| {
                (Some(lever), room.after_pull(&own.state, lever), vec![Stage::onto(lever)])
            });
            // A blow may come at any time, from wherever the hero is.
            let walls =
                room.parts.iter().enumerate().filter(|(_, part)| part.kind == PartKind::Brittle);
            let blows = walls.map(|(wall, _)| {
                let mut broken = own.state.clone();
                broken[wall] = 1;
                (None, broken, own.sources.clone())
            });
            let mut found = Vec::new();
            for (lever, state, sources) in Vec::from_iter(pulls.chain(blows)) {
                let next =
                    states.iter().position(|known| known.state == state).unwrap_or_else(|| {
                        let history = states[index].history.iter().copied().chain(lever).collect();
                        states.push(Arisen::new(room, state, history));
                        states.len() - 1
                    });
                has_grown |= states[next].open_from(&sources) && next <= index;
                found.extend(lever.map(|lever| (lever, next)));
            }
            states[index].pulls = found;
            index += 1;
        }
    }
    states
}

/// By the room's own tiles: that from its doors, its `@`s and `sources`, in one state.
pub fn open_space(
    room: &Section,
    state: &[u8],
    sources: impl IntoIterator<Item = TilePos>,
) -> Grid<bool> {
    let mut arisen = Arisen::new(room, state.to_vec(), Vec::new());
    let sources = sources.into_iter().map(Stage::onto).filter(|&at| arisen.terrain.has_room(at));
    arisen.open_from(&Vec::from_iter(sources));
    let (width, height) = room.kit.size();
    Grid::from_fn(width, height, |at| arisen.open_space[Stage::onto(at)].is_some())
}

impl Arisen {
    fn new(room: &Section, state: State, history: Vec<TilePos>) -> Arisen {
        let terrain = Stage::terrain(room, &state);
        let doors = Stage::doors(room).into_iter().map(|(_, place)| place.tile);
        // In a still room, an `@` outside the doors' open space is a fault already.
        let landmarks = room.marked(Marker::Landmark).filter(|_| room.moves());
        let landmarks = landmarks.map(|at| terrain.ground_below(Stage::onto(at)));
        let sources = Vec::from_iter(doors.chain(landmarks.filter(|&at| terrain.has_room(at))));
        let open_space = terrain.open_space(sources.iter().copied());
        Arisen { state, terrain, sources, open_space, pulls: Vec::new(), history }
    }

    /// Returns whether that added to the open space.
    fn open_from(&mut self, sources: &[TilePos]) -> bool {
        let known = self.sources.len();
        self.sources.extend(sources.iter().filter(|&&at| self.open_space[at].is_none()));
        let has_grown = self.sources.len() > known;
        if has_grown {
            self.open_space = self.terrain.open_space(self.sources.iter().copied());
        }
        has_grown
    }
}
