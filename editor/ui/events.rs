//! The window's events as egui's.
//!
//! egui-miniquad's own list lacks the function keys, and on X11 its modifiers lag by one key, so
//! that Alt-click paints and the letter after Ctrl+A is lost. This list takes its place.

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, pos2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use twisted_tower::input::{
    Button, Layout, is_text,
    reader::{WHEEL_NOTCH, clipboard},
};

use crate::ui::queue::{Input, InputQueue};

pub struct Events {
    pub queue: InputQueue,
    pub modifiers: Modifiers,
    /// Set these three before each frame's events are given.
    pub pixels_per_point: f32,
    pub seconds: f64,
    pub layout: Layout,
    /// On X11, it is all that tells one key from another on a layout that is not Latin.
    last_letter: Option<char>,
    pointer: Pos2,
    /// By miniquad's name for each, and the one that shortcuts know.
    held_keys: Vec<(KeyCode, Button)>,
    held_buttons: Vec<PointerButton>,
}

impl Default for Events {
    fn default() -> Events {
        Events {
            queue: InputQueue::default(),
            modifiers: Modifiers::NONE,
            pixels_per_point: 1.0,
            seconds: 0.0,
            layout: Layout::default(),
            last_letter: None,
            pointer: Pos2::ZERO,
            held_keys: Vec::new(),
            held_buttons: Vec::new(),
        }
    }
}

impl Events {
    pub fn release_buttons(&mut self) {
        for button in std::mem::take(&mut self.held_buttons) {
            self.button(button, false);
        }
    }

    fn push(&mut self, event: Event, is_repeat: bool) {
        self.queue.push(Input { event, is_repeat, seconds: self.seconds });
    }

    fn key(&mut self, button: Button, before: KeyMods, pressed: bool, repeat: bool) {
        let name = button.name();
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
        let key = match name.trim_start_matches("Key").trim_start_matches("Kp") {
            "Add" => Some(Key::Plus),
            "Subtract" => Some(Key::Minus),
            name => Key::from_name(name),
        };
        let Some(key) = key else { return };
        let event = match (key, pressed && self.modifiers.command) {
            (Key::C, true) => Event::Copy,
            (Key::X, true) => Event::Cut,
            (Key::V, true) => Event::Paste(clipboard()),
            _ => Event::Key { key, physical_key: None, pressed, repeat, modifiers: self.modifiers },
        };
        self.push(event, repeat);
    }

    fn button(&mut self, button: PointerButton, pressed: bool) {
        let (pos, modifiers) = (self.pointer, self.modifiers);
        self.push(Event::PointerButton { pos, button, pressed, modifiers }, false);
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer = pos2(x, y) / self.pixels_per_point;
        self.push(Event::PointerMoved(self.pointer), false);
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let (delta, modifiers) = (vec2(x, y) / WHEEL_NOTCH, self.modifiers);
        self.push(Event::MouseWheel { unit: MouseWheelUnit::Line, delta, modifiers }, false);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let button = match button {
            MouseButton::Left => PointerButton::Primary,
            MouseButton::Right => PointerButton::Secondary,
            MouseButton::Middle => PointerButton::Middle,
            MouseButton::Unknown => return,
        };
        self.pointer = pos2(x, y) / self.pixels_per_point;
        self.held_buttons.push(button);
        self.button(button, true);
    }

    /// Any button ends a gesture. On X11 this also comes, perhaps for no button, as the pointer
    /// returns to the window: a release outside it is never reported.
    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.release_buttons();
    }

    fn char_event(&mut self, letter: char, held: KeyMods, repeat: bool) {
        // AltGr, which types, is reported as Ctrl and Alt together.
        let is_shortcut = held.ctrl && !held.alt || held.logo && cfg!(target_os = "macos");
        self.last_letter = Some(letter);
        if is_text(letter) && !is_shortcut {
            self.push(Event::Text(letter.to_string()), repeat);
        }
    }

    /// miniquad's own word on repeats is wrong for a key that was let go in another window.
    fn key_down_event(&mut self, code: KeyCode, before: KeyMods, repeat: bool) {
        let button = self.layout.shortcut_key(code.into(), self.last_letter.take());
        let is_held = self.held_keys.contains(&(code, button));
        self.held_keys.extend((!is_held).then_some((code, button)));
        self.key(button, before, true, repeat && is_held);
    }

    fn key_up_event(&mut self, code: KeyCode, before: KeyMods) {
        for (_, button) in Vec::from_iter(self.held_keys.extract_if(.., |held| held.0 == code)) {
            self.key(button, before, false, false);
        }
    }

    /// The focus is lost, often by Alt+Tab, and every release will go elsewhere.
    fn window_minimized_event(&mut self) {
        self.release_buttons();
        for (code, _) in self.held_keys.clone() {
            self.key_up_event(code, KeyMods::default());
        }
        self.modifiers = Modifiers::NONE;
    }
}
