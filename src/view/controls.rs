//! From the buttons that are down to what the player means. The game never sees a key.

use super::{Px, Rect};
use crate::motion::{Action, Actions, Input};

/// The state of keyboard and mouse in one frame. A button is known by its name.
#[derive(Clone, Debug, Default)]
pub struct Devices {
    pub down: Vec<String>,
    /// Went down since the last frame, even if already up again.
    pub pressed: Vec<String>,
    /// On the canvas.
    pub mouse: Px,
    /// The sign of the wheel's turn, positive away from the player.
    pub wheel: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Play(Action),
    Map,
    Inventory,
    Pause,
    Confirm,
    Back,
    ZoomIn,
    ZoomOut,
    Click,
}

impl Control {
    pub const SIDEWAYS: [Control; 2] = [Control::Play(Action::Left), Control::Play(Action::Right)];
    pub const UPRIGHT: [Control; 2] = [Control::Play(Action::Up), Control::Play(Action::Down)];
}

/// The buttons of each control. The first is the one that prompts show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(Control, Vec<String>)>);

impl Default for Bindings {
    fn default() -> Bindings {
        let buttons: &[(Control, &[&str])] = &[
            (Control::Play(Action::Left), &["Left", "A"]),
            (Control::Play(Action::Right), &["Right", "D"]),
            (Control::Play(Action::Up), &["Up", "W"]),
            (Control::Play(Action::Down), &["Down", "S"]),
            (Control::Play(Action::Jump), &["Space", "Z"]),
            (Control::Play(Action::Roll), &["LeftShift", "RightShift"]),
            (Control::Play(Action::Interact), &["E"]),
            (Control::Play(Action::Attack), &["X", "J", "MouseLeft"]),
            (Control::Play(Action::FirstSpell), &["C", "K", "MouseRight"]),
            (Control::Play(Action::SecondSpell), &["V", "L", "MouseMiddle"]),
            (Control::Play(Action::Drink), &["Q"]),
            (Control::Inventory, &["I", "Tab"]),
            (Control::Map, &["M"]),
            (Control::Pause, &["Escape", "P"]),
            (Control::Confirm, &["Enter", "KpEnter", "Space", "Z"]),
            (Control::Back, &["Escape", "Backspace", "MouseRight"]),
            (Control::ZoomIn, &["Equal", "KpAdd"]),
            (Control::ZoomOut, &["Minus", "KpSubtract"]),
            (Control::Click, &["MouseLeft"]),
        ];
        let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
        Bindings(buttons.iter().map(|&(control, names)| (control, owned(names))).collect())
    }
}

impl Bindings {
    fn buttons(&self, wanted: Control) -> &[String] {
        self.0.iter().find(|(control, _)| *control == wanted).map_or(&[], |(_, names)| names)
    }

    fn actions(&self, buttons: &[String]) -> Actions {
        let active =
            self.0.iter().filter(|(_, names)| names.iter().any(|name| buttons.contains(name)));
        let action = |(control, _): &(Control, _)| match control {
            Control::Play(action) => Some(*action),
            _ => None,
        };
        active.filter_map(action).collect()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    bindings: Bindings,
    devices: Devices,
    mouse_motion: Px,
    mouse_in_use: bool,
    has_begun: bool,
    /// Presses wait here for a tick, since a frame may hold none.
    unused: Actions,
    /// Pressed in a menu, and still held. They count again once they have been let go.
    stale: Actions,
}

impl Controls {
    pub fn update(&mut self, devices: Devices) {
        // Where the mouse happens to lie when the window opens is no motion.
        let was_at = if self.has_begun { self.devices.mouse } else { devices.mouse };
        self.mouse_motion = devices.mouse - was_at;
        self.has_begun = true;
        if let Some(button) = devices.pressed.last() {
            self.mouse_in_use = button.starts_with("Mouse");
        }
        self.mouse_in_use |= self.mouse_motion != Px::ZERO;
        self.unused = self.unused.and(self.bindings.actions(&devices.pressed));
        self.devices = devices;
    }

    /// The input for one tick. A tap counts as held for that tick, however quick it was.
    pub fn take_input(&mut self) -> Input {
        let pressed = std::mem::take(&mut self.unused);
        let down = self.bindings.actions(&self.devices.down);
        self.stale = self.stale.without(self.stale.without(down));
        Input { held: down.without(self.stale).and(pressed), pressed }
    }

    /// Forgets the presses so far, so that the key that closed a menu does not also jump.
    pub fn swallow_presses(&mut self) {
        self.unused = Actions::NONE;
        self.stale = self.stale.and(self.bindings.actions(&self.devices.pressed));
        self.devices.pressed.clear();
    }

    pub fn pressed(&self, control: Control) -> bool {
        self.bindings.buttons(control).iter().any(|name| self.devices.pressed.contains(name))
    }

    pub fn held(&self, control: Control) -> bool {
        self.bindings.buttons(control).iter().any(|name| self.devices.down.contains(name))
    }

    /// The direction that was just pressed.
    pub fn menu_step(&self) -> Px {
        self.direction(Controls::pressed)
    }

    pub fn held_direction(&self) -> Px {
        self.direction(Controls::held)
    }

    fn direction(&self, is_on: fn(&Controls, Control) -> bool) -> Px {
        let axis = |[back, forth]: [Control; 2]| {
            i32::from(is_on(self, forth)) - i32::from(is_on(self, back))
        };
        Px::new(axis(Control::SIDEWAYS), axis(Control::UPRIGHT))
    }

    /// `None` while the player is on the keys.
    pub fn mouse(&self) -> Option<Px> {
        self.mouse_in_use.then_some(self.devices.mouse)
    }

    pub fn mouse_motion(&self) -> Px {
        self.mouse_motion
    }

    pub fn wheel(&self) -> i32 {
        self.devices.wheel
    }

    /// Which of the areas the mouse just moved over or clicked. One that lies still chooses nothing.
    pub fn pointing_at(&self, areas: impl IntoIterator<Item = Rect>) -> Option<usize> {
        let is_active = self.mouse_motion != Px::ZERO || self.pressed(Control::Click);
        areas.into_iter().position(|area| is_active && area.contains(self.devices.mouse))
    }

    /// What is printed on the key that is now bound to a control.
    pub fn label(&self, control: Control) -> String {
        let name = self.bindings.buttons(control).first().map_or("?", String::as_str);
        let printed = match name {
            "Left" => "←",
            "Right" => "→",
            "Up" => "↑",
            "Down" => "↓",
            "LeftShift" => "Shift",
            "Escape" => "Esc",
            "Equal" => "+",
            "Minus" => "-",
            "MouseLeft" => "Click",
            other => other.strip_prefix("Key").unwrap_or(other),
        };
        printed.to_owned()
    }
}

#[test]
fn a_tap_between_ticks_reaches_exactly_one_tick() {
    let mut controls = Controls::default();
    controls.update(Devices { pressed: vec!["Space".to_owned()], ..Devices::default() });
    controls.update(Devices { down: vec!["A".to_owned()], ..Devices::default() });
    assert_eq!(controls.take_input(), Input::toward(-1, 0).pressing(Action::Jump));
    assert_eq!(controls.take_input(), Input::toward(-1, 0));
}
