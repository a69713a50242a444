//! The moves that a climb can add to the hero's own. No floor needs one.

use serde::{Deserialize, Serialize};

use crate::content::{SpriteId, sprite};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum FoundMove {
    AirDash,
    SecondJump,
    WallJump,
    Slam,
}

impl FoundMove {
    pub const ALL: [FoundMove; 4] = [Self::AirDash, Self::SecondJump, Self::WallJump, Self::Slam];

    /// What a save knows it by.
    pub const fn id(self) -> &'static str {
        ["air_dash", "second_jump", "wall_jump", "slam"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["Air Dash", "Second Jump", "Wall Jump", "Slam"][self as usize]
    }

    pub const fn description(self) -> &'static str {
        match self {
            Self::AirDash => "Roll in the air to dart straight ahead, safe from blows",
            Self::SecondJump => "Jump again in the air",
            Self::WallJump => "Jump off a wall, and then off the one across from it",
            Self::Slam => {
                "Hold a strike downward to crash down in a shock. Jump as you land to go twice as high"
            }
        }
    }

    pub fn icon(self) -> SpriteId {
        match self {
            Self::AirDash => sprite!("move/air_dash"),
            Self::SecondJump => sprite!("move/second_jump"),
            Self::WallJump => sprite!("move/wall_jump"),
            Self::Slam => sprite!("move/slam"),
        }
    }
}
