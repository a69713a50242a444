//! What is dropped, and how it reaches the hero.

use rand::RngExt;

use serde::{Deserialize, Serialize};

use super::{Enemy, Event, Item, Refused, Weapon, World};
use crate::{
    base::{Point, Sub, Ticks, TilePos, px},
    content::{Drops, Id, RULES, Resource, Stat, at_depth},
};

const SCATTER_TICKS: Ticks = 22;
const CATCH_RANGE: Sub = px(9);
const MOST_PIECES: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loot {
    Gold(i32),
    Exp(i32),
    Mana(i32),
    Resource(Id<Resource>),
}

/// Small loot. It scatters, then flies to the hero through anything, so none is ever out of reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pickup {
    pub loot: Loot,
    pub at: Point,
    pub velocity: Point,
    pub age: Ticks,
}

/// An item, lying on a place that the proof reaches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Find {
    pub item: Item,
    pub place: TilePos,
    /// Where it is thrown from, and when.
    pub from: Point,
    pub dropped_at: Ticks,
    /// In gold. Only a merchant's ware has one.
    pub price: i32,
}

impl Find {
    /// One that was not thrown there.
    pub fn lying(item: Item, place: TilePos, price: i32) -> Find {
        Find { item, place, from: place.centre(), dropped_at: 0, price }
    }
}

impl World {
    pub(super) fn drop_spoils(&mut self, enemy: &Enemy) {
        // What can be summoned without end must pay nothing.
        if enemy.kind.exp == 0 {
            return;
        }
        let at = enemy.bounds().centre();
        let worth =
            enemy.kind.exp * if enemy.is_elite { RULES.elite.reward_percent } else { 100 } / 100;
        let exp = self
            .character
            .raised(at_depth(worth, RULES.reward_percent_per_depth, self.depth), Stat::Exp);
        self.scatter_in_pieces(Loot::Exp, exp, at);
        let gold = self.random.loot.random_range(worth / 3..=worth);
        self.drop_gold(gold, at);
        self.drop_mana(at);
        self.drop_resources(&enemy.kind.row().drops, at);
        if enemy.kind.is_guardian() {
            let prize = Weapon::roll(self.depth + 1, 2, &mut self.random.loot);
            self.drop_item(Item::Weapon(prize), at);
        }
        let item_percent =
            if enemy.is_elite { RULES.elite.item_drop_percent } else { RULES.item_drop_percent };
        if self.random.loot.random_ratio(item_percent, 100) {
            self.drop_any_item(at);
        }
    }

    pub(super) fn drop_gold(&mut self, on_first_floor: i32, at: Point) {
        let gold = at_depth(on_first_floor, RULES.reward_percent_per_depth, self.depth);
        self.scatter_in_pieces(Loot::Gold, self.character.raised(gold, Stat::Gold), at);
    }

    pub(super) fn drop_mana(&mut self, at: Point) {
        self.scatter_by_chance(Loot::Mana(RULES.mp_orb), RULES.mp_drop_percent, Stat::MpDrops, at);
    }

    pub(super) fn drop_resources(&mut self, drops: &Drops, at: Point) {
        for &(resource, percent) in drops {
            self.scatter_by_chance(Loot::Resource(resource), percent, Stat::ResourceDrops, at);
        }
    }

    pub(super) fn drop_any_item(&mut self, from: Point) {
        let item = Item::roll(self.depth, &self.character.known_spells(), &mut self.random.loot);
        self.drop_item(item, from);
    }

    pub fn drop_item(&mut self, item: Item, from: Point) {
        let below = self.terrain.ground_below(from.tile());
        // Beside what stands there already, so that each thing has its own prompt.
        let is_taken = |place| {
            self.finds.iter().any(|find| find.place == place)
                || self.props.iter().any(|prop| prop.place == place)
        };
        let cost = |&&place: &&TilePos| {
            place.steps_to(below)
                + (place.y - below.y).abs() * 2
                + 6 * i32::from(place.steps_to(below) < 6 && is_taken(place))
        };
        let place = *self.reachable.iter().min_by_key(cost).unwrap_or(&self.start);
        self.finds.push(Find { item, place, from, dropped_at: self.tick, price: 0 });
    }

    /// A rate of 150% is one for sure and an even chance of a second.
    fn scatter_by_chance(&mut self, loot: Loot, percent: u32, raised_by: Stat, at: Point) {
        let rate = self.character.raised(percent as i32, raised_by);
        for _ in 0..(rate + self.random.loot.random_range(0..100)) / 100 {
            self.scatter(loot, at);
        }
    }

    fn scatter_in_pieces(&mut self, loot: fn(i32) -> Loot, total: i32, at: Point) {
        let pieces = ((total + 1) / 2).min(MOST_PIECES);
        for piece in 0..pieces {
            self.scatter(loot((total + piece) / pieces), at);
        }
    }

    fn scatter(&mut self, loot: Loot, at: Point) {
        let random = &mut self.random.minds;
        let velocity =
            Point::new(Sub(random.random_range(-380..=380)), Sub(random.random_range(-800..-350)));
        self.pickups.push(Pickup { loot, at, velocity, age: 0 });
        self.events.push(Event::Dropped(loot));
    }

    pub(super) fn move_pickups(&mut self) {
        let chest = self.hero.chest();
        let mut pickups = std::mem::take(&mut self.pickups);
        pickups.retain_mut(|pickup| {
            pickup.age += 1;
            let homing_for = pickup.age.saturating_sub(SCATTER_TICKS) as i32;
            pickup.velocity = match homing_for {
                0 => pickup.velocity.above(Sub(-34)),
                _ => (chest - pickup.at).at_most(Sub(56) * homing_for),
            };
            pickup.at += pickup.velocity;
            let is_caught = homing_for > 0 && (chest - pickup.at).length() < CATCH_RANGE;
            if is_caught {
                self.gain(pickup.loot);
            }
            !is_caught
        });
        self.pickups = pickups;
    }

    pub(super) fn gain(&mut self, loot: Loot) {
        match loot {
            Loot::Gold(amount) => self.character.gold += amount,
            Loot::Mana(amount) => self.character.restore_mp(amount),
            Loot::Exp(amount) => {
                self.events.extend(self.character.gain_exp(amount).then_some(Event::LevelledUp))
            }
            // The bag outlasts the floor, so the run fills it from the event.
            Loot::Resource(_) => {}
        }
        self.events.push(Event::Gained(loot));
    }

    /// An item goes straight to an empty slot. With `wear`, it takes the place of what is worn.
    pub(super) fn take(&mut self, index: usize, wear: bool) {
        let character = &mut self.character;
        let item = self.finds[index].item.clone();
        let free_spell = character.spells.iter().position(Option::is_none);
        let has_empty_slot = match item {
            Item::Armour(_) => character.armour.is_none(),
            Item::Tome(_) => free_spell.is_some(),
            Item::Weapon(_) | Item::Potion(_) => false,
        };
        if character.gold < self.finds[index].price {
            return self.events.push(Event::Refused(Refused::TooDear));
        } else if !has_empty_slot && character.pack.len() >= RULES.pack_slots {
            return self.events.push(Event::Refused(Refused::PackFull));
        }
        character.gold -= self.finds.remove(index).price;
        self.events.push(Event::Took(item.clone()));
        let left_over = if has_empty_slot || wear {
            character.equip(item, free_spell.unwrap_or(1))
        } else {
            Some(item)
        };
        character.pack.extend(left_over);
    }
}
