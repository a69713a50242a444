//! The numbers that belong to no one weapon, spell or enemy.

use serde::Deserialize;

use super::{
    ArmourKind, Bonus, Burden, Drops, Effect, FoundMove, Id, Perk, Rarity, Relic, Spell, Stat,
    Tiers, WeaponClass, loading::Single, relic::RelicRules,
};
use crate::content::DEPTHS;

pub static RULES: Single<Rules> = Single::in_file("tables/rules.ron");

/// `assets/tables/rules.ron` says what each means.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub hero: Vec<(Stat, i32)>,
    pub each_level: Vec<(Stat, i32)>,
    pub first_weapons: Vec<Id<WeaponClass>>,
    pub first_spell: Id<Spell>,
    pub exp_for_level: (i32, i32),
    pub spell_damage: i32,
    /// What a roll at the last moment earns.
    pub late_roll: Vec<Effect>,
    pub slam: Vec<Effect>,
    pub move_depths: Vec<u32>,
    pub relics: RelicRules,
    pub pack_slots: usize,
    pub flask_percent: i32,
    pub spikes_percent: i32,
    pub trap_percent: i32,
    pub most_armour_percent: i32,
    pub crit_percent: i32,
    pub strong_percent: i32,
    pub weak_percent: i32,
    pub gear_percent_per_depth: i32,
    pub elemental_weapon_percent: u32,
    pub enemy_hp_percent: PercentByDepth,
    pub enemy_damage_percent: PercentByDepth,
    pub reward_percent_per_depth: i32,
    pub marker_filled_percent: (u32, u32),
    pub elite_percent_per_depth: u32,
    pub pair_percent: u32,
    pub event_percent: u32,
    pub pilgrims_percent: i32,
    pub stolen_percent: i32,
    pub elite: Elite,
    pub mp_orb: i32,
    pub mp_drop_percent: u32,
    pub item_drop_percent: u32,
    pub item_weights: ItemWeights,
    pub chest_gold: i32,
    pub chest_drops: Drops,
    pub pot_drops: Drops,
    pub seal_drops: Drops,
    pub ware_gold: [i32; 3],
    pub temper_gold: i32,
    pub practice: Practice,
    pub tiers: Tiers,
    pub pair: PairRules,
}

/// For as long as two climb together.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PairRules {
    pub burdens: Vec<Burden>,
    pub gives: Vec<(Stat, i32)>,
    pub raising_ticks: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Practice {
    /// A third of the picks are perks, and the rest relics. Each list is taken in turn, round and round.
    pub perks: Vec<Id<Perk>>,
    pub relics: Vec<Id<Relic>>,
    /// One is known for each of the rules' `move_depths` that lies below.
    pub moves: Vec<FoundMove>,
    /// As many are used as the weapon's rarity has.
    pub bonuses: Vec<Id<Bonus>>,
    pub armour: Id<ArmourKind>,
    pub spell: Id<Spell>,
    pub arrivals: Vec<Arrival>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrival {
    pub level: i32,
    /// Relics that no level gave.
    pub rare_finds: usize,
    pub gold: i32,
    pub weapon: (u32, Id<Rarity>),
    pub armour: (u32, Id<Rarity>),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Elite {
    pub first_affix_depth: u32,
    pub hp_percent: i32,
    pub damage_percent: i32,
    pub recovery_percent: u32,
    pub reward_percent: i32,
    pub item_drop_percent: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemWeights {
    pub weapon: u32,
    pub armour: u32,
    pub tome: u32,
    pub potion: u32,
}

#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct PercentByDepth(pub(super) [i32; *DEPTHS.end() as usize]);

impl PercentByDepth {
    pub fn of(&self, value: i32, depth: u32) -> i32 {
        value * self.0[depth as usize - 1] / 100
    }
}

/// `value` at depth 1, grown by `percent_per_depth` of itself for each floor above.
pub fn at_depth(value: i32, percent_per_depth: i32, depth: u32) -> i32 {
    value * (100 + percent_per_depth * (depth as i32 - 1)) / 100
}

/// Gold grows with depth as rewards do, in round numbers.
pub fn price_at(on_first_floor: i32, depth: u32) -> i32 {
    at_depth(on_first_floor, RULES.reward_percent_per_depth, depth) / 5 * 5
}
