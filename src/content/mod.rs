//! Tiles, sections, themes and data tables, from text to checked values.

mod built_in;
mod doors;
mod kit;
mod problem;
mod section;
mod section_file;
mod theme;
mod tile;

pub use built_in::{asset, built_in_section_files, sprite_sheets, table};
pub use doors::{HATCH_HEADROOM, door_tiles};
pub use kit::Kit;
pub use problem::{Problem, ProblemKind, Refusal};
pub use section::{DEPTHS, Section};
pub use section_file::{MAX_FILE_BYTES, too_large};
pub use theme::{Dressing, Glow, Placement, Theme};
pub use tile::{Marker, Terrain, Tile};
