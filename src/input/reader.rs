//! Reads the real keyboard, mouse, pads and touches.

use std::time::Duration;

use macroquad::{
    input::{self, KeyCode, MouseButton, utils},
    miniquad::{self, EventHandler, KeyMods},
};

pub use super::systems::{clipboard, is_mouse_let_go};
use super::{
    Button, Chord, Devices, KeysAndMouse, Pads, Touch, TouchPhase, WindowEvent, systems::ThisSystem,
};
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
        let (mut events, (x, y)) = (WindowEvents::default(), input::mouse_position());
        utils::repeat_all_miniquad_input(&mut events, self.subscriber);
        let mouse = Px::new((x / scale) as i32, (y / scale) as i32);
        // Unlike the mouse's, their places are in real pixels.
        let real_scale = scale * macroquad::window::screen_dpi_scale();
        let touch = |&(finger, phase, at): &(_, _, [f32; 2])| Touch {
            finger,
            phase,
            at: Px::new((at[0] / real_scale) as i32, (at[1] / real_scale) as i32),
        };
        let touches = events.touches.iter().map(touch).collect();
        let mut devices =
            Devices { mouse, touches, ..self.keys_and_mouse.read(&events.keys_and_mouse, elapsed) };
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

#[derive(Default)]
struct WindowEvents {
    keys_and_mouse: Vec<WindowEvent>,
    /// Each with its finger, and its place in the window.
    touches: Vec<(u64, TouchPhase, [f32; 2])>,
}

impl EventHandler for WindowEvents {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, held: KeyMods, _: bool) {
        self.keys_and_mouse.push(WindowEvent::Letter(letter, chord(held)));
    }

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, is_repeat: bool) {
        self.keys_and_mouse.push(WindowEvent::Down {
            named: key.into(),
            chord: chord(held),
            is_repeat,
        });
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.keys_and_mouse.push(WindowEvent::Up(key.into()));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, _: f32, _: f32) {
        let down = |named| WindowEvent::Down { named, chord: Chord::Plain, is_repeat: false };
        self.keys_and_mouse.extend(mouse_button(button).map(down));
    }

    /// On X11 it comes for no button as the pointer returns, if all were let go outside the window.
    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        let is_meant = |it: &Button| mouse_button(button).map_or(it.is_mouse(), |only| only == *it);
        self.keys_and_mouse
            .extend(Button::ALL.iter().copied().filter(is_meant).map(WindowEvent::Up));
    }

    fn mouse_wheel_event(&mut self, _: f32, away: f32) {
        self.keys_and_mouse.push(WindowEvent::Wheel(away / WHEEL_NOTCH));
    }

    fn touch_event(&mut self, phase: miniquad::TouchPhase, finger: u64, x: f32, y: f32) {
        let phase = match phase {
            miniquad::TouchPhase::Started => TouchPhase::Landed,
            miniquad::TouchPhase::Moved => TouchPhase::Moved,
            miniquad::TouchPhase::Ended => TouchPhase::Lifted,
            miniquad::TouchPhase::Cancelled => TouchPhase::Lost,
        };
        self.touches.push((finger, phase, [x, y]));
    }

    /// This is how miniquad reports a loss of focus.
    fn window_minimized_event(&mut self) {
        self.keys_and_mouse.push(WindowEvent::LostFocus);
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
