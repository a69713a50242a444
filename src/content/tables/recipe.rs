//! What the town's shops make.

use serde::Deserialize;

use super::{ArmourKind, Folk, Haunt, Id, Potion, Resource, Spell, Stat, WeaponClass, id::rows_of};
use crate::content::{SpriteId, sprite};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Shop {
    Smith,
    Alchemist,
    Scribe,
    Trader,
}

impl Shop {
    pub const ALL: [Shop; 4] = [Shop::Smith, Shop::Alchemist, Shop::Scribe, Shop::Trader];

    /// A frame for each tier.
    pub fn building(self) -> SpriteId {
        match self {
            Shop::Smith => sprite!("town/smith"),
            Shop::Alchemist => sprite!("town/alchemist"),
            Shop::Scribe => sprite!("town/scribe"),
            Shop::Trader => sprite!("town/trader"),
        }
    }

    pub fn keeper(self) -> Id<Folk> {
        Id::<Folk>::all()
            .find(|folk| folk.haunt == Haunt::Keeps(self))
            .expect("each shop has a keeper")
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub id: String,
    pub name: String,
    pub shop: Shop,
    pub tier: u32,
    pub gold: u32,
    pub needs: Vec<(Id<Resource>, u32)>,
    pub gives: Reward,
}
rows_of!(Recipe, "tables/recipes.ron");

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Reward {
    // These last, and are made once.
    Weapon(Id<WeaponClass>),
    Spell(Id<Spell>),
    Armour(Id<ArmourKind>),
    Potion(Id<Potion>),
    Stat(Stat, i32),
    /// A bonus on whatever weapon the hero sets out with.
    Rune,
    // These can be had again and again.
    NewRunes,
    Resource(Id<Resource>, u32),
    Gold(u32),
}

impl Reward {
    pub fn lasts(self) -> bool {
        !matches!(self, Reward::NewRunes | Reward::Resource(..) | Reward::Gold(_))
    }

    pub fn describe(self) -> String {
        match self {
            Reward::Weapon(class) => {
                format!("You may set out with the {}", class.name.to_lowercase())
            }
            Reward::Spell(spell) => format!("You may set out knowing {}", spell.name),
            Reward::Armour(kind) => format!("Every climb starts in {}", kind.name.to_lowercase()),
            Reward::Potion(potion) => format!("Every climb starts with a {}", potion.name),
            Reward::Stat(stat, amount) => format!("{} on every climb", stat.describe(amount)),
            Reward::Rune => {
                "Adds a bonus, by chance, to the weapon that you set out with".to_owned()
            }
            Reward::NewRunes => {
                "Rolls the bonuses of the weapon that you set out with anew".to_owned()
            }
            Reward::Resource(resource, count) => format!("{count} {} for your bag", resource.name),
            Reward::Gold(amount) => format!("{amount} gold"),
        }
    }

    pub fn icon(self) -> SpriteId {
        match self {
            Reward::Weapon(class) => class.icon,
            Reward::Spell(spell) => spell.icon,
            Reward::Armour(kind) => kind.icon,
            Reward::Potion(potion) => potion.icon,
            Reward::Resource(resource, _) => resource.icon,
            Reward::Rune | Reward::NewRunes => sprite!("resource/rune_shard"),
            Reward::Gold(_) | Reward::Stat(Stat::Gold, _) => sprite!("resource/old_coin"),
            Reward::Stat(Stat::MaxHp, _) => sprite!("icon/heart"),
            Reward::Stat(Stat::Draughts, _) => sprite!("icon/flask"),
            Reward::Stat(Stat::Armour, _) => sprite!("icon/plate"),
            Reward::Stat(Stat::ResourceDrops, _) => sprite!("icon/bag"),
            Reward::Stat(Stat::MaxMp | Stat::MpDrops, _) => sprite!("icon/potion_mana"),
            Reward::Stat(Stat::SpellPower | Stat::Exp, _) => sprite!("icon/mind"),
            Reward::Stat(..) => sprite!("icon/fist"),
        }
    }
}
