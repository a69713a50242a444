//! The window's events as egui's.
//!
//! egui-macroquad's own list lacks the function keys, and on X11 its modifiers lag by one key, so
//! that Alt-click paints and the letter after Ctrl+A is lost. This list takes its place.

use egui_macroquad::egui::{
    Context, Event, Key, Modifiers, MouseWheelUnit, PointerButton, pos2, vec2,
};
use macroquad::{
    input::utils,
    miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton},
};

pub struct Events {
    subscriber: usize,
    modifiers: Modifiers,
    pixels_per_point: f32,
    list: Vec<Event>,
}

impl Events {
    pub fn start() -> Events {
        Events {
            subscriber: utils::register_input_subscriber(),
            modifiers: Modifiers::NONE,
            pixels_per_point: 1.0,
            list: Vec::new(),
        }
    }

    pub fn hand_to(&mut self, context: &Context) {
        self.pixels_per_point = context.pixels_per_point();
        utils::repeat_all_miniquad_input(self, self.subscriber);
        context.input_mut(|input| {
            (input.events, input.modifiers) = (std::mem::take(&mut self.list), self.modifiers)
        });
    }

    fn key(&mut self, code: KeyCode, before: KeyMods, pressed: bool) {
        let name = format!("{code:?}");
        let now =
            |ending: &str, before: bool| if name.ends_with(ending) { pressed } else { before };
        let (ctrl, mac_cmd) =
            (now("Control", before.ctrl), now("Super", before.logo) && cfg!(target_os = "macos"));
        self.modifiers = Modifiers {
            alt: now("Alt", before.alt),
            shift: now("Shift", before.shift),
            ctrl,
            mac_cmd,
            command: ctrl || mac_cmd,
        };
        let Some(key) = Key::from_name(name.trim_start_matches("Key").trim_start_matches("Kp"))
        else {
            return;
        };
        self.list.push(match (key, pressed && self.modifiers.command) {
            (Key::C, true) => Event::Copy,
            (Key::X, true) => Event::Cut,
            (Key::V, true) => Event::Paste(miniquad::window::clipboard_get().unwrap_or_default()),
            _ => Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: self.modifiers,
            },
        });
    }

    fn button(&mut self, button: MouseButton, x: f32, y: f32, pressed: bool) {
        let button = match button {
            MouseButton::Left => PointerButton::Primary,
            MouseButton::Right => PointerButton::Secondary,
            MouseButton::Middle => PointerButton::Middle,
            MouseButton::Unknown => return,
        };
        self.list.push(Event::PointerButton {
            pos: pos2(x, y) / self.pixels_per_point,
            button,
            pressed,
            modifiers: self.modifiers,
        });
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.list.push(Event::PointerMoved(pos2(x, y) / self.pixels_per_point));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.list.push(Event::MouseWheel {
            unit: MouseWheelUnit::Line,
            delta: vec2(x, y),
            modifiers: self.modifiers,
        });
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, x, y, true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, x, y, false);
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        // AltGr, which types, is reported as Ctrl and Alt together.
        if !letter.is_control() && (!self.modifiers.command || self.modifiers.alt) {
            self.list.push(Event::Text(letter.to_string()));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, before: KeyMods, _: bool) {
        self.key(code, before, true);
    }

    fn key_up_event(&mut self, code: KeyCode, before: KeyMods) {
        self.key(code, before, false);
    }

    /// The focus is lost, often by Alt+Tab, and the release of Alt will go elsewhere.
    fn window_minimized_event(&mut self) {
        self.modifiers = Modifiers::NONE;
    }
}
