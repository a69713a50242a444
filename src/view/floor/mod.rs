//! A floor, as it is seen.

mod actors;
mod backdrops;
mod breaches;
mod camera;
mod critters;
mod dressing;
mod drum;
mod enemies;
mod guardians;
mod hero;
pub mod map;
mod moving_tiles;
mod pair_camera;
mod particles;
mod parts;
mod picture;
mod replay;
mod scene;
mod scenery;
mod signposts;
mod sparks;
pub(super) mod tileset;
mod wall_space;

pub use drum::DrumView;
pub use picture::{floor_picture, glyph_picture, section_picture};
pub use replay::{Figure, TrackView};
pub use scene::{Comfort, STEP_TICKS, Scene};
pub use scenery::Scenery;
