//! What makes a floor harder, and pays for it: twisted rules, and the tiers of the tower.

use serde::Deserialize;

use super::{Effect, EnemyKind, Id, Stat, id::rows_of};
use crate::{base::Ticks, content::SpriteId};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwistedRule {
    pub id: String,
    pub name: String,
    pub icon: SpriteId,
    pub description: String,
    /// None changes movement, and terrain changes only by a pull or an ambush, so the proof holds under any rule.
    pub burdens: Vec<Burden>,
    /// The reward, for as long as the hero is on the floor.
    pub gives: Vec<(Stat, i32)>,
}

rows_of!(TwistedRule, "tables/twisted.ron");

impl TwistedRule {
    pub fn summary(&self) -> String {
        format!("{}: {} {}", self.name, self.description, self.reward())
    }

    /// It works on levers, so its floor gets as many moving rooms as will fit.
    pub fn needs_levers(&self) -> bool {
        self.burdens.iter().any(|burden| matches!(burden, Burden::Clockwork | Burden::OnPull(_)))
    }

    /// It would do nothing in a hollow.
    pub fn needs_rooms(&self) -> bool {
        self.needs_levers()
            || self.burdens.iter().any(|burden| matches!(burden, Burden::Portcullis))
    }

    pub fn reward(&self) -> String {
        Stat::describe_all(self.gives.iter().copied())
    }
}

#[derive(Debug, Deserialize)]
pub enum Burden {
    Dark,
    NoMap,
    NoFlask,
    NoSpells,
    // These three add a percentage.
    Harm(i32),
    EnemyHp(i32),
    Elites(i32),
    /// Set off by each enemy that is slain.
    OnDeath(Vec<Effect>),
    /// Set off where the hero stands, this often.
    Every(Ticks, Vec<Effect>),
    /// One comes after the hero, and another some time after it is slain.
    Pursuer(Id<EnemyKind>),
    /// Each enemy that is slain in a moving room pulls that room's nearest lever.
    Clockwork,
    /// Each fork is an ambush.
    Portcullis,
    /// Set off at each lever or winch that a player uses.
    OnPull(Vec<Effect>),
    /// A guardian's death leaves the flask as it is.
    NoRefill,
    /// A guardian begins in its second phase.
    Wrath,
}

/// What each tier of the tower adds to the one below.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tiers {
    pub burdens: Vec<Burden>,
    pub gives: Vec<(Stat, i32)>,
    /// One for each tier above the first. It holds in all higher ones too.
    pub rules: Vec<TierRule>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierRule {
    pub name: String,
    pub description: String,
    pub burden: Burden,
}

impl Tiers {
    pub fn count(&self) -> u32 {
        self.rules.len() as u32 + 1
    }
}
