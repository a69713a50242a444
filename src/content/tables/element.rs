//! The five elements.

use serde::{Deserialize, Serialize};

use crate::content::{SpriteId, sprite};

/// Each beats the next, and the last beats the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Element {
    Water,
    Fire,
    Plant,
    Earth,
    Rot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matchup {
    Weak,
    Even,
    Strong,
}

impl Element {
    pub const ALL: [Element; 5] = [Self::Water, Self::Fire, Self::Plant, Self::Earth, Self::Rot];

    pub const fn beats(self) -> Element {
        Element::ALL[(self as usize + 1) % Element::ALL.len()]
    }

    pub fn matchup(attack: Option<Element>, target: Option<Element>) -> Matchup {
        match attack.zip(target) {
            Some((attack, target)) if attack.beats() == target => Matchup::Strong,
            Some((attack, target)) if target.beats() == attack => Matchup::Weak,
            _ => Matchup::Even,
        }
    }

    pub fn icon(self) -> SpriteId {
        match self {
            Self::Water => sprite!("element/water"),
            Self::Fire => sprite!("element/fire"),
            Self::Plant => sprite!("element/plant"),
            Self::Earth => sprite!("element/earth"),
            Self::Rot => sprite!("element/rot"),
        }
    }
}
