//! The hero's numbers.

use serde::{Deserialize, Serialize};

/// A number of the hero's, to which levels, gear and boons add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stat {
    MaxHp,
    MaxMp,
    Draughts,
    MpOnHit,
    /// Blows that are turned aside whole. One ends the boon that gave it.
    Wards,
    // The rest are percentages.
    Damage,
    EliteDamage,
    SpellPower,
    CritChance,
    AttackSpeed,
    RunSpeed,
    Knockback,
    Armour,
    Exp,
    MpDrops,
    Gold,
    ResourceDrops,
}

impl Stat {
    pub fn describe_all(gives: impl IntoIterator<Item = (Stat, i32)>) -> String {
        Vec::from_iter(gives.into_iter().map(|(stat, amount)| stat.describe(amount))).join(", ")
    }

    pub fn is_percentage(self) -> bool {
        self as usize >= Stat::Damage as usize
    }

    pub fn describe(self, amount: i32) -> String {
        let what = match self {
            Stat::MaxHp => " max HP",
            Stat::MaxMp => " max MP",
            Stat::Draughts => " flask draught",
            Stat::MpOnHit => " MP for each hit",
            Stat::Wards => " ward",
            Stat::Damage => "% weapon damage",
            Stat::EliteDamage => "% damage to elites",
            Stat::SpellPower => "% spell power",
            Stat::CritChance => "% critical chance",
            Stat::AttackSpeed => "% attack speed",
            Stat::RunSpeed => "% run speed",
            Stat::Knockback => "% knockback",
            Stat::Armour => "% of harm blocked",
            Stat::Exp => "% EXP",
            Stat::MpDrops => "% MP drop rate",
            Stat::Gold => "% gold",
            Stat::ResourceDrops => "% resource drop rate",
        };
        format!("{amount:+}{what}")
    }
}

/// `value` and this percentage of it, rounded.
pub fn raised(value: i32, percent: i32) -> i32 {
    (value * (100 + percent) + 50) / 100
}
