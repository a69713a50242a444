//! A section as the proof sees it: set in rock, with the hatch of the section above.

use super::{MoveGraph, Place};
use crate::{
    base::{Area, Direction, TilePos},
    content::{HATCH_HEADROOM, Section, Terrain, Tile, door_tiles, threshold},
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
    /// In its first state.
    pub fn of(section: &Section) -> Stage {
        let (terrain, doors) =
            (Stage::terrain(section, &section.first_state()), Stage::doors(section));
        let open = terrain.open_space(doors.iter().map(|(_, place)| place.tile));
        let graph = MoveGraph::new(terrain);
        let places = graph.footings().places().filter(|place| open[place.tile].is_some()).collect();
        Stage { graph, doors, places }
    }

    pub fn terrain(section: &Section, state: &[u8]) -> Terrain {
        let (width, height) = section.kit.size();
        let mut terrain = Terrain::in_rock(section, CORNER, (width, height + CORNER.y));
        if state.iter().any(|&form| form > 0) {
            terrain.paste(&section.terrain_in(state), CORNER);
        }
        if section.openings.has(Direction::Down) {
            // With rock below it, the hatch must not offer a place inside itself.
            let hatch = door_tiles(section.kit, Direction::Down);
            hatch.into_iter().for_each(|at| terrain[Stage::onto(at)] = Tile::Solid);
        }
        terrain
    }

    /// Puts rock over the section's Up door.
    pub fn shut_up(terrain: &mut Terrain) {
        let above = Area::all_of(terrain).tiles().take_while(|&at| !Stage::is_in_section(at));
        above.for_each(|at| terrain[at] = Tile::Solid);
    }

    pub fn doors(section: &Section) -> Vec<(Direction, Place)> {
        let place = |door| Place::standing(Stage::onto(threshold(section.kit, door)));
        section.openings.iter().map(|door| (door, place(door))).collect()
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
