//! Pictures of a floor, the route, the town and the island. They read the rules and never change them.

mod floor;
pub mod island;
pub mod route;
mod sky;
mod stars;
mod town;

pub use floor::{
    Comfort, DrumView, Figure, STEP_TICKS, Scene, Scenery, TrackView, floor_picture, glyph_picture,
    map, section_picture,
};
pub use town::{Street, TownView};
