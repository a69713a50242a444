//! Where something large would fit on the back wall of one room.

use crate::base::{Grid, Px, Rect, TILE_PX, TilePos};

/// Counts the tiles of a kind in any part of a room, in constant time.
pub(super) struct Tally {
    first: TilePos,
    /// How many lie above and to the left of each corner of a tile.
    sums: Grid<i32>,
}

impl Tally {
    pub fn of(room: Rect, counts: impl Fn(TilePos) -> bool) -> Tally {
        let first = room.corner().tile();
        let mut sums = Grid::filled(room.w / TILE_PX + 1, room.h / TILE_PX + 1, 0);
        for tile in room.tiles() {
            let at = tile.offset(-first.x, -first.y);
            sums[at.offset(1, 1)] =
                i32::from(counts(tile)) + sums[at.offset(1, 0)] + sums[at.below()] - sums[at];
        }
        Tally { first, sums }
    }

    /// Of the tiles that `area` touches. It must lie in the room.
    pub fn within(&self, area: Rect) -> i32 {
        let beyond = Px::new(area.right() - 1, area.bottom() - 1).offset(TILE_PX, TILE_PX);
        let [from, to] = [area.corner(), beyond]
            .map(|corner| corner.tile().offset(-self.first.x, -self.first.y));
        self.sums[to] + self.sums[from]
            - self.sums[TilePos::new(from.x, to.y)]
            - self.sums[TilePos::new(to.x, from.y)]
    }

    pub fn percent_of(&self, area: Rect) -> i32 {
        let span = |from: i32, to: i32| (to + TILE_PX - 1) / TILE_PX - from / TILE_PX;
        self.within(area) * 100 / (span(area.x, area.right()) * span(area.y, area.bottom()))
    }
}

/// Each place in a room for something of this size, with its bottom left on the corner of a tile.
pub(super) fn places(room: Rect, size: Px) -> impl Iterator<Item = Rect> {
    room.tiles()
        .map(move |tile| Rect::at(Px::corner_of(tile.below()).offset(0, -size.y), size.x, size.y))
        .filter(move |area| area.y >= room.y && area.right() <= room.right())
}
