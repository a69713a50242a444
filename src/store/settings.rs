//! What the player has set. People may edit the file, so any field may be missing or out of range.

use ron::ser::PrettyConfig;
use serde::{Deserialize, Deserializer, Serialize};

use crate::input::{Bindings, Button, ButtonNames, Layout, TouchLayout};

/// From 2, a key is named by its place on every system.
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(default = "first_version")]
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
    #[serde(skip_serializing_if = "are_usual_for_second_player")]
    pub second_bindings: Bindings,
    #[serde(skip_serializing_if = "TouchLayout::is_usual")]
    pub touch: TouchLayout,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct BindingsOnly {
    bindings: ButtonNames,
    second_bindings: ButtonNames,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: VERSION,
            music_percent: 80,
            effects_percent: 90,
            full_screen: false,
            shake: true,
            flashes: true,
            speed_percent: 100,
            damage_percent: 100,
            invincible: false,
            bindings: Bindings::default(),
            second_bindings: Bindings::for_second_player(),
            touch: TouchLayout::default(),
        }
    }
}

impl Settings {
    pub const SLOWEST_PERCENT: u32 = 50;
    pub const LEAST_DAMAGE_PERCENT: u32 = 25;

    /// The settings in a file, and the names in it that are no button's. An error gives the cause.
    pub(super) fn decode(bytes: &[u8]) -> Result<(Settings, Vec<String>), String> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if ron::from_str(&text).is_ok_and(|VersionOnly { version }| version > VERSION.into()) {
            return Err("they are from a newer version of the game".to_owned());
        }
        let settings: Settings = ron::from_str(&text)
            .map_err(|why| format!("line {}: {:.120}", why.span.end.line, why.code.to_string()))?;
        let BindingsOnly { bindings, second_bindings } = ron::from_str(&text).unwrap_or_default();
        let names = bindings.into_values().chain(second_bindings.into_values()).flatten();
        let unknown = names.filter(|it| Button::find(it).is_none());
        let second_bindings = settings.second_bindings.over(Bindings::for_second_player());
        Ok((Settings { second_bindings, ..settings }.in_range(), unknown.collect()))
    }

    pub(super) fn encode(&self) -> String {
        let text = ron::ser::to_string_pretty(self, PrettyConfig::new().depth_limit(2));
        text.expect("settings are plain data") + "\n"
    }

    fn in_range(self) -> Settings {
        Settings {
            speed_percent: self.speed_percent.max(Settings::SLOWEST_PERCENT),
            damage_percent: self.damage_percent.max(Settings::LEAST_DAMAGE_PERCENT),
            ..self
        }
    }

    /// Brings format 1 up to date, once the keyboard is known.
    pub fn place_keys(&mut self, layout: &Layout) {
        if self.version < VERSION {
            (self.version, self.bindings) = (VERSION, self.bindings.placed(layout));
        }
    }

    pub fn spared_percent(&self) -> u32 {
        if self.invincible { 100 } else { 100 - self.damage_percent }
    }
}

fn are_usual_for_second_player(bindings: &Bindings) -> bool {
    *bindings == Bindings::for_second_player()
}

fn first_version() -> u32 {
    1
}

fn percent<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    Ok(i64::deserialize(from)?.clamp(0, 100) as u32)
}
