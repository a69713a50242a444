//! A section as its file has it: of a kit's size and in known glyphs, but perhaps unfinished.

use super::{DEPTHS, Kit, Part, PartKind, Role, Section, SpawnWish, Terrain, Tile};
use crate::base::{Grid, Openings, TilePos};

pub const USUAL_WEIGHT: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub name: String,
    pub author: String,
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
    pub parts: Vec<Part>,
}

impl Draft {
    /// Solid rock, with every optional field at its default.
    pub fn of_rock(kit: Kit) -> Draft {
        Draft {
            name: String::new(),
            author: String::new(),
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
            parts: Vec::new(),
        }
    }

    /// The oldest that can hold it.
    pub fn version(&self) -> u64 {
        let is_new =
            |wish: &SpawnWish| wish.encounter().is_some() || self.has_marker(wish.at, "$*");
        let is_plain = self.parts.is_empty() && self.author.is_empty();
        if is_plain && !self.spawns.iter().any(is_new) { 1 } else { 2 }
    }

    pub fn has_enemy(&self, at: TilePos) -> bool {
        self.has_marker(at, "ef")
    }

    /// Whether it has a marker there that `spawns` may name.
    pub fn can_spawn_at(&self, at: TilePos) -> bool {
        self.has_marker(at, "ef$*")
    }

    /// As drawn, or in a chance form.
    fn has_marker(&self, at: TilePos, glyphs: &str) -> bool {
        let chances = self.parts.iter().filter(|part| part.kind == PartKind::Chance);
        let later =
            chances.flat_map(|part| part.drawn.iter().map(|form| form.get(at - part.area.first)));
        later.chain([self.glyphs.get(at)]).flatten().any(|&glyph| glyphs.contains(glyph))
    }

    pub fn rows(&self) -> Vec<String> {
        self.glyphs.lines()
    }

    /// With no check of its fields: it can be drawn and played, but not proved if it has no opening.
    pub fn to_section(&self) -> Section {
        let mut section = Section {
            name: self.name.clone(),
            author: self.author.clone(),
            kit: self.kit,
            openings: self.openings,
            terrain: Terrain::filled(0, 0, Tile::Solid),
            markers: Vec::new(),
            spawns: self.spawns.clone(),
            role: self.role,
            weight: self.weight,
            may_mirror: self.mirror,
            themes: self.themes.clone(),
            depths: self.depths.0..=self.depths.1,
            parts: self.parts.clone(),
            origin: Default::default(),
        };
        section.draw(&self.glyphs);
        section
    }
}
