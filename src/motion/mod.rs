//! Collision and the hero's moves. The game and the prover both run this code.

mod body;
mod collision;
pub mod feel;
mod input;
mod medium;

pub use body::{Body, Moved, Stance};
pub use collision::{columns, overlaps_solid, slide_x, slide_y, touches_spikes};
pub use input::{Action, Actions, Input};
pub use medium::{Medium, spring_under};
