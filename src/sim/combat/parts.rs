//! Effects that use a room's levers and moving parts.

use super::{Cause, Combat};
use crate::{
    base::{Sub, TILE, TilePos},
    content::{Id, StrikeKind},
    sim::{Actor, ActorId, Event, Machine},
};

impl Combat<'_> {
    fn room_of(&self, cause: Cause) -> Option<&Machine> {
        self.level.machine_of(cause.feet.feet_tile())
    }

    pub(super) fn launch_at_levers(&mut self, strike: Id<StrikeKind>, cause: Cause) {
        let Some(Machine { room, corner, .. }) = self.room_of(cause) else { return };
        for lever in Vec::<TilePos>::from_iter(room.levers().into_iter().map(|at| *corner + at)) {
            self.launch(strike, Cause { feet: lever.floor(), ..cause }, 0);
        }
    }

    pub(super) fn launch_in_parts(&mut self, strike: Id<StrikeKind>, cause: Cause) {
        let Some(Machine { room, corner, .. }) = self.room_of(cause) else { return };
        let is_caught = |foe: &Actor| {
            let at = foe.feet.feet_tile() - *corner;
            let mut pulled = room.parts().iter().filter(|part| part.kind.is_pulled());
            pulled.any(|part| part.area.contains(at) || part.area.contains(at.below()))
        };
        for Actor { feet, .. } in Vec::from_iter(self.opponents(cause.team).filter(is_caught)) {
            self.launch(strike, Cause { feet, ..cause }, 0);
        }
    }

    pub(super) fn pull_from_afar(&mut self, range: Sub, cause: Cause) {
        let Some(lever) = self.pull_nearest(cause.feet.feet_tile(), range.0 / TILE.0) else {
            return;
        };
        if let Some(id) = cause.caster.and_then(ActorId::player) {
            self.events
                .push(Event::Lightning { from: self.players[id].chest(), to: lever.centre() });
            self.answer_pull(id, lever);
        }
    }
}
