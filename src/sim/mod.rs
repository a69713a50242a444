//! One floor in play. Inputs go in, a tick at a time, and events come out.

mod event;
mod hero;
mod world;

pub use event::Event;
pub use hero::Hero;
pub use world::World;
