//! A set of cells of the array, as the bits of one number, so that a flood is a few shifts.

use std::ops::{BitAnd, BitOr, Sub};

use crate::{
    base::TilePos,
    dungeon::{COLUMNS, ROWS},
};

const ROW: u64 = (1 << COLUMNS) - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(u64);

impl CellSet {
    pub const NONE: CellSet = CellSet(0);
    pub const ALL: CellSet = CellSet((1 << (COLUMNS * ROWS)) - 1);

    /// Empty if the cell is outside the array.
    pub fn of(cell: TilePos) -> CellSet {
        let is_inside = (0..COLUMNS).contains(&cell.x) && (0..ROWS).contains(&cell.y);
        CellSet(if is_inside { 1 << (cell.y * COLUMNS + cell.x) } else { 0 })
    }

    pub fn has(self, cell: TilePos) -> bool {
        self.meets(CellSet::of(cell))
    }

    pub fn meets(self, other: CellSet) -> bool {
        self & other != CellSet::NONE
    }

    pub fn covers(self, other: CellSet) -> bool {
        self & other == other
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = TilePos> {
        std::iter::from_fn(move || {
            let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as i32)?;
            self.0 &= self.0 - 1;
            Some(TilePos::new(bit % COLUMNS, bit / COLUMNS))
        })
    }

    /// With one row moved right, and what leaves it brought in at the left.
    pub(super) fn with_row_moved(self, row: i32, columns: i32) -> CellSet {
        let (first, columns) = (row * COLUMNS, columns.rem_euclid(COLUMNS));
        let old = self.0 >> first & ROW;
        let new = (old << columns | old >> (COLUMNS - columns)) & ROW;
        CellSet(self.0 ^ (old ^ new) << first)
    }

    /// With all that lies one door away. Each door is given by the cell at its left, or above it.
    pub(super) fn spread(self, side_doors: CellSet, shafts: CellSet) -> CellSet {
        let through = |doors: u64, step| (self.0 & doors) << step | self.0 >> step & doors;
        CellSet(self.0 | through(side_doors.0, 1) | through(shafts.0, COLUMNS))
    }

    pub(super) fn one_row_up(self) -> CellSet {
        CellSet(self.0 >> COLUMNS)
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    fn bitor(self, other: CellSet) -> CellSet {
        CellSet(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    fn bitand(self, other: CellSet) -> CellSet {
        CellSet(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = CellSet;

    fn sub(self, other: CellSet) -> CellSet {
        CellSet(self.0 & !other.0)
    }
}

impl FromIterator<TilePos> for CellSet {
    fn from_iter<I: IntoIterator<Item = TilePos>>(cells: I) -> CellSet {
        cells.into_iter().map(CellSet::of).fold(CellSet::NONE, CellSet::bitor)
    }
}
