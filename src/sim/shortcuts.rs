//! The shortcuts of a room of the floor, for its signposts and for the pilot.

use super::{PropKind, World};
use crate::{
    base::{Area, TilePos},
    content::Terrain,
    dungeon::FloorKind,
    proof::Shortcut,
};

impl World {
    /// To the rare chests of a cell that are still shut, and not walled up.
    pub fn ways_to_chests(&self, cell: TilePos) -> Vec<Shortcut> {
        let area = self.level.theme.kit.area_of(cell);
        let rare = self.props().iter().filter(|prop| {
            (prop.kind, prop.used_at) == (PropKind::Chest { is_secret: true }, None)
                && area.contains(prop.place)
                && !self.level.is_secret(prop.place)
        });
        let chests = Vec::from_iter(rare.map(|prop| prop.place - area.first));
        let Some((room, reached)) = (!chests.is_empty()).then(|| self.still_room(area)).flatten()
        else {
            return Vec::new();
        };
        Shortcut::to_chests(&room, &reached, &chests)
            .into_iter()
            .map(|it| it.moved(area.first))
            .collect()
    }

    pub fn shortcut_in(&self, cell: TilePos) -> Option<Shortcut> {
        let area = self.level.theme.kit.area_of(cell);
        let (room, reached) = self.still_room(area)?;
        Some(Shortcut::best_in(&room, &reached)?.moved(area.first))
    }

    /// Its tiles and proved places, from its own corner. Where a lever can change a room, no sign would stay true.
    fn still_room(&self, area: Area) -> Option<(Terrain, Vec<TilePos>)> {
        let level = &self.level;
        let has_rooms = matches!(level.kind, FloorKind::Floor | FloorKind::Den | FloorKind::Storm);
        let moves = level.machine_of(area.first).is_some_and(|it| it.room.moves());
        let reached =
            level.reachable.iter().filter(|&&at| area.contains(at)).map(|&at| at - area.first);
        (has_rooms && !moves && level.terrain().contains(area.last))
            .then(|| (level.whole_terrain().cropped(area), reached.collect()))
    }
}
