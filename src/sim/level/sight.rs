//! Straight lines through the terrain.

use crate::{
    base::{Point, Sub, px},
    content::Terrain,
};

const STRIDE: Sub = px(6);

/// The last point before rock on the way from `from` to `to`.
pub(in crate::sim) fn ray_end(terrain: &Terrain, from: Point, to: Point) -> Point {
    let strides = ((to - from).length().0 / STRIDE.0).max(1);
    let points = (1..=strides).map(|stride| from + (to - from) * stride / strides);
    points.take_while(|point| !terrain.is_solid(point.tile())).last().unwrap_or(from)
}

pub fn can_see(terrain: &Terrain, from: Point, to: Point) -> bool {
    ray_end(terrain, from, to) == to
}
