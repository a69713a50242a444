//! Keys, mouse and pads, and what they are bound to.

mod bindings;
#[cfg(target_family = "wasm")]
pub mod browser;
mod button;
mod controls;
mod pads;
#[cfg(feature = "window")]
pub mod reader;

pub use bindings::{Bindings, ButtonNames, Control};
pub use button::Button;
pub use controls::{Controls, Devices};
pub use pads::{PadEvent, Pads, Stick};
