//! The favours that act as a floor begins. The others are where they act.

use super::{PropKind, World};
use crate::content::{Favour, Stat};

impl World {
    pub(super) fn grant_favours(&mut self) {
        for player in self.players.iter_mut() {
            let character = &mut player.character;
            if character.has(Favour::Cordial) {
                character.draughts = character.draughts.max(character.stat(Stat::Draughts).min(1));
            }
            let events =
                self.props.all().iter().filter(|it| matches!(it.kind, PropKind::Encounter(_)));
            let lamps = events.map(|it| it.place).filter(|_| character.has(Favour::Lamps));
            let exit = Some(self.level.exit).filter(|&at| self.level.terrain().contains(at));
            for place in lamps.chain(exit.filter(|_| character.has(Favour::Lookouts))) {
                self.level.explore(place);
            }
        }
    }
}
