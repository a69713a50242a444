//! The four directions, and sets of them.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all(serialize = "lowercase"))]
pub enum Direction {
    #[serde(alias = "left", alias = "LEFT")]
    Left,
    #[serde(alias = "right", alias = "RIGHT")]
    Right,
    #[serde(alias = "up", alias = "UP")]
    Up,
    #[serde(alias = "down", alias = "DOWN")]
    Down,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub const fn opposite(self) -> Direction {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    pub const fn mirrored(self) -> Direction {
        match self {
            Self::Left | Self::Right => self.opposite(),
            Self::Up | Self::Down => self,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The way that something faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    #[serde(alias = "left", alias = "LEFT")]
    Left,
    #[default]
    #[serde(alias = "right", alias = "RIGHT")]
    Right,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Left, Side::Right];

    pub const fn of(sign: i32) -> Option<Side> {
        match sign {
            ..0 => Some(Side::Left),
            0 => None,
            1.. => Some(Side::Right),
        }
    }

    pub const fn sign(self) -> i32 {
        match self {
            Side::Left => -1,
            Side::Right => 1,
        }
    }

    pub const fn opposite(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }
}

/// The four flags of a cell, or the doors of a section.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Openings(u8);

impl Openings {
    pub const NONE: Openings = Openings(0);

    /// The 15 sets that a carved cell can have.
    pub fn every_set() -> impl Iterator<Item = Openings> {
        (1..16).map(Openings)
    }

    pub const fn has(self, direction: Direction) -> bool {
        self.0 & 1 << direction as u8 != 0
    }

    pub const fn with(self, direction: Direction) -> Openings {
        Openings(self.0 | 1 << direction as u8)
    }

    pub const fn toggled(self, direction: Direction) -> Openings {
        Openings(self.0 ^ 1 << direction as u8)
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.has(direction))
    }

    pub fn mirrored(self) -> Openings {
        self.iter().map(Direction::mirrored).collect()
    }
}

impl FromIterator<Direction> for Openings {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Openings {
        directions.into_iter().fold(Openings::NONE, Openings::with)
    }
}

impl fmt::Display for Openings {
    /// As a section file spells it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:?}", self.iter().collect::<Vec<_>>()))
    }
}
