//! The moves of a map, each found when it is first asked for.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Effort, Footings, Move, Place, Stage, search};
use crate::{
    base::TilePos,
    content::{Kit, Terrain},
};

const JUMP_TILES: u16 = 6;

#[derive(Clone, Debug)]
pub struct MoveGraph {
    terrain: Terrain,
    footings: Footings,
    /// That of its rooms, if it is a floor.
    kit: Option<Kit>,
    /// Only ever looked up, never iterated.
    known: FxHashMap<Place, Known>,
}

#[derive(Clone, Debug, Default)]
struct Known {
    effort: Option<Effort>,
    moves: Vec<Move>,
}

impl MoveGraph {
    pub fn new(terrain: Terrain) -> MoveGraph {
        MoveGraph {
            footings: Footings::of(&terrain),
            terrain,
            kit: None,
            known: FxHashMap::default(),
        }
    }

    /// Each room is searched just as it was in its proof, and so gives the moves that made it sound.
    pub fn of_floor(terrain: Terrain, kit: Kit) -> MoveGraph {
        MoveGraph { kit: Some(kit), ..MoveGraph::new(terrain) }
    }

    /// Where the top left of the stage would lie, for the room that has this tile.
    fn origin_for(&self, tile: TilePos) -> TilePos {
        self.kit.map_or(TilePos::default(), |kit| {
            let (width, height) = kit.size();
            tile - Stage::onto(TilePos::new(tile.x % width, tile.y % height))
        })
    }

    /// The graph of terrain to which tiles were added. Near those, moves are looked for anew.
    /// Elsewhere the old ones are only tried again, which is several times quicker.
    pub fn rebuilt(&self, terrain: Terrain) -> MoveGraph {
        let added = terrain.positions().filter(|&at| terrain[at] != self.terrain[at]);
        let steps = terrain.open_space(added);
        let mut graph = MoveGraph { kit: self.kit, ..MoveGraph::new(terrain) };
        for place in graph
            .footings
            .places()
            .filter(|place| steps[place.tile].is_none_or(|steps| steps > JUMP_TILES))
        {
            if let Some(Known { effort, moves }) = self.known.get(&place) {
                let moves = search::recheck(moves, place, &graph.terrain, &graph.footings);
                graph.known.insert(place, Known { effort: *effort, moves });
            }
        }
        graph
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn footings(&self) -> &Footings {
        &self.footings
    }

    /// The moves from a place, looked for with at least this effort.
    pub fn moves(&mut self, from: Place, effort: Effort) -> &[Move] {
        let origin = self.origin_for(from.tile);
        let known = self.known.entry(from).or_default();
        for level in Effort::ALL {
            let is_covered = level == Effort::Hops && effort > level;
            if known.effort < Some(level) && level <= effort && !is_covered {
                let map = (&self.terrain, &self.footings);
                search::extend(&mut known.moves, from, level, origin, map, search::Wanted::ALL);
                known.effort = Some(level);
            }
        }
        &known.moves
    }

    /// The places that can be reached from `from`, itself first.
    pub fn explore(&mut self, from: Place, effort: Effort) -> Vec<Place> {
        flood(from, |place, found| found.extend(self.moves(place, effort).iter().map(|m| m.to)))
    }

    pub(crate) fn effort_spent(&self, place: Place) -> Option<Effort> {
        self.known.get(&place)?.effort
    }

    fn known_moves(&self, place: Place) -> &[Move] {
        self.known.get(&place).map_or(&[], |known| &known.moves)
    }

    /// The places that the moves found so far lead to from `from`.
    pub(crate) fn known_from(&self, from: Place) -> FxHashSet<Place> {
        let onward = |place, found: &mut Vec<_>| {
            found.extend(self.known_moves(place).iter().map(|known| known.to));
        };
        flood(from, onward).into_iter().collect()
    }

    /// Those of `places` from which the moves found so far lead to `to`.
    pub(crate) fn known_to(&self, to: Place, places: &[Place]) -> FxHashSet<Place> {
        let moves = places.iter().flat_map(|&place| self.known_moves(place));
        let mut reversed: Vec<(Place, Place)> = moves.map(|known| (known.to, known.from)).collect();
        reversed.sort_unstable();
        let backward = |place, found: &mut Vec<_>| {
            let into = &reversed[reversed.partition_point(|&(to, _)| to < place)..];
            found.extend(into.iter().take_while(|&&(to, _)| to == place).map(|&(_, from)| from));
        };
        flood(to, backward).into_iter().collect()
    }
}

fn flood(first: Place, mut neighbours: impl FnMut(Place, &mut Vec<Place>)) -> Vec<Place> {
    let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
    let mut found = vec![first];
    while let Some(place) = found.pop() {
        if seen.insert(place) {
            order.push(place);
            neighbours(place, &mut found);
        }
    }
    order
}
