//! The screens and the fixed-step loop. Only `window` needs a display.

mod banner;
mod climb;
mod clock;
mod game;
mod hints;
mod hud;
mod keeper;
mod lookout;
mod menus;
mod notices;
mod offer;
#[cfg(target_family = "wasm")]
pub mod page;
mod settings;
mod stroll;
mod title;
mod trial;
#[cfg(feature = "window")]
pub mod window;

pub use game::{Game, Host, Launch};
pub use settings::Settings;
pub use trial::Trial;
