//! From tiles to the isometric picture, and back.

use crate::{
    base::{Px, Rect, TilePos},
    campaign::island::{ISLAND_TILES, Island},
};

pub(super) const HALF_TILE: Px = Px::new(16, 8);

/// The middle of a tile, at ground level.
pub fn spot(tile: TilePos) -> Px {
    Px::new((tile.x - tile.y) * HALF_TILE.x, (tile.x + tile.y) * HALF_TILE.y)
}

pub fn tile_at(point: Px) -> TilePos {
    let tile = |along: i32| (along + HALF_TILE.x).div_euclid(2 * HALF_TILE.x);
    TilePos::new(tile(2 * point.y + point.x), tile(2 * point.y - point.x))
}

/// The tile of the camp or building whose body is at this point, or else the tile under it.
pub fn thing_at(island: &Island, point: Px) -> TilePos {
    let is_on_body = |at: &TilePos| Rect::at(spot(*at).offset(-6, -18), 12, 18).contains(point);
    let standing = island.all_sites().filter(is_on_body);
    standing.max_by_key(|at| at.x + at.y).unwrap_or(tile_at(point))
}

pub(super) fn back_to_front() -> Vec<TilePos> {
    let mut tiles = Vec::from_iter(
        (0..ISLAND_TILES.pow(2))
            .map(|index| TilePos::new(index % ISLAND_TILES, index / ISLAND_TILES)),
    );
    tiles.sort_by_key(|at| at.x + at.y);
    tiles
}

#[test]
fn a_point_on_a_tiles_diamond_picks_that_tile() {
    for tile in back_to_front() {
        for (dx, dy) in [(0, 0), (14, 0), (-14, 0), (0, 7), (0, -7)] {
            assert_eq!(tile_at(spot(tile).offset(dx, dy)), tile);
        }
    }
}
