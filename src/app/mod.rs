//! The fixed-step loop, and a folder for each screen. Only `window` needs a display.

mod ahead;
mod autosave;
mod climb;
mod clock;
#[cfg(feature = "window")]
pub mod dropped;
mod game;
mod history;
mod island;
mod menus;
mod packs;
#[cfg(target_family = "wasm")]
pub mod page;
mod playtest;
mod sample_play;
mod settings;
mod title;
mod town;
#[cfg(feature = "window")]
pub mod window;

#[cfg(not(target_family = "wasm"))]
pub use ahead::prove_first_rooms;
pub use game::{Game, Host, Launch};
pub use packs::Wanted;
pub use playtest::Playtest;
pub use sample_play::sample_play;
