//! What a hero carries.

use crate::{
    content::{Id, RULES, Rarity, Stat},
    sim::{Armour, Character, Difficulty, Item, Weapon},
    store::save::{Missing, v2},
};

pub fn character(saved: v2::Character, missing: &Missing) -> Character {
    let v2::Character { hp, mp, exp, level, gold, draughts, .. } = saved;
    // Nobody goes unarmed.
    let plain = Weapon::plain(RULES.first_weapons[0], saved.weapon.level);
    let boon = |(id, left): (String, u32)| Some((missing.find(&id)?, left));
    let gift = |(stat, amount): (v2::Keyword, i32)| Some((missing.keyword(&stat)?, amount));
    let mut character = Character {
        hero: Id::first(),
        favours: Vec::new(),
        hp,
        mp,
        exp,
        level,
        gold,
        draughts,
        perks: missing.find_each(&saved.perks),
        relics: Vec::new(),
        rare_finds: 0,
        moves: Vec::new(),
        move_finds: 0,
        crafted: missing.find_each(&saved.crafted),
        weapon: weapon(saved.weapon, missing).unwrap_or(plain),
        armour: saved.armour.and_then(|saved| armour(saved, missing)),
        spells: saved.spells.map(|spell| missing.find_any(&spell)),
        pack: saved.pack.into_iter().filter_map(|saved| item(saved, missing)).collect(),
        boons: saved.boons.into_iter().filter_map(boon).collect(),
        is_away: false,
        difficulty: Difficulty {
            is_for_two: false,
            tiers: saved.difficulty.tiers,
            rule: missing.find_any(&saved.difficulty.rule),
        },
        gifts: saved.gifts.into_iter().filter_map(gift).collect(),
    };
    character.hp = hp.min(character.stat(Stat::MaxHp));
    character.mp = mp.min(character.stat(Stat::MaxMp));
    character
}

pub fn item(saved: v2::Item, missing: &Missing) -> Option<Item> {
    match saved {
        v2::Item::Weapon(saved) => weapon(saved, missing).map(Item::Weapon),
        v2::Item::Armour(saved) => armour(saved, missing).map(Item::Armour),
        v2::Item::Potion(id) => missing.find(&id).map(Item::Potion),
        v2::Item::Tome(id) => missing.find(&id).map(Item::Tome),
    }
}

fn weapon(saved: v2::Weapon, missing: &Missing) -> Option<Weapon> {
    Some(Weapon {
        class: missing.find(&saved.class)?,
        rarity: rarity(&saved.rarity, missing),
        level: saved.level,
        element: saved.element.and_then(|element| missing.keyword(&element)),
        bonuses: missing.find_each(&saved.bonuses),
    })
}

fn armour(saved: v2::Armour, missing: &Missing) -> Option<Armour> {
    Some(Armour {
        kind: missing.find(&saved.kind)?,
        rarity: rarity(&saved.rarity, missing),
        level: saved.level,
    })
}

fn rarity(id: &str, missing: &Missing) -> Id<Rarity> {
    missing.find(id).unwrap_or_else(Id::first)
}
