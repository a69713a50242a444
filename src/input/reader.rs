//! Reads the real keyboard, mouse and pads.

use macroquad::{
    input::{self, KeyCode, MouseButton, utils},
    miniquad::{self, EventHandler, KeyMods},
};

use super::{Button, Devices, Pads};
use crate::base::Px;

const MOUSE_BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::MouseLeft),
    (MouseButton::Right, Button::MouseRight),
    (MouseButton::Middle, Button::MouseMiddle),
];

pub struct Reader {
    subscriber: usize,
    pads: Pads,
    /// `None` where pads cannot be used.
    #[cfg(feature = "pads")]
    gilrs: Option<gilrs::Gilrs>,
}

impl Reader {
    /// The window must be open.
    pub fn start() -> Reader {
        Reader {
            subscriber: utils::register_input_subscriber(),
            pads: Pads::default(),
            #[cfg(feature = "pads")]
            gilrs: gilrs::Gilrs::new().ok(),
        }
    }

    /// `scale` is the width of a canvas pixel in the window's coordinates.
    pub fn read(&mut self, scale: f32) -> Devices {
        let buttons = |keys: std::collections::HashSet<KeyCode>, is_on: fn(MouseButton) -> bool| {
            let mouse = MOUSE_BUTTONS.into_iter().filter(|&(real, _)| is_on(real));
            keys.into_iter().map(Button::from).chain(mouse.map(|(_, button)| button)).collect()
        };
        let ((x, y), (_, wheel)) = (input::mouse_position(), input::mouse_wheel());
        let mut devices = Devices {
            down: buttons(input::get_keys_down(), input::is_mouse_button_down),
            pressed: buttons(input::get_keys_pressed(), input::is_mouse_button_pressed),
            mouse: Px::new((x / scale) as i32, (y / scale) as i32),
            wheel: i32::from(wheel > 0.0) - i32::from(wheel < 0.0),
            ..Devices::default()
        };
        utils::repeat_all_miniquad_input(&mut devices, self.subscriber);
        // Typed characters pile up unless they are cleared. This clears the presses too.
        input::clear_input_queue();
        #[cfg(feature = "pads")]
        self.poll_pads();
        #[cfg(target_family = "wasm")]
        super::browser::poll_pads(&mut self.pads);
        #[cfg(target_family = "wasm")]
        super::browser::add_extra_keys(&mut devices);
        self.pads.add_to(&mut devices);
        devices
    }

    #[cfg(feature = "pads")]
    fn poll_pads(&mut self) {
        use gilrs::{Axis, EventType};

        use super::{PadEvent, Stick};
        while let Some(gilrs::Event { id, event, .. }) =
            self.gilrs.as_mut().and_then(gilrs::Gilrs::next_event)
        {
            let event = match event {
                EventType::ButtonPressed(button, _) => {
                    PadEvent::Button { button: button.into(), is_down: true }
                }
                EventType::ButtonReleased(button, _) => {
                    PadEvent::Button { button: button.into(), is_down: false }
                }
                EventType::AxisChanged(Axis::LeftStickX, tilt, _) => {
                    PadEvent::Tilt(Stick::Sideways, tilt)
                }
                EventType::AxisChanged(Axis::LeftStickY, tilt, _) => {
                    PadEvent::Tilt(Stick::Upright, tilt)
                }
                EventType::Disconnected => PadEvent::Unplugged,
                _ => continue,
            };
            self.pads.take(id.into(), event);
        }
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, held: KeyMods, _: bool) {
        // AltGr, which types, is reported as Ctrl and Alt together.
        let is_shortcut = held.ctrl && !held.alt || held.logo;
        self.typed.extend(Some(letter).filter(|letter| !letter.is_control() && !is_shortcut));
    }

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, _: bool) {
        match key {
            KeyCode::Backspace => self.typed.push('\u{8}'),
            KeyCode::V if held.ctrl || held.logo => {
                self.typed += &miniquad::window::clipboard_get().unwrap_or_default()
            }
            _ => {}
        }
    }

    /// This is how miniquad reports a loss of focus. macroquad lets go of the held keys itself.
    fn window_minimized_event(&mut self) {
        self.was_interrupted = true;
    }
}
