//! Making a floor: lay it out, paste sections in, populate it. Also hollows, and the route.

mod arena_or_camp;
mod audit;
mod blueprint;
mod cave;
mod drum;
mod feature;
mod floor;
mod hollow;
mod hollow_terrain;
mod layout;
mod library;
mod one_room;
mod paste;
mod populate;
mod route;
mod scaffold;

pub use blueprint::Blueprint;
pub use drum::{CellSet, Drum, Ring, Setting, Turn, Winch};
pub use feature::{Feature, FeatureKind, Spawn};
pub use floor::{BuildError, Floor, FloorKind, FloorSpec, Room};
pub use layout::{COLUMNS, Layout, ROWS};
pub use library::Library;
pub use paste::RoomSource;
pub use route::{Node, ROUTE_UNIT, Route};
