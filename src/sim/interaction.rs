//! What a player does with the things that stand on a floor.

use super::{Event, Loot, PlayerId, Prop, PropKind, Refused, Usable, World};
use crate::{content::RULES, motion::Action};

impl World {
    pub(super) fn interact(&mut self) {
        for id in self.players.ids() {
            let player = &self.players[id];
            if player.is_down() || self.has_left() {
                continue;
            }
            let (pressed, tick) = (player.input.pressed, self.clock.tick);
            self.props.light_waystones(player.tile(), tick, &mut self.events);
            if player.body.is_dodging() {
                self.props.break_pots(player.hurt_box(), tick, &mut self.events);
                self.spill_props();
            }
            let wear = pressed.has(Action::Up);
            if (wear || pressed.has(Action::Interact))
                && let Some(usable) = self.seen_by(id).usable()
                && let Err(why) = self.use_thing(id, usable, wear)
            {
                self.events.push_for(id, Event::Refused(why));
            }
        }
    }

    fn use_thing(&mut self, id: PlayerId, usable: Usable, wear: bool) -> Result<(), Refused> {
        match usable {
            Usable::Exit if self.seal().is_some() => return Err(Refused::ExitSealed),
            Usable::Exit if self.is_exit_barred() => return Err(Refused::ExitGuarded),
            Usable::Exit => {
                self.spoils.gather_all(&mut self.players[id], &mut self.events);
                self.level.leave();
                self.events.push_for(id, Event::LeftFloor);
            }
            Usable::Find(index) => {
                let item = self.spoils.take(index, &mut self.players[id].character, wear)?;
                self.events.push_for(id, Event::Took(item));
            }
            Usable::Prop(index) => {
                self.open(id, self.props.all()[index])?;
                self.props.use_up(index, self.clock.tick);
            }
        }
        Ok(())
    }

    fn open(&mut self, id: PlayerId, Prop { kind, place, .. }: Prop) -> Result<(), Refused> {
        let (at, player) = (place.centre(), &mut self.players[id]);
        match kind {
            PropKind::Chest { is_secret } => {
                self.dropper(id).open_chest(is_secret, at);
                self.events.push(Event::ChestOpened { at });
            }
            PropKind::Seal if self.enemies.guards_left() > 0 => return Err(Refused::SealGuarded),
            PropKind::Seal => {
                self.dropper(id).drop_resources(&RULES.seal_drops, at);
                self.events.push(Event::SealBroken { at });
            }
            PropKind::Campfire => {
                player.rest(&mut self.events)?;
                self.events.push_for(id, Event::Rested);
            }
            PropKind::Shrine => {
                player.gain(Loot::Exp(player.character.exp_needed()), &mut self.events);
                self.events.push_for(id, Event::Rested);
            }
            _ => {}
        }
        Ok(())
    }
}
