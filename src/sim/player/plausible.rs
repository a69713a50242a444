//! Whether a character from a stranger's file has numbers that the rules can work with.

use super::Character;
use crate::{
    content::{Cost, DEPTHS, Encounter, Id, RULES, Stat},
    sim::Item,
};

/// Each is several times what a climb can give.
const MOST_LEVELS: i32 = 200;
const MOST_GOLD: i32 = 10_000_000;
const MOST_OF_A_KIND: usize = 200;
const MOST_GIFTS: usize = 40;
const LARGEST_GIFT: i32 = 500;

impl Character {
    pub fn is_plausible(&self) -> bool {
        let counts = [
            self.perks.len(),
            self.relics.len(),
            self.crafted.len(),
            self.rare_finds,
            self.move_finds,
            self.boons.iter().count(),
        ];
        let worn = [Item::Weapon(self.weapon.clone())]
            .into_iter()
            .chain(self.armour.clone().map(Item::Armour));
        let is_within =
            |value: i32, stat| (0..=self.stat(stat).max(0) + LARGEST_GIFT).contains(&value);
        // Stats are sums of all this, so they come last.
        (1..=MOST_LEVELS).contains(&self.level)
            && (0..=MOST_GOLD).contains(&self.gold)
            && (0..self.exp_needed()).contains(&self.exp)
            && counts.into_iter().all(|count| count <= MOST_OF_A_KIND)
            && self.pack.len() <= RULES.pack_slots
            && worn.chain(self.pack.clone()).all(is_plausible_item)
            && self.boons.iter().all(|&(boon, left)| (1..=boon.ticks * 8).contains(&left))
            && self.difficulty.tiers < RULES.tiers.count()
            && self.gifts.len() <= MOST_GIFTS
            && self.gifts.iter().copied().all(is_plausible_gift)
            && self.stat(Stat::MaxHp) > 0
            && is_within(self.hp, Stat::MaxHp)
            && is_within(self.mp, Stat::MaxMp)
            && is_within(self.draughts, Stat::Draughts)
    }
}

fn is_plausible_item(item: Item) -> bool {
    let is_of_the_tower = |level| (1..=2 * DEPTHS.end()).contains(&level);
    match item {
        Item::Weapon(weapon) => is_of_the_tower(weapon.level) && weapon.bonuses.len() <= MOST_GIFTS,
        Item::Armour(armour) => is_of_the_tower(armour.level),
        Item::Potion(_) | Item::Tome(_) => true,
    }
}

fn is_plausible_gift((stat, amount): (Stat, i32)) -> bool {
    let mut costs =
        Id::<Encounter>::all().flat_map(|it| &it.row().choices).flat_map(|it| &it.costs);
    (0..=LARGEST_GIFT).contains(&amount)
        || costs.any(
            |cost| matches!(*cost, Cost::Lasting(own, price) if (own, -price) == (stat, amount)),
        )
}
