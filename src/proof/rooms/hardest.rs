//! The hardest move that a sound room asks for.

use super::{
    Effort, Place, Stage,
    goal::Goal,
    memo::Memo,
    states::arising,
    ways::{Node, Ways},
};
use crate::{base::TilePos, content::Section};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HardestMove {
    /// The least with which a search finds the way between the doors, and to each `@`, `$` and `*` and back.
    pub effort: Effort,
    /// The nearest tiles of the footings that it leaves and lands on. `None` if no jump is needed.
    pub between: Option<(TilePos, TilePos)>,
}

impl HardestMove {
    /// The section must be sound. It is taken as drawn, with each choice of its chance forms.
    pub fn of(section: &Section) -> HardestMove {
        let each = section.choices().into_iter().map(|choice| in_room(&section.chosen(&choice)));
        each.max_by_key(|hardest| hardest.effort).expect("every room has a first form")
    }
}

fn in_room(room: &Section) -> HardestMove {
    let doors = Vec::from_iter(Stage::doors(room).into_iter().map(|(_, place)| place));
    let markers = room.markers.iter().filter(|(_, marker)| marker.must_be_reachable());
    let places =
        markers.map(|&(at, _)| Place::standing(Stage::onto(room.terrain.ground_below(at))));
    let others = doors[1..].iter().copied().chain(places);
    let (states, mut memo) = (arising(room), Memo::default());
    let both_ways = others.flat_map(|place| [(doors[0], place), (place, doors[0])]);
    // A vault that a state shuts is no place to be in that state.
    let in_each_state = |(from, to): (Place, Place)| {
        let open =
            states.iter().enumerate().filter(move |(_, it)| it.open_space[from.tile].is_some());
        open.map(move |(scene, _)| (scene, from, to))
    };
    let mut trips = Vec::from_iter(both_ways.flat_map(in_each_state));
    let mut hardest = HardestMove { effort: Effort::Steps, between: None };
    // Where a trip that the last effort could not make came to a halt.
    let mut halt: Option<(Vec<bool>, Place)> = None;
    for effort in Effort::ALL {
        let mut ways = Ways::new(&states, memo);
        ways.most = effort;
        let mut first_halt = None;
        trips.retain(|&(scene, from, to)| {
            let Some(from) = ways.node(scene, from) else { return false };
            let is_made = Goal::new(&ways, to).is_reached(&mut ways, from, effort);
            first_halt = first_halt.take().or((!is_made).then(|| (ways.known_from(from), to)));
            !is_made
        });
        let between = halt.and_then(|(reached, goal)| way_on(&ways, &reached, goal));
        (hardest, halt) = (HardestMove { effort, between }, first_halt);
        if trips.is_empty() {
            break;
        }
        memo = ways.memo;
    }
    hardest
}

/// The shortest known move out of what was `reached` that leads on to the goal.
fn way_on(ways: &Ways, reached: &[bool], goal: Place) -> Option<(TilePos, TilePos)> {
    let mut arrives = vec![false; ways.len()];
    ways.mark_known_to(&ways.nodes_of(goal), &mut arrives);
    let arrives = &arrives;
    let onward = |from: Node| {
        let news = ways.links_from(from).iter().filter(move |&&to| arrives[to] && !reached[to]);
        news.map(move |&to| {
            let (leaves, lands) = (ways.span(from).tiles, ways.span(to).tiles);
            let start = leaves.nearest(lands.first);
            (Stage::off(start), Stage::off(lands.nearest(start)))
        })
    };
    let moves = (0..ways.len()).filter(|&node| reached[node]).flat_map(onward);
    moves.min_by_key(|(start, end)| start.steps_to(*end))
}
