//! Collision and the hero's moves. The game and the prover both run this code.

mod actions;
mod body;
mod collision;
pub mod feel;
mod found;
mod medium;

pub use actions::{Action, Actions, Input};
pub use body::{Body, Moved, Stance};
pub use collision::{columns, overlaps_solid, slide_x, slide_y, touches_spikes};
pub use found::{Agility, Flourish};
pub use medium::{Medium, spring_under};
