//! Puts a theme's terrain feature into a hollow.

use rand::RngExt;

use crate::{
    base::{Stream, TilePos},
    content::{Terrain, Theme, Tile},
};

const POOL_WIDTHS: std::ops::RangeInclusive<usize> = 3..=16;
const POOL_PERCENT: u32 = 60;
const WATER_DEPTH_TILES: usize = 3;
const FLAT_GROUND_PERCENT: u32 = 12;
const CRUMBLING_PERCENT: u32 = 25;

pub(super) fn add_before_proof(terrain: &mut Terrain, theme: &Theme, random: &mut Stream) {
    let Some(feature) = Tile::from_glyph(theme.feature) else { return };
    match feature {
        Tile::Water => (0..WATER_DEPTH_TILES).for_each(|_| fill_dips(terrain, feature, random)),
        Tile::Mire => fill_dips(terrain, feature, random),
        Tile::Spring | Tile::Vent | Tile::Plate => {
            let headroom = if feature == Tile::Spring { 7 } else { 4 };
            for at in terrain.positions() {
                let is_flat = || {
                    (-2..=2).all(|dx| {
                        terrain.is_solid(at.offset(dx, 1))
                            && terrain.tile(at.offset(dx, 0)) == Tile::Air
                    })
                };
                if is_flat()
                    && (1..=headroom).all(|rise| !terrain.is_solid(at.offset(0, -rise)))
                    && random.random_ratio(FLAT_GROUND_PERCENT, 100)
                {
                    terrain[at] = feature;
                }
            }
        }
        _ => {}
    }
}

/// To the proof a crumbling ledge is a platform, unless a ladder goes through it.
pub(super) fn add_after_proof(terrain: &mut Terrain, theme: &Theme, random: &mut Stream) {
    if theme.feature == Tile::Crumbling.glyph() {
        for ledge in runs_of(terrain, Tile::Platform) {
            if ledge.iter().all(|&at| !terrain.is_climbable(at))
                && random.random_ratio(CRUMBLING_PERCENT, 100)
            {
                ledge.into_iter().for_each(|at| terrain[at] = Tile::Crumbling);
            }
        }
    }
}

/// Raises the level by a tile in dips that would hold it.
fn fill_dips(terrain: &mut Terrain, liquid: Tile, random: &mut Stream) {
    let is_held = |run: &Vec<TilePos>| {
        let is_walled = [run[0].offset(-1, 0), run[run.len() - 1].offset(1, 0)]
            .into_iter()
            .all(|at| terrain.is_solid(at));
        is_walled
            && POOL_WIDTHS.contains(&run.len())
            && run.iter().all(|at| [Tile::Solid, liquid].contains(&terrain.tile(at.below())))
    };
    let dips = runs_of(terrain, Tile::Air)
        .into_iter()
        .filter(is_held)
        .filter(|_| random.random_ratio(POOL_PERCENT, 100));
    Vec::from_iter(dips.flatten()).into_iter().for_each(|at| terrain[at] = liquid);
}

/// Each unbroken row of one tile.
fn runs_of(terrain: &Terrain, tile: Tile) -> Vec<Vec<TilePos>> {
    let tiles = Vec::from_iter(terrain.positions().filter(|&at| terrain[at] == tile));
    tiles.chunk_by(|at, next| at.offset(1, 0) == *next).map(<[_]>::to_vec).collect()
}
