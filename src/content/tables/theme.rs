//! Biomes: the kit that each builds from, and how it is lit and dressed.

use serde::Deserialize;

use super::{Element, ThemeSprites, loading::themes};
use crate::content::{Kit, MusicId, SpriteId};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// As typed on the command line.
    pub name: String,
    pub title: String,
    pub sprites: ThemeSprites,
    pub music: MusicId,
    pub kit: Kit,
    /// The glyph of the terrain feature that its hollows have.
    pub feature: char,
    #[serde(default)]
    pub element: Option<Element>,
    /// The red, green and blue of unlit places, in percent of the sprites' own.
    pub ambient_percent: (u8, u8, u8),
    pub torch: Glow,
    #[serde(skip)]
    pub dressing: Vec<Dressing>,
}

impl Theme {
    pub fn all() -> &'static [Theme] {
        themes()
    }

    /// The theme of the first floor.
    pub fn first() -> &'static Theme {
        &Theme::all()[0]
    }

    /// The first that builds from a kit.
    pub fn for_kit(kit: Kit) -> &'static Theme {
        Theme::all().iter().find(|theme| theme.kit == kit).unwrap_or(Theme::first())
    }

    pub fn named(name: &str) -> Option<&'static Theme> {
        Theme::all().iter().find(|theme| theme.is_named(name))
    }

    pub fn names() -> String {
        Theme::all().iter().map(|theme| theme.name.as_str()).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn dressing_file(&self) -> String {
        format!("themes/{}.dressing.ron", self.name)
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Glow {
    /// A letter of the palette.
    pub color: char,
    #[serde(rename = "radius")]
    pub radius_px: i32,
}

/// A rule that scatters one sprite wherever it fits.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dressing {
    pub sprite: SpriteId,
    pub place: Placement,
    #[serde(default)]
    pub per_mille: u32,
    #[serde(default)]
    pub light: Option<Glow>,
    #[serde(default)]
    pub foreground: bool,
    /// The frames of the theme's wall that it goes with. With none, it goes with all.
    #[serde(default)]
    pub backdrops: Vec<usize>,
}

impl Dressing {
    pub fn suits(&self, backdrop: usize) -> bool {
        self.backdrops.is_empty() || self.backdrops.contains(&backdrop)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Placement {
    /// On the back wall, with the far layers seen through it.
    Window,
    Wall,
    /// On the back wall of a few rooms of a floor, whatever its `per_mille`.
    Landmark,
    Floor,
    Ceiling,
    /// Where a ceiling meets a wall.
    Corner,
    /// Against the side of the rock.
    Side,
}
