//! Units, grids, directions and seeded random streams.

mod direction;
mod grid;
mod random;
mod units;

pub use direction::{Direction, Openings, Side};
pub use grid::{Grid, TilePos};
pub use random::{Seed, Stream, scramble};
pub use units::{Point, Size, Sub, TICKS_PER_SECOND, TILE, TILE_PX, Ticks, px};
