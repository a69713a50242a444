//! What a player asks for from a menu, between ticks.

use serde::{Deserialize, Serialize};

use super::{Act, Item, Pick, Player, PlayerId, World};
use crate::{
    base::{Side, TilePos},
    content::{Id, WeaponClass, sprite},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Drinks or puts on the item at this index of the pack. A tome goes to `spell_slot`.
    Use {
        index: usize,
        spell_slot: usize,
    },
    Drop {
        index: usize,
    },
    Choose(Pick),
    /// Makes the choice with this index, at the event by which the player stands.
    Answer(usize),
    Travel(TilePos),
    /// Turns the winch at which the player stands.
    Turn(Side),
    /// The share of all harm that the player is spared from now on, up to 100.
    Assist {
        spared_percent: u32,
    },
    /// These two are the second player's.
    Join(Id<WeaponClass>),
    Leave,
}

impl World {
    /// A command that does not apply does nothing. Its events join those of the next tick.
    pub fn obey(&mut self, id: PlayerId, command: Command) {
        match command {
            Command::Join(class) if id == PlayerId::SECOND => return self.join(class),
            Command::Leave if id == PlayerId::SECOND => return self.part(),
            _ if self.players.all().get(id.index()).is_none_or(Player::is_down) => return,
            _ => {}
        }
        let seen = self.seen_by(id);
        let character = &seen.hero.character;
        let applies = match command {
            Command::Use { index, .. } => {
                character.pack.get(index).is_some_and(|item| character.has_use_for(item))
            }
            Command::Drop { index } => index < character.pack.len() && !self.has_left(),
            Command::Choose(pick) => seen.picks_on_offer().contains(&pick),
            Command::Answer(choice) => seen.may_answer(choice),
            Command::Travel(place) => seen.is_calm() && self.waystones().contains(&place),
            Command::Turn(_) => seen.winch().is_some() && !self.has_left(),
            Command::Assist { spared_percent } => spared_percent <= 100,
            Command::Join(_) | Command::Leave => false,
        };
        if applies {
            self.carry_out(id, command);
            self.players.pool_gold();
        }
    }

    fn carry_out(&mut self, id: PlayerId, command: Command) {
        let player = &mut self.players[id];
        match command {
            Command::Use { index, spell_slot } => match player.character.pack.remove(index) {
                Item::Potion(potion) => self.combat().cast(id.into(), &potion.row().effects),
                item => {
                    player.act = Act::Free;
                    let replaced = player.character.equip(item, spell_slot.min(1));
                    player.character.pack.splice(index..index, replaced);
                }
            },
            Command::Drop { index } => {
                let (item, from) = (player.character.pack.remove(index), player.chest());
                self.dropper(id).drop_item(item, from);
            }
            Command::Choose(pick) => player.character.take(pick),
            Command::Answer(choice) => self.answer(id, choice),
            Command::Travel(place) => {
                player.put(place, &mut self.events);
                self.events.show(sprite!("fx/blink"), place.floor(), Side::Right);
                if self.players.partner_of(id).is_some() {
                    self.players.draw_to_partner(id.other(), &mut self.events);
                }
            }
            Command::Turn(side) => {
                self.seen_by(id).winch().into_iter().for_each(|winch| self.turn(id, winch, side));
            }
            Command::Assist { spared_percent } => player.spared_percent = spared_percent,
            Command::Join(_) | Command::Leave => {}
        }
    }
}
