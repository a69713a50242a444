//! What the pilot does in menus: picks, gear and potions.

use super::Draft;
use crate::{
    content::{Effect, Id, RULES, Stat, WeaponClass},
    sim::{Armour, Character, Command, Find, Item, Viewpoint, Weapon},
};

const BONUS_PERCENT: i32 = 15;
/// People keep to the weapon that they know, unless a find is clearly better.
const HABIT_PERCENT: i32 = 25;
const POTION_BELOW_PERCENT: i32 = 30;

/// What a point of each stat is worth to it.
pub(super) fn worth(gives: impl Iterator<Item = (Stat, i32)>) -> i32 {
    let weight = |stat| match stat {
        Stat::Draughts => 90,
        Stat::Armour => 16,
        Stat::Damage | Stat::AttackSpeed | Stat::CritChance => 9,
        Stat::MaxHp => 8,
        _ => 3,
    };
    gives.map(|(stat, amount)| weight(stat) * amount).sum()
}

pub(super) fn is_wanted(character: &Character, item: &Item) -> bool {
    let strength = |weapon: &Weapon, known: Id<WeaponClass>| {
        let percent = 100
            + BONUS_PERCENT * weapon.bonuses.len() as i32
            + HABIT_PERCENT * i32::from(weapon.class == known);
        weapon.damage() * 100 / weapon.class.damage * percent
    };
    let (held, protection) = (&character.weapon, |armour: &Armour| worth(armour.gives()));
    match item {
        Item::Weapon(found) => strength(found, held.class) > strength(held, held.class),
        Item::Armour(found) => Some(protection(found)) > character.armour.as_ref().map(protection),
        Item::Tome(_) => character.spells[1].is_none(),
        Item::Potion(_) => true,
    }
}

/// Once the wares hold no better weapon.
pub(super) fn wants_tempering(world: Viewpoint) -> bool {
    let character = &world.hero.character;
    let is_better = |find: &Find| {
        matches!(find.item, Item::Weapon(_))
            && find.price <= character.gold
            && is_wanted(character, &find.item)
    };
    character.tempering(world.level().depth).is_some_and(|it| it.price <= character.gold)
        && !world.finds().iter().any(is_better)
}

pub(super) fn has_room(character: &Character) -> bool {
    character.pack.len() < RULES.pack_slots
}

pub(super) fn command(world: Viewpoint, draft: Draft) -> Option<Command> {
    let character = &world.hero.character;
    let is_dire = || character.has_health_under(POTION_BELOW_PERCENT);
    let is_duel = || world.enemies().is_disturbed() && world.enemies().guardian().is_some();
    let deal_with = |(index, item): (usize, &Item)| {
        let is_used = match item {
            Item::Potion(potion) => match potion.effects[0] {
                Effect::HealPercent(_) => is_dire(),
                Effect::Grant(boon) => {
                    (is_duel() || is_dire() && !world.is_calm())
                        && character.boons.iter().all(|held| held.0 != boon)
                }
                _ => character.mp == 0,
            },
            _ if is_wanted(character, item) => true,
            _ => return Some(Command::Drop { index }),
        };
        is_used.then_some(Command::Use { index, spell_slot: 1 })
    };
    draft
        .pick(world)
        .map(Command::Choose)
        .or_else(|| character.pack.iter().enumerate().find_map(deal_with))
}
