//! The screens and the fixed-step loop. Only `window` needs a display.

mod bag_screen;
mod choice;
mod climb;
mod clock;
mod game;
mod hud;
mod inventory;
mod map_screen;
mod notices;
mod overlay;
mod pause;
mod summary;
mod title;
mod trial;
#[cfg(feature = "window")]
pub mod window;

pub use game::{Game, Launch};
pub use trial::Trial;
