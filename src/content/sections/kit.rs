//! The sizes that sections come in.

use std::fmt;

use serde::Deserialize;

use crate::base::{Area, TilePos};

/// The sections of one size, which themes share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Kit {
    Halls,
    Shafts,
    Galleries,
}

impl Kit {
    pub const ALL: [Kit; 3] = [Kit::Halls, Kit::Shafts, Kit::Galleries];

    /// Width and height, in tiles.
    pub const fn size(self) -> (i32, i32) {
        match self {
            Kit::Halls => (24, 16),
            Kit::Shafts => (18, 22),
            Kit::Galleries => (32, 14),
        }
    }

    pub fn of_size(size: (i32, i32)) -> Option<Kit> {
        Kit::ALL.into_iter().find(|kit| kit.size() == size)
    }

    /// Each with its size, for a message.
    pub fn names() -> String {
        Kit::ALL.map(|kit| kit.to_string()).join(", ")
    }

    /// The floor's tile at the top left of a cell.
    pub const fn corner_of(self, cell: TilePos) -> TilePos {
        TilePos::new(cell.x * self.size().0, cell.y * self.size().1)
    }

    /// The floor's tiles in a cell.
    pub fn area_of(self, cell: TilePos) -> Area {
        Area::at(self.corner_of(cell), self.size())
    }
}

impl fmt::Display for Kit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = self.size();
        write!(f, "{self:?} ({width}x{height})")
    }
}
