//! The layout and the mouse's true state, which miniquad does not pass on.

use crate::input::Layout;

const SCAN_CODE_TO_VIRTUAL_KEY: u32 = 1;
const VIRTUAL_KEY_TO_CHAR: u32 = 2;
/// Left, right and middle.
const MOUSE_BUTTONS: [i32; 3] = [1, 2, 4];

#[link(name = "user32")]
unsafe extern "system" {
    safe fn MapVirtualKeyW(code: u32, how: u32) -> u32;
    /// Negative while it is down.
    safe fn GetAsyncKeyState(virtual_key: i32) -> i16;
}

pub fn layout() -> Layout {
    Layout::of(|key| {
        let virtual_key = MapVirtualKeyW(key.scan_code.into(), SCAN_CODE_TO_VIRTUAL_KEY);
        // The top bit marks a dead key.
        let letter = char::from_u32(MapVirtualKeyW(virtual_key, VIRTUAL_KEY_TO_CHAR) & 0xffff);
        letter.into_iter().filter(|&it| it != '\0').flat_map(char::to_lowercase).collect()
    })
}

pub fn is_mouse_let_go() -> bool {
    MOUSE_BUTTONS.into_iter().all(|button| GetAsyncKeyState(button) >= 0)
}
