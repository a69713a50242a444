//! The pieces that formats 1 and 2 have alike. Format 1 is released, so these are frozen: to change
//! one, copy it into the newest format's file and change it there.
//!
//! A row of a table is held by its id. Format 1 has further fields, which reading passes over.

use std::collections::BTreeMap;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

/// A column and a row.
pub type Place = (i32, i32);
/// An element or a stat, as the tables spell it.
pub type Keyword = Box<RawValue>;

/// In 256ths of a pixel.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Bag(pub BTreeMap<String, u32>);

#[derive(Serialize, Deserialize)]
pub struct Town {
    pub gold: u32,
    pub crafted: Vec<String>,
    pub runes: Vec<String>,
    pub rune_rolls: u32,
    pub weapon: Option<String>,
    pub spell: Option<String>,
    #[serde(default)]
    pub tiers: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Records {
    pub climbs: u32,
    pub wins: u32,
    pub highest_floor: u32,
    pub kills: u32,
    pub fastest_win: Option<u32>,
    #[serde(default)]
    pub highest_tier: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Grave {
    pub seed: String,
    pub depth: u32,
    #[serde(default)]
    pub lane: usize,
    pub at: Place,
}

#[derive(Serialize, Deserialize)]
pub struct Island {
    pub seed: String,
    pub land: Land,
    pub turn: u32,
    pub turns_left: u32,
    pub stock: Stock,
    pub buildings: Vec<Building>,
    pub adrift: Vec<Building>,
    pub camps: Vec<Camp>,
    pub bands: Vec<Band>,
    pub marks: Vec<Mark>,
    pub camps_razed: u32,
    pub villages_founded: i32,
    pub is_won: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Land {
    pub twist: u32,
    pub origin: Place,
    pub town: Place,
    pub ground: Grid<Ground>,
}

/// In reading order.
#[derive(Serialize, Deserialize)]
pub struct Grid<T> {
    pub width: i32,
    pub height: i32,
    pub items: Vec<T>,
}

#[derive(Serialize, Deserialize)]
pub struct Stock {
    pub food: i32,
    pub stone: i32,
    pub prayer: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Building {
    pub kind: String,
    pub at: Place,
    pub people: i32,
    pub falls_in: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Camp {
    pub at: Place,
    pub is_open: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Band {
    pub at: Place,
    pub raiders: i32,
    pub trail: Vec<Place>,
    pub set_out: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Mark {
    pub at: Place,
    pub is_death: bool,
    pub turn: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Tally {
    pub ticks: u32,
    pub kills: u32,
    pub gathered: Bag,
}

#[derive(Serialize, Deserialize)]
pub struct Route {
    pub nodes: Vec<Node>,
    pub edges: Vec<(usize, usize)>,
}

#[derive(Serialize, Deserialize)]
pub struct Node {
    pub leg: u32,
    pub span: (i32, i32),
    pub place: (i32, i32),
    pub biome: String,
    pub kind: FloorKind,
    #[serde(default)]
    pub rule: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Character {
    pub hp: i32,
    pub mp: i32,
    pub exp: i32,
    pub level: i32,
    pub gold: i32,
    pub draughts: i32,
    pub perks: Vec<String>,
    pub crafted: Vec<String>,
    pub weapon: Weapon,
    pub armour: Option<Armour>,
    pub spells: [Option<String>; 2],
    pub pack: Vec<Item>,
    pub boons: Vec<(String, u32)>,
    #[serde(default, alias = "terms")]
    pub difficulty: Difficulty,
    #[serde(default)]
    pub gifts: Vec<(Keyword, i32)>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Difficulty {
    pub tiers: u32,
    pub rule: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub enum Item {
    Weapon(Weapon),
    Armour(Armour),
    Potion(String),
    Tome(String),
}

#[derive(Serialize, Deserialize)]
pub struct Weapon {
    pub class: String,
    pub rarity: String,
    pub level: u32,
    pub element: Option<Keyword>,
    pub bonuses: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Armour {
    pub kind: String,
    pub rarity: String,
    pub level: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Body {
    pub feet: Point,
    pub velocity: Point,
    pub stance: Stance,
    pub facing: Side,
}

#[derive(Serialize, Deserialize)]
pub struct Ailment {
    pub kind: String,
    pub power: i32,
    pub left: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Prop {
    pub kind: PropKind,
    pub place: Place,
    pub blows: u8,
    pub used_at: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub enum PropKind {
    Chest { is_secret: bool },
    Node(String),
    Pot,
    Waystone,
    Seal,
    Campfire,
    Shrine,
    Merchant,
    Pedestal,
}

#[derive(Serialize, Deserialize)]
pub struct Pickup {
    pub loot: Loot,
    pub at: Point,
}

#[derive(Serialize, Deserialize)]
pub enum Loot {
    Gold(i32),
    Exp(i32),
    Mana(i32),
    Resource(String),
}

#[derive(Serialize, Deserialize)]
pub struct Find {
    pub item: Item,
    pub place: Place,
    #[serde(default)]
    pub price: i32,
    /// The number of the player whom it is for, from 0.
    #[serde(default)]
    pub owner: Option<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Trodden {
    pub at: Place,
    pub is_ledge: bool,
    pub since: u32,
}

/// A saved twin for one of the game's plain enums. A change to the game's then fails to compile here,
/// and does not change the format unseen.
macro_rules! twin {
    ($name:ident of $own:ty: $($variant:ident)+) => {
        #[derive(Clone, Copy, Serialize, Deserialize)]
        pub enum $name { $($variant),+ }

        impl From<$own> for $name {
            fn from(own: $own) -> $name {
                match own { $(<$own>::$variant => $name::$variant),+ }
            }
        }

        impl From<$name> for $own {
            fn from(saved: $name) -> $own {
                match saved { $($name::$variant => <$own>::$variant),+ }
            }
        }
    };
}

twin!(Side of crate::base::Side: Left Right);
twin!(Stance of crate::motion::Stance: Ground Air Ladder);
twin!(FloorKind of crate::dungeon::FloorKind: Floor Hollow Den Guardian Camp Storm);
twin!(Ground of crate::campaign::island::Ground: Sea Plain Mountain);
