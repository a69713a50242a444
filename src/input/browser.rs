//! Pads in a web page. `web/page.js` is the other half.

use super::{Button, PadEvent, Pads, Stick};

/// In the order of the Gamepad API's standard layout.
const PAD_BUTTONS: [Button; 16] = [
    Button::PadSouth,
    Button::PadEast,
    Button::PadWest,
    Button::PadNorth,
    Button::PadLeftTrigger,
    Button::PadRightTrigger,
    Button::PadLeftTrigger2,
    Button::PadRightTrigger2,
    Button::PadSelect,
    Button::PadStart,
    Button::PadLeftThumb,
    Button::PadRightThumb,
    Button::PadUp,
    Button::PadDown,
    Button::PadLeft,
    Button::PadRight,
];

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// A bit for each button that is down on any pad.
    safe fn pad_buttons() -> u32;
    safe fn pad_tilt(axis: u32) -> f32;
}

pub(super) fn poll_pads(pads: &mut Pads) {
    let down = pad_buttons();
    for (bit, button) in PAD_BUTTONS.into_iter().enumerate() {
        pads.take(0, PadEvent::Button { button, is_down: down >> bit & 1 == 1 });
    }
    pads.take(0, PadEvent::Tilt(Stick::Sideways, pad_tilt(0)));
    pads.take(0, PadEvent::Tilt(Stick::Upright, -pad_tilt(1)));
}
