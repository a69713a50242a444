//! What the player has set. People may edit the file, so any field may be missing or out of range.

use serde::{Deserialize, Deserializer, Serialize};

use crate::input::Bindings;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    #[serde(deserialize_with = "percent")]
    pub music_percent: u32,
    #[serde(deserialize_with = "percent")]
    pub effects_percent: u32,
    pub full_screen: bool,
    pub shake: bool,
    pub flashes: bool,
    #[serde(deserialize_with = "percent")]
    pub speed_percent: u32,
    #[serde(deserialize_with = "percent")]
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

    pub fn in_range(self) -> Settings {
        Settings {
            speed_percent: self.speed_percent.max(Settings::SLOWEST_PERCENT),
            damage_percent: self.damage_percent.max(Settings::LEAST_DAMAGE_PERCENT),
            ..self
        }
    }

    pub fn spared_percent(&self) -> i32 {
        if self.invincible { 100 } else { 100 - self.damage_percent as i32 }
    }
}

fn percent<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    Ok(i64::deserialize(from)?.clamp(0, 100) as u32)
}
