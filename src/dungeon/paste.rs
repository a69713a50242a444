//! Which section goes in which cell.

use std::sync::Arc;

use rand::{RngExt, seq::IndexedRandom};

use super::{FloorKind, FloorSpec, Layout, Library, Room, library::Form};
use crate::{
    base::{Direction, Openings, Seed, Stream, TilePos},
    content::Theme,
};

/// The first floor's wheel is at most this many rooms from the start.
const WHEEL_WITHIN_ROOMS: u16 = 3;
/// Most layouts have a cell for that wheel, unless the library has hardly any wheels.
const LAYOUTS_FOR_A_WHEEL: usize = 50;

/// Its library must cover the floor.
pub(super) struct Paster<'a> {
    pub library: &'a Library,
    pub theme: &'a Theme,
    pub depth: u32,
    pub spec: FloorSpec,
}

impl Paster<'_> {
    /// A layout, and a room for each of its carved cells.
    pub fn lay_out(&self, seed: &Seed) -> Option<(Layout, Vec<Room>)> {
        let carving = &mut seed.stream(self.depth, "layout");
        let mut carve = || match self.spec {
            FloorSpec { kind: FloorKind::Storm, .. } => Some(Layout::lane()),
            FloorSpec { is_turning: true, .. } => Layout::carve_turning(self.depth, carving),
            _ => Layout::carve(self.depth, carving),
        };
        let wants_wheel = (self.spec, self.depth) == (FloorKind::Floor.into(), 1)
            && Openings::every_set().any(|set| self.has_wheel(set));
        let (mut layout, mut wheel_cells) = (carve()?, Vec::new());
        for _ in (0..LAYOUTS_FOR_A_WHEEL).take_while(|_| wants_wheel) {
            wheel_cells = self.cells_for_a_wheel(&layout);
            if !wheel_cells.is_empty() {
                break;
            }
            layout = carve()?;
        }
        let rooms = self.choose_rooms(&layout, &wheel_cells, &mut seed.stream(self.depth, "paste"));
        Some((layout, rooms))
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
    ) -> Vec<Room> {
        let Paster { library, theme, depth, spec } = *self;
        let wheel_cell = wheel_cells.choose(random).copied();
        let (mut moving, mut used) = (Vec::new(), Vec::new());
        let room = |(cell, openings): (TilePos, _)| {
            let drum = layout.drum.as_ref();
            let keeps_still =
                Direction::ALL.into_iter().any(|way| moving.contains(&cell.step(way)))
                    || drum.is_some_and(|drum| drum.winches.iter().any(|winch| winch.room == cell));
            let fits = |form: &Form| form.fits_turning || drum.is_none();
            let suits = |form: &Form| {
                fits(form)
                    && match form.section.moves() {
                        _ if Some(cell) == wheel_cell => form.section.has_wheel(),
                        true => !keeps_still,
                        false => keeps_still || !spec.favours_moving_rooms,
                    }
            };
            let mut best = |of_pack: bool| {
                let mut choose = |wanted: &dyn Fn(&Form) -> bool| {
                    let wanted = |form: &Form| form.is_of_pack == of_pack && wanted(form);
                    library.choose((theme, depth), openings, &used, wanted, random)
                };
                choose(&suits).or_else(|| choose(&fits))
            };
            let form: &Arc<Form> = (library.has_pack().then(|| best(true)).flatten())
                .or_else(|| best(false))
                .expect("the library covers every set of openings");
            used.push(form.number);
            moving.extend(form.section.moves().then_some(cell));
            Room {
                cell,
                corner: theme.kit.corner_of(cell),
                form: Arc::clone(form),
                choice: random.random_range(0..form.choices()),
                may_be_shut: drum.is_some_and(|drum| drum.is_worked(cell, Direction::Up)),
            }
        };
        // The wheel goes first, or the only one that fits might be used already.
        let mut cells = Vec::from_iter(layout.carved());
        cells.sort_by_key(|&(cell, _)| Some(cell) != wheel_cell);
        let mut rooms = Vec::from_iter(cells.into_iter().map(room));
        rooms.sort_by_key(|room| (room.cell.y, room.cell.x));
        rooms
    }
}
