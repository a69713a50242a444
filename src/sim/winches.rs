//! A turn of a ring, and the game's half of its proof: all goes round with its room, and nobody is left behind.

use super::{Event, PlayerId, Rings, World, levers::make_room_for};
use crate::{
    base::{Point, Side},
    dungeon::CellSet,
    motion::{feel::BODY, overlaps_solid},
};

impl World {
    pub(super) fn turn(&mut self, id: PlayerId, winch: usize, side: Side) {
        let Some(shift) = self.level.shift(winch, side) else { return };
        self.level.turn(winch, shift);
        self.props.go_round(shift);
        self.spoils.go_round(shift);
        self.enemies.go_round(shift);
        self.strikes.clear();
        for player in self.players.iter_mut() {
            player.body.feet = shift.point(player.body.feet, Point::feet_tile);
            player.safe_ground = shift.tile(player.safe_ground);
        }
        self.gather_at(winch);
        self.players.gather_round(id, &mut self.events);
        let (level, kit) = (&self.level, shift.kit);
        for enemy in self.enemies.iter_mut() {
            let room = kit.area_of(level.cell_of(enemy.feet.feet_tile()));
            make_room_for(enemy, level.terrain(), room);
        }
        self.enemies.wake_and_sleep(&self.level, &self.players);
        self.events.push(Event::RingTurned(shift));
        let place = self.level.winches()[winch].place;
        self.combat().answer_pull(id, place);
    }

    /// Only the winch's own region is proved to lead everywhere, so any player outside it is brought in.
    fn gather_at(&mut self, winch: usize) {
        let Some(Rings { drum, setting, stands }) = self.level.rings() else { return };
        let region = drum.region(*setting, drum.winches[winch].room, CellSet::ALL);
        let (terrain, place) = (self.level.terrain(), stands[winch].place);
        for id in Vec::<PlayerId>::from_iter(self.players.ids()) {
            let player = &mut self.players[id];
            let is_joined = |at| region.has(self.level.room_of(at));
            if !is_joined(player.tile()) || overlaps_solid(terrain, player.body.feet, BODY) {
                player.put(place, &mut self.events);
            } else if !is_joined(player.safe_ground) {
                player.safe_ground = place;
            }
        }
    }
}
