//! Which buttons mean what. A button is known by its name, such as `Space` or `PadSouth`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{base::Direction, motion::Action};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Control {
    Play(Action),
    Inventory,
    Map,
    // The rest cannot be rebound, so that the menus are always in reach.
    Pause,
    Menu(Direction),
    Confirm,
    Back,
    ZoomIn,
    ZoomOut,
    Click,
    // A menu's own second and third deeds. They are fixed, or a rebinding could put them on Confirm.
    Advance,
    Discard,
}

impl Control {
    pub const SIDEWAYS: [Control; 2] = [Control::Play(Action::Left), Control::Play(Action::Right)];
    pub const UPRIGHT: [Control; 2] = [Control::Play(Action::Up), Control::Play(Action::Down)];
    pub const MENU_SIDEWAYS: [Control; 2] =
        [Control::Menu(Direction::Left), Control::Menu(Direction::Right)];
    pub const MENU_UPRIGHT: [Control; 2] =
        [Control::Menu(Direction::Up), Control::Menu(Direction::Down)];
}

/// Each control that can be rebound, with its name and its usual buttons.
const USUAL: [(Control, &str, &[&str]); 13] = [
    (Control::Play(Action::Left), "Left", &["Left", "A", "PadLeft"]),
    (Control::Play(Action::Right), "Right", &["Right", "D", "PadRight"]),
    (Control::Play(Action::Up), "Up", &["Up", "W", "PadUp"]),
    (Control::Play(Action::Down), "Down", &["Down", "S", "PadDown"]),
    (Control::Play(Action::Jump), "Jump", &["Space", "Z", "PadSouth"]),
    (Control::Play(Action::Roll), "Roll", &["LeftShift", "RightShift", "PadEast"]),
    (Control::Play(Action::Attack), "Attack", &["X", "J", "MouseLeft", "PadWest"]),
    (Control::Play(Action::FirstSpell), "First spell", &["C", "K", "MouseRight", "PadNorth"]),
    (
        Control::Play(Action::SecondSpell),
        "Second spell",
        &["V", "L", "MouseMiddle", "PadRightTrigger2"],
    ),
    (Control::Play(Action::Drink), "Flask", &["Q", "PadLeftTrigger"]),
    (Control::Play(Action::Interact), "Use", &["E", "PadRightTrigger"]),
    (Control::Inventory, "Inventory", &["I", "Tab", "PadLeftTrigger2"]),
    (Control::Map, "Map", &["M", "PadSelect"]),
];

const RESERVED: [&str; 5] = ["Escape", "Enter", "P", "PadStart", "Unknown"];

fn fixed(control: Control) -> &'static [&'static str] {
    match control {
        Control::Pause => &["Escape", "P", "PadStart"],
        Control::Menu(Direction::Left) => &["Left", "A", "PadLeft"],
        Control::Menu(Direction::Right) => &["Right", "D", "PadRight"],
        Control::Menu(Direction::Up) => &["Up", "W", "PadUp"],
        Control::Menu(Direction::Down) => &["Down", "S", "PadDown"],
        Control::Confirm => &["Enter", "KpEnter", "Space", "Z", "PadSouth"],
        Control::Back => &["Escape", "Backspace", "MouseRight", "PadEast"],
        Control::ZoomIn => &["Equal", "KpAdd", "PadRightTrigger2"],
        Control::ZoomOut => &["Minus", "KpSubtract", "PadLeftTrigger2"],
        Control::Click => &["MouseLeft"],
        Control::Advance => &["E", "PadRightTrigger"],
        Control::Discard => &["Q", "PadLeftTrigger"],
        Control::Play(_) | Control::Inventory | Control::Map => &[],
    }
}

pub(super) fn is_pad(button: &str) -> bool {
    button.starts_with("Pad")
}

/// What the player has changed. Any other control has its usual buttons.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Control, Vec<String>>);

impl Bindings {
    pub fn rebindable() -> impl ExactSizeIterator<Item = (Control, &'static str)> {
        USUAL.into_iter().map(|(control, name, _)| (control, name))
    }

    /// The first of each device is the one that prompts show.
    pub fn buttons(&self, control: Control) -> Vec<&str> {
        let Some((.., usual)) = USUAL.iter().find(|(listed, ..)| *listed == control) else {
            return fixed(control).to_vec();
        };
        let chosen = self
            .0
            .get(&control)
            .map(|names| names.iter().map(String::as_str).filter(|name| !RESERVED.contains(name)));
        chosen.map_or(usual.to_vec(), Iterator::collect)
    }

    /// Makes `button` the control's only one on that device. A control that had no other gets the
    /// displaced one, so none is left with nothing. Returns false for a menu's own button.
    pub fn bind(&mut self, control: Control, button: &str) -> bool {
        if RESERVED.contains(&button) {
            return false;
        }
        let displaced = self
            .buttons(control)
            .into_iter()
            .find(|old| is_pad(old) == is_pad(button))
            .map(str::to_owned);
        for (other, _) in Bindings::rebindable() {
            let old = self.buttons(other);
            let is_alike = |name: &str| is_pad(name) == is_pad(button);
            let is_kept =
                |name: &&str| if other == control { !is_alike(name) } else { *name != button };
            let mut new: Vec<String> =
                old.iter().copied().filter(is_kept).map(str::to_owned).collect();
            if other == control {
                new.insert(0, button.to_owned());
            } else if old.contains(&button) && !new.iter().any(|name| is_alike(name)) {
                new.extend(displaced.clone());
            }
            if new != old {
                self.0.insert(other, new);
            }
        }
        true
    }

    /// What is printed on the control's first key, or its first pad button.
    pub fn label(&self, control: Control, on_pad: bool) -> String {
        self.labels(control, on_pad).into_iter().next().unwrap_or("?".to_owned())
    }

    pub fn labels(&self, control: Control, on_pad: bool) -> Vec<String> {
        self.buttons(control)
            .into_iter()
            .filter(|name| is_pad(name) == on_pad)
            .map(Bindings::printed)
            .collect()
    }

    fn printed(name: &str) -> String {
        let printed = match name {
            "MouseRight" => "Right-click",
            "MouseMiddle" => "Middle-click",
            "Left" | "PadLeft" => "←",
            "Right" | "PadRight" => "→",
            "Up" | "PadUp" => "↑",
            "Down" | "PadDown" => "↓",
            "LeftShift" => "Shift",
            "RightShift" => "Right Shift",
            "LeftControl" => "Ctrl",
            "RightControl" => "Right Ctrl",
            "LeftAlt" => "Alt",
            "Escape" => "Esc",
            "Equal" => "+",
            "Minus" => "-",
            "MouseLeft" => "Click",
            "PadSouth" => "A",
            "PadEast" => "B",
            "PadWest" => "X",
            "PadNorth" => "Y",
            "PadLeftTrigger" => "LB",
            "PadRightTrigger" => "RB",
            "PadLeftTrigger2" => "LT",
            "PadRightTrigger2" => "RT",
            other => other.strip_prefix("Key").or(other.strip_prefix("Pad")).unwrap_or(other),
        };
        printed.chars().take(12).collect()
    }
}
