//! Crafting, and what it adds to a climb.

use rand::seq::IndexedRandom;

use super::Bag;
use crate::{
    base::Seed,
    content::{Bonus, Hero, Id, RULES, Rarity, Recipe, Reward, Shop, Spell, WeaponClass},
    sim::{Armour, Character, Item},
};

const MADE_PER_TIER: u32 = 2;
const TOP_TIER: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Town {
    pub gold: u32,
    /// The lasting things, in the order that they were made.
    pub crafted: Vec<Id<Recipe>>,
    pub runes: Vec<Id<Bonus>>,
    pub rune_rolls: u32,
    // What the hero last set out with.
    pub hero: Option<Id<Hero>>,
    pub weapon: Option<Id<WeaponClass>>,
    pub spell: Option<Id<Spell>>,
    /// Of the tower, above the first.
    pub tiers: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    Ready,
    Made,
    NeedsTier,
    NeedsRune,
    NeedsMore,
}

impl Town {
    pub fn tier(&self, shop: Shop) -> u32 {
        (1 + self.made_in(shop) / MADE_PER_TIER).min(TOP_TIER)
    }

    /// How many more lasting things must be made in a shop for it to reach a tier.
    pub fn to_make_for(&self, shop: Shop, tier: u32) -> u32 {
        ((tier - 1) * MADE_PER_TIER).saturating_sub(self.made_in(shop))
    }

    fn made_in(&self, shop: Shop) -> u32 {
        self.crafted.iter().filter(|recipe| recipe.shop == shop).count() as u32
    }

    pub fn availability(&self, recipe: Id<Recipe>, bag: &Bag) -> Availability {
        if self.crafted.contains(&recipe) {
            Availability::Made
        } else if recipe.tier > self.tier(recipe.shop) {
            Availability::NeedsTier
        } else if recipe.gives == Reward::NewRunes && self.runes.is_empty() {
            Availability::NeedsRune
        } else if self.gold < recipe.gold
            || recipe.needs.iter().any(|&(resource, count)| bag.count(resource) < count)
        {
            Availability::NeedsMore
        } else {
            Availability::Ready
        }
    }

    /// The lasting things that could be made now.
    pub fn ready(&self, bag: &Bag) -> impl Iterator<Item = Id<Recipe>> {
        Id::<Recipe>::all().filter(move |&it| {
            it.gives.lasts() && self.availability(it, bag) == Availability::Ready
        })
    }

    /// Returns whether it was made. If not, nothing is spent.
    pub fn craft(&mut self, recipe: Id<Recipe>, bag: &mut Bag) -> bool {
        if self.availability(recipe, bag) != Availability::Ready {
            return false;
        }
        self.gold -= recipe.gold;
        recipe.needs.iter().for_each(|&(resource, count)| bag.spend(resource, count));
        self.crafted.extend(Some(recipe).filter(|recipe| recipe.gives.lasts()));
        match recipe.gives {
            Reward::Rune => {
                let added = self.roll_runes(1);
                self.runes.extend(added);
            }
            Reward::NewRunes => self.runes = self.roll_runes(self.runes.len()),
            Reward::Resource(resource, count) => bag.add(resource, count),
            Reward::Gold(amount) => self.gold = self.gold.saturating_add(amount),
            Reward::Spell(spell) => self.spell = self.spell.or(Some(spell)),
            _ => {}
        }
        true
    }

    /// Other than the present ones, and fit for any weapon. Loading a save cannot change the roll.
    fn roll_runes(&mut self, count: usize) -> Vec<Id<Bonus>> {
        self.rune_rolls += 1;
        let fresh = Vec::from_iter(
            Id::<Bonus>::all().filter(|bonus| !bonus.melee_only && !self.runes.contains(bonus)),
        );
        fresh
            .sample(&mut Seed::from(u64::from(self.gold)).stream(self.rune_rolls, "runes"), count)
            .copied()
            .collect()
    }

    fn rewards(&self) -> impl Iterator<Item = Reward> {
        self.crafted.iter().map(|recipe| recipe.gives)
    }

    pub fn weapons(&self) -> Vec<Id<WeaponClass>> {
        let forged = self.rewards().filter_map(|reward| {
            if let Reward::Weapon(class) = reward { Some(class) } else { None }
        });
        RULES.first_weapons.iter().copied().chain(forged).collect()
    }

    pub fn spells(&self) -> Vec<Id<Spell>> {
        self.rewards()
            .filter_map(|reward| if let Reward::Spell(spell) = reward { Some(spell) } else { None })
            .collect()
    }

    /// A hero with all that the town has made.
    pub fn outfit(&self, depth: u32) -> Character {
        let mut character = Character::new(self.weapon.unwrap_or(RULES.first_weapons[0]), depth);
        let plain = character.weapon.rarity;
        character.grow(|character| {
            character.hero = self.hero.unwrap_or(Id::first());
            character.crafted = self.crafted.clone();
            character.spells[1] = self.spell;
            character.difficulty.tiers = self.tiers;
            character.weapon.bonuses = self.runes.clone();
            character.weapon.rarity = Id::<Rarity>::all()
                .find(|rarity| rarity.bonuses == self.runes.len())
                .unwrap_or(plain);
            for reward in self.rewards() {
                match reward {
                    Reward::Armour(kind) => {
                        character.armour = Some(Armour { kind, rarity: plain, level: depth })
                    }
                    Reward::Potion(potion) => character.pack.push(Item::Potion(potion)),
                    _ => {}
                }
            }
        });
        character
    }
}
