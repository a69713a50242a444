//! From the buttons that are down to what the player means. The game never sees a key.

mod menus;

use std::time::Duration;

pub use self::menus::ShownPrompt;
use super::{
    Arrival, Bindings, Button, Control, Devices, Layout, TouchLayout, TouchZone,
    carry_over::{CarryOver, InPlay},
    touch::Fingers,
};
use crate::{
    base::Px,
    motion::{Action, Actions, Input},
};

#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub bindings: Bindings,
    pub layout: Layout,
    pub touch_layout: TouchLayout,
    // Those of the last frame.
    pub prompts: Vec<ShownPrompt>,
    pub touch_zones: Vec<TouchZone>,
    /// From the first touch, until a key, a pad or the mouse is used.
    pub is_by_touch: bool,
    fingers: Fingers,
    /// Where the real one lies, once that is known.
    mouse_at: Option<Px>,
    clicked: Option<Control>,
    /// Less the presses that were meant for the last screen.
    devices: Devices,
    double_taps: Vec<Button>,
    carry_over: CarryOver,
    mouse_motion: Px,
    mouse_in_use: bool,
    pub(super) pad_in_use: bool,
    /// Presses wait here for a tick, since a frame may hold none.
    unused: Actions,
    /// Pressed for a menu, and still held. They count again once they have been let go.
    stale: Vec<Button>,
}

impl Controls {
    pub fn update(&mut self, mut devices: Devices, elapsed: Duration) {
        // Where the mouse happens to lie when the window opens is no motion.
        self.mouse_motion =
            devices.mouse - self.mouse_at.replace(devices.mouse).unwrap_or(devices.mouse);
        if let Some(button) = devices.pressed.last() {
            (self.mouse_in_use, self.pad_in_use) = (button.is_mouse(), button.is_pad());
        }
        self.mouse_in_use |= self.mouse_motion != Px::ZERO;
        self.read_fingers(&mut devices);
        self.drop_carried_over(&mut devices, elapsed);
        self.unused = self
            .unused
            .union(self.actions(&devices.pressed))
            .union(actions_of(&self.fingers.pressed));
        self.devices = devices;
        let prompt = self.fingers.tap.unwrap_or_else(|| self.prompt_under_mouse());
        self.clicked = None;
        self.clicked = prompt.filter(|_| self.pressed(Control::Click));
        if self.clicked.is_some() {
            self.devices.pressed.clear();
            self.unused = self.unused.union(actions_of(self.fingers.tap.flatten().as_slice()));
        }
    }

    /// A tap is a click, and a drag is the mouse's.
    fn read_fingers(&mut self, devices: &mut Devices) {
        let is_still = devices.pressed.is_empty() && self.mouse_motion == Px::ZERO;
        self.is_by_touch = self.is_by_touch && is_still || !devices.touches.is_empty();
        if devices.was_interrupted {
            self.fingers.let_go();
        }
        self.fingers.take(&devices.touches, &self.touch_zones);
        if !self.fingers.pressed.is_empty() {
            self.carry_over.note_use(InPlay::Acts);
        }
        if self.is_by_touch {
            (devices.mouse, self.mouse_motion, self.mouse_in_use) =
                (self.fingers.pointer, self.fingers.dragged, true);
            devices.pressed.extend(self.fingers.tap.map(|_| Button::MouseLeft));
            devices.down.extend(self.fingers.is_dragging().then_some(Button::MouseLeft));
        }
    }

    fn drop_carried_over(&mut self, devices: &mut Devices, elapsed: Duration) {
        self.carry_over.pass(elapsed);
        self.stale.retain(|it| devices.down.contains(it) && !devices.pressed.contains(it));
        self.double_taps.clear();
        // A high jump is held for most of the time that counts as left alone.
        for &released in self.devices.down.iter().filter(|it| !devices.down.contains(it)) {
            self.carry_over.note_use(self.in_play(released));
        }
        for button in std::mem::take(&mut devices.pressed) {
            let in_play = self.in_play(button);
            if !self.ignores(button) {
                devices.pressed.push(button);
            } else {
                self.stale.push(button);
                self.double_taps.extend((!self.carry_over.is_left_over(in_play)).then_some(button));
            }
            self.carry_over.note_use(in_play);
        }
        // The key that opens a field would repeat into it.
        if self.stale.iter().any(|&it| self.carry_over.asked_with(it)) && devices.pressed.is_empty()
        {
            devices.typed.clear();
        }
    }

    /// Whether a press of it now would be taken as meant for the last screen.
    pub fn ignores(&self, button: Button) -> bool {
        self.carry_over.is_left_over(self.in_play(button)) || self.carry_over.is_double_tap(button)
    }

    fn in_play(&self, button: Button) -> InPlay {
        let actions = self.actions(&[button]);
        let steering = Actions::from_iter([Action::Left, Action::Right, Action::Up, Action::Down]);
        if button.is_mouse() || actions.without(steering) != Actions::NONE {
            InPlay::Acts
        } else if actions != Actions::NONE {
            InPlay::Steers
        } else {
            InPlay::Nothing
        }
    }

    /// Another screen is up, or the same one asks something new.
    pub fn begin_screen(&mut self, arrival: Arrival) {
        let click = self.clicked.map(|_| Button::MouseLeft);
        let pressed = self.devices.pressed.iter().chain(&self.double_taps).copied().chain(click);
        self.carry_over.begin_screen(arrival, &Vec::from_iter(pressed));
    }

    /// The input for one tick. A tap counts as held for that tick, however quick it was.
    pub fn take_input(&mut self) -> Input {
        let pressed = std::mem::take(&mut self.unused);
        let down = self.devices.down.iter().copied().filter(|it| !self.stale.contains(it));
        let held = self.actions(&Vec::from_iter(down)).union(actions_of(&self.fingers.held));
        Input { held: held.union(pressed), pressed }
    }

    /// Forgets the presses so far, so that the key that closed a menu does not also jump.
    pub fn swallow_presses(&mut self) {
        self.stale.append(&mut self.devices.pressed);
        self.stale.extend(self.clicked.take().map(|_| Button::MouseLeft));
        (self.unused, self.fingers.pressed) = (Actions::NONE, Vec::new());
    }

    fn actions(&self, buttons: &[Button]) -> Actions {
        // A stray tap is no blow.
        let is_on = |&control: &Control| !self.is_by_touch && self.is_among(control, buttons);
        actions_of(&Vec::from_iter(
            Bindings::rebindable().map(|(control, _)| control).filter(is_on),
        ))
    }

    /// Zoom is on the keys that have + and - on them, wherever those are.
    pub fn buttons(&self, control: Control) -> Vec<Button> {
        let signs = match control {
            Control::ZoomIn => "+=",
            Control::ZoomOut => "-",
            _ => "",
        };
        let mut buttons = self.bindings.buttons(control);
        if let Some(place) = signs.chars().find_map(|sign| self.layout.place_of(sign)) {
            buttons[0] = place;
        }
        buttons
    }

    fn is_among(&self, control: Control, buttons: &[Button]) -> bool {
        !buttons.is_empty() && self.buttons(control).iter().any(|button| buttons.contains(button))
    }

    pub fn devices(&self) -> &Devices {
        &self.devices
    }
}

fn actions_of(controls: &[Control]) -> Actions {
    controls
        .iter()
        .filter_map(|&control| if let Control::Play(it) = control { Some(it) } else { None })
        .collect()
}

#[test]
fn a_tap_between_ticks_reaches_exactly_one_tick() {
    let mut controls = Controls::default();
    controls.update(Devices { pressed: vec![Button::Space], ..Devices::default() }, Duration::ZERO);
    controls.update(Devices { down: vec![Button::A], ..Devices::default() }, Duration::ZERO);
    assert_eq!(controls.take_input(), Input::toward(-1, 0).pressing(Action::Jump));
    assert_eq!(controls.take_input(), Input::toward(-1, 0));
}
