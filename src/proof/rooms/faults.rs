//! What a refusal says of a goal that is out of reach, or of a trap.

use super::{
    Place, Stage,
    ways::{Node, Nodes, Ways},
};
use crate::{
    base::{Direction, TilePos},
    content::{Marker, PartKind, Problem, ProblemKind, Section},
};

const REACH: &str = "a jump climbs 3 tiles and clears a pit of 4";

/// A door or a marker that must be reached.
pub(super) struct Target {
    pub place: Place,
    pub shown_at: TilePos,
    pub name: String,
    pub marker: Option<Marker>,
}

impl Target {
    pub fn door((door, place): (Direction, Place)) -> Target {
        Target {
            place,
            shown_at: Stage::off(place.tile),
            name: format!("the {door} door"),
            marker: None,
        }
    }

    /// Its name, to begin a sentence.
    pub fn title(&self) -> String {
        self.name.replacen('t', "T", 1)
    }

    pub fn without_headroom(&self, room: &Section) -> Problem {
        let cause = format!("{} has no room for the hero's head", self.title());
        room.locate(
            Problem::new(ProblemKind::Unreachable, cause, "Move it lower"),
            vec![self.shown_at],
        )
    }
}

pub(super) fn out_of_reach(
    room: &Section,
    ways: &Ways,
    from: Node,
    door: &Target,
    goal: &Target,
) -> Problem {
    let cause = format!("{} cannot be reached from {}", goal.title(), door.name);
    let remedy = bridge(room, ways, from, goal.place);
    room.locate(Problem::new(ProblemKind::Unreachable, cause, remedy), vec![goal.shown_at])
}

/// `stuck` are of one state, and do not lead to the first door.
pub(super) fn no_way_back(
    room: &Section,
    ways: &Ways,
    doors: &[Target],
    stuck: &[Node],
) -> Vec<Problem> {
    let Some(scene) = stuck.first().map(|&node| ways.scene_of(node)) else { return Vec::new() };
    let (mut problems, mut explained) = (Vec::new(), vec![false; ways.len()]);
    let stuck_doors = doors.iter().filter_map(|door| {
        Some((Some(door), ways.node(scene, door.place).filter(|node| stuck.contains(node))?))
    });
    // Lowest first, since ledges that only lead down into a pit are mended with the pit.
    for (door, node) in stuck_doors.chain(stuck.iter().map(|&node| (None, node))) {
        if explained[node] {
            continue;
        }
        let confined = ways.known_from(node);
        ways.mark_known_to(&[node], &mut explained);
        (0..ways.len()).for_each(|other| explained[other] |= confined[other]);
        let (kind, cause, tiles) = if let Some(door) = door {
            let cause = format!("{} cannot be reached from {}", doors[0].title(), door.name);
            (ProblemKind::Unreachable, cause, vec![door.shown_at])
        } else {
            let at = Stage::off(ways.span(node).tiles.last);
            let others =
                tiles_of(ways, scene, &confined).map(Stage::off).filter(|&other| other != at);
            let cause = format!("The place at {at} is a trap: no move leads out of it");
            (ProblemKind::Trap, cause, [at].into_iter().chain(others).collect())
        };
        problems.push(
            room.locate(Problem::new(kind, cause, bridge(room, ways, node, doors[0].place)), tiles),
        );
    }
    problems
}

/// To follow the remedy for a fault in a turned wheel, which its author must mend unturned.
pub(super) fn where_drawn(room: &Section, state: &[u8], problem: &Problem) -> String {
    let Some(&at) = problem.tiles.first() else { return String::new() };
    let mut parts = room.parts.iter().zip(state);
    let turned =
        parts.find(|&(part, &form)| part.kind.is_wheel() && form > 0 && part.area.contains(at));
    turned.map_or_else(String::new, |(wheel, &form)| {
        let upended = if form % 2 == 1 { ", and what is drawn as platforms is a ladder by then" } else { "" };
        let drawn = wheel.carried(at, -i32::from(form));
        format!(". Those places are as the wheel is turned: {at} is drawn at {drawn}{upended}. A hub is a lever that is always near")
    })
}

fn tiles_of(ways: &Ways, scene: usize, nodes: &Nodes) -> impl Iterator<Item = TilePos> {
    ways.nodes_in(scene).filter(|&node| nodes[node]).flat_map(|node| ways.span(node).tiles.tiles())
}

/// Names the shortest gap between the places that `from` leads to and those that lead to `goal`.
fn bridge(room: &Section, ways: &Ways, from: Node, goal: Place) -> String {
    let (scene, in_reach, mut leading) =
        (ways.scene_of(from), ways.known_from(from), vec![false; ways.len()]);
    ways.mark_known_to(&ways.nodes_of(goal), &mut leading);
    let nearest = |among: &Nodes, sources: Vec<TilePos>| {
        let steps = ways.terrain(scene).open_space(sources);
        tiles_of(ways, scene, among).filter_map(|at| Some((steps[at]?, at))).min().map(|(_, at)| at)
    };
    let near = nearest(&in_reach, tiles_of(ways, scene, &leading).collect());
    let gap = near.and_then(|near| Some([near, nearest(&leading, vec![near])?].map(Stage::off)));
    let has = |kind| room.parts.iter().any(|part| part.kind == kind);
    let or_lever = if room.moves() { ", or put a lever within reach" } else { "" };
    let notes = [
        (PartKind::Swap { once: true }, ". A swap with `once` never changes back"),
        (
            PartKind::Brittle,
            ". No way may count on breaking a brittle wall, so hide a `?` behind one, and not a `$`",
        ),
    ];
    let notes =
        String::from_iter(notes.into_iter().filter(|&(kind, _)| has(kind)).map(|(_, note)| note));
    match gap {
        Some([from, to]) => {
            format!("Add a ladder or platforms between {from} and {to}{or_lever}: {REACH}{notes}")
        }
        None => {
            format!("Open a way there 1 tile wide and 2 high, clear of spikes{or_lever}{notes}")
        }
    }
}
