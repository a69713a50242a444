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
/// One that has been turned out of its shell lies open for longer.
const OVERTURNED_TICKS: Ticks = 110;
/// A thief that is left alone for this long is gone with its gold.
const ESCAPE_TICKS: Ticks = 360;
const AMBUSH_RANGE_PX: (i32, i32) = (38, 20);
/// What the smallest window shows round a player, wherever its view leans.
const VIEW_ACROSS: Sub = px(168);
const VIEW_ABOVE: Sub = px(100);
const VIEW_BELOW: Sub = px(80);

pub(super) enum Deed {
    Noticed,
    WoundUp,
    Escaped,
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
            EnemyState::Chasing if self.stolen > 0 && self.elapsed > ESCAPE_TICKS => {
                self.perish();
                return Some(Deed::Escaped);
            }
            EnemyState::Chasing if self.stolen > 0 => self.flee(target, senses.terrain),
            EnemyState::Chasing if self.has_lost_its_target() => self.turn_to(EnemyState::Resting),
            EnemyState::Chasing if !self.may_use(attack, target) => {
                self.choose_next_attack(attacks, target)
            }
            EnemyState::Chasing if attack.at_lever => {
                return self.go_to_lever(attacks, target, senses);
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
            EnemyState::Staggered if self.elapsed >= self.stagger_ticks() => {
                self.turn_to(EnemyState::Chasing)
            }
            EnemyState::Hidden | EnemyState::Staggered | EnemyState::Held | EnemyState::Gone => {
                self.go(Point::ZERO)
            }
        }
        None
    }

    fn has_lost_its_target(&self) -> bool {
        self.unseen_for > FORGET_AFTER && self.gait != Gait::Hunts && self.trail.is_none()
    }

    fn stagger_ticks(&self) -> Ticks {
        if self.kind.is(Trait::Shelled) { OVERTURNED_TICKS } else { STAGGER_TICKS }
    }

    fn go_to_lever(
        &mut self,
        attacks: &'static [Attack],
        target: Point,
        senses: &mut Senses,
    ) -> Option<Deed> {
        let attack = &attacks[self.attack_number];
        let Some(lever) = self.lever_to_pull(senses).filter(|_| self.elapsed <= 2 * PURSUIT_TICKS)
        else {
            self.choose_next_attack(attacks, target);
            return None;
        };
        if self.is_grounded
            && self.is_within(lever, attack.range_px)
            && self.takes_a_turn(target, senses)
        {
            self.levers_pulled += 1;
            return self.begin_step(attacks, 0, lever);
        }
        self.chase(lever, attack, senses);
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

    fn has_in_range(&self, target: Point, range_px: (i32, i32)) -> bool {
        self.sees_target && self.is_within(target, range_px)
    }

    fn is_within(&self, of: Point, (across_px, upright_px): (i32, i32)) -> bool {
        let off = of - self.feet;
        off.x.abs() <= px(across_px) && off.y.abs() <= px(upright_px)
    }

    fn is_ready_for(&self, attack: &Attack, target: Point) -> bool {
        let is_ahead = (target.x - self.feet.x) * self.facing.sign() >= Sub::ZERO;
        self.elapsed >= REACTION_TICKS
            && self.has_in_range(target, attack.range_px)
            && (is_ahead || !self.kind.is(Trait::Shielded))
            && if self.gait == Gait::Walks { self.is_grounded } else { self.is_borne }
    }
}
