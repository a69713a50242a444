//! Keys, mouse, pads and fingers, and what they are bound to.

mod bindings;
#[cfg(target_family = "wasm")]
pub mod browser;
mod button;
mod carry_over;
mod controls;
mod devices;
mod keys_and_mouse;
mod layout;
mod pads;
#[cfg(feature = "window")]
pub mod reader;
mod seats;
#[cfg(feature = "window")]
mod systems;
mod touch;
mod wheel;

pub use bindings::{Bindings, ButtonNames, Control};
pub use button::Button;
pub use carry_over::Arrival;
pub use controls::{Controls, ShownPrompt};
pub use devices::{Devices, Pad};
pub use keys_and_mouse::{Chord, KeysAndMouse, System, WindowEvent, is_text};
pub use layout::{Layout, TypingKey};
pub use pads::{PadEvent, Pads, Stick};
pub use seats::{Seat, Seats};
pub use touch::{Touch, TouchControl, TouchLayout, TouchPhase, TouchTarget, TouchZone};
