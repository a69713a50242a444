//! What goes in the pack, and how it is rolled.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use serde::{Deserialize, Serialize};

use crate::{
    base::Stream,
    content::{
        ArmourKind, Bonus, Element, Id, Potion, RULES, Rarity, Row, Spell, SpriteId, Stat,
        WeaponClass, at_depth, sprite,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Weapon(Weapon),
    Armour(Armour),
    Potion(Id<Potion>),
    Tome(Id<Spell>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    pub class: Id<WeaponClass>,
    pub rarity: Id<Rarity>,
    /// The depth at which it was found.
    pub level: u32,
    pub element: Option<Element>,
    pub bonuses: Vec<Id<Bonus>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Armour {
    pub kind: Id<ArmourKind>,
    pub rarity: Id<Rarity>,
    pub level: u32,
}

impl Item {
    /// `known` spells are not found again.
    pub(in crate::sim) fn roll(depth: u32, known: &[Id<Spell>], random: &mut Stream) -> Item {
        let weights = &RULES.item_weights;
        let roll =
            random.random_range(0..weights.weapon + weights.armour + weights.tome + weights.potion);
        let new_spell = Id::all().filter(|spell| !known.contains(spell)).choose(random);
        if roll < weights.weapon {
            Item::Weapon(Weapon::roll(depth, 0, random))
        } else if roll < weights.weapon + weights.armour {
            Item::Armour(Armour {
                kind: any(random),
                rarity: roll_rarity(depth, 0, random),
                level: depth,
            })
        } else if let Some(spell) =
            new_spell.filter(|_| roll < weights.weapon + weights.armour + weights.tome)
        {
            Item::Tome(spell)
        } else {
            Item::Potion(any(random))
        }
    }

    pub fn name(&self) -> String {
        match self {
            Item::Weapon(weapon) => weapon.name(),
            Item::Armour(armour) => format!("{} {}", armour.rarity.name, armour.kind.name),
            Item::Potion(potion) => potion.name.clone(),
            Item::Tome(spell) => format!("Tome of {}", spell.name),
        }
    }

    pub fn icon(&self) -> SpriteId {
        match self {
            Item::Weapon(weapon) => weapon.class.icon,
            Item::Armour(armour) => armour.kind.icon,
            Item::Potion(potion) => potion.icon,
            Item::Tome(_) => sprite!("icon/tome"),
        }
    }

    pub fn rarity(&self) -> Option<Id<Rarity>> {
        match self {
            Item::Weapon(Weapon { rarity, .. }) | Item::Armour(Armour { rarity, .. }) => {
                Some(*rarity)
            }
            Item::Potion(_) | Item::Tome(_) => None,
        }
    }
}

impl Weapon {
    pub fn plain(class: Id<WeaponClass>, level: u32) -> Weapon {
        let rarity = Id::first();
        Weapon { class, rarity, level, element: None, bonuses: Vec::new() }
    }

    pub fn roll(depth: u32, fewest_bonuses: usize, random: &mut Stream) -> Weapon {
        let (class, rarity): (Id<WeaponClass>, _) =
            (any(random), roll_rarity(depth, fewest_bonuses, random));
        let suited: Vec<Id<Bonus>> =
            Id::<Bonus>::all().filter(|bonus| class.is_melee || !bonus.melee_only).collect();
        let bonuses = suited.sample(random, rarity.bonuses).copied().collect();
        let element = Element::ALL.choose(random).copied();
        let element = element.filter(|_| random.random_ratio(RULES.elemental_weapon_percent, 100));
        Weapon { class, rarity, level: depth, element, bonuses }
    }

    pub fn damage(&self) -> i32 {
        strengthened(self.class.damage, self.rarity, self.level)
    }

    /// The first bonus goes before the class, the second after it, and the third in front.
    pub fn name(&self) -> String {
        let before = |index: usize| self.bonuses.get(index).map(|bonus| bonus.name.as_str());
        let after = self.bonuses.get(1).map(|bonus| bonus.suffix.as_str());
        let words = [before(2), before(0), Some(self.class.name.as_str()), after];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl Armour {
    pub fn gives(&self) -> impl Iterator<Item = (Stat, i32)> {
        self.kind
            .gives
            .iter()
            .map(|&(stat, amount)| (stat, strengthened(amount, self.rarity, self.level)))
    }
}

fn strengthened(base: i32, rarity: Id<Rarity>, level: u32) -> i32 {
    (at_depth(base * rarity.strength_percent, RULES.gear_percent_per_depth, level) + 50) / 100
}

fn any<T: Row>(random: &mut Stream) -> Id<T> {
    Id::all().choose(random).expect("no table is empty")
}

fn roll_rarity(depth: u32, fewest_bonuses: usize, random: &mut Stream) -> Id<Rarity> {
    let rarities: Vec<_> =
        Id::<Rarity>::all().filter(|rarity| rarity.bonuses >= fewest_bonuses).collect();
    let weight = |rarity: &Id<Rarity>| rarity.weight.0 + rarity.weight.1 * (depth - 1);
    *rarities.choose_weighted(random, weight).expect("some rarity has that many bonuses")
}
