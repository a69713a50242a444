//! A rectangle of tiles.

use super::{Grid, TilePos};

/// Both corners are part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: TilePos,
    pub last: TilePos,
}

impl Area {
    pub fn between(a: TilePos, b: TilePos) -> Area {
        Area { first: a, last: a }.holding(b)
    }

    pub fn at(first: TilePos, (width, height): (i32, i32)) -> Area {
        Area { first, last: first.offset(width - 1, height - 1) }
    }

    pub fn all_of<T>(grid: &Grid<T>) -> Area {
        Area::at(TilePos::default(), (grid.width(), grid.height()))
    }

    pub fn size(self) -> (i32, i32) {
        (self.last - self.first).offset(1, 1).into()
    }

    pub fn moved(self, by: TilePos) -> Area {
        Area { first: self.first + by, last: self.last + by }
    }

    /// With this many more tiles on each side.
    pub fn grown(self, tiles: i32) -> Area {
        Area { first: self.first.offset(-tiles, -tiles), last: self.last.offset(tiles, tiles) }
    }

    /// The least area that also has this tile.
    #[inline]
    pub fn holding(self, at: TilePos) -> Area {
        Area {
            first: TilePos::new(self.first.x.min(at.x), self.first.y.min(at.y)),
            last: TilePos::new(self.last.x.max(at.x), self.last.y.max(at.y)),
        }
    }

    pub fn overlap(self, other: Area) -> Option<Area> {
        let first = TilePos::new(self.first.x.max(other.first.x), self.first.y.max(other.first.y));
        let last = TilePos::new(self.last.x.min(other.last.x), self.last.y.min(other.last.y));
        (first.x <= last.x && first.y <= last.y).then_some(Area { first, last })
    }

    pub fn contains(self, at: TilePos) -> bool {
        (self.first.x..=self.last.x).contains(&at.x) && (self.first.y..=self.last.y).contains(&at.y)
    }

    pub fn covers(self, other: Area) -> bool {
        self.overlap(other) == Some(other)
    }

    pub fn nearest(self, to: TilePos) -> TilePos {
        TilePos::new(to.x.clamp(self.first.x, self.last.x), to.y.clamp(self.first.y, self.last.y))
    }

    /// The tile in the middle, or the one above and to the left of it.
    pub fn middle(self) -> TilePos {
        TilePos::new((self.first.x + self.last.x) / 2, (self.first.y + self.last.y) / 2)
    }

    /// In reading order.
    pub fn tiles(self) -> impl Iterator<Item = TilePos> + Clone {
        (self.first.y..=self.last.y)
            .flat_map(move |y| (self.first.x..=self.last.x).map(move |x| TilePos::new(x, y)))
    }
}

impl<T: PartialEq> Grid<T> {
    /// Whether two grids of one size agree within an area, which may hang over their edge.
    pub fn is_alike_in(&self, area: Area, other: &Grid<T>) -> bool {
        let Some(Area { first, last }) = area.overlap(Area::all_of(self)) else { return true };
        let (rows, columns) =
            (self.rows().zip(other.rows()), first.x as usize..last.x as usize + 1);
        let mut within = rows.take(last.y as usize + 1).skip(first.y as usize);
        within.all(|(own, other)| own[columns.clone()] == other[columns.clone()])
    }
}

impl<T: Clone> Grid<T> {
    /// A copy of an area that lies within the grid.
    pub fn cropped(&self, area: Area) -> Grid<T> {
        let (width, height) = area.size();
        Grid::from_fn(width, height, |at| self[area.first + at].clone())
    }
}
