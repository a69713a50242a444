//! A floor of one room.

use super::{COLUMNS, Floor, FloorKind, ROWS, Room, library::Variant, populate::Populator};
use crate::{
    base::{Direction, Seed, TilePos},
    content::{Section, Terrain, Theme, Tile, door_tiles},
};

const CELL: TilePos = TilePos::new(1, 1);
const PORCH_TILES: i32 = 3;

impl Floor {
    /// To try a section by itself, sound or not: with a porch outside each door, an enemy at each
    /// marker, and no exit. `start` is a tile of the section. Chance parts have their first form.
    #[doc(hidden)]
    pub fn of_one(
        section: &Section,
        theme: &'static Theme,
        seed: &Seed,
        depth: u32,
        start: TilePos,
    ) -> Floor {
        let mut floor = Floor::bare_room(section, theme, seed, depth);
        let (room, (width, height)) = (&floor.rooms[0], section.kit.size());
        for way in section.openings.iter().filter(|&way| way != Direction::Up) {
            for mut at in door_tiles(section.kit, way) {
                for _ in 0..PORCH_TILES - i32::from(way == Direction::Down) {
                    at = at.step(way);
                    floor.terrain[room.corner + at] = Tile::Air;
                }
            }
        }
        let mut populator = Populator::new(theme, depth, seed.stream(depth, "populate"));
        populator.furnish(room, false);
        populator.add_enemies(room, true);
        Floor {
            start: room.corner + start,
            exit: TilePos::new(-width, -height),
            features: populator.features,
            ..floor
        }
    }

    /// The empty section, set in rock as it is for the proof. A porch would shelter the
    /// hero from a guardian.
    pub(super) fn bare_room(
        section: &Section,
        theme: &'static Theme,
        seed: &Seed,
        depth: u32,
    ) -> Floor {
        let (width, height) = section.kit.size();
        let corner = section.kit.corner_of(CELL);
        let terrain = Terrain::in_rock(section, corner, (COLUMNS * width, ROWS * height));
        let mut floor = Floor::blank(FloorKind::Floor, seed, depth, theme, terrain);
        floor.rooms.push(Room {
            cell: CELL,
            corner,
            variant: Variant::new(section.clone(), 0, false).into(),
            may_be_shut: false,
            choice: 0,
        });
        floor
    }
}
