//! The ground under levers and markers, which must be firm and stay where it is.

use std::collections::BTreeMap;

use super::{Place, Stage, faults::Target, states::Arisen};
use crate::{
    base::TilePos,
    content::{Marker, Problem, ProblemKind, Refusal, Role, Section, Terrain, Tile},
};

/// The ground of each marker, in the first state that had it.
#[derive(Default)]
pub(super) struct Markers(BTreeMap<(TilePos, char), TilePos>);

impl Markers {
    /// The markers that are badly placed, and those that must be reached. `placed` ties a problem to a state.
    ///
    /// # Errors
    /// If a lever has no firm ground, since then there is no telling what can be reached.
    pub fn check(
        &mut self,
        room: &Section,
        states: &[Arisen],
        placed: impl Fn(Problem, usize) -> Problem,
    ) -> Result<(Vec<Problem>, Vec<Target>), Refusal> {
        let in_some_state = |fault: &dyn Fn(&Terrain) -> Option<Problem>| {
            states
                .iter()
                .enumerate()
                .find_map(|(scene, it)| Some(placed(fault(&it.terrain)?, scene)))
        };
        let levers = room.levers().into_iter().filter(|&lever| !room.is_hub(lever));
        Refusal::if_any(
            levers.filter_map(|at| in_some_state(&|it| loose_lever(room, it, at))).collect(),
        )?;

        let (mut problems, mut targets) = (Vec::new(), Vec::new());
        let markers = room.markers.iter().filter(|(_, marker)| marker.must_be_reachable());
        let mut wanted = Vec::from_iter(
            markers.map(|&(at, marker)| (at, marker, format!("the `{}` at {at}", marker.glyph()))),
        );
        match room.lair() {
            _ if room.role != Role::Arena => {}
            Some(at) => wanted.push((at, Marker::Walker, "the guardian".to_owned())),
            None => {
                let remedy = "Put an `e` over firm ground, with air 3 tiles wide and 6 high";
                let cause = "The arena has no place for its guardian";
                problems.push(placed(Problem::new(ProblemKind::Marker, cause, remedy), 0));
            }
        }
        for (at, marker, name) in wanted {
            let first = states[0].terrain.ground_below(Stage::onto(at));
            let ground = *self.0.entry((at, marker.glyph())).or_insert(first);
            let target =
                Target { place: Place::standing(ground), shown_at: at, name, marker: Some(marker) };
            match in_some_state(&|terrain| bad_ground(room, terrain, &target)) {
                Some(problem) => problems.push(problem),
                None => targets.push(target),
            }
        }
        Ok((problems, targets))
    }
}

fn loose_lever(room: &Section, terrain: &Terrain, lever: TilePos) -> Option<Problem> {
    let index = room.parts.iter().position(|part| part.levers.contains(&lever))?;
    (!terrain.is_firm(Stage::onto(lever))).then(|| {
        let cause = format!("The lever at {lever} is not on firm ground");
        let near = [lever.above(), room.terrain.ground_below(lever)].into_iter().find(|&at| at != lever && room.terrain.is_firm(at));
        let such_as = near.map(|at| format!(", such as {at}")).unwrap_or_default();
        let remedy = format!("Name the tile that holds the hero's feet{such_as}: 2 tiles high, on rock or a platform, clear of traps");
        room.locate_part(index, Problem::new(ProblemKind::Part, cause, remedy), vec![lever])
    })
}

fn bad_ground(room: &Section, terrain: &Terrain, target: &Target) -> Option<Problem> {
    let ground = terrain.ground_below(Stage::onto(target.shown_at));
    let is_buried = room.moves() && !terrain.has_room(ground);
    let (kind, cause, remedy) = if terrain.tile(ground) == Tile::Spikes {
        (ProblemKind::Marker, "is over spikes", "Move it over safe ground")
    } else if is_buried {
        (
            ProblemKind::Part,
            "has no room for the hero",
            "Keep its place 2 tiles high in every state",
        )
    } else if ground != target.place.tile {
        (
            ProblemKind::Part,
            "has a place that a part changes",
            "Move it over ground that is the same in every state",
        )
    } else if terrain.has_room(ground) && !terrain.is_firm(ground) {
        (
            ProblemKind::Marker,
            "is over a spring cap, a crumbling ledge, a vent or a plate",
            "Move it over firm ground",
        )
    } else {
        return None;
    };
    let problem = Problem::new(kind, format!("{} {cause}", target.title()), remedy);
    Some(room.locate(problem, vec![target.shown_at, Stage::off(ground)]))
}
