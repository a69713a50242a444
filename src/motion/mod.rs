//! Collision and the hero's moves. The game and the prover both run this code.

mod body;
mod collision;
pub mod feel;
mod input;

pub use body::{Body, Moved, Stance};
pub use collision::{overlaps_solid, slide_x, slide_y, touches_spikes};
pub use input::{Action, Actions, Input};
