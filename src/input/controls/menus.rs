//! What a menu asks of the controls: what was pressed, where the mouse points, and what a prompt shows.

use super::Controls;
use crate::{
    base::{Px, Rect},
    input::{Button, Control},
};

/// A double tap of one of these only goes back, or opens and shuts, so both taps count.
const HARMLESS: [Control; 4] = [Control::Back, Control::Pause, Control::Inventory, Control::Map];

/// A prompt as the player sees it.
#[derive(Clone, Debug)]
pub struct ShownPrompt {
    pub area: Rect,
    pub buttons: Vec<Button>,
    pub words: String,
    /// What a click on it works, as its key would.
    pub on_click: Option<Control>,
}

impl Controls {
    pub(super) fn prompt_under_mouse(&self) -> Option<Control> {
        let mouse = self.mouse()?;
        self.prompts.iter().find(|prompt| prompt.area.contains(mouse))?.on_click
    }

    pub fn clicked_prompt(&self) -> Option<Control> {
        self.clicked
    }

    pub fn is_over_prompt(&self) -> bool {
        self.mouse().is_some_and(|mouse| self.prompts.iter().any(|it| it.area.contains(mouse)))
    }

    pub fn pressed(&self, control: Control) -> bool {
        self.pressed_by(control, &self.buttons(control))
    }

    /// By one of these of its buttons, or by a click on its prompt.
    pub fn pressed_by(&self, control: Control, buttons: &[Button]) -> bool {
        let again = self.double_taps.iter().filter(|_| HARMLESS.contains(&control));
        // A tap is not what the mouse's button is bound to.
        let is_meant = !self.is_by_touch || control == Control::Click;
        self.clicked == Some(control)
            || self.fingers.pressed.contains(&control)
            || is_meant
                && self.devices.pressed.iter().chain(again).any(|button| buttons.contains(button))
    }

    pub fn held(&self, control: Control) -> bool {
        self.is_among(control, &self.devices.down)
            && (!self.is_by_touch || control == Control::Click)
            || self.fingers.held.contains(&control)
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

    pub fn is_being_used(&self) -> bool {
        self.mouse_motion != Px::ZERO
            || !self.devices.touches.is_empty()
            || self.devices.wheel != 0
            || !self.devices.down.is_empty()
            || !self.devices.pressed.is_empty()
    }

    /// Which of the areas the mouse just moved over or clicked. One that lies still chooses nothing.
    pub fn pointing_at(&self, areas: impl IntoIterator<Item = Rect>) -> Option<usize> {
        let is_active = self.mouse_motion != Px::ZERO || self.pressed(Control::Click);
        areas.into_iter().position(|area| is_active && area.contains(self.devices.mouse))
    }

    /// The one of them to show: the first on the device last used.
    pub fn shown(&self, buttons: &[Button]) -> Option<Button> {
        buttons.iter().copied().find(|button| button.is_pad() == self.pad_in_use)
    }

    /// What is printed on the control's key or button.
    pub fn label(&self, control: Control) -> String {
        if self.is_by_touch {
            return control.touch_label().to_owned();
        }
        self.shown(&self.buttons(control)).map_or("?".to_owned(), |it| self.layout.label(it))
    }
}
