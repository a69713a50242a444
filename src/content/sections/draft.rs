//! A section as its file has it: of a kit's size and in known glyphs, but perhaps unfinished.

use super::{DEPTHS, Kit, Marker, Role, Section, SpawnWish, Terrain, Tile};
use crate::base::{Grid, Openings};

pub const USUAL_WEIGHT: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub name: String,
    pub kit: Kit,
    pub openings: Openings,
    pub glyphs: Grid<char>,
    pub role: Role,
    pub weight: u32,
    pub mirror: bool,
    pub themes: Vec<String>,
    pub depths: (u32, u32),
    pub notes: String,
    pub spawns: Vec<SpawnWish>,
}

impl Draft {
    /// Solid rock, with every optional field at its default.
    pub fn of_rock(kit: Kit) -> Draft {
        Draft {
            name: String::new(),
            kit,
            openings: Openings::NONE,
            glyphs: Grid::filled(kit.size().0, kit.size().1, Tile::Solid.glyph()),
            role: Role::Room,
            weight: USUAL_WEIGHT,
            mirror: true,
            themes: Vec::new(),
            depths: DEPTHS.into_inner(),
            notes: String::new(),
            spawns: Vec::new(),
        }
    }

    pub fn rows(&self) -> Vec<String> {
        self.glyphs.rows().map(String::from_iter).collect()
    }

    /// With no check of its fields: it can be drawn and played, but not proved if it has no opening.
    pub fn to_section(&self) -> Section {
        let markers =
            self.glyphs.iter().filter_map(|(at, &glyph)| Some((at, Marker::from_glyph(glyph)?)));
        Section {
            name: self.name.clone(),
            kit: self.kit,
            openings: self.openings,
            terrain: Terrain::from_rows(&self.rows()),
            markers: markers.collect(),
            spawns: self.spawns.clone(),
            role: self.role,
            weight: self.weight,
            may_mirror: self.mirror,
            themes: self.themes.clone(),
            depths: self.depths.0..=self.depths.1,
            row_lines: Default::default(),
        }
    }
}
