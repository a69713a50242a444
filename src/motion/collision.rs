//! Boxes against tiles. A box is placed by its feet, and moves less than a tile at a time.

use std::ops::Range;

use super::feel::{BODY, HURT_BOX, SPIKE_HEIGHT};
use crate::{
    base::{Point, Size, Sub, TILE, TilePos},
    content::{Terrain, Tile},
};

#[inline]
pub fn columns(feet: Point, size: Size) -> Range<i32> {
    (feet.x - size.half_width).tile()..(feet.x + size.half_width - Sub::HAIR).tile() + 1
}

#[inline]
fn rows(feet: Point, size: Size) -> Range<i32> {
    (feet.y - size.height).tile()..(feet.y - Sub::HAIR).tile() + 1
}

pub fn overlaps_solid(terrain: &Terrain, feet: Point, size: Size) -> bool {
    rows(feet, size).any(|y| columns(feet, size).any(|x| terrain.is_solid(TilePos::new(x, y))))
}

/// Whether the hero, with feet here, is on spikes.
#[inline(always)]
pub fn touches_spikes(terrain: &Terrain, feet: Point) -> bool {
    let harmless = TILE - SPIKE_HEIGHT;
    let size = Size { half_width: HURT_BOX.half_width, height: BODY.height - harmless };
    let feet = feet.above(harmless);
    let (columns, rows) = (columns(feet, size), rows(feet, size));
    // It is under a tile wide and a little over a tile high. A loop here would be a tenth of a proof.
    let is_spiked = |x, y| terrain.tile(TilePos::new(x, y)) == Tile::Spikes;
    let in_row = |y| is_spiked(columns.start, y) | is_spiked(columns.end - 1, y);
    in_row(rows.start) | in_row(rows.start + 1) || rows.len() > 2 && in_row(rows.end - 1)
}

/// Moves sideways as far as there is room. Returns whether a wall stopped the box.
#[inline(always)]
pub fn slide_x(terrain: &Terrain, feet: &mut Point, size: Size, distance: Sub) -> bool {
    let rightward = distance > Sub::ZERO;
    let edge = feet.x + if rightward { size.half_width - Sub::HAIR } else { -size.half_width };
    let column = (edge + distance).tile();
    let blocked = column != edge.tile()
        && rows(*feet, size).any(|y| terrain.is_solid(TilePos::new(column, y)));
    feet.x = match (blocked, rightward) {
        (false, _) => feet.x + distance,
        (true, true) => TILE * column - size.half_width,
        (true, false) => TILE * (column + 1) + size.half_width,
    };
    blocked
}

/// Moves up or down as far as there is room. Returns whether something stopped the box.
/// A box that starts any way into a platform passes through it.
#[inline(always)]
pub fn slide_y(terrain: &Terrain, feet: &mut Point, size: Size, distance: Sub) -> bool {
    let downward = distance > Sub::ZERO;
    let edge = feet.y - if downward { Sub::HAIR } else { size.height };
    let row = (edge + distance).tile();
    let stops = |at| if downward { terrain.bears_weight(at) } else { terrain.is_solid(at) };
    let blocked = row != edge.tile() && columns(*feet, size).any(|x| stops(TilePos::new(x, row)));
    feet.y = match (blocked, downward) {
        (false, _) => feet.y + distance,
        (true, true) => TILE * row,
        (true, false) => TILE * (row + 1) + size.height,
    };
    blocked
}
