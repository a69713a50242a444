//! What the hero carries from floor to floor.

use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Effect, Favour, FoundMove, Gift, Hero, Id, Perk, RULES, Recipe, Relic, Reward, Spell, Stat,
        WeaponClass, price_at, raised,
    },
    sim::{Armour, Boons, Difficulty, Item, Weapon},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Character {
    pub hero: Id<Hero>,
    pub hp: i32,
    pub mp: i32,
    /// Toward the next level.
    pub exp: i32,
    pub level: i32,
    pub gold: i32,
    pub draughts: i32,
    // Once for each time that it was picked.
    pub perks: Vec<Id<Perk>>,
    pub relics: Vec<Id<Relic>>,
    /// The rare chests and guardians of this climb, each of which gives a pick.
    pub rare_finds: usize,
    pub moves: Vec<FoundMove>,
    /// The seals and guardians of this climb that have given a move, whether or not it has been chosen yet.
    pub move_finds: usize,
    /// What the town has made for every climb.
    pub crafted: Vec<Id<Recipe>>,
    pub weapon: Weapon,
    pub armour: Option<Armour>,
    pub spells: [Option<Id<Spell>>; 2],
    pub pack: Vec<Item>,
    pub boons: Boons,
    pub difficulty: Difficulty,
    /// From the island, as it stood when the hero set out. Those under zero were given up at events.
    pub gifts: Vec<(Stat, i32)>,
    pub favours: Vec<Favour>,
    /// The second player has left, and this waits for them.
    pub is_away: bool,
}

/// What a camp's merchant would make of the held weapon.
pub struct Tempering {
    pub weapon: Weapon,
    /// In gold.
    pub price: i32,
}

impl Character {
    /// A hero who sets out at `depth` has a weapon of that depth.
    pub fn new(class: Id<WeaponClass>, depth: u32) -> Character {
        let mut character = Character {
            hero: Id::first(),
            hp: 0,
            mp: 0,
            exp: 0,
            level: 1,
            gold: 0,
            draughts: 0,
            perks: Vec::new(),
            relics: Vec::new(),
            rare_finds: 0,
            moves: Vec::new(),
            move_finds: 0,
            crafted: Vec::new(),
            weapon: Weapon::plain(class, depth),
            armour: None,
            spells: [Some(RULES.first_spell), None],
            pack: Vec::new(),
            boons: Boons::default(),
            difficulty: Difficulty::default(),
            gifts: Vec::new(),
            favours: Vec::new(),
            is_away: false,
        };
        [character.hp, character.mp, character.draughts] =
            [Stat::MaxHp, Stat::MaxMp, Stat::Draughts].map(|stat| character.stat(stat));
        character
    }

    pub fn has(&self, favour: Favour) -> bool {
        self.favours.contains(&favour)
    }

    pub fn stat(&self, wanted: Stat) -> i32 {
        if wanted == Stat::Draughts && !self.hero.has_flask {
            return 0;
        }
        let levels =
            RULES.each_level.iter().map(|&(stat, amount)| (stat, amount * (self.level - 1)));
        let perks = self.perks.iter().flat_map(|perk| &perk.gives);

        let bonuses = self.weapon.bonuses.iter().filter_map(|bonus| match bonus.gives {
            Gift::Stat(stat, amount) => Some((stat, amount)),
            Gift::On { .. } => None,
        });
        let crafted = self.crafted.iter().filter_map(|recipe| {
            if let Reward::Stat(stat, amount) = recipe.gives { Some((stat, amount)) } else { None }
        });
        let listed = RULES
            .hero
            .iter()
            .chain(perks)
            .chain(&self.gifts)
            .copied()
            .chain(self.boons.gives())
            .chain(crafted)
            .chain(
                self.relics
                    .iter()
                    .flat_map(|relic| &relic.costs)
                    .map(|&(stat, amount)| (stat, -amount)),
            )
            .chain(self.difficulty.gives());
        let all =
            listed.chain(levels).chain(bonuses).chain(self.armour.iter().flat_map(Armour::gives));
        all.filter(|&(stat, _)| stat == wanted).map(|(_, amount)| amount).sum()
    }

    /// `value`, raised by a stat that is a percentage.
    pub fn raised(&self, value: i32, stat: Stat) -> i32 {
        raised(value, self.stat(stat))
    }

    pub fn weapon_power(&self) -> i32 {
        self.raised(self.weapon.damage(), Stat::Damage)
    }

    /// It brings the weapon to the level of the next floor's. `None` if it is there already.
    pub fn tempering(&self, depth: u32) -> Option<Tempering> {
        let levels = (depth + 1).checked_sub(self.weapon.level).filter(|&it| it > 0)?;
        let price = price_at(RULES.temper_gold * levels as i32, depth);
        Some(Tempering { weapon: Weapon { level: depth + 1, ..self.weapon.clone() }, price })
    }

    pub fn spell_power(&self) -> i32 {
        self.raised(RULES.spell_damage, Stat::SpellPower)
    }

    pub fn armour_percent(&self) -> i32 {
        self.stat(Stat::Armour).min(RULES.most_armour_percent)
    }

    pub fn exp_needed(&self) -> i32 {
        RULES.exp_for_level.0 + RULES.exp_for_level.1 * (self.level - 1)
    }

    pub fn has_health_under(&self, percent: i32) -> bool {
        self.hp * 100 < self.stat(Stat::MaxHp) * percent
    }

    pub fn is_unhurt(&self) -> bool {
        self.hp >= self.stat(Stat::MaxHp)
    }

    /// Whether a camp's fire has anything to give.
    pub fn needs_rest(&self) -> bool {
        !self.is_unhurt()
            || self.mp < self.stat(Stat::MaxMp)
            || self.draughts < self.stat(Stat::Draughts)
    }

    /// Returns how much was restored.
    pub(in crate::sim) fn heal(&mut self, amount: i32) -> i32 {
        let restored = amount.min(self.stat(Stat::MaxHp) - self.hp);
        self.hp += restored;
        restored
    }

    pub(in crate::sim) fn restore_mp(&mut self, amount: i32) {
        self.mp = (self.mp + amount).min(self.stat(Stat::MaxMp));
    }

    /// Returns whether a level was gained.
    pub(in crate::sim) fn gain_exp(&mut self, amount: i32) -> bool {
        let before = self.level;
        self.exp += amount;
        while self.exp >= self.exp_needed() {
            self.exp -= self.exp_needed();
            self.grow(|character| character.level += 1);
        }
        self.level > before
    }

    /// Makes a lasting change. What it adds to a maximum comes filled.
    pub fn grow(&mut self, change: impl FnOnce(&mut Character)) {
        let pools = [Stat::MaxHp, Stat::MaxMp, Stat::Draughts];
        let before = pools.map(|stat| self.stat(stat));
        change(self);
        // A curse never kills.
        self.hp = (self.hp + self.stat(pools[0]) - before[0]).max(self.hp.min(1));
        self.mp = (self.mp + self.stat(pools[1]) - before[1]).max(0);
        self.draughts = (self.draughts + self.stat(pools[2]) - before[2]).max(0);
    }

    /// Puts on an item, and returns the one that it replaces. A tome goes to `spell_slot`.
    pub(in crate::sim) fn equip(&mut self, item: Item, spell_slot: usize) -> Option<Item> {
        let replaced = match item {
            Item::Weapon(weapon) => Some(Item::Weapon(std::mem::replace(&mut self.weapon, weapon))),
            Item::Armour(armour) => self.armour.replace(armour).map(Item::Armour),
            Item::Tome(spell) => self.spells[spell_slot].replace(spell).map(Item::Tome),
            Item::Potion(_) => Some(item),
        };
        self.hp = self.hp.min(self.stat(Stat::MaxHp));
        self.restore_mp(0);
        replaced
    }

    pub(in crate::sim) fn has_empty_slot_for(&self, item: &Item) -> bool {
        match item {
            Item::Armour(_) => self.armour.is_none(),
            Item::Tome(_) => self.spells.contains(&None),
            Item::Weapon(_) | Item::Potion(_) => false,
        }
    }

    pub fn has_room_for(&self, item: &Item) -> bool {
        self.has_empty_slot_for(item) || self.pack.len() < RULES.pack_slots
    }

    pub(in crate::sim) fn would_replace(&self, item: &Item) -> bool {
        !matches!(item, Item::Potion(_)) && !self.has_empty_slot_for(item)
    }

    /// A potion that would change nothing is not drunk.
    pub fn has_use_for(&self, item: &Item) -> bool {
        let Item::Potion(potion) = item else { return true };
        potion.effects.iter().any(|effect| match effect {
            Effect::Heal(_) | Effect::HealPercent(_) => !self.is_unhurt(),
            Effect::Mana(_) => self.mp < self.stat(Stat::MaxMp),
            Effect::Grant(boon) => {
                self.boons.iter().all(|&(held, left)| held != *boon || left < boon.ticks)
            }
            Effect::Show(_) => false,
            _ => true,
        })
    }

    /// What is worn where `item` would go.
    pub fn worn_in_place_of(&self, item: &Item) -> Option<Item> {
        match item {
            Item::Weapon(_) => Some(Item::Weapon(self.weapon.clone())),
            Item::Armour(_) => self.armour.clone().map(Item::Armour),
            Item::Tome(_) | Item::Potion(_) => None,
        }
    }

    pub(in crate::sim) fn known_spells(&self) -> Vec<Id<Spell>> {
        let tomes = self
            .pack
            .iter()
            .filter_map(|item| if let Item::Tome(spell) = item { Some(*spell) } else { None });
        self.spells.into_iter().flatten().chain(tomes).collect()
    }
}
