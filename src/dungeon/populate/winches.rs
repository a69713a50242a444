//! What stands only on a floor that turns.

use super::Populator;
use crate::{
    base::{Direction, TilePos},
    content::{Marker, Tile, threshold},
    dungeon::{CellSet, Drum, FeatureKind, Room, Setting},
};

/// A winch is wide, and nothing else may take the use key from it.
const CLEAR_TILES: i32 = 2;
const HEIGHT_TILES: i32 = 4;
/// From the middle of the shaft: beside it, and not in the way of one who climbs or drops.
const BEST_COLUMNS_OFF: i32 = 4;

impl Populator {
    /// A vault gets this chest on top of the one that any dead end has.
    pub(super) fn add_winch_or_hoard(&mut self, room: &Room, drum: &Drum) {
        if let Some(index) = drum.winches.iter().position(|winch| winch.room == room.cell) {
            let at = place_for_winch(room, drum, drum.winches[index].ring);
            self.taken.extend((-CLEAR_TILES..=CLEAR_TILES).map(|columns| at.offset(columns, 0)));
            self.add(room, at, FeatureKind::Winch(index));
        } else if drum.vault == Some(room.cell) {
            let at = self.claim(room, Marker::Landmark);
            self.add(room, at, FeatureKind::Chest { is_secret: true });
        }
    }
}

/// With ground on both sides if it can, and in sight of the shaft that its ring opens.
fn place_for_winch(room: &Room, drum: &Drum, ring: i32) -> TilePos {
    let (section, places) = (room.section(), room.reachable_places());
    let is_worked = |&way: &Direction| [room.cell.y, room.cell.step(way).y].contains(&ring);
    let mut shut = drum.shut_shafts(Setting::default(), CellSet::of(room.cell)).map(|(_, way)| way);
    let shaft = threshold(section.kit, shut.find(is_worked).unwrap_or(Direction::Down));
    let cost = |&&at: &&TilePos| {
        let is_edge = |columns: &i32| !places.contains(&at.offset(*columns, 0));
        let is_wet = section.terrain[at] != Tile::Air;
        let off = ((at.x - shaft.x).abs() - BEST_COLUMNS_OFF).abs() + (at.y - shaft.y).abs();
        let hides_shutter =
            (at.x - shaft.x).abs() <= CLEAR_TILES && (at.y - shaft.y).abs() <= HEIGHT_TILES;
        (is_wet, hides_shutter, [-1, 1].into_iter().filter(is_edge).count(), off)
    };
    *places.iter().min_by_key(cost).expect("a sound section has a place to stand")
}
