//! The controls that are drawn for fingers, and where each lies.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::TouchTarget;
use crate::{
    base::{Px, Rect},
    input::Control,
    motion::Action,
};

const WHOLE_SCREEN: i32 = 1000;

/// Settings hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TouchControl {
    Stick,
    Jump,
    Attack,
    Roll,
    Use,
    FirstSpell,
    SecondSpell,
    Flask,
    Inventory,
    Map,
    Pause,
}

/// The middle of each that the player has moved, in thousandths of the screen, so that it fits any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TouchLayout(BTreeMap<TouchControl, (i16, i16)>);

impl TouchControl {
    pub const ALL: [TouchControl; 11] = {
        use TouchControl::*;
        [Stick, Jump, Attack, Roll, Use, FirstSpell, SecondSpell, Flask, Inventory, Map, Pause]
    };

    pub fn target(self) -> TouchTarget {
        let play = Control::Play;
        TouchTarget::Button(match self {
            TouchControl::Stick => return TouchTarget::Stick,
            TouchControl::Jump => play(Action::Jump),
            TouchControl::Attack => play(Action::Attack),
            TouchControl::Roll => play(Action::Roll),
            TouchControl::Use => play(Action::Interact),
            TouchControl::FirstSpell => play(Action::FirstSpell),
            TouchControl::SecondSpell => play(Action::SecondSpell),
            TouchControl::Flask => play(Action::Drink),
            TouchControl::Inventory => Control::Inventory,
            TouchControl::Map => Control::Map,
            TouchControl::Pause => Control::Pause,
        })
    }

    /// Its usual middle, and its radius in pixels.
    fn usual(self, screen: Rect) -> (Px, i32) {
        let by_right_thumb = |left: i32, up: i32| Px::new(screen.w - left, screen.h - up);
        match self {
            TouchControl::Stick => (Px::new(48, screen.h - 46), 34),
            TouchControl::Jump => (by_right_thumb(30, 32), 22),
            TouchControl::Attack => (by_right_thumb(78, 26), 20),
            TouchControl::Roll => (by_right_thumb(26, 78), 17),
            TouchControl::Use => (by_right_thumb(66, 69), 17),
            TouchControl::FirstSpell => (by_right_thumb(118, 19), 14),
            TouchControl::SecondSpell => (by_right_thumb(104, 56), 14),
            TouchControl::Flask => (by_right_thumb(22, 116), 14),
            TouchControl::Inventory => (Px::new(screen.w / 2 - 25, 12), 11),
            TouchControl::Map => (Px::new(screen.w / 2, 12), 11),
            TouchControl::Pause => (Px::new(screen.w / 2 + 25, 12), 11),
        }
    }
}

impl Control {
    /// What is written on its control, or on its button in a row of prompts.
    pub fn touch_label(self) -> &'static str {
        use crate::base::Direction::{Down, Left, Right, Up};
        match self {
            Control::Play(Action::Left) | Control::Menu(Left) => "←",
            Control::Play(Action::Right) | Control::Menu(Right) => "→",
            Control::Play(Action::Up) | Control::Menu(Up) => "↑",
            Control::Play(Action::Down) | Control::Menu(Down) => "↓",
            Control::Play(Action::Jump) => "Jump",
            Control::Play(Action::Roll) => "Roll",
            Control::Play(Action::Attack) => "Hit",
            Control::Play(Action::FirstSpell) => "1",
            Control::Play(Action::SecondSpell) => "2",
            Control::Play(Action::Drink) => "Flask",
            Control::Play(Action::Interact) => "Use",
            Control::Inventory => "Bag",
            Control::Map => "Map",
            Control::Pause => "II",
            Control::ZoomIn => "+",
            Control::ZoomOut => "-",
            Control::Advance => "»",
            Control::Discard => "«",
            Control::Confirm | Control::Back | Control::Click => "",
        }
    }
}

impl TouchLayout {
    pub fn is_usual(&self) -> bool {
        self.0.is_empty()
    }

    /// A square round it, which is always on the screen.
    pub fn area(&self, control: TouchControl, screen: Rect) -> Rect {
        let (usual, radius) = control.usual(screen);
        let along =
            |share: i16, length: i32| (i32::from(share) * length + WHOLE_SCREEN / 2) / WHOLE_SCREEN;
        let middle = self
            .0
            .get(&control)
            .map_or(usual, |&(x, y)| Px::new(along(x, screen.w), along(y, screen.h)));
        let inside = |at: i32, length: i32| at.min(length - radius).max(radius);
        Rect::around(
            Px::new(inside(middle.x, screen.w), inside(middle.y, screen.h)),
            2 * radius,
            2 * radius,
        )
    }

    pub fn put(&mut self, control: TouchControl, middle: Px, screen: Rect) {
        let share = |at: i32, length: i32| (at.clamp(0, length) * WHOLE_SCREEN / length) as i16;
        self.0.insert(control, (share(middle.x, screen.w), share(middle.y, screen.h)));
    }
}
