//! Reads the real keyboard and mouse.

use macroquad::input::{self, KeyCode, MouseButton};

use super::{Devices, Px};

const MOUSE_BUTTONS: [MouseButton; 3] =
    [MouseButton::Left, MouseButton::Right, MouseButton::Middle];

/// `scale` is the width of a canvas pixel in the window's coordinates.
pub fn read(scale: f32) -> Devices {
    let names = |keys: std::collections::HashSet<KeyCode>, is_on: fn(MouseButton) -> bool| {
        let mouse = MOUSE_BUTTONS.into_iter().filter(|&button| is_on(button));
        let keys = keys.into_iter().map(|key| format!("{key:?}"));
        keys.chain(mouse.map(|button| format!("Mouse{button:?}"))).collect()
    };
    let ((x, y), (_, wheel)) = (input::mouse_position(), input::mouse_wheel());
    let devices = Devices {
        down: names(input::get_keys_down(), input::is_mouse_button_down),
        pressed: names(input::get_keys_pressed(), input::is_mouse_button_pressed),
        mouse: Px::new((x / scale) as i32, (y / scale) as i32),
        wheel: i32::from(wheel > 0.0) - i32::from(wheel < 0.0),
    };
    // Typed characters pile up unless they are cleared. This clears the presses too, so it is last.
    input::clear_input_queue();
    devices
}
