//! Lengths and times. All play is in integers, so that it is the same on every machine.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub as Subtract};

use super::TilePos;

/// A span of game time.
pub type Ticks = u32;

pub const TICKS_PER_SECOND: Ticks = 60;
pub const TILE_PX: i32 = 16;
pub const TILE: Sub = px(TILE_PX);
const SUBS_PER_PX: i32 = 256;

/// A length in 256ths of a pixel. A speed is the length covered in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sub(pub i32);

pub const fn px(pixels: i32) -> Sub {
    Sub(pixels * SUBS_PER_PX)
}

impl Sub {
    pub const ZERO: Sub = Sub(0);
    /// The shortest length. Boxes exclude their right and bottom edges by this much.
    pub const HAIR: Sub = Sub(1);

    /// The pixel that holds this coordinate.
    pub const fn pixel(self) -> i32 {
        self.0.div_euclid(SUBS_PER_PX)
    }

    /// The tile row or column that holds this coordinate.
    pub const fn tile(self) -> i32 {
        self.0 >> TILE.0.trailing_zeros()
    }

    pub const fn abs(self) -> Sub {
        Sub(self.0.abs())
    }

    pub const fn signum(self) -> i32 {
        self.0.signum()
    }

    /// Moves toward `goal` by at most `step`.
    pub fn approach(self, goal: Sub, step: Sub) -> Sub {
        self + (goal - self).max(-step).min(step)
    }
}

/// A position or a velocity. Y grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: Sub,
    pub y: Sub,
}

impl Point {
    pub const ZERO: Point = Point::new(Sub::ZERO, Sub::ZERO);

    pub const fn new(x: Sub, y: Sub) -> Point {
        Point { x, y }
    }

    pub const fn tile(self) -> TilePos {
        TilePos::new(self.x.tile(), self.y.tile())
    }

    /// The tile that holds feet at this point: the one above the ground, when they stand on it.
    pub fn feet_tile(self) -> TilePos {
        self.above(Sub::HAIR).tile()
    }

    pub fn above(self, height: Sub) -> Point {
        Point::new(self.x, self.y - height)
    }

    pub fn beside(self, offset: Sub) -> Point {
        Point::new(self.x + offset, self.y)
    }
}

/// The box of something that is placed by the middle of its bottom edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub half_width: Sub,
    pub height: Sub,
}

impl Size {
    pub const fn from_px(width: i32, height: i32) -> Size {
        Size { half_width: Sub(px(width).0 / 2), height: px(height) }
    }
}

macro_rules! arithmetic {
    ($type:ident: $($field:tt),+) => {
        impl Add for $type {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self { $($field: self.$field + other.$field),+ }
            }
        }
        impl AddAssign for $type {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }
        impl Subtract for $type {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self { $($field: self.$field - other.$field),+ }
            }
        }
        impl Neg for $type {
            type Output = Self;
            fn neg(self) -> Self {
                Self { $($field: -self.$field),+ }
            }
        }
        impl Mul<i32> for $type {
            type Output = Self;
            fn mul(self, factor: i32) -> Self {
                Self { $($field: self.$field * factor),+ }
            }
        }
        impl Div<i32> for $type {
            type Output = Self;
            fn div(self, divisor: i32) -> Self {
                Self { $($field: self.$field / divisor),+ }
            }
        }
    };
}

arithmetic!(Sub: 0);
arithmetic!(Point: x, y);
arithmetic!(TilePos: x, y);
