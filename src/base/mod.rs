//! Units, grids, directions, seeded random streams and seek pathfinding.

mod area;
mod direction;
mod grid;
mod named;
mod pixels;
mod random;
mod seek;
mod units;

pub use area::Area;
pub use direction::{Direction, Openings, Side};
pub use grid::{Grid, TilePos};
pub(crate) use named::{named_id, position_of};
pub use pixels::{Px, Rect};
pub use random::{Seed, Stream, hash_text, scramble};
pub use seek::seek;
pub use units::{Bounds, Point, Size, Sub, TICKS_PER_SECOND, TILE, TILE_PX, Ticks, clock_time, px};
