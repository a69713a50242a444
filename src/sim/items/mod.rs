//! What lies on a floor to be had, and how it reaches a player.

mod drops;
mod item;

use serde::{Deserialize, Serialize};

use super::{Character, PlayerId, Refused, Shift, event::Events, player::Players};
use crate::{
    base::{Point, Sub, Ticks, TilePos, px},
    content::{Id, RULES, Resource},
};

pub(super) use self::drops::Dropper;
pub use self::item::{Armour, Item, Weapon};

const SCATTER_TICKS: Ticks = 22;
const CATCH_RANGE: Sub = px(9);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loot {
    Gold(i32),
    Exp(i32),
    Mana(i32),
    Resource(Id<Resource>),
}

/// Small loot. It scatters, then flies to the nearest player through anything, so none is ever out of reach.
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
    /// With two players, what drops is one for each.
    pub owner: Option<PlayerId>,
}

impl Find {
    /// One that was not thrown there.
    pub fn lying(item: Item, place: TilePos, price: i32) -> Find {
        Find { item, place, from: place.centre(), dropped_at: 0, price, owner: None }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Spoils {
    pickups: Vec<Pickup>,
    finds: Vec<Find>,
}

impl Spoils {
    pub fn of(pickups: Vec<Pickup>, finds: Vec<Find>) -> Spoils {
        Spoils { pickups, finds }
    }

    pub fn pickups(&self) -> &[Pickup] {
        &self.pickups
    }

    pub fn finds(&self) -> &[Find] {
        &self.finds
    }

    pub fn go_round(&mut self, shift: Shift) {
        self.pickups.iter_mut().for_each(|it| it.at = shift.point(it.at, Point::tile));
        for find in &mut self.finds {
            (find.place, find.from) = (shift.tile(find.place), shift.point(find.from, Point::tile));
        }
    }

    pub fn move_pickups(&mut self, players: &mut Players, events: &mut Events) {
        self.pickups.retain_mut(|pickup| {
            let nearest = players.nearest(pickup.at);
            let chest = players[nearest].chest();
            pickup.age += 1;
            let homing_for = pickup.age.saturating_sub(SCATTER_TICKS) as i32;
            pickup.velocity = match homing_for {
                0 => pickup.velocity.above(Sub(-34)),
                _ => (chest - pickup.at).at_most(Sub(56) * homing_for),
            };
            pickup.at += pickup.velocity;
            let is_caught = homing_for > 0 && (chest - pickup.at).length() < CATCH_RANGE;
            if is_caught {
                players.gain(nearest, pickup.loot, events);
            }
            !is_caught
        });
    }

    /// Those that are still in the air.
    pub fn gather_all(&mut self, id: PlayerId, players: &mut Players, events: &mut Events) {
        self.pickups.drain(..).for_each(|pickup| players.gain(id, pickup.loot, events));
    }

    /// An item goes straight to an empty slot. With `wear`, it takes the place of what is worn,
    /// which goes in the pack or, if that is full, lies where the find did.
    pub fn take(
        &mut self,
        index: usize,
        character: &mut Character,
        wear: bool,
    ) -> Result<Item, Refused> {
        let Find { item, place, price, .. } = self.finds[index].clone();
        if character.gold < price {
            return Err(Refused::TooDear);
        } else if !wear && !character.has_room_for(&item) {
            return Err(Refused::PackFull);
        }
        character.gold -= self.finds.remove(index).price;
        let left_over = if wear || character.has_empty_slot_for(&item) {
            let free_spell = character.spells.iter().position(Option::is_none);
            character.equip(item.clone(), free_spell.unwrap_or(1))
        } else {
            Some(item.clone())
        };
        if character.pack.len() < RULES.pack_slots {
            character.pack.extend(left_over);
        } else {
            self.finds.extend(left_over.map(|item| Find::lying(item, place, 0)));
        }
        Ok(item)
    }
}
