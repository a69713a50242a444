//! A floor of one room, to try a section by itself.

use super::{COLUMNS, Floor, Layout, ROWS, Room, library::Form, populate::Populator};
use crate::{
    base::{Direction, Grid, Openings, Seed, TilePos},
    content::{HATCH_HEADROOM, Section, Terrain, Theme, Tile, door_tiles},
};

const CELL: TilePos = TilePos::new(1, 1);
const PORCH_TILES: i32 = 3;

impl Floor {
    /// The section, sound or not, with a porch outside each door, an enemy at each marker, and no
    /// exit. `start` is a tile of the section.
    #[doc(hidden)]
    pub fn of_one(
        section: &Section,
        theme: &'static Theme,
        seed: &Seed,
        depth: u32,
        start: TilePos,
    ) -> Floor {
        let (width, height) = section.kit.size();
        let corner = TilePos::new(CELL.x * width, CELL.y * height);
        let mut terrain = Terrain::filled(COLUMNS * width, ROWS * height, Tile::Solid);
        terrain.paste(&section.terrain, corner);
        for way in section.openings.iter() {
            for door in door_tiles(section.kit, way) {
                let outside =
                    std::iter::successors(Some(corner + door), |at| Some(at.step(way))).skip(1);
                let depth = if way == Direction::Up {
                    HATCH_HEADROOM + 1
                } else {
                    PORCH_TILES - i32::from(way == Direction::Down)
                };
                for (step, at) in (0..depth).zip(outside) {
                    terrain[at] =
                        if way == Direction::Up && step == 0 { Tile::Platform } else { Tile::Air };
                }
            }
        }
        let mut cells = Grid::filled(COLUMNS, ROWS, Openings::NONE);
        cells[CELL] = section.openings;
        let room = Room { cell: CELL, corner, form: Form::new(section.clone(), 0, false) };
        let mut populator = Populator::new(theme, depth, seed.stream(depth, "populate"));
        populator.furnish(&room, false);
        populator.add_enemies(&room, true);
        Floor {
            seed: seed.clone(),
            depth,
            theme,
            layout: Layout { cells, start: CELL, exit: CELL },
            kind: super::FloorKind::Floor,
            proved: Vec::new(),
            rooms: vec![room],
            terrain,
            start: corner + start,
            exit: TilePos::new(-width, -height),
            features: populator.features,
        }
    }
}
