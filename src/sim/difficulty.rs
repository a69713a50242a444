//! The tier of the tower and the twisted rule that a floor is played under.

use rand::{RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{Cause, Enemy, Mind, Source, World};
use crate::{
    base::{Point, Side, Ticks, TilePos},
    content::{Burden, EnemyKind, Id, RULES, Stat, TwistedRule},
    dungeon::Spawn,
};

const PURSUER_EVERY: Ticks = 1200;
/// Out of sight, but not far.
const PURSUER_TILES: std::ops::RangeInclusive<i32> = 16..=26;
/// The damage on floor 1 of what a rule sets off.
const RULE_DAMAGE: i32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    /// Above the first.
    pub tiers: u32,
    pub rule: Option<Id<TwistedRule>>,
}

/// What the difficulty adds to each.
#[derive(Clone, Copy, Default)]
pub(super) struct Penalties {
    pub harm_percent: i32,
    pub enemy_hp_percent: i32,
    pub elite_percent: i32,
}

impl Difficulty {
    fn burdens(self) -> impl Iterator<Item = &'static Burden> {
        let tiers = (0..self.tiers).flat_map(|_| &RULES.tiers.burdens);
        tiers.chain(self.rule.into_iter().flat_map(|rule| &rule.row().burdens))
    }

    pub(super) fn gives(self) -> impl Iterator<Item = (Stat, i32)> {
        let tiers = (0..self.tiers).flat_map(|_| &RULES.tiers.gives);
        tiers.chain(self.rule.into_iter().flat_map(|rule| &rule.row().gives)).copied()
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
        match self.tiers {
            0 => "The tower as it stands.".to_owned(),
            _ => format!(
                "Foes hit {harm}% harder, have {hp}% more health, and are more often elite. {}.",
                gives
            ),
        }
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

impl World {
    pub(super) fn spawn(&mut self, Spawn { kind, facing, is_elite, post }: Spawn, at: TilePos) {
        let elite_percent = self.character.difficulty.penalties().elite_percent;
        let is_promoted = elite_percent > 0
            && !kind.is_guardian()
            && self.random.minds.random_range(0..100) < elite_percent;
        self.add_enemy(Enemy {
            post,
            ..self.new_enemy(kind, at.floor(), facing, is_elite || is_promoted)
        });
    }

    pub(super) fn new_enemy(
        &self,
        kind: Id<EnemyKind>,
        feet: Point,
        facing: Side,
        is_elite: bool,
    ) -> Enemy {
        let enemy = Enemy::new(kind, feet, facing, self.depth, is_elite);
        let hp = enemy.hp * (100 + self.character.difficulty.penalties().enemy_hp_percent) / 100;
        Enemy { hp, max_hp: hp, ..enemy }
    }

    /// A rule waits, as enemies do, until the hero has left the first room.
    pub(super) fn enforce_rule(&mut self) {
        for burden in self.character.difficulty.burdens() {
            match burden {
                _ if !self.is_disturbed => {}
                Burden::Every(ticks, effects) if self.tick.is_multiple_of(*ticks) => {
                    self.apply(effects, self.rule_cause(self.hero.body.feet), None)
                }
                Burden::Pursuer(kind) if self.tick.is_multiple_of(PURSUER_EVERY) => {
                    self.send_pursuer(*kind)
                }
                _ => {}
            }
        }
    }

    /// What is summoned sets nothing off, or there would be no end to it.
    pub(super) fn avenge(&mut self, slain: &Enemy) {
        for burden in self.character.difficulty.burdens().filter(|_| slain.kind.exp > 0) {
            if let Burden::OnDeath(effects) = burden {
                self.apply(effects, self.rule_cause(slain.feet), None);
            }
        }
    }

    fn rule_cause(&self, feet: Point) -> Cause {
        let power = RULES.enemy_damage_percent.of(RULE_DAMAGE, self.depth);
        Cause { source: Source::Rule, owner: None, feet, facing: Side::Right, power }
    }

    fn send_pursuer(&mut self, kind: Id<EnemyKind>) {
        if self.horde.awake.iter().any(|enemy| enemy.kind == kind) {
            return;
        }
        self.horde.dismiss_sleeping(kind);
        let steps = self.terrain.open_space([self.hero.safe_ground]);
        let is_behind =
            |at: &&TilePos| steps[**at].is_some_and(|steps| PURSUER_TILES.contains(&steps.into()));
        if let Some(&&at) =
            Vec::from_iter(self.reachable.iter().filter(is_behind)).choose(&mut self.random.minds)
        {
            let pursuer = self.new_enemy(kind, at.floor(), Side::Right, false);
            self.add_enemy(Enemy { mind: Mind::Chasing, ..pursuer });
        }
    }
}
