//! Making a floor: lay it out, paste sections in, populate it. Also hollows, and the route.

mod audit;
mod cave;
mod feature;
mod floor;
mod hollow;
mod layout;
mod library;
mod lone;
mod populate;
mod route;
mod scaffold;
mod single;
mod wilds;

pub use feature::{Feature, FeatureKind, Spawn};
pub use floor::{BuildError, Floor, FloorKind, Room};
pub use layout::{COLUMNS, Layout, ROWS};
pub use library::Library;
pub use lone::guardian_at;
pub use route::{Node, ROUTE_UNIT, Route};
