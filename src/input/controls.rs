//! From the buttons that are down to what the player means. The game never sees a key.

use super::{Bindings, Button, Control};
use crate::{
    base::{Px, Rect},
    motion::{Actions, Input},
};

/// The state of keyboard, mouse and pads in one frame.
#[derive(Clone, Debug, Default)]
pub struct Devices {
    pub down: Vec<Button>,
    /// Went down since the last frame, even if already up again.
    pub pressed: Vec<Button>,
    /// Typed or pasted. A backspace is `\u{8}`.
    pub typed: String,
    /// On the canvas.
    pub mouse: Px,
    /// The sign of the wheel's turn, positive away from the player.
    pub wheel: i32,
    /// The window lost the focus, or a pad was pulled out.
    pub was_interrupted: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub bindings: Bindings,
    /// The last frame's prompts that can be clicked.
    pub buttons: Vec<(Rect, Control)>,
    clicked: Option<Control>,
    devices: Devices,
    mouse_motion: Px,
    mouse_in_use: bool,
    pad_in_use: bool,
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
            (self.mouse_in_use, self.pad_in_use) = (button.is_mouse(), button.is_pad());
        }
        self.mouse_in_use |= self.mouse_motion != Px::ZERO;
        self.unused = self.unused.union(self.actions(&devices.pressed));
        self.devices = devices;
        self.clicked = self.button_under_mouse().filter(|_| self.pressed(Control::Click));
        if self.clicked.is_some() {
            self.devices.pressed.clear();
        }
    }

    fn button_under_mouse(&self) -> Option<Control> {
        self.buttons
            .iter()
            .find(|(area, _)| self.mouse_in_use && area.contains(self.devices.mouse))
            .map(|&(_, control)| control)
    }

    pub fn has_clicked_prompt(&self) -> bool {
        self.clicked.is_some()
    }

    pub fn is_over_button(&self) -> bool {
        self.button_under_mouse().is_some()
    }

    /// The input for one tick. A tap counts as held for that tick, however quick it was.
    pub fn take_input(&mut self) -> Input {
        let (pressed, down) = (std::mem::take(&mut self.unused), self.actions(&self.devices.down));
        self.stale = self.stale.without(self.stale.without(down));
        Input { held: down.without(self.stale).union(pressed), pressed }
    }

    /// Forgets the presses so far, so that the key that closed a menu does not also jump.
    pub fn swallow_presses(&mut self) {
        self.stale = self.stale.union(self.actions(&self.devices.pressed));
        (self.unused, self.clicked) = (Actions::NONE, None);
        self.devices.pressed.clear();
    }

    fn actions(&self, buttons: &[Button]) -> Actions {
        let active = Bindings::rebindable().filter(|&(control, _)| self.is_among(control, buttons));
        active
            .filter_map(
                |(control, _)| {
                    if let Control::Play(action) = control { Some(action) } else { None }
                },
            )
            .collect()
    }

    fn is_among(&self, control: Control, buttons: &[Button]) -> bool {
        !buttons.is_empty()
            && self.bindings.buttons(control).iter().any(|button| buttons.contains(button))
    }

    pub fn devices(&self) -> &Devices {
        &self.devices
    }

    pub fn pressed(&self, control: Control) -> bool {
        self.clicked == Some(control) || self.is_among(control, &self.devices.pressed)
    }

    pub fn held(&self, control: Control) -> bool {
        self.is_among(control, &self.devices.down)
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
        Px::new(axis(Control::MENU_SIDEWAYS), axis(Control::MENU_UPRIGHT))
    }

    /// `None` while the player is on the keys or a pad.
    pub fn mouse(&self) -> Option<Px> {
        self.mouse_in_use.then_some(self.devices.mouse)
    }

    pub fn mouse_motion(&self) -> Px {
        self.mouse_motion
    }

    pub fn is_touched(&self) -> bool {
        self.mouse_motion != Px::ZERO
            || self.devices.wheel != 0
            || !self.devices.down.is_empty()
            || !self.devices.pressed.is_empty()
    }

    pub fn is_on_pad(&self) -> bool {
        self.pad_in_use
    }

    /// Which of the areas the mouse just moved over or clicked. One that lies still chooses nothing.
    pub fn pointing_at(&self, areas: impl IntoIterator<Item = Rect>) -> Option<usize> {
        let is_active = self.mouse_motion != Px::ZERO || self.pressed(Control::Click);
        areas.into_iter().position(|area| is_active && area.contains(self.devices.mouse))
    }

    /// The key or button now bound to a control, on the device last used.
    pub fn label(&self, control: Control) -> String {
        match control {
            Control::Confirm if self.mouse_in_use => "Click".to_owned(),
            Control::Back if self.mouse_in_use => "Right-click".to_owned(),
            _ => self.bindings.label(control, self.pad_in_use),
        }
    }
}

#[test]
fn a_tap_between_ticks_reaches_exactly_one_tick() {
    let mut controls = Controls::default();
    controls.update(Devices { pressed: vec![Button::Space], ..Devices::default() });
    controls.update(Devices { down: vec![Button::A], ..Devices::default() });
    assert_eq!(controls.take_input(), Input::toward(-1, 0).pressing(crate::motion::Action::Jump));
    assert_eq!(controls.take_input(), Input::toward(-1, 0));
}
