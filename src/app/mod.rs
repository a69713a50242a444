//! The screens and the fixed-step loop. Only `window` needs a display.

mod climb;
mod clock;
mod game;
mod hud;
mod map_screen;
mod pause;
mod title;
#[cfg(feature = "window")]
pub mod window;

pub use game::{Game, Launch};
