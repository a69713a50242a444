//! Which section goes in which cell.

use std::sync::Arc;

use rand::{RngExt, seq::IndexedRandom};

use super::{Layout, Library, Room, library::Form};
use crate::{
    base::{Direction, Stream, TilePos},
    content::{Section, Theme},
};

/// The first floor's wheel is at most this many rooms from the start.
const WHEEL_WITHIN_ROOMS: u16 = 3;

/// The cells on a shortest way to the exit, and near the start, for which the library has a wheel.
pub(super) fn cells_for_a_wheel(
    layout: &Layout,
    library: &Library,
    floor: (&Theme, u32),
) -> Vec<TilePos> {
    let (from_start, from_exit) = (layout.distances(layout.start), layout.distances(layout.exit));
    let is_early = |cell: TilePos| {
        let steps = from_start[cell]
            .zip(from_exit[cell])
            .filter(|(early, _)| (1..=WHEEL_WITHIN_ROOMS).contains(early));
        steps.is_some_and(|(early, late)| Some(early + late) == from_start[layout.exit])
    };
    let cells = layout
        .carved()
        .filter(|&(cell, openings)| is_early(cell) && library.has_wheel(floor, openings));
    cells.map(|(cell, _)| cell).collect()
}

/// A room for each carved cell. One of `wheel_cells` gets a wheel, and no two rooms that move lie side by side,
/// as far as the library allows.
pub(super) fn choose_rooms(
    layout: &Layout,
    library: &Library,
    floor @ (theme, _): (&Theme, u32),
    wheel_cells: &[TilePos],
    random: &mut Stream,
) -> Vec<Room> {
    let wheel_cell = wheel_cells.choose(random).copied();
    let (mut moving, mut used) = (Vec::new(), Vec::new());
    let room = |(cell, openings): (TilePos, _)| {
        let is_flanked = Direction::ALL.into_iter().any(|way| moving.contains(&cell.step(way)));
        let suits = |section: &Section| {
            if Some(cell) == wheel_cell {
                section.has_wheel()
            } else {
                !is_flanked || !section.moves()
            }
        };
        let form: &Arc<Form> = (library.choose(floor, openings, &used, suits, random))
            .or_else(|| library.choose(floor, openings, &used, |_| true, random))
            .expect("the library covers every set of openings");
        used.push(form.number);
        moving.extend(form.section.moves().then_some(cell));
        let (width, height) = theme.kit.size();
        let corner = TilePos::new(cell.x * width, cell.y * height);
        Room {
            cell,
            corner,
            form: Arc::clone(form),
            choice: random.random_range(0..form.choices()),
        }
    };
    // The wheel goes first, or the only one that fits might be used already.
    let mut cells = Vec::from_iter(layout.carved());
    cells.sort_by_key(|&(cell, _)| Some(cell) != wheel_cell);
    let mut rooms = Vec::from_iter(cells.into_iter().map(room));
    rooms.sort_by_key(|room| (room.cell.y, room.cell.x));
    rooms
}
