//! Which buttons mean what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Button::{self, *},
    Layout,
};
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
    // A menu's own second and third deeds. Each has spare keys, for when the first also closes the menu.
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
const USUAL: [(Control, &str, &[Button]); 13] = [
    (Control::Play(Action::Left), "Left", &[Left, A, PadLeft]),
    (Control::Play(Action::Right), "Right", &[Right, D, PadRight]),
    (Control::Play(Action::Up), "Up", &[Up, W, PadUp]),
    (Control::Play(Action::Down), "Down", &[Down, S, PadDown]),
    (Control::Play(Action::Jump), "Jump", &[Space, Z, PadSouth]),
    (Control::Play(Action::Roll), "Roll", &[LeftShift, RightShift, PadEast]),
    (Control::Play(Action::Attack), "Attack", &[X, J, MouseLeft, PadWest]),
    (Control::Play(Action::FirstSpell), "First spell", &[C, K, MouseRight, PadNorth]),
    (Control::Play(Action::SecondSpell), "Second spell", &[V, L, MouseMiddle, PadRightTrigger2]),
    (Control::Play(Action::Drink), "Flask", &[Q, PadLeftTrigger]),
    (Control::Play(Action::Interact), "Use", &[E, PadRightTrigger]),
    (Control::Inventory, "Inventory", &[I, Tab, PadLeftTrigger2]),
    (Control::Map, "Map", &[M, PadSelect]),
];

/// In the same order. They lie under the right hand and beside it, and leave the first player the left of the keyboard.
const SECOND_PLAYERS_KEYS: [Button; 13] = [Left, Right, Up, Down, K, L, J, U, O, H, I, Y, N];

const RESERVED: [Button; 4] = [Escape, Enter, PadStart, Unknown];

fn fixed(control: Control) -> &'static [Button] {
    match control {
        Control::Pause => &[Escape, P, PadStart],
        Control::Menu(Direction::Left) => &[Left, A, PadLeft],
        Control::Menu(Direction::Right) => &[Right, D, PadRight],
        Control::Menu(Direction::Up) => &[Up, W, PadUp],
        Control::Menu(Direction::Down) => &[Down, S, PadDown],
        Control::Confirm => &[Enter, KpEnter, Space, Z, PadSouth],
        Control::Back => &[Escape, Backspace, MouseRight, PadEast],
        Control::ZoomIn => &[Equal, KpAdd, PadRightTrigger2],
        Control::ZoomOut => &[Minus, KpSubtract, PadLeftTrigger2],
        Control::Click => &[MouseLeft],
        Control::Advance => &[E, PageDown, PadRightTrigger, PadRightThumb],
        Control::Discard => &[Q, Delete, PadLeftTrigger, PadLeftThumb],
        Control::Play(_) | Control::Inventory | Control::Map => &[],
    }
}

/// What the player has changed. Any other control has its usual buttons.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "ButtonNames", into = "BTreeMap<Control, Vec<Button>>")]
pub struct Bindings(BTreeMap<Control, Vec<Button>>);

/// Bindings as a file has them.
pub type ButtonNames = BTreeMap<Control, Vec<String>>;

/// A name that is no button's binds nothing.
impl From<ButtonNames> for Bindings {
    fn from(names: ButtonNames) -> Bindings {
        let found = |names: Vec<String>| names.iter().filter_map(|it| Button::find(it)).collect();
        Bindings(names.into_iter().map(|(control, names)| (control, found(names))).collect())
    }
}

impl From<Bindings> for BTreeMap<Control, Vec<Button>> {
    fn from(bindings: Bindings) -> Self {
        bindings.0
    }
}

impl Bindings {
    pub fn rebindable() -> impl ExactSizeIterator<Item = (Control, &'static str)> {
        USUAL.into_iter().map(|(control, name, _)| (control, name))
    }

    /// The second player's usual ones.
    pub fn for_second_player() -> Bindings {
        let own = |((control, _, usual), key): ((Control, &str, &[Button]), Button)| {
            (
                control,
                [key].into_iter().chain(usual.iter().copied().filter(|it| it.is_pad())).collect(),
            )
        };
        Bindings(USUAL.into_iter().zip(SECOND_PLAYERS_KEYS).map(own).collect())
    }

    /// With those of `usual` for each control that these leave out.
    pub fn over(self, usual: Bindings) -> Bindings {
        Bindings(usual.0.into_iter().chain(self.0).collect())
    }

    /// All the keys that they use.
    pub fn keys(&self) -> Vec<Button> {
        let buttons = Bindings::rebindable().flat_map(|(control, _)| self.buttons(control));
        buttons.filter(|button| !button.is_pad()).collect()
    }

    /// What is left of these on a keyboard that is shared.
    pub fn without(&self, keys: &[Button]) -> Bindings {
        let left =
            |control| self.buttons(control).into_iter().filter(|it| !keys.contains(it)).collect();
        Bindings(Bindings::rebindable().map(|(control, _)| (control, left(control))).collect())
    }

    /// The first of each device is the one that prompts show.
    pub fn buttons(&self, control: Control) -> Vec<Button> {
        let Some((.., usual)) = USUAL.iter().find(|(listed, ..)| *listed == control) else {
            // P pauses only while no control has it.
            let is_free =
                |&key: &Button| key != P || self.0.values().all(|keys| !keys.contains(&P));
            return fixed(control).iter().copied().filter(is_free).collect();
        };
        let chosen = self.0.get(&control).map_or(*usual, Vec::as_slice);
        chosen.iter().copied().filter(|button| !RESERVED.contains(button)).collect()
    }

    /// Makes `button` the control's only one on that device, but a mouse button leaves it its keys.
    /// A control that had no other gets one in exchange. Returns false for a menu's own button.
    pub fn bind(&mut self, control: Control, button: Button) -> bool {
        if RESERVED.contains(&button) {
            return false;
        }
        let is_alike = |other: &Button| other.is_pad() == button.is_pad();
        let is_displaced = |old: &Button| is_alike(old) && (old.is_mouse() || !button.is_mouse());
        let (displaced, mut own): (Vec<_>, Vec<_>) =
            self.buttons(control).into_iter().partition(is_displaced);
        for (other, _) in Bindings::rebindable().filter(|&(other, _)| other != control) {
            let mut theirs = self.buttons(other);
            if theirs.extract_if(.., |it| *it == button).count() == 0 {
                continue;
            } else if !theirs.iter().any(is_alike) {
                let spare = displaced.first().copied();
                theirs.extend(spare.or_else(|| Some(own.remove(own.iter().position(is_alike)?))));
            }
            self.0.insert(other, theirs);
        }
        own.insert(0, button);
        if own != self.buttons(control) {
            self.0.insert(control, own);
        }
        true
    }

    /// From settings of format 1, which name a key as the system does, to places.
    pub fn placed(&self, layout: &Layout) -> Bindings {
        let place = |named| layout.places_meant(named, None).first().copied().unwrap_or(named);
        let mut placed = self.clone();
        // One who has changed any key has fitted the usual ones round it, so those stay too.
        for (control, _) in Bindings::rebindable().filter(|_| !self.0.is_empty()) {
            let places = Vec::from_iter(self.buttons(control).into_iter().map(place));
            if places != self.buttons(control) {
                placed.0.insert(control, places);
            }
        }
        placed
    }
}
