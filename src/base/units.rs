//! Lengths and times. All play is in integers, so that it is the same on every machine.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub as Subtract};

use serde::{Deserialize, Serialize};

use super::TilePos;

/// A span of game time.
pub type Ticks = u32;

pub const TICKS_PER_SECOND: Ticks = 60;
pub const TILE_PX: i32 = 16;
pub const TILE: Sub = px(TILE_PX);
const SUBS_PER_PX: i32 = 256;

/// As 4:07, or 1:04:07.
pub fn clock_time(ticks: impl Into<u64>) -> String {
    let seconds = ticks.into() / u64::from(TICKS_PER_SECOND);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A length in 256ths of a pixel. A speed is the length covered in one tick.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

    pub fn length(self) -> Sub {
        Sub((i64::from(self.x.0).pow(2) + i64::from(self.y.0).pow(2)).isqrt() as i32)
    }

    /// Its length across and up or down, added: a cheap measure of nearness.
    pub fn steps(self) -> Sub {
        self.x.abs() + self.y.abs()
    }

    pub fn with_length(self, length: Sub) -> Point {
        let own = i64::from(self.length().0.max(1));
        let scaled = |part: Sub| Sub((i64::from(part.0) * i64::from(length.0) / own) as i32);
        Point::new(scaled(self.x), scaled(self.y))
    }

    pub fn at_most(self, length: Sub) -> Point {
        if self.length() > length { self.with_length(length) } else { self }
    }

    /// The point `step` of `steps` round a circle, near enough, with no trigonometry.
    pub fn on_circle(step: u32, steps: u32, radius: Sub) -> Point {
        let zigzag = |quarters: u32| {
            let turned = ((step * 4 + quarters * steps) % (steps * 4)) as i32;
            px((turned - 2 * steps as i32).abs() - steps as i32)
        };
        Point::new(zigzag(0), zigzag(3)).with_length(radius)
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

/// A box in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub left: Sub,
    pub right: Sub,
    pub top: Sub,
    pub bottom: Sub,
}

impl Bounds {
    pub fn of(feet: Point, Size { half_width, height }: Size) -> Bounds {
        Bounds {
            left: feet.x - half_width,
            right: feet.x + half_width,
            top: feet.y - height,
            bottom: feet.y,
        }
    }

    pub fn grown(self, margin: Sub) -> Bounds {
        let Bounds { left, right, top, bottom } = self;
        Bounds {
            left: left - margin,
            right: right + margin,
            top: top - margin,
            bottom: bottom + margin,
        }
    }

    pub fn centre(self) -> Point {
        Point::new(self.left + self.right, self.top + self.bottom) / 2
    }

    pub fn overlaps(self, other: Bounds) -> bool {
        (self.left.0 < other.right.0)
            & (other.left.0 < self.right.0)
            & (self.top.0 < other.bottom.0)
            & (other.top.0 < self.bottom.0)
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
