//! Adding platforms and ladders to a cave until the proof holds for all of it.

use rustc_hash::FxHashSet;

use crate::{
    base::{Direction, TilePos},
    content::{Terrain, Tile},
    proof::{Effort, Grip, MoveGraph, Place},
};

const MOST_ROUNDS: usize = 8;
/// A ledge that nothing leads to is left so, unless it is this far from any that is reached.
const REMOTE_TILES: u16 = 11;
/// A longer climb gets a ladder, and a shorter one platforms.
const LONGEST_STAIR_TILES: usize = 9;
const RIM_TILES: u16 = 4;
/// Where platforms have not done it in this many rounds, a ladder will.
const STAIR_ROUNDS: usize = 1;
const STEP_TILES: usize = 3;
const MOST_LADDER_PERCENT: usize = 5;

/// Returns the standing places that `start` leads to, once every place leads back to it.
pub(super) fn make_sound(terrain: &mut Terrain, start: TilePos) -> Option<Vec<TilePos>> {
    let mut graph = MoveGraph::new(terrain.clone());
    for round in 0..MOST_ROUNDS {
        let places: Vec<Place> = graph.footings().places().collect();
        let (mut reached, mut returning) = search(&mut graph, &places, Place::standing(start));
        let standing = || places.iter().copied().filter(|place| place.grip == Grip::Stand);
        // Each mend is taken on trust for the rest of the round. The next round proves them all.
        let mut is_sound = true;
        loop {
            let sound =
                standing().filter(|place| reached.contains(place) && returning.contains(place));
            let distances = terrain.open_space(sound.map(|place| place.tile));
            let trap = standing()
                .filter(|place| !returning.contains(place))
                .min_by_key(|place| distances[place.tile]);
            let remote = || {
                standing().find(|place| {
                    !reached.contains(place) && distances[place.tile] > Some(REMOTE_TILES)
                })
            };
            let Some(place) = trap.or_else(remote) else { break };
            let nearer = |&at: &TilePos| {
                // Sideways first where there is ground, so that a way hugs the rock.
                let ways = if terrain.bears_weight(at.below()) {
                    Direction::ALL
                } else {
                    [Direction::Down, Direction::Up, Direction::Left, Direction::Right]
                };
                ways.into_iter()
                    .map(|way| at.step(way))
                    .find(|&next| distances[next].is_some() && distances[next] < distances[at])
            };
            let way: Vec<TilePos> = std::iter::successors(Some(place.tile), nearer).collect();
            build_along(terrain, &way, if round < STAIR_ROUNDS { LONGEST_STAIR_TILES } else { 1 });
            reached.extend(graph.known_from(place));
            returning.extend(graph.known_to(place, &places));
            is_sound = false;
        }
        if is_sound {
            return Some(
                standing()
                    .filter(|place| reached.contains(place))
                    .map(|place| place.tile)
                    .collect(),
            );
        } else if terrain == graph.terrain() || !has_few_ladders(terrain) {
            break;
        }
        graph = graph.rebuilt(terrain.clone());
    }
    None
}

/// The places that `start` leads to, and those that lead to it. Plain hops settle most of a cave,
/// and the slower search is kept for the rim of what they leave in doubt.
fn search(
    graph: &mut MoveGraph,
    places: &[Place],
    start: Place,
) -> (FxHashSet<Place>, FxHashSet<Place>) {
    places.iter().for_each(|&place| _ = graph.moves(place, Effort::Hops));
    loop {
        let (reached, returning) = (graph.known_from(start), graph.known_to(start, places));
        let steps_to = |is_so: &dyn Fn(&Place) -> bool| {
            graph
                .terrain()
                .open_space(places.iter().filter(|place| is_so(place)).map(|place| place.tile))
        };
        let (to_unreached, to_returning) = (
            steps_to(&|place| !reached.contains(place)),
            steps_to(&|place| returning.contains(place)),
        );
        let is_near = |steps: Option<u16>| steps.is_some_and(|steps| steps <= RIM_TILES);
        let is_in_doubt = |place: &&Place| {
            graph.effort_spent(**place) < Some(Effort::Common)
                && (reached.contains(place) && is_near(to_unreached[place.tile])
                    || !returning.contains(place) && is_near(to_returning[place.tile]))
        };
        let rim = Vec::from_iter(places.iter().filter(is_in_doubt).copied());
        if rim.is_empty() {
            return (reached, returning);
        }
        rim.into_iter().for_each(|place| _ = graph.moves(place, Effort::Common));
    }
}

/// Makes a way of feet tiles passable in both directions.
fn build_along(terrain: &mut Terrain, way: &[TilePos], longest_stair: usize) {
    let mut put = |at: TilePos, tile| {
        if matches!(
            (terrain.tile(at), tile),
            (Tile::Air | Tile::Water, _) | (Tile::Platform, Tile::Ladder)
        ) {
            terrain[at] = tile;
        }
    };
    for upright in way.chunk_by(|one, next| one.x == next.x) {
        let top = upright.iter().copied().min_by_key(|at| at.y).expect("a chunk is never empty");
        let rise = upright.len() - 1;
        put(top.offset(0, rise as i32 + 1), Tile::Platform);
        if rise > longest_stair {
            (1..=rise as i32).for_each(|below| put(top.offset(0, below), Tile::Ladder));
            continue;
        }
        for (number, below) in (1..rise as i32).step_by(STEP_TILES).enumerate() {
            let lean = number as i32 % 2;
            (-2 + 2 * lean..=2 * lean).for_each(|dx| put(top.offset(dx, below), Tile::Platform));
        }
        if rise == 1 {
            put(top.below(), Tile::Platform);
        }
    }
}

/// With more, it looks like scaffolding and not like a cave.
fn has_few_ladders(terrain: &Terrain) -> bool {
    100 * terrain.count(|tile| tile == Tile::Ladder)
        < MOST_LADDER_PERCENT * terrain.count(|tile| tile != Tile::Solid)
}
