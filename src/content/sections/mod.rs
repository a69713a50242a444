//! Tiles, and the authored rooms that are made of them.

mod doors;
mod draft;
mod file;
mod kit;
mod part;
mod part_file;
mod part_rules;
mod problem;
mod rows;
mod section;
pub mod share_code;
mod tile;

pub use doors::{HATCH_HEADROOM, door_tiles, threshold};
pub use draft::Draft;
pub use file::{MAX_FILE_BYTES, too_large};
pub use kit::Kit;
pub use part::{MAX_STATES, Part, PartKind, State, turned};
pub use problem::{Problem, ProblemKind, Refusal};
pub use section::{CAMP_DEPTHS, DEPTHS, Role, Section, SpawnWish};
pub use tile::{FLAME_TILES, GLYPHS, Marker, Terrain, Tile};
