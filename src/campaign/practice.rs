//! The hero of a floor that is played without the climb to it.

use super::Town;
use crate::{
    content::RULES,
    sim::{Armour, Character},
};

/// With what a typical first climb has on reaching `depth`, and rested.
pub fn practice_hero(depth: u32) -> Character {
    let (practice, mut hero) = (&RULES.practice, Town::default().outfit(1));
    let row = depth.checked_sub(2).and_then(|row| practice.arrivals.get(row as usize));
    let Some(arrival) = row else { return hero };
    hero.grow(|hero| {
        (hero.level, hero.gold) = (arrival.level, arrival.gold);
        let picks = hero.picks_owed();
        hero.perks = practice.perks.iter().copied().cycle().take(picks.div_ceil(3)).collect();
        hero.rare_finds = arrival.rare_finds;
        hero.relics = practice.relics.iter().copied().cycle().take(hero.picks_owed()).collect();
        hero.move_finds = RULES.move_depths.iter().filter(|&&found| found < depth).count();
        hero.moves = practice.moves.iter().copied().take(hero.move_finds).collect();
        (hero.weapon.level, hero.weapon.rarity) = arrival.weapon;
        hero.weapon.bonuses =
            practice.bonuses.iter().copied().take(hero.weapon.rarity.bonuses).collect();
        let (level, rarity) = arrival.armour;
        hero.armour = Some(Armour { kind: practice.armour, rarity, level });
        hero.spells[1] = Some(practice.spell);
    });
    hero
}
