//! What the player asks for from a menu, between ticks.

use rand::seq::IndexedRandom;

use super::{Act, Item, Outcome, Source, World};
use crate::{
    base::{Side, Ticks, TilePos},
    content::{Id, Perk, sprite},
    motion::Stance,
};

const CALM_AFTER: Ticks = 70;
const PERKS_OFFERED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Drinks or puts on the item at this index of the pack. A tome goes to `spell_slot`.
    Use {
        index: usize,
        spell_slot: usize,
    },
    Drop {
        index: usize,
    },
    Choose(Id<Perk>),
    Travel(TilePos),
}

impl World {
    /// A command that does not apply does nothing. Its events join those of the next tick.
    pub fn obey(&mut self, command: Command) {
        if matches!(self.outcome, Some(Outcome::Died(_))) {
            return;
        }
        let earlier = std::mem::take(&mut self.events);
        match command {
            Command::Use { index, spell_slot } if index < self.character.pack.len() => {
                match self.character.pack.remove(index) {
                    Item::Potion(potion) => {
                        self.apply(&potion.row().effects, self.hero_cause(Source::Spell), None)
                    }
                    item => {
                        self.hero.act = Act::Free;
                        let replaced = self.character.equip(item, spell_slot.min(1));
                        self.character.pack.splice(index..index, replaced);
                    }
                }
            }
            Command::Drop { index } if index < self.character.pack.len() => {
                let item = self.character.pack.remove(index);
                self.drop_item(item, self.hero.chest());
            }
            Command::Choose(perk) if self.perks_on_offer().contains(&perk) => {
                self.character.grow(|character| character.perks.push(perk));
            }
            Command::Travel(place) if self.is_calm() && self.waystones().contains(&place) => {
                self.put_hero(place);
                self.show(sprite!("fx/blink"), place.floor(), Side::Right);
            }
            _ => {}
        }
        self.pending.append(&mut self.events);
        self.events = earlier;
    }

    /// No fight has been going on for a moment, and the hero is on firm ground.
    pub fn is_calm(&self) -> bool {
        let is_settled = self.hero.body.stance == Stance::Ground && self.hero.spiked == 0;
        self.last_fight.is_none_or(|tick| self.tick - tick >= CALM_AFTER)
            && is_settled
            && self.outcome.is_none()
    }

    /// Empty unless a level is waiting for its choice and the fight is over.
    pub fn perks_on_offer(&self) -> Vec<Id<Perk>> {
        if !self.character.has_perk_to_choose() || !self.is_calm() {
            return Vec::new();
        }
        let mut random = self.seed.stream(self.character.perks.len() as u32, "perks");
        Vec::from_iter(Id::all()).sample(&mut random, PERKS_OFFERED).copied().collect()
    }
}
