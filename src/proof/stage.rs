//! A section as the proof sees it: set in rock, with the hatch of the section above.

use super::{MoveGraph, Place};
use crate::{
    base::{Direction, TilePos},
    content::{HATCH_HEADROOM, Section, Terrain, Tile, door_tiles},
};

/// Where the section's top left lies on the stage.
const CORNER: TilePos = TilePos::new(0, HATCH_HEADROOM + 1);

pub struct Stage {
    pub graph: MoveGraph,
    /// A place in each doorway. There is at least one.
    pub doors: Vec<(Direction, Place)>,
    /// Every place in the open space, in reading order.
    pub places: Vec<Place>,
}

impl Stage {
    pub fn of(section: &Section) -> Stage {
        let (width, height) = section.kit.size();
        let mut terrain = Terrain::in_rock(section, CORNER, (width, height + CORNER.y));
        let mut doors = Vec::new();
        for door in section.openings.iter() {
            let mut threshold = CORNER;
            for at in door_tiles(section.kit, door).into_iter().map(Stage::onto) {
                threshold = match door {
                    Direction::Left | Direction::Right => at,
                    Direction::Up => at.offset(0, -2),
                    Direction::Down => {
                        // With rock below it, the hatch must not offer a place inside itself.
                        terrain[at] = Tile::Solid;
                        at.above()
                    }
                };
            }
            doors.push((door, Place::standing(threshold)));
        }
        let open = terrain.open_space(doors.iter().map(|(_, place)| place.tile));
        let graph = MoveGraph::new(terrain);
        let places = graph.footings().places().filter(|place| open[place.tile].is_some()).collect();
        Stage { graph, doors, places }
    }

    pub fn onto(section_tile: TilePos) -> TilePos {
        section_tile + CORNER
    }

    /// The section's own tile, or the top of its Up door for what lies over that.
    pub fn off(stage_tile: TilePos) -> TilePos {
        TilePos::new(stage_tile.x, (stage_tile.y - CORNER.y).max(0))
    }

    pub fn is_in_section(stage_tile: TilePos) -> bool {
        stage_tile.y >= CORNER.y
    }
}
