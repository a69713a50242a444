//! Reads the real keyboard, mouse and pads.

use std::time::Duration;

use macroquad::{
    input::{self, KeyCode, MouseButton, utils},
    miniquad::{EventHandler, KeyMods},
};

pub use super::systems::{clipboard, is_mouse_let_go};
use super::{Button, Chord, Devices, KeysAndMouse, Pads, WindowEvent, systems::ThisSystem};
use crate::base::Px;

/// What miniquad reports for a notch of the wheel, or for as much travel on a trackpad.
pub const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_family = "wasm") {
    100.0
} else if cfg!(target_os = "macos") {
    40.0
} else {
    1.0
};

pub struct Reader {
    subscriber: usize,
    pub keys_and_mouse: KeysAndMouse,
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
            keys_and_mouse: KeysAndMouse::on(ThisSystem::default()),
            pads: Pads::default(),
            #[cfg(feature = "pads")]
            gilrs: gilrs::Gilrs::new().ok(),
        }
    }

    /// `scale` is the width of a canvas pixel in the window's coordinates.
    pub fn read(&mut self, scale: f32, elapsed: Duration) -> Devices {
        let (mut events, (x, y)) = (WindowEvents(Vec::new()), input::mouse_position());
        utils::repeat_all_miniquad_input(&mut events, self.subscriber);
        let mouse = Px::new((x / scale) as i32, (y / scale) as i32);
        let mut devices = Devices { mouse, ..self.keys_and_mouse.read(&events.0, elapsed) };
        // Typed characters pile up unless they are cleared.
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

struct WindowEvents(Vec<WindowEvent>);

impl EventHandler for WindowEvents {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, held: KeyMods, _: bool) {
        self.0.push(WindowEvent::Letter(letter, chord(held)));
    }

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, is_repeat: bool) {
        self.0.push(WindowEvent::Down { named: key.into(), chord: chord(held), is_repeat });
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.0.push(WindowEvent::Up(key.into()));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, _: f32, _: f32) {
        let down = |named| WindowEvent::Down { named, chord: Chord::Plain, is_repeat: false };
        self.0.extend(mouse_button(button).map(down));
    }

    /// On X11 it comes for no button as the pointer returns, if all were let go outside the window.
    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        let is_meant = |it: &Button| mouse_button(button).map_or(it.is_mouse(), |only| only == *it);
        self.0.extend(Button::ALL.iter().copied().filter(is_meant).map(WindowEvent::Up));
    }

    fn mouse_wheel_event(&mut self, _: f32, away: f32) {
        self.0.push(WindowEvent::Wheel(away / WHEEL_NOTCH));
    }

    /// This is how miniquad reports a loss of focus.
    fn window_minimized_event(&mut self) {
        self.0.push(WindowEvent::LostFocus);
    }
}

fn chord(held: KeyMods) -> Chord {
    // AltGr, which types, is reported as Ctrl and Alt together.
    if held.ctrl && !held.alt || held.logo {
        Chord::Shortcut
    } else if held.shift || held.alt {
        Chord::Shifted
    } else {
        Chord::Plain
    }
}

fn mouse_button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::MouseLeft),
        MouseButton::Right => Some(Button::MouseRight),
        MouseButton::Middle => Some(Button::MouseMiddle),
        MouseButton::Unknown => None,
    }
}
