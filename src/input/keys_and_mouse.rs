//! From a window's key and mouse events to what is down, pressed and typed. What differs between
//! systems is behind [`System`], so the rest runs with no window.

use std::time::Duration;

use super::{Button, Devices, Layout, TypingKey, wheel::Wheel};

/// What a window's events leave out. Each answer is `None` on a system that cannot tell.
pub trait System {
    /// In the first frame, and whenever it may have changed.
    fn layout(&mut self) -> Option<Layout>;

    /// For the keys that layouts change, and the mouse's buttons.
    fn is_down(&self, place: Button) -> Option<bool>;

    fn clipboard(&mut self) -> String;
}

/// The modifiers that are down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    Plain,
    /// Shift, Alt or AltGr, which still type.
    Shifted,
    /// Ctrl or Cmd.
    Shortcut,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowEvent {
    /// A key or mouse button, by the name that the system gives it.
    Down {
        named: Button,
        chord: Chord,
        is_repeat: bool,
    },
    Up(Button),
    /// X11 sends it just before its key, and the others just after.
    Letter(char, Chord),
    /// In notches.
    Wheel(f32),
    LostFocus,
}

pub struct KeysAndMouse {
    system: Box<dyn System>,
    layout: Layout,
    /// If the system does not tell its layout, it is learned from what the keys type.
    is_layout_told: bool,
    reported_layout: Option<Layout>,
    down: Vec<Button>,
    wheel: Wheel,
}

impl KeysAndMouse {
    pub fn on(system: impl System + 'static) -> KeysAndMouse {
        KeysAndMouse {
            system: Box::new(system),
            layout: Layout::default(),
            is_layout_told: false,
            reported_layout: None,
            down: Vec::new(),
            wheel: Wheel::default(),
        }
    }

    /// Takes the events of one frame.
    pub fn read(&mut self, events: &[WindowEvent], elapsed: Duration) -> Devices {
        self.update_layout(events);
        let (mut devices, mut turned, mut letter) = (Devices::default(), 0.0, None);
        for &event in events {
            match event {
                WindowEvent::Down { named, chord, is_repeat } => {
                    let place = self.place(named, letter.take());
                    // After Alt-Tab, X11 calls a fresh press a repeat, having missed the release.
                    if !is_repeat || !self.down.contains(&place) {
                        devices.pressed.push(place);
                    }
                    self.down.retain(|&other| other != place);
                    self.down.push(place);
                    if place == Button::Backspace {
                        devices.typed.push('\u{8}');
                    } else if chord == Chord::Shortcut
                        && self.layout.in_shortcuts(place) == Button::V
                    {
                        devices.typed += &self.system.clipboard();
                    }
                }
                WindowEvent::Up(named) => {
                    let meant = self.layout.places_meant(named, None);
                    self.down.retain(|&it| match meant[..] {
                        [] => it != named,
                        [place] => it != place,
                        _ => {
                            it != Button::Unknown
                                && (!meant.contains(&it) || self.system.is_down(it) == Some(true))
                        }
                    });
                }
                WindowEvent::Letter(typed, chord) => {
                    letter = Some(typed);
                    devices
                        .typed
                        .extend((is_text(typed) && chord != Chord::Shortcut).then_some(typed));
                }
                WindowEvent::Wheel(notches) => turned += notches,
                WindowEvent::LostFocus => (self.down, devices.was_interrupted) = (Vec::new(), true),
            }
        }
        // Windows does not tell of a button that is let go outside the window.
        self.down.retain(|&it| !it.is_mouse() || self.system.is_down(it) != Some(false));
        if self.reported_layout.as_ref() != Some(&self.layout) {
            self.reported_layout = Some(self.layout.clone());
            devices.layout = self.reported_layout.clone();
        }
        Devices { down: self.down.clone(), wheel: self.wheel.turn(turned, elapsed), ..devices }
    }

    /// For a reader that has missed the frames so far.
    pub fn report_layout_again(&mut self) {
        self.reported_layout = None;
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    fn update_layout(&mut self, events: &[WindowEvent]) {
        if let Some(layout) = self.system.layout() {
            (self.layout, self.is_layout_told) = (layout, true);
        }
        for pair in events.windows(2).filter(|_| !self.is_layout_told) {
            if let [WindowEvent::Down { named, chord, .. }, WindowEvent::Letter(letter, _)] = *pair
                && chord != Chord::Shifted
                && is_text(letter)
                && TypingKey::at(named).is_some()
            {
                self.layout.set(named, letter.to_lowercase().collect());
            }
        }
    }

    /// Of several keys that fit, the one that is really down, and newly so if there is one.
    fn place(&self, named: Button, letter: Option<char>) -> Button {
        let meant = self.layout.places_meant(named, letter);
        if meant.len() < 2 {
            return meant.first().copied().unwrap_or(named);
        }
        let down = meant.iter().filter(|&&place| self.system.is_down(place) == Some(true));
        let is_known = letter.is_some() || named != Button::Unknown;
        let place = down.min_by_key(|place| self.down.contains(place));
        place.or(meant.first().filter(|_| is_known)).copied().unwrap_or(named)
    }
}

/// macOS sends its arrows and function keys as letters of the private use area.
pub fn is_text(letter: char) -> bool {
    !letter.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&letter)
}
