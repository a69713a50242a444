//! Making a floor: lay it out, paste sections in, populate it.

mod audit;
mod floor;
mod layout;
mod library;
mod populate;
mod single;

pub use floor::{BuildError, Floor, Room};
pub use layout::{COLUMNS, Layout, ROWS};
pub use library::Library;
pub use populate::{Feature, FeatureKind, Spawn};
