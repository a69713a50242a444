//! What the player has set. People may edit the file, so any field may be missing or out of range.

use serde::{Deserialize, Serialize};

use crate::view::Bindings;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    pub music_percent: u32,
    pub effects_percent: u32,
    pub full_screen: bool,
    pub shake: bool,
    pub flashes: bool,
    pub speed_percent: u32,
    pub damage_percent: u32,
    pub invincible: bool,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: 1,
            music_percent: 80,
            effects_percent: 90,
            full_screen: false,
            shake: true,
            flashes: true,
            speed_percent: 100,
            damage_percent: 100,
            invincible: false,
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    pub const SLOWEST_PERCENT: u32 = 50;
    pub const LEAST_DAMAGE_PERCENT: u32 = 25;

    pub(super) fn in_range(self) -> Settings {
        Settings {
            music_percent: self.music_percent.min(100),
            effects_percent: self.effects_percent.min(100),
            speed_percent: self.speed_percent.clamp(Settings::SLOWEST_PERCENT, 100),
            damage_percent: self.damage_percent.clamp(Settings::LEAST_DAMAGE_PERCENT, 100),
            ..self
        }
    }

    pub(super) fn spared_percent(&self) -> i32 {
        if self.invincible { 100 } else { 100 - self.damage_percent as i32 }
    }
}
