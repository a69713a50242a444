//! The island's buildings and numbers.

use std::{
    fmt,
    ops::{Add, Mul, Sub},
};

use serde::{Deserialize, Serialize};

use super::{Favour, Id, Resource, Stat, id::rows_of, loading::Single};
use crate::content::{SpriteId, sprite};

pub static ISLAND: Single<IslandRules> = Single::in_file("tables/island.ron");

/// `assets/tables/island.ron` says what each means.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IslandRules {
    pub first_turns: u32,
    pub turns_for_any_leg: u32,
    pub first_stock: Stock,
    pub town_gives: Stock,
    pub town_hands: i32,
    pub feast: Stock,
    pub first_people: i32,
    pub most_people: i32,
    pub village_stone: (i32, i32),
    pub grow_every: u32,
    pub food_to_grow: i32,
    pub twist_every: u32,
    pub rescue_prayer: i32,
    pub camps: u32,
    pub raid_every: u32,
    pub raiders: (i32, i32),
    pub march_tiles: usize,
    pub tower_range: i32,
    pub tower_kills: i32,
    pub turns_to_fall: u32,
    pub mark_turns: u32,
    pub siege_tiles: i32,
    pub ward_prayer: (i32, i32),
    pub plunder: Stock,
    pub gift_for_camp: (Stat, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Purpose {
    Village,
    Farm,
    Mine,
    Watchtower,
    Beacon,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BuildingKind {
    pub id: String,
    pub name: String,
    pub description: String,
    pub sprite: SpriteId,
    pub icon: SpriteId,
    pub purpose: Purpose,
    pub cost: Stock,
    /// From the bag.
    #[serde(default)]
    pub needs: Vec<(Id<Resource>, u32)>,
    /// Each turn. A village gives this for every two people.
    #[serde(default)]
    pub gives: Stock,
    /// For a farm by a village, or for every two mountains by a mine, up to twice.
    #[serde(default)]
    pub bonus: Stock,
    /// To a climber: for each building or villager, and at most.
    pub gift: (Stat, i32, i32),
    pub giver: String,
    /// While one stands.
    pub opens: Favour,
}

rows_of!(BuildingKind, "tables/buildings.ron");

impl BuildingKind {
    pub fn needs_hands(&self) -> bool {
        !matches!(self.purpose, Purpose::Village | Purpose::Beacon)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stock {
    pub food: i32,
    pub stone: i32,
    pub prayer: i32,
}

impl Stock {
    pub const NONE: Stock = Stock { food: 0, stone: 0, prayer: 0 };

    /// In the order of [`Stock::parts`].
    pub const ICONS: [SpriteId; 3] =
        [sprite!("island/food"), sprite!("island/stone"), sprite!("island/prayer")];

    pub fn parts(self) -> [(&'static str, i32); 3] {
        [("food", self.food), ("stone", self.stone), ("prayer", self.prayer)]
    }
}

impl Add for Stock {
    type Output = Stock;

    fn add(self, more: Stock) -> Stock {
        Stock {
            food: self.food + more.food,
            stone: self.stone + more.stone,
            prayer: self.prayer + more.prayer,
        }
    }
}

impl Sub for Stock {
    type Output = Stock;

    fn sub(self, less: Stock) -> Stock {
        Stock {
            food: self.food - less.food,
            stone: self.stone - less.stone,
            prayer: self.prayer - less.prayer,
        }
    }
}

impl Mul<i32> for Stock {
    type Output = Stock;

    fn mul(self, times: i32) -> Stock {
        Stock { food: self.food * times, stone: self.stone * times, prayer: self.prayer * times }
    }
}

impl fmt::Display for Stock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.parts().into_iter().filter(|&(_, amount)| amount != 0);
        f.write_str(
            &Vec::from_iter(parts.map(|(name, amount)| format!("{amount} {name}"))).join(", "),
        )
    }
}
