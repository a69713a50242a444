//! Positions and rectangles in whole canvas pixels.

use std::ops::{Add, Neg, Sub};

use super::{Area, Point, TILE_PX, TilePos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Px {
    pub x: i32,
    pub y: i32,
}

impl Px {
    pub const ZERO: Px = Px::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Px {
        Px { x, y }
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Px {
        Px::new(self.x + dx, self.y + dy)
    }

    pub const fn corner_of(tile: TilePos) -> Px {
        Px::new(tile.x * TILE_PX, tile.y * TILE_PX)
    }

    pub const fn tile(self) -> TilePos {
        TilePos::new(self.x.div_euclid(TILE_PX), self.y.div_euclid(TILE_PX))
    }
}

impl From<Point> for Px {
    fn from(point: Point) -> Px {
        Px::new(point.x.pixel(), point.y.pixel())
    }
}

impl Add for Px {
    type Output = Px;
    fn add(self, other: Px) -> Px {
        self.offset(other.x, other.y)
    }
}

impl Sub for Px {
    type Output = Px;
    fn sub(self, other: Px) -> Px {
        self + -other
    }
}

impl Neg for Px {
    type Output = Px;
    fn neg(self) -> Px {
        Px::new(-self.x, -self.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(from = "(i32, i32, i32, i32)")]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Rect {
        Rect { x, y, w, h }
    }

    pub const fn at(corner: Px, w: i32, h: i32) -> Rect {
        Rect::new(corner.x, corner.y, w, h)
    }

    pub const fn around(centre: Px, w: i32, h: i32) -> Rect {
        Rect::new(centre.x - w / 2, centre.y - h / 2, w, h)
    }

    pub const fn corner(self) -> Px {
        Px::new(self.x, self.y)
    }

    pub const fn centre(self) -> Px {
        Px::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn moved(self, by: Px) -> Rect {
        Rect::new(self.x + by.x, self.y + by.y, self.w, self.h)
    }

    /// A negative margin grows it.
    pub const fn inset(self, margin: i32) -> Rect {
        Rect::new(self.x + margin, self.y + margin, self.w - 2 * margin, self.h - 2 * margin)
    }

    pub fn contains(self, point: Px) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn overlap(self, other: Rect) -> Option<Rect> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (w, h) = (self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y);
        (w > 0 && h > 0).then_some(Rect { x, y, w, h })
    }

    /// The tiles that it touches, in reading order.
    pub fn tiles(self) -> impl Iterator<Item = TilePos> + Clone {
        let (first, last) =
            (self.corner().tile(), Px::new(self.right() - 1, self.bottom() - 1).tile());
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| TilePos::new(x, y)))
    }
}

impl From<Area> for Rect {
    fn from(area: Area) -> Rect {
        let (width, height) = area.size();
        Rect::at(Px::corner_of(area.first), width * TILE_PX, height * TILE_PX)
    }
}

impl From<(i32, i32, i32, i32)> for Rect {
    fn from((x, y, w, h): (i32, i32, i32, i32)) -> Rect {
        Rect { x, y, w, h }
    }
}
