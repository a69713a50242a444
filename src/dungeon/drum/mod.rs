//! A floor that turns: its rings, their stops and its winches.
//!
//! A room is named by the cell that it has as the floor begins, wherever its ring has taken it since.

mod cell_set;
mod reach;
mod winding;

pub use cell_set::CellSet;
pub use reach::Turn;

use super::{COLUMNS, ROWS};
use crate::{
    base::{Direction, Grid, Openings, Side, TilePos},
    content::{Kit, Terrain, Tile, door_tiles},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drum {
    /// For each direction, the rooms that open that way.
    flags: [CellSet; 4],
    pub rings: Vec<Ring>,
    pub winches: Vec<Winch>,
    /// A room that only one stop leads to.
    pub vault: Option<TilePos>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ring {
    pub row: i32,
    /// In columns to the right of where it began. They rise from 0, and come round.
    pub stops: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Winch {
    pub room: TilePos,
    /// The row that it turns.
    pub ring: i32,
}

/// The stop at which each row rests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setting([u8; ROWS as usize]);

impl Setting {
    pub fn stop(self, row: i32) -> i32 {
        self.0.get(row as usize).map_or(0, |&stop| stop.into())
    }

    pub fn with(mut self, row: i32, stop: i32) -> Setting {
        self.0[row as usize] = stop.rem_euclid(COLUMNS) as u8;
        self
    }

    pub fn cell_of(self, room: TilePos) -> TilePos {
        TilePos::new((room.x + self.stop(room.y)).rem_euclid(COLUMNS), room.y)
    }

    pub fn room_in(self, cell: TilePos) -> TilePos {
        TilePos::new((cell.x - self.stop(cell.y)).rem_euclid(COLUMNS), cell.y)
    }

    fn moved(self, set: CellSet, side: Side) -> CellSet {
        let turned = (0..ROWS).filter(|&row| self.stop(row) != 0);
        turned.fold(set, |set, row| set.with_row_moved(row, self.stop(row) * side.sign()))
    }
}

impl Drum {
    /// With no ring that turns yet.
    pub fn of(cells: &Grid<Openings>) -> Drum {
        let opening = |way| cells.positions().filter(|&cell| cells[cell].has(way)).collect();
        Drum {
            flags: Direction::ALL.map(opening),
            rings: Vec::new(),
            winches: Vec::new(),
            vault: None,
        }
    }

    pub fn cells(&self) -> Grid<Openings> {
        Grid::from_fn(COLUMNS, ROWS, |room| self.openings(room))
    }

    pub fn rooms(&self) -> CellSet {
        self.flags.into_iter().fold(CellSet::NONE, |all, some| all | some)
    }

    pub fn openings(&self, room: TilePos) -> Openings {
        Direction::ALL.into_iter().filter(|&way| self.opens(room, way)).collect()
    }

    fn opens(&self, room: TilePos, way: Direction) -> bool {
        self.flags[way as usize].has(room)
    }

    /// The room that an opening leads to, unless it is shut.
    pub fn beyond(&self, setting: Setting, room: TilePos, way: Direction) -> Option<TilePos> {
        let far = setting.room_in(setting.cell_of(room).step(way));
        (self.opens(room, way) && self.opens(far, way.opposite())).then_some(far)
    }

    /// Each Up and Down opening of some rooms that meets rock.
    pub fn shut_shafts(
        &self,
        setting: Setting,
        rooms: CellSet,
    ) -> impl Iterator<Item = (TilePos, Direction)> {
        let shafts = [Direction::Up, Direction::Down].into_iter().flat_map(move |way| {
            (self.flags[way as usize] & rooms).iter().map(move |room| (room, way))
        });
        shafts.filter(move |&(room, way)| self.beyond(setting, room, way).is_none())
    }

    /// Makes each hatch that meets rock solid, as the proof has it, and each other one platforms.
    /// A shut Up door needs nothing: what lies over it is rock already.
    pub fn fit_hatches(&self, setting: Setting, kit: Kit, terrain: &mut Terrain) {
        let hatch = door_tiles(kit, Direction::Down);
        for room in self.flags[Direction::Down as usize].iter() {
            let is_open = self.beyond(setting, room, Direction::Down).is_some();
            for &at in &hatch {
                terrain[kit.corner_of(setting.cell_of(room)) + at] =
                    if is_open { Tile::Platform } else { Tile::Solid };
            }
        }
    }

    /// Whether a room has an Up or Down opening that a turn can shut.
    pub fn is_worked(&self, room: TilePos, way: Direction) -> bool {
        self.opens(room, way)
            && self.rings.iter().any(|ring| [room.y, room.step(way).y].contains(&ring.row))
    }

    /// To the right is to the ring's next stop, and to the left is to the one before.
    pub fn turned(&self, setting: Setting, row: i32, side: Side) -> Setting {
        let Some(Ring { stops, .. }) = self.ring(row) else { return setting };
        let now = stops.iter().position(|&stop| stop == setting.stop(row)).unwrap_or(0) as i32;
        setting.with(row, stops[(now + side.sign()).rem_euclid(stops.len() as i32) as usize])
    }

    pub fn ring(&self, row: i32) -> Option<&Ring> {
        self.rings.iter().find(|ring| ring.row == row)
    }

    /// Whether a row can rest at a stop with no two rooms parted that share a door.
    pub fn may_rest(&self, row: i32, stop: i32) -> bool {
        !self.opens(TilePos::new(COLUMNS - 1 - stop, row), Direction::Right)
    }
}
