//! Where anything may stand or land: where an `@` would pass, whatever the parts do.

use super::{
    Effort, Grip, Place, Stage,
    goal::Goal,
    memo::Memo,
    states::{Arisen, arising},
    ways::Ways,
};
use crate::{
    base::{Direction, TilePos},
    content::{Section, Terrain},
};

/// The firm places of a sound room that has been chosen which, in every state, lie in the open space and
/// can be reached. It may miss those that are hard to reach.
pub fn reachable_places(room: &Section) -> Vec<TilePos> {
    let states = arising(room);
    steady_places(room, &states, &mut Ways::new(&states, Memo::default()))
}

/// Those of a room's [`reachable_places`] that are still reached while rock shuts its Up door.
pub fn also_with_up_shut(room: &Section, open: &[TilePos]) -> Vec<TilePos> {
    // Nobody is in a shut room that has no other door.
    if room.openings.iter().eq([Direction::Up]) {
        return open.to_vec();
    }
    let mut states = arising(room);
    states.iter_mut().for_each(|state| Stage::shut_up(&mut state.terrain));
    let mut places = steady_places(room, &states, &mut Ways::new(&states, Memo::default()));
    places.retain(|at| open.contains(at));
    if places.is_empty() { open.to_vec() } else { places }
}

pub(super) fn steady_places(room: &Section, states: &[Arisen], ways: &mut Ways) -> Vec<TilePos> {
    let is_steady = |at: TilePos| {
        let is_firm = |terrain: &Terrain| terrain.is_firm(at);
        Stage::is_in_section(at)
            && !room.is_changed_at(Stage::off(at))
            && states.iter().all(|it| is_firm(&it.terrain) && it.open_space[at].is_some())
    };
    let doors = Stage::doors(room);
    let door = doors.iter().find(|(way, _)| *way != Direction::Up).unwrap_or(&doors[0]);
    let doors = ways.nodes_of(door.1);
    let spans = Vec::from_iter(
        ways.nodes_in(0).map(|node| ways.span(node)).filter(|it| it.grip == Grip::Stand),
    );
    let reached = |effort| {
        let (mut places, mut last_answer) = (Vec::new(), (Vec::new(), false));
        for at in spans.iter().flat_map(|span| span.tiles.tiles()).filter(|&at| is_steady(at)) {
            if last_answer.0 != ways.nodes_of(Place::standing(at)) {
                let mut goal = Goal::new(ways, Place::standing(at));
                let is_reached = doors.iter().all(|&door| goal.is_reached(ways, door, effort));
                last_answer = (goal.nodes().to_vec(), is_reached);
            }
            places.extend(last_answer.1.then(|| Stage::off(at)));
        }
        places.sort_unstable();
        places
    };
    let mut tries = [Effort::Common, Effort::Thorough].into_iter().map(reached);
    let mut places = tries.find(|places| !places.is_empty()).unwrap_or_default();
    // What stood at a lever would take the use key from it.
    let levers = room.levers();
    if places.iter().any(|at| !levers.contains(at)) {
        places.retain(|at| !levers.contains(at));
    }
    places
}
