//! An authored room.

use std::{ops::RangeInclusive, sync::Arc};

use super::{Kit, Marker, Part, Problem, Refusal, Terrain, file};
use crate::{
    base::{Grid, Openings, Side, TilePos},
    content::{Encounter, EnemyKind, Id, Theme},
};

/// The floors of the tower.
pub const DEPTHS: RangeInclusive<u32> = 1..=12;
/// One camp lies in each of these, on the way to a guardian.
pub const CAMP_DEPTHS: [RangeInclusive<u32>; 3] = [3..=3, 6..=7, 10..=11];

/// An authored room that fills one cell of a floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub(crate) name: String,
    pub(crate) author: String,
    pub(crate) kit: Kit,
    pub(crate) openings: Openings,
    pub(crate) terrain: Terrain,
    pub(crate) markers: Vec<(TilePos, Marker)>,
    pub(crate) spawns: Vec<SpawnWish>,
    pub(crate) role: Role,
    pub(crate) weight: u32,
    pub(crate) may_mirror: bool,
    /// Empty for every theme of the kit.
    pub(crate) themes: Vec<String>,
    pub(crate) depths: RangeInclusive<u32>,
    pub(crate) parts: Vec<Part>,
    pub(crate) origin: Origin,
}

/// The file that a room was read from. Rooms are equal whatever it is.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Origin {
    pub file: Arc<[u8]>,
    // The line on which each stands.
    pub rows: Vec<usize>,
    pub parts: Vec<usize>,
}

impl PartialEq for Origin {
    fn eq(&self, _: &Origin) -> bool {
        true
    }
}

/// What a section is used as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub enum Role {
    /// One cell of a floor.
    #[default]
    #[serde(alias = "room", alias = "ROOM")]
    Room,
    /// A guardian's whole floor.
    #[serde(alias = "arena", alias = "ARENA")]
    Arena,
    /// A whole floor with a fire, a shrine and a merchant.
    #[serde(alias = "camp", alias = "CAMP")]
    Camp,
}

impl Role {
    pub const ALL: [Role; 3] = [Role::Room, Role::Arena, Role::Camp];
}

/// A marker that is always filled and, for an `e` or `f`, with whom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpawnWish {
    pub at: TilePos,
    /// The id of an enemy or an event. It stays text, so that a file from a later game still opens.
    pub kind: Option<String>,
    pub facing: Option<Side>,
}

impl SpawnWish {
    /// The event that stands there in place of an enemy.
    pub fn encounter(&self) -> Option<Id<Encounter>> {
        Id::find(self.kind.as_ref()?)
    }

    /// The id that it names, if the game has nothing of that id to put there.
    pub fn unknown_kind(&self) -> Option<&str> {
        let is_unknown =
            |kind: &&str| EnemyKind::placeable(kind).is_none() && self.encounter().is_none();
        self.kind.as_deref().filter(is_unknown)
    }
}

impl Section {
    /// Reads the bytes of a section file. Whether the room is sound is for
    /// [`prove`](crate::prove) to say.
    ///
    /// # Errors
    /// If the bytes are not a section file of a known version, size and glyphs.
    pub fn read(file: impl AsRef<[u8]>) -> Result<Section, Refusal> {
        file::read(file.as_ref())
    }

    /// The name that its author gave it.
    pub fn name(&self) -> &str {
        &self.name
    }

    #[doc(hidden)]
    pub fn openings(&self) -> Openings {
        self.openings
    }

    #[doc(hidden)]
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    #[doc(hidden)]
    pub fn mirrored(&self) -> Section {
        let mirror = |&(at, marker)| (self.terrain.mirror(at), marker);
        let mirror_wish = |wish: &SpawnWish| SpawnWish {
            at: self.terrain.mirror(wish.at),
            kind: wish.kind.clone(),
            facing: wish.facing.map(Side::opposite),
        };
        Section {
            spawns: self.spawns.iter().map(mirror_wish).collect(),
            openings: self.openings.mirrored(),
            terrain: self.terrain.mirrored(),
            markers: self.markers.iter().map(mirror).collect(),
            parts: self.parts.iter().map(|part| part.mirrored(self.terrain.width())).collect(),
            ..self.clone()
        }
    }

    /// The room as its file draws it.
    #[doc(hidden)]
    pub fn glyphs(&self) -> Grid<char> {
        let mut glyphs = self.terrain.glyphs();
        for &(at, marker) in &self.markers {
            glyphs[at] = marker.glyph();
        }
        glyphs
    }

    pub(crate) fn marked(&self, wanted: Marker) -> impl Iterator<Item = TilePos> {
        self.markers.iter().filter(move |&&(_, marker)| marker == wanted).map(|&(at, _)| at)
    }

    /// In an arena, the first `e` with room for any guardian.
    pub(crate) fn lair(&self) -> Option<TilePos> {
        let terrain = &self.terrain;
        let has_room = |at: TilePos| {
            (-1..=1).all(|dx| [0, -2, -4].into_iter().all(|dy| terrain.has_room(at.offset(dx, dy))))
        };
        let mut places = self.marked(Marker::Walker).map(|at| terrain.ground_below(at));
        places.find(|&at| terrain.is_firm(at) && has_room(at))
    }

    pub(crate) fn suits(&self, theme: &Theme, depth: u32) -> bool {
        self.kit == theme.kit
            && self.depths.contains(&depth)
            && (self.themes.is_empty() || self.themes.iter().any(|name| theme.is_named(name)))
    }

    /// Those whose theme and depth it suits, were it an arena.
    #[doc(hidden)]
    pub fn guardians(&self) -> impl Iterator<Item = Id<EnemyKind>> {
        Id::<EnemyKind>::all()
            .filter(|kind| kind.is_guardian() && self.suits(kind.home_theme(), kind.first_depth))
    }

    /// Ties a problem to tiles of this room, and to the line of the first.
    pub(crate) fn locate(&self, problem: Problem, tiles: Vec<TilePos>) -> Problem {
        let line = tiles.first().and_then(|at| self.origin.rows.get(at.y as usize)).copied();
        Problem { line, tiles, ..problem }
    }
}
