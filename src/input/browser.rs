//! What miniquad does not tell of a web page. `web/pads.js`, `keys.js` and `page.js` are the other half.

use super::{Button, Devices, PadEvent, Pads, Stick};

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

const PAD_SLOTS: usize = 8;
const NO_PAD: i32 = -1;
/// miniquad has no code for these. In the order of the page's `EXTRA_KEYS`.
const EXTRA_KEYS: [Button; 2] = [Button::GraveAccent, Button::World2];

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// A bit for each button that is down, or `NO_PAD`.
    safe fn pad_buttons(slot: usize) -> i32;
    /// Not a number while it is unknown.
    safe fn pad_tilt(slot: usize, axis: u32) -> f32;
    /// A bit for each of `EXTRA_KEYS`.
    safe fn extra_keys_down() -> u32;
    /// The same, for those that went down since the last call.
    safe fn extra_keys_pressed() -> u32;
    /// What the key with this `KeyboardEvent.code` types, or 0.
    fn key_letter(code: *const u8, length: usize) -> u32;
    safe fn page_is_full_screen() -> bool;
}

/// The browser may refuse it, or end it unasked. Until it answers a request, this is what was asked.
pub fn is_full_screen() -> bool {
    page_is_full_screen()
}

/// What the key at this place types with no Shift, if the browser has said or the key has been pressed.
pub fn key_label(button: Button) -> Option<char> {
    let code = match button {
        Button::Apostrophe => "Quote".to_owned(),
        Button::GraveAccent => "Backquote".to_owned(),
        Button::LeftBracket => "BracketLeft".to_owned(),
        Button::RightBracket => "BracketRight".to_owned(),
        Button::World2 => "IntlBackslash".to_owned(),
        letter if letter.name().len() == 1 => format!("Key{}", letter.name()),
        other => other.name().replace("Key", "Digit"),
    };
    // SAFETY: the page only reads `code`.
    let letter = char::from_u32(unsafe { key_letter(code.as_ptr(), code.len()) });
    letter.filter(|letter| !letter.is_control() && !letter.is_whitespace())
}

pub(super) fn add_extra_keys(devices: &mut Devices) {
    let keys = |bits: u32| {
        (0..).zip(EXTRA_KEYS).filter(move |(bit, _)| bits >> bit & 1 == 1).map(|(_, key)| key)
    };
    devices.down.extend(keys(extra_keys_down()));
    devices.pressed.extend(keys(extra_keys_pressed()));
}

pub(super) fn poll_pads(pads: &mut Pads) {
    for slot in 0..PAD_SLOTS {
        let down = pad_buttons(slot);
        if down == NO_PAD {
            pads.take(slot, PadEvent::Unplugged);
            continue;
        }
        for (bit, button) in PAD_BUTTONS.into_iter().enumerate() {
            pads.take(slot, PadEvent::Button { button, is_down: down >> bit & 1 == 1 });
        }
        pads.take(slot, PadEvent::Tilt(Stick::Sideways, pad_tilt(slot, 0)));
        pads.take(slot, PadEvent::Tilt(Stick::Upright, -pad_tilt(slot, 1)));
    }
}
