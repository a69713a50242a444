//! What an enemy decides to do. Touch never hurts: every attack has a wind-up.

use super::{Enemy, EnemyState, senses::Senses};
use crate::{
    base::{Point, Sub, Ticks, px},
    content::{Attack, Effect, Gait, Rank, Trait},
};

const FORGET_AFTER: Ticks = 200;
/// The least time between seeing its target, or recovering, and winding up.
const REACTION_TICKS: Ticks = 14;
/// One that cannot get in range by then tries its next attack.
const PURSUIT_TICKS: Ticks = 180;
const STAGGER_TICKS: Ticks = 18;
const AMBUSH_RANGE_PX: (i32, i32) = (38, 20);
/// What the smallest window shows round a player, wherever its view leans.
const VIEW_ACROSS: Sub = px(168);
const VIEW_ABOVE: Sub = px(100);
const VIEW_BELOW: Sub = px(80);

pub(super) enum Deed {
    Noticed,
    WoundUp,
    Struck(&'static [Effect]),
}

impl Enemy {
    pub(super) fn think(
        &mut self,
        attacks: &'static [Attack],
        senses: &mut Senses,
    ) -> Option<Deed> {
        self.elapsed += 1;
        let (target, attack) = (self.look(senses), &attacks[self.attack_number]);
        match self.state {
            EnemyState::Hidden
                if self.has_in_range(target, AMBUSH_RANGE_PX)
                    && self.takes_a_turn(target, senses) =>
            {
                return self.begin_step(attacks, 0, target);
            }
            EnemyState::Resting | EnemyState::Roaming if self.sees_target => {
                self.turn_to(EnemyState::Chasing);
                return Some(Deed::Noticed);
            }
            EnemyState::Resting | EnemyState::Roaming => self.idle(senses),
            EnemyState::Chasing
                if self.unseen_for > FORGET_AFTER && self.kind.gait != Gait::Hunts =>
            {
                self.turn_to(EnemyState::Resting)
            }
            EnemyState::Chasing
                if self.is_ready_for(attack, target) && self.takes_a_turn(target, senses) =>
            {
                return self.begin_step(attacks, 0, target);
            }
            EnemyState::Chasing if attacks.len() > 1 && self.elapsed > PURSUIT_TICKS => {
                self.choose_next_attack(attacks, target)
            }
            EnemyState::Chasing => self.chase(target, attack, senses),
            EnemyState::WindingUp | EnemyState::Attacking | EnemyState::Recovering => {
                return self.carry_on(attacks, target, senses.terrain);
            }
            EnemyState::Staggered if self.elapsed >= STAGGER_TICKS => {
                self.turn_to(EnemyState::Chasing)
            }
            EnemyState::Hidden | EnemyState::Staggered | EnemyState::Gone => self.go(Point::ZERO),
        }
        None
    }

    /// Returns whether it may begin an attack: only so many may at once, and none from off the screen.
    fn takes_a_turn(&self, target: Point, senses: &mut Senses) -> bool {
        let off = self.feet - target;
        let is_in_view = off.x.abs() <= VIEW_ACROSS && (-VIEW_ABOVE..=VIEW_BELOW).contains(&off.y);
        let has_turn = is_in_view && senses.attacks_left > 0;
        senses.attacks_left -= u32::from(has_turn && self.rank != Rank::Guardian);
        has_turn || self.rank == Rank::Guardian
    }

    /// A guardian keeps a turn for itself, and never waits for one.
    pub(super) fn holds_a_turn(&self) -> bool {
        self.rank == Rank::Guardian
            || matches!(self.state, EnemyState::WindingUp | EnemyState::Attacking)
    }

    fn has_in_range(&self, target: Point, (across_px, upright_px): (i32, i32)) -> bool {
        let to_target = target - self.feet;
        self.sees_target
            && to_target.x.abs() <= px(across_px)
            && to_target.y.abs() <= px(upright_px)
    }

    fn is_ready_for(&self, attack: &Attack, target: Point) -> bool {
        let is_ahead = (target.x - self.feet.x) * self.facing.sign() >= Sub::ZERO;
        self.elapsed >= REACTION_TICKS
            && self.has_in_range(target, attack.range_px)
            && (is_ahead || !self.kind.is(Trait::Shielded))
            && (self.is_grounded || self.kind.gait != Gait::Walks)
    }
}
