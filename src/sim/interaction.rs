//! What a player does with the things that stand on a floor.

use super::{Event, Loot, PlayerId, Prop, PropKind, Refused, Usable, Viewpoint, World};
use crate::{
    base::{Sub, Ticks, px},
    content::{Favour, RULES},
    dungeon::FloorKind,
    motion::{Action, Input},
};

pub const EQUIP_HOLD_TICKS: Ticks = 20;
const CHARGE_REACH: Sub = px(6);

/// What the use key would do where a player stands. The prompt and the deed both come from this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Use(Usable),
    /// With the key held: takes the find at this index, in place of what is worn.
    Equip(usize),
}

impl Viewpoint<'_> {
    pub fn offers(self) -> Vec<Offer> {
        let equip = match self.usable() {
            Some(Usable::Find(index)) if self.may_equip(index) => Some(Offer::Equip(index)),
            _ => None,
        };
        self.usable().map(Offer::Use).into_iter().chain(equip).collect()
    }

    /// Not in a fight, when no card says what it is.
    fn may_equip(self, index: usize) -> bool {
        self.is_calm() && self.hero.character.would_replace(&self.finds()[index].item)
    }
}

impl World {
    pub(super) fn interact(&mut self) {
        self.players.pool_gold();
        for id in self.players.ids() {
            let player = &self.players[id];
            if player.is_down() || self.has_left() {
                continue;
            }
            let tick = self.clock.tick;
            let is_pilgrim = self.props.light_waystones(player.tile(), tick, &mut self.events)
                && player.character.has(Favour::Pilgrims);
            if player.body.is_dodging() {
                if player.character.has(Favour::Charges) {
                    self.level.break_brittle(
                        player.hurt_box().grown(CHARGE_REACH),
                        tick,
                        &mut self.events,
                    );
                }
                self.props.break_pots(player.hurt_box(), tick, &mut self.events);
                self.spill_props();
            }
            if is_pilgrim {
                let player = &mut self.players[id];
                player.heal(player.share_of_health(RULES.pilgrims_percent), &mut self.events);
            }
            if let Some(offer) = self.offer_taken_up(id)
                && let Err(why) = self.take_up(id, offer)
            {
                self.events.push_for(id, Event::Refused(why));
            }
            self.players.pool_gold();
        }
    }

    /// Over a find that could be equipped, it waits to see whether the key is tapped or held.
    fn offer_taken_up(&mut self, id: PlayerId) -> Option<Offer> {
        let Input { held, pressed } = self.players[id].input;
        if let Some((place, ticks)) = self.players[id].reaching.take() {
            let index = self
                .finds()
                .iter()
                .position(|it| it.place == place && self.seen_by(id).may_take(it))?;
            if !held.has(Action::Interact) || pressed.has(Action::Interact) {
                return Some(Offer::Use(Usable::Find(index)));
            }
            self.players[id].reaching = (ticks < EQUIP_HOLD_TICKS).then_some((place, ticks + 1));
            return (ticks >= EQUIP_HOLD_TICKS).then_some(Offer::Equip(index));
        }
        match pressed.has(Action::Interact).then(|| self.seen_by(id).offers())?[..] {
            [_, Offer::Equip(index)] => {
                self.players[id].reaching = Some((self.finds()[index].place, 1));
                None
            }
            ref offers => offers.first().copied(),
        }
    }

    fn take_up(&mut self, id: PlayerId, offer: Offer) -> Result<(), Refused> {
        let (usable, wear) = match offer {
            Offer::Use(usable) => (usable, false),
            Offer::Equip(index) => (Usable::Find(index), true),
        };
        match usable {
            Usable::Exit if self.seal().is_some() => return Err(Refused::ExitSealed),
            Usable::Exit if self.is_exit_barred() => return Err(Refused::ExitGuarded),
            Usable::Exit => {
                self.raise_partner(id);
                self.spoils.gather_all(id, &mut self.players, &mut self.events);
                for player in self.players.iter_mut() {
                    if player.character.boons.spend_wager() {
                        player.character.rare_finds += 1;
                        self.events.push_for(player.id, Event::WagerWon);
                    }
                }
                self.level.leave();
                self.events.push_for(id, Event::LeftFloor);
            }
            Usable::Find(index) => {
                let item = self.spoils.take(index, &mut self.players[id].character, wear)?;
                self.events.push_for(id, Event::Took(item));
            }
            Usable::Lever(at) if self.combat().pull(at) => self.combat().answer_pull(id, at),
            Usable::Lever(_) | Usable::Partner => {}
            Usable::Merchant(_) => self.players[id].temper(self.level.depth, &mut self.events)?,
            Usable::Winch(index) => self.events.push_for(id, Event::Gripped(index)),
            Usable::Prop(index) if let PropKind::Encounter(it) = self.props.all()[index].kind => {
                self.events.push_for(id, Event::Met(it))
            }
            Usable::Prop(index) => {
                self.open(id, self.props.all()[index])?;
                self.props.use_up(
                    index,
                    self.clock.tick,
                    self.players[id].character.has(Favour::Provisions),
                );
            }
        }
        Ok(())
    }

    fn open(&mut self, id: PlayerId, Prop { kind, place, .. }: Prop) -> Result<(), Refused> {
        let at = place.centre();
        match kind {
            PropKind::Chest { is_secret } => {
                self.players
                    .iter_mut()
                    .for_each(|it| it.character.rare_finds += usize::from(is_secret));
                self.dropper(id).open_chest(is_secret, at);
                self.events.push(Event::ChestOpened { at });
            }
            PropKind::Seal if self.enemies.guards_left() > 0 => return Err(Refused::SealGuarded),
            PropKind::Seal => {
                // A camp of the Coil's is no part of a climb.
                if self.level.kind != FloorKind::Storm {
                    self.players
                        .iter_mut()
                        .for_each(|it| it.character.find_move_if_due(self.level.depth));
                }
                self.dropper(id).drop_resources(&RULES.seal_drops, at);
                self.events.push(Event::SealBroken { at });
            }
            PropKind::Campfire => {
                self.raise_partner(id);
                let rests = self.players.iter_mut().map(|player| player.rest(&mut self.events));
                rests.reduce(Result::or).unwrap_or(Ok(()))?;
                self.events.push_for(id, Event::Rested);
            }
            PropKind::Shrine => {
                for player in self.players.iter_mut() {
                    player.gain(Loot::Exp(player.character.exp_needed()), &mut self.events);
                }
                self.events.push_for(id, Event::Rested);
            }
            _ => {}
        }
        Ok(())
    }
}
