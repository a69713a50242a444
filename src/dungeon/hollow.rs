//! A hollow: a cave floor, rich in resources, made without sections and proved as a whole.

use rand::{RngExt, seq::SliceRandom};

use super::{
    BuildError, FeatureKind, Floor, FloorKind, cave, hollow_terrain, populate::Populator, scaffold,
};
use crate::{
    base::{Seed, Stream, TilePos},
    content::{Terrain, Theme, Tile},
};

/// It is the whole number of the theme's cells that comes nearest to this, for the map's sake.
const SIZE_TILES: (i32, i32) = (96, 64);
/// Most tries pass, so all of these fail less often than once in 2^64 seeds.
const MOST_TRIES: usize = 200;
const LIGHT_SPACING_TILES: i32 = 13;
const THING_SPACING_TILES: i32 = 7;
const SURE_NODES: usize = 6;
const CHESTS: usize = 2;
const WAYSTONES: usize = 2;

pub(super) fn build(seed: &Seed, depth: u32, theme: &'static Theme) -> Result<Floor, BuildError> {
    let (cell, mut random) = (theme.kit.size(), seed.stream(depth, "hollow"));
    let size = (
        (SIZE_TILES.0 + cell.0 / 2) / cell.0 * cell.0,
        (SIZE_TILES.1 + cell.1 / 2) / cell.1 * cell.1,
    );
    let attempt = |_| {
        let (mut terrain, chambers) = cave::carve(size, &mut random)?;
        hollow_terrain::add_before_proof(&mut terrain, theme, &mut random);
        let lowest = terrain.ground_below(chambers.into_iter().max_by_key(|middle| middle.y)?);
        let start = terrain
            .positions()
            .filter(|&at| is_roomy(&terrain, at))
            .min_by_key(|at| at.steps_to(lowest))?;
        let mut proved = scaffold::make_sound(&mut terrain, start)?;
        hollow_terrain::add_after_proof(&mut terrain, theme, &mut random);
        proved.retain(|&at| terrain.is_firm(at));
        let distances = terrain.open_space([start]);
        let exit = *proved
            .iter()
            .filter(|&&at| at.y < start.y && is_roomy(&terrain, at))
            .max_by_key(|&&at| i32::from(distances[at].unwrap_or(0)) - 2 * at.y)?;
        Some((terrain, start, exit, proved))
    };
    let (terrain, start, exit, proved) =
        (0..MOST_TRIES).find_map(attempt).ok_or(BuildError::NoLayout)?;
    let cell_of = |at: TilePos| TilePos::new(at.x / cell.0, at.y / cell.1);
    let mut floor = Floor {
        start,
        exit,
        proved,
        ..Floor::blank(FloorKind::Hollow, seed, depth, theme, terrain)
    };

    furnish(&mut floor, &mut random, |at| cell_of(at) == cell_of(start));
    Ok(floor.with_encounter())
}

/// Rock to stand on, with room for a doorway.
fn is_roomy(terrain: &Terrain, at: TilePos) -> bool {
    (-1..=1).all(|dx| {
        terrain.is_solid(at.offset(dx, 1))
            && terrain.tile(at.offset(dx, 0)) == Tile::Air
            && terrain.has_room(at.offset(dx, 0))
            && terrain.has_room(at.offset(dx, -2))
    })
}

fn furnish(floor: &mut Floor, random: &mut Stream, is_by_start: impl Fn(TilePos) -> bool) {
    let Floor { seed, depth, theme, terrain, start, exit, proved, .. } = &*floor;
    let mut populator = Populator::new(theme, *depth, seed.stream(*depth, "populate"));
    let mut places = proved.clone();
    places.shuffle(random);
    let spread = |mut chosen: Vec<TilePos>, spacing: i32, suits: &dyn Fn(TilePos) -> bool| {
        let taken = chosen.len();
        for &at in places.iter().filter(|&&at| suits(at)) {
            if chosen.iter().all(|other| other.steps_to(at) >= spacing) {
                chosen.push(at);
            }
        }
        chosen.split_off(taken)
    };
    for at in spread(vec![*exit], LIGHT_SPACING_TILES, &|at| {
        terrain.has_room(at.offset(0, -2)) && at.steps_to(*start) > 2
    }) {
        populator.put(at.offset(0, -2), FeatureKind::Torch);
    }
    let mut spots =
        spread(vec![*start, *exit], THING_SPACING_TILES, &|at| terrain.is_solid(at.below()));
    let (from_start, from_exit) = (terrain.open_space([*start]), terrain.open_space([*exit]));
    let remotest = (0..spots.len())
        .filter(|&index| !is_by_start(spots[index]))
        .max_by_key(|&index| from_start[spots[index]].min(from_exit[spots[index]]));
    if let Some(index) = remotest.filter(|_| populator.wants_seal()) {
        populator.put_seal(terrain, TilePos::default(), spots.swap_remove(index));
    }
    for (number, at) in spots.into_iter().enumerate() {
        match random.random_range(0..10) {
            _ if number < CHESTS => populator.put(at, FeatureKind::Chest { is_secret: false }),
            _ if number < CHESTS + WAYSTONES => populator.put(at, FeatureKind::Waystone),
            _ if number < CHESTS + WAYSTONES + SURE_NODES => populator.put_any_node(at),
            0..7 if !is_by_start(at) => populator.put_any_enemy(at),
            0..9 => populator.put_any_node(at),
            _ => populator.put(at, FeatureKind::Pot),
        }
    }
    floor.features = populator.features;
}
