//! Keys, mouse and pads, and what they are bound to.

mod bindings;
#[cfg(target_family = "wasm")]
pub mod browser;
mod button;
mod carry_over;
mod controls;
mod layout;
mod pads;
#[cfg(feature = "window")]
pub mod reader;

pub use bindings::{Bindings, ButtonNames, Control};
pub use button::Button;
pub use carry_over::Arrival;
pub use controls::{Controls, Devices, ShownPrompt};
pub use layout::{Layout, TypingKey};
pub use pads::{PadEvent, Pads, Stick};
