//! Carving a hollow out of rock: specks, chambers, tunnels.

use rand::{RngExt, seq::SliceRandom};

use crate::{
    base::{Direction, Grid, Stream, TilePos},
    content::{Terrain, Tile},
};

const SPECK_PER_MILLE: u32 = 66;
const SWELL_TILES: std::ops::RangeInclusive<i32> = 6..=9;
/// Specks keep this far from the edge, and nothing is carved within the last two tiles.
const MARGIN: i32 = 7;
const FEWEST_CHAMBERS: usize = 5;
pub(super) const OPEN_PERCENT: std::ops::RangeInclusive<usize> = 30..=50;

/// The cave and the middle of each chamber, or `None` if this try is too cramped or too open.
pub(super) fn carve(
    (width, height): (i32, i32),
    random: &mut Stream,
) -> Option<(Terrain, Vec<TilePos>)> {
    let is_inner = |at: TilePos| {
        (MARGIN..width - MARGIN).contains(&at.x) && (MARGIN..height - MARGIN).contains(&at.y)
    };
    let specks = Grid::from_fn(width, height, |at| {
        is_inner(at) && random.random_ratio(SPECK_PER_MILLE, 1000)
    });
    let mut chambers: Vec<TilePos> = Vec::new();
    for at in specks
        .positions()
        .filter(|&at| specks[at] && (specks[at.offset(1, 0)] || specks[at.below()]))
    {
        // Specks that are close would swell into one chamber.
        if chambers.iter().all(|other| other.steps_to(at) > 2 * SWELL_TILES.start()) {
            chambers.push(at);
        }
    }
    chambers.shuffle(random);
    let mut terrain = Terrain::filled(width, height, Tile::Solid);
    chambers.iter().for_each(|&middle| swell(&mut terrain, middle, random));
    // Tunnels are the slow part and change the share little, so a bad try is dropped before them.
    if !OPEN_PERCENT.contains(&open_percent(&terrain)) {
        return None;
    }
    for pair in chambers.windows(2) {
        tunnel(&mut terrain, pair[0], pair[1], random);
    }
    let terrain = without_pockets(&smoothed(&smoothed(&terrain)), *chambers.first()?);
    let is_whole = chambers.iter().all(|&middle| terrain.has_room(middle));
    (is_whole
        && chambers.len() >= FEWEST_CHAMBERS
        && OPEN_PERCENT.contains(&open_percent(&terrain)))
    .then_some((terrain, chambers))
}

pub(super) fn open_percent(terrain: &Terrain) -> usize {
    100 * terrain.count(|tile| tile != Tile::Solid) / (terrain.width() * terrain.height()) as usize
}

/// A dome over a nearly flat floor, with lobes at its sides.
fn swell(terrain: &mut Terrain, middle: TilePos, random: &mut Stream) {
    let reach = random.random_range(SWELL_TILES);
    dig(terrain, middle, reach, 3);
    for side in [-1, 1] {
        let lobe =
            middle.offset(side * random.random_range(3..=reach - 1), random.random_range(-3..=2));
        dig(terrain, lobe, random.random_range(3..=4), 2);
    }
}

/// An oval, less high than wide, cut off `depth` rows below its middle.
fn dig(terrain: &mut Terrain, middle: TilePos, reach: i32, depth: i32) {
    for (dx, dy) in (-reach..=depth).flat_map(|dy| (-reach..=reach).map(move |dx| (dx, dy))) {
        let at = middle.offset(dx, dy);
        let is_inside =
            (2..terrain.width() - 2).contains(&at.x) && (2..terrain.height() - 2).contains(&at.y);
        if is_inside && 2 * dx * dx + 3 * dy * dy <= 2 * reach * reach + 4 {
            terrain[at] = Tile::Air;
        }
    }
}

/// Digs the shortest way between the caves that hold two chambers, unless they are one already.
fn tunnel(terrain: &mut Terrain, one: TilePos, other: TilePos, random: &mut Stream) {
    let (own, theirs) = (terrain.open_space([one]), terrain.open_space([other]));
    if own[other].is_some() {
        return;
    }
    let sources = own.iter().filter(|(_, steps)| steps.is_some()).map(|(at, _)| at);
    let distances = Grid::distances((terrain.width(), terrain.height()), sources, |_, _| true);
    let nearest =
        theirs.iter().filter(|(_, steps)| steps.is_some()).min_by_key(|&(at, _)| distances[at]);
    let mut digging = nearest.map(|(at, _)| at);
    while let Some(at) = digging {
        dig(terrain, at, 2, 1);
        let mut ways = Direction::ALL.map(|way| at.step(way));
        ways.shuffle(random);
        digging = ways
            .into_iter()
            .find(|&next| distances.get(next).is_some_and(|&steps| steps < distances[at]));
    }
}

/// Each tile goes with most of its neighbours, which wears off spurs and fills nicks.
fn smoothed(terrain: &Terrain) -> Terrain {
    Grid::from_fn(terrain.width(), terrain.height(), |at| {
        let rock = (0..9)
            .filter(|index| terrain.is_solid(at.offset(index % 3 - 1, index / 3 - 1)))
            .count();
        if rock >= 5 { Tile::Solid } else { Tile::Air }
    })
}

fn without_pockets(terrain: &Terrain, inside: TilePos) -> Terrain {
    let open = terrain.open_space([inside]);
    let is_open = |at| open.get(at).is_some_and(Option::is_some) && terrain.has_room(at);
    Grid::from_fn(terrain.width(), terrain.height(), |at| {
        if is_open(at) || is_open(at.below()) { Tile::Air } else { Tile::Solid }
    })
}
