//! A camp: the merchant's wares, and the choice between fire and shrine.

use super::{Event, Find, Item, Loot, PropKind, Weapon, World};
use crate::{
    base::{Side, TilePos},
    content::{Id, RULES, Stat, at_depth, sprite},
};

impl World {
    pub(super) fn offer_ware(&mut self, number: u8, place: TilePos) {
        let item = match number {
            0 => Item::Weapon(Weapon::roll(self.depth + 1, 2, &mut self.random.loot)),
            1 => Item::roll(self.depth + 1, &self.character.known_spells(), &mut self.random.loot),
            _ => Item::Potion(Id::first()),
        };
        let gold = RULES.ware_gold[if matches!(item, Item::Potion(_)) { 2 } else { number.into() }];
        let price = at_depth(gold, RULES.reward_percent_per_depth, self.depth) / 5 * 5;
        self.finds.push(Find::lying(item, place, price));
        self.add_prop(PropKind::Pedestal, place);
    }

    /// There is time for the fire or for the shrine, and not for both.
    pub(super) fn spend_the_night(&mut self, chosen: PropKind) {
        for prop in self
            .props
            .iter_mut()
            .filter(|prop| matches!(prop.kind, PropKind::Campfire | PropKind::Shrine))
        {
            prop.used_at = Some(self.tick);
        }
        if chosen == PropKind::Campfire {
            self.heal_hero(self.character.stat(Stat::MaxHp));
            self.character.restore_mp(self.character.stat(Stat::MaxMp));
            self.character.draughts = self.character.stat(Stat::Draughts);
            self.show(sprite!("fx/heal"), self.hero.body.feet, Side::Right);
        } else {
            self.gain(Loot::Exp(self.character.exp_needed()));
        }
        self.events.push(Event::Rested);
    }
}
