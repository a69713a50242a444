//! The tier of the tower, the twisted rule and the number of players that a floor is played under.

use serde::{Deserialize, Serialize};

use crate::content::{Burden, Id, RULES, Stat, TierRule, TwistedRule};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    /// Above the first.
    pub tiers: u32,
    pub rule: Option<Id<TwistedRule>>,
    /// The list of players keeps it true.
    pub is_for_two: bool,
}

/// What the difficulty adds to each.
#[derive(Clone, Copy, Default)]
pub(super) struct Penalties {
    pub harm_percent: i32,
    pub enemy_hp_percent: i32,
    pub elite_percent: i32,
}

impl Difficulty {
    pub(super) fn burdens(self) -> impl Iterator<Item = &'static Burden> {
        let tiers = (0..self.tiers).flat_map(|_| &RULES.tiers.burdens);
        let tiers = tiers.chain(self.tier_rules().iter().map(|rule| &rule.burden));
        let for_two = if self.is_for_two { &RULES.pair.burdens[..] } else { &[] };
        tiers.chain(self.rule.into_iter().flat_map(|rule| &rule.row().burdens)).chain(for_two)
    }

    /// Those of its tier and of the ones below.
    pub fn tier_rules(self) -> &'static [TierRule] {
        let all = &RULES.tiers.rules;
        &all[..all.len().min(self.tiers as usize)]
    }

    pub(super) fn gives(self) -> impl Iterator<Item = (Stat, i32)> {
        let tiers = (0..self.tiers).flat_map(|_| &RULES.tiers.gives);
        let for_two = if self.is_for_two { &RULES.pair.gives[..] } else { &[] };
        tiers
            .chain(self.rule.into_iter().flat_map(|rule| &rule.row().gives))
            .chain(for_two)
            .copied()
    }

    /// Whether it has a burden of this kind.
    pub fn has(self, kind: Burden) -> bool {
        self.burdens().any(|burden| std::mem::discriminant(burden) == std::mem::discriminant(&kind))
    }

    pub fn describe_tier(self) -> String {
        let tier = Difficulty { rule: None, ..self };
        let Penalties { harm_percent: harm, enemy_hp_percent: hp, .. } = tier.penalties();
        let gives = RULES.tiers.gives.iter();
        let gives =
            Stat::describe_all(gives.map(|&(stat, amount)| (stat, amount * self.tiers as i32)));
        let Some((newest, older)) = self.tier_rules().split_last() else {
            return "The tower as it stands.".to_owned();
        };
        let older = if older.is_empty() { "" } else { " The rules of lower tiers hold too." };
        format!(
            "{}: {}{older} Foes hit {harm}% harder, have {hp}% more health, and are more often elite. {gives}.",
            newest.name, newest.description
        )
    }

    pub(super) fn penalties(self) -> Penalties {
        let mut sum = Penalties::default();
        for burden in self.burdens() {
            match burden {
                Burden::Harm(more) => sum.harm_percent += more,
                Burden::EnemyHp(more) => sum.enemy_hp_percent += more,
                Burden::Elites(more) => sum.elite_percent += more,
                _ => {}
            }
        }
        sum
    }
}
