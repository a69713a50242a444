//! Keys, mouse and pads, and what they are bound to.

mod bindings;
#[cfg(target_family = "wasm")]
mod browser;
mod controls;
mod pads;
#[cfg(feature = "window")]
pub mod reader;

pub use bindings::{Bindings, Control};
pub use controls::{Controls, Devices};
pub use pads::{PadEvent, Pads, Stick};
