//! Pads in a web page. `web/page.js` is the other half.

use super::{PadEvent, Pads, Stick};

/// In the order of the Gamepad API's standard layout, by gilrs's names.
const PAD_BUTTONS: [&str; 16] = [
    "South",
    "East",
    "West",
    "North",
    "LeftTrigger",
    "RightTrigger",
    "LeftTrigger2",
    "RightTrigger2",
    "Select",
    "Start",
    "LeftThumb",
    "RightThumb",
    "DPadUp",
    "DPadDown",
    "DPadLeft",
    "DPadRight",
];

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// A bit for each button that is down on any pad.
    safe fn pad_buttons() -> u32;
    safe fn pad_tilt(axis: u32) -> f32;
}

pub(super) fn poll_pads(pads: &mut Pads) {
    let down = pad_buttons();
    for (bit, name) in PAD_BUTTONS.into_iter().enumerate() {
        pads.take(0, PadEvent::Button { name: name.to_owned(), is_down: down >> bit & 1 == 1 });
    }
    pads.take(0, PadEvent::Tilt(Stick::Sideways, pad_tilt(0)));
    pads.take(0, PadEvent::Tilt(Stick::Upright, -pad_tilt(1)));
}
