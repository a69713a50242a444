//! A whole floor, pasted together from sections.

use std::sync::Arc;

use super::{
    Blueprint, COLUMNS, Drum, Feature, Layout, Library, ROWS, RoomSource, Setting,
    blueprint::PlannedRoom,
    library::Variant,
    paste::{Laid, Pick},
    populate::Populator,
};
use crate::{
    base::{Direction, Grid, Seed, TilePos},
    content::{DEPTHS, PartKind, Section, Terrain, Theme, Tile},
};

/// Why a floor could not be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The depth is not from 1 to 12.
    #[error("there is no depth {0}: the tower has floors 1 to 12")]
    Depth(u32),
    #[doc(hidden)]
    #[error("there is no sound {wanted} with these openings: {openings}. Add one for each")]
    MissingSections { wanted: String, openings: String },
    #[doc(hidden)]
    #[error("no layout was found for this seed: try another")]
    NoLayout,
    #[doc(hidden)]
    #[error("one of its rooms is not sound, or does not fit its place")]
    UnfitRoom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FloorKind {
    #[default]
    Floor,
    Hollow,
    /// A floor with every marker filled, and many elites.
    Den,
    /// An arena. At a depth that has no guardian, it is an ordinary floor.
    Guardian,
    Camp,
    /// A camp of the Coil's on the island: a short den.
    Storm,
}

impl FloorKind {
    pub const fn id(self) -> &'static str {
        match self {
            FloorKind::Floor => "floor",
            FloorKind::Hollow => "hollow",
            FloorKind::Den => "den",
            FloorKind::Guardian => "guardian",
            FloorKind::Camp => "camp",
            FloorKind::Storm => "storm",
        }
    }
}

/// What sort of floor to build. Only one of rooms, a `Floor` or a `Den`, heeds more than its kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FloorSpec {
    pub kind: FloorKind,
    pub is_turning: bool,
    pub favours_moving_rooms: bool,
}

impl From<FloorKind> for FloorSpec {
    fn from(kind: FloorKind) -> FloorSpec {
        FloorSpec { kind, ..FloorSpec::default() }
    }
}

impl FloorSpec {
    pub const TURNING: FloorSpec =
        FloorSpec { kind: FloorKind::Floor, is_turning: true, favours_moving_rooms: false };
}

/// One floor of the tower.
#[derive(Clone, Debug)]
pub struct Floor {
    pub(crate) seed: Seed,
    pub(crate) depth: u32,
    pub(crate) theme: &'static Theme,
    pub(crate) kind: FloorKind,
    /// A hollow, an arena and a camp are not carved from cells, and have none.
    pub(crate) layout: Option<Layout>,
    pub(crate) rooms: Vec<Room>,
    pub(crate) terrain: Terrain,
    pub(crate) start: TilePos,
    pub(crate) exit: TilePos,
    pub(crate) features: Vec<Feature>,
    /// The places that the proof of a hollow reaches.
    pub(super) proved: Vec<TilePos>,
    pub(crate) blueprint: Blueprint,
}

/// A carved cell and the section in it.
#[derive(Clone, Debug)]
pub struct Room {
    pub cell: TilePos,
    /// The floor's tile at the section's top left.
    pub corner: TilePos,
    pub(super) variant: Arc<Variant>,
    /// Which of the choices of its chance forms it has.
    pub(super) choice: usize,
    /// A turn can shut its Up door.
    pub(super) may_be_shut: bool,
}

impl Room {
    /// As it lies on the floor: mirrored or not, and with its chance forms chosen.
    pub fn section(&self) -> &Section {
        self.variant.room(self.choice)
    }

    /// Places that are firm and can be reached, whatever its parts and the rings do.
    pub(super) fn reachable_places(&self) -> &[TilePos] {
        self.variant.reachable_places(self.choice, self.may_be_shut)
    }

    pub fn is_mirrored(&self) -> bool {
        self.variant.is_mirrored
    }

    /// The section's number in its library.
    pub fn number(&self) -> usize {
        self.variant.number
    }
}

impl Floor {
    /// Builds the catacombs floor of a seed at a depth, from the built-in sections.
    ///
    /// # Errors
    /// If the depth is not from 1 to 12.
    pub fn build(seed: impl Into<Seed>, depth: u32) -> Result<Floor, BuildError> {
        Floor::build_from(Library::built_in(), &seed.into(), depth, Theme::first())
    }

    /// The tile that holds the hero's feet at the start, as `[x, y]` from the top left.
    pub fn start(&self) -> [i32; 2] {
        self.start.pair()
    }

    /// The standing place at the exit, as `[x, y]` from the top left.
    pub fn exit(&self) -> [i32; 2] {
        self.exit.pair()
    }

    /// The tiles in the glyphs of section files, top row first, without markers. `#` is rock that
    /// nothing moves, and `+` rock that a lever or a blow can clear.
    pub fn rows(&self) -> Vec<String> {
        self.glyphs().lines()
    }

    pub(crate) fn glyphs(&self) -> Grid<char> {
        let mut glyphs = self.terrain.glyphs();
        for room in &self.rooms {
            let section = room.section();
            for part in section.parts.iter().filter(|part| part.kind != PartKind::Chance) {
                for form in (1..part.forms()).map(|form| part.tiles(&section.terrain, form as u8)) {
                    let cleared = form.positions().filter(|&at| !form.is_solid(at));
                    let cleared = cleared.map(|at| room.corner + part.area.first + at);
                    cleared.filter(|&at| self.terrain.is_solid(at)).for_each(|at| glyphs[at] = '+');
                }
            }
        }
        glyphs
    }

    #[doc(hidden)]
    pub fn build_from(
        library: &Library,
        seed: &Seed,
        depth: u32,
        theme: &'static Theme,
    ) -> Result<Floor, BuildError> {
        Floor::build_as(FloorKind::Floor, library, seed, depth, theme)
    }

    #[doc(hidden)]
    pub fn build_as(
        spec: impl Into<FloorSpec>,
        source: &dyn RoomSource,
        seed: &Seed,
        depth: u32,
        theme: &'static Theme,
    ) -> Result<Floor, BuildError> {
        let spec @ FloorSpec { kind, .. } = spec.into();
        if !DEPTHS.contains(&depth) {
            return Err(BuildError::Depth(depth));
        } else if kind == FloorKind::Hollow {
            return super::hollow::build(seed, depth, theme);
        }
        let guardian =
            crate::content::guardian_at(depth, theme).filter(|_| kind == FloorKind::Guardian);
        if guardian.is_some() || kind == FloorKind::Camp {
            return super::arena_or_camp::build(guardian, source, seed, depth, theme);
        }
        let Laid { layout, carving, picks } = source.lay_out(spec, seed, depth, theme)?;
        let planned = picks.iter().map(PlannedRoom::of).collect();
        let blueprint = Blueprint { is_turning: spec.is_turning, carving, rooms: planned };
        let room = |((cell, _), Pick { variant, choice })| {
            let may_be_shut =
                layout.drum.as_ref().is_some_and(|it| it.is_worked(cell, Direction::Up));
            Room { cell, corner: theme.kit.corner_of(cell), variant, choice, may_be_shut }
        };
        let rooms = Vec::from_iter(layout.carved().zip(picks).map(room));
        let (width, height) = theme.kit.size();
        let mut terrain = Terrain::filled(COLUMNS * width, ROWS * height, Tile::Solid);
        rooms.iter().for_each(|room| terrain.paste(&room.section().terrain, room.corner));
        if let Some(drum) = &layout.drum {
            drum.fit_hatches(Setting::default(), theme.kit, &mut terrain);
        }
        let mut populator = Populator::new(theme, depth, seed.stream(depth, "populate"));
        populator.is_den = matches!(kind, FloorKind::Den | FloorKind::Storm);
        let (start, exit) = populator.fill(&layout, &rooms);
        let blank = Floor::blank(kind, seed, depth, theme, terrain);
        let features = populator.features;
        let floor =
            Floor { layout: Some(layout), rooms, start, exit, features, blueprint, ..blank };
        // A camp of the Coil's is no part of a climb.
        Ok(if kind == FloorKind::Storm { floor } else { floor.with_encounter() })
    }

    /// Terrain alone, with no cell carved and nothing on it.
    pub(super) fn blank(
        kind: FloorKind,
        seed: &Seed,
        depth: u32,
        theme: &'static Theme,
        terrain: Terrain,
    ) -> Floor {
        let (start, exit) = Default::default();
        Floor {
            seed: seed.clone(),
            depth,
            theme,
            kind,
            layout: None,
            rooms: Vec::new(),
            terrain,
            start,
            exit,
            features: Vec::new(),
            proved: Vec::new(),
            blueprint: Blueprint::default(),
        }
    }

    /// Standing places that the proof reaches. Each section's are found once, and kept.
    pub(crate) fn reachable_places(&self) -> Vec<TilePos> {
        self.rooms
            .iter()
            .flat_map(|room| room.reachable_places().iter().map(|&at| room.corner + at))
            .chain(self.proved.iter().copied())
            .collect()
    }

    #[doc(hidden)]
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    #[doc(hidden)]
    pub fn drum(&self) -> Option<&Drum> {
        self.layout.as_ref()?.drum.as_ref()
    }

    #[doc(hidden)]
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    #[doc(hidden)]
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    #[doc(hidden)]
    pub fn features(&self) -> &[Feature] {
        &self.features
    }
}
