//! Which section goes in which cell.

use std::sync::Arc;

use rand::{RngExt, seq::IndexedRandom};

use super::{BuildError, FloorKind, FloorSpec, Layout, Library, library::Variant};
use crate::{
    base::{Direction, Openings, Seed, Stream, TilePos},
    content::{Role, Theme},
};

/// The first floor's wheel is at most this many rooms from the start.
const WHEEL_WITHIN_ROOMS: u16 = 3;
/// Most layouts have a cell for that wheel, unless the library has hardly any wheels.
const LAYOUTS_FOR_A_WHEEL: u8 = 50;

/// Where a floor gets its rooms.
pub trait RoomSource {
    /// One with too few rooms that are fit to turn still gives a climb.
    fn can_turn(&self, depth: u32, theme: &Theme) -> bool;

    fn lay_out(
        &self,
        spec: FloorSpec,
        seed: &Seed,
        depth: u32,
        theme: &Theme,
    ) -> Result<Laid, BuildError>;

    /// An arena or a camp.
    fn lone_room(
        &self,
        role: Role,
        seed: &Seed,
        depth: u32,
        theme: &Theme,
    ) -> Result<Pick, BuildError>;
}

/// A layout, and a room for each of its carved cells, in their order.
pub struct Laid {
    pub(super) layout: Layout,
    /// Which of the seed's [`carvings`] it is.
    pub(super) carving: u8,
    pub(super) picks: Vec<Pick>,
}

/// A section, and one choice of its chance forms.
pub struct Pick {
    pub(super) variant: Arc<Variant>,
    pub(super) choice: usize,
}

impl Pick {
    fn any_choice(variant: &Arc<Variant>, random: &mut Stream) -> Pick {
        Pick { variant: Arc::clone(variant), choice: random.random_range(0..variant.choices()) }
    }
}

impl RoomSource for Library {
    fn can_turn(&self, depth: u32, theme: &Theme) -> bool {
        self.covers(theme, depth, true).is_ok()
    }

    fn lay_out(
        &self,
        spec: FloorSpec,
        seed: &Seed,
        depth: u32,
        theme: &Theme,
    ) -> Result<Laid, BuildError> {
        self.covers(theme, depth, spec.is_turning)?;
        Paster { library: self, theme, depth, spec }.lay_out(seed).ok_or(BuildError::NoLayout)
    }

    fn lone_room(
        &self,
        role: Role,
        seed: &Seed,
        depth: u32,
        theme: &Theme,
    ) -> Result<Pick, BuildError> {
        let random = &mut seed.stream(depth, "paste");
        Ok(Pick::any_choice(self.choose_lone(role, theme, depth, random)?, random))
    }
}

/// The layouts that a seed gives a floor, one after another.
pub(super) fn carvings(spec: FloorSpec, seed: &Seed, depth: u32) -> impl Iterator<Item = Layout> {
    let mut random = seed.stream(depth, "layout");
    std::iter::from_fn(move || match spec {
        FloorSpec { kind: FloorKind::Storm, .. } => Some(Layout::lane()),
        FloorSpec { is_turning: true, .. } => Layout::carve_turning(depth, &mut random),
        _ => Layout::carve(depth, &mut random),
    })
}

/// Its library must cover the floor.
struct Paster<'a> {
    library: &'a Library,
    theme: &'a Theme,
    depth: u32,
    spec: FloorSpec,
}

impl Paster<'_> {
    fn lay_out(&self, seed: &Seed) -> Option<Laid> {
        let mut layouts = carvings(self.spec, seed, self.depth);
        let wants_wheel = (self.spec, self.depth) == (FloorKind::Floor.into(), 1)
            && Openings::every_set().any(|set| self.has_wheel(set));
        let (mut layout, mut carving, mut wheel_cells) = (layouts.next()?, 0, Vec::new());
        while wants_wheel && carving < LAYOUTS_FOR_A_WHEEL {
            wheel_cells = self.cells_for_a_wheel(&layout);
            if !wheel_cells.is_empty() {
                break;
            }
            (layout, carving) = (layouts.next()?, carving + 1);
        }
        let picks = self.choose_rooms(&layout, &wheel_cells, &mut seed.stream(self.depth, "paste"));
        Some(Laid { layout, carving, picks })
    }

    fn has_wheel(&self, openings: Openings) -> bool {
        self.library.has_wheel((self.theme, self.depth), openings)
    }

    /// Those on a shortest way to the exit, and near the start, for which the library has a wheel.
    fn cells_for_a_wheel(&self, layout: &Layout) -> Vec<TilePos> {
        let (from_start, from_exit) =
            (layout.distances(layout.start), layout.distances(layout.exit));
        let is_early = |cell: TilePos| {
            let steps = from_start[cell]
                .zip(from_exit[cell])
                .filter(|(early, _)| (1..=WHEEL_WITHIN_ROOMS).contains(early));
            steps.is_some_and(|(early, late)| Some(early + late) == from_start[layout.exit])
        };
        let cells =
            layout.carved().filter(|&(cell, openings)| is_early(cell) && self.has_wheel(openings));
        cells.map(|(cell, _)| cell).collect()
    }

    /// One of `wheel_cells` gets a wheel, and no two rooms that move lie side by side, as far as the library allows.
    /// A winch's room keeps still, so that it has one thing to pull. A pack's rooms come before all that.
    fn choose_rooms(
        &self,
        layout: &Layout,
        wheel_cells: &[TilePos],
        random: &mut Stream,
    ) -> Vec<Pick> {
        let Paster { library, theme, depth, spec } = *self;
        let wheel_cell = wheel_cells.choose(random).copied();
        let (mut moving, mut used) = (Vec::new(), Vec::new());
        let room = |(cell, openings): (TilePos, _)| {
            let drum = layout.drum.as_ref();
            let keeps_still =
                Direction::ALL.into_iter().any(|way| moving.contains(&cell.step(way)))
                    || drum.is_some_and(|drum| drum.winches.iter().any(|winch| winch.room == cell));
            let fits = |variant: &Variant| variant.fits_turning || drum.is_none();
            let suits = |variant: &Variant| {
                fits(variant)
                    && match variant.section.moves() {
                        _ if Some(cell) == wheel_cell => variant.section.has_wheel(),
                        true => !keeps_still,
                        false => keeps_still || !spec.favours_moving_rooms,
                    }
            };
            let mut best = |of_pack: bool| {
                let mut choose = |wanted: &dyn Fn(&Variant) -> bool| {
                    let wanted =
                        |variant: &Variant| variant.is_of_pack == of_pack && wanted(variant);
                    library.choose((theme, depth), openings, &used, wanted, random)
                };
                choose(&suits).or_else(|| choose(&fits))
            };
            let variant: &Arc<Variant> = (library.has_pack().then(|| best(true)).flatten())
                .or_else(|| best(false))
                .expect("the library covers every set of openings");
            used.push(variant.number);
            moving.extend(variant.section.moves().then_some(cell));
            (cell, Pick::any_choice(variant, random))
        };
        // The wheel goes first, or the only one that fits might be used already.
        let mut cells = Vec::from_iter(layout.carved());
        cells.sort_by_key(|&(cell, _)| Some(cell) != wheel_cell);
        let mut rooms = Vec::from_iter(cells.into_iter().map(room));
        rooms.sort_by_key(|(cell, _)| (cell.y, cell.x));
        rooms.into_iter().map(|(_, pick)| pick).collect()
    }
}
