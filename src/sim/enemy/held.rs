//! How a bout takes a guardian out of its own hands.

use super::{Enemy, EnemyState};
use crate::{
    base::{Point, Side, Sub, px},
    content::Gait,
};

const STRIDE: Sub = Sub(680);
const ARRIVED: Sub = px(5);

impl Enemy {
    pub(in crate::sim) fn hold(&mut self) {
        (self.is_carried, self.step_number) = (false, 0);
        self.turn_to(EnemyState::Held);
    }

    pub(in crate::sim) fn release(&mut self) {
        self.hold();
        self.turn_to(EnemyState::Chasing);
    }

    /// It stays there until it is next held or released.
    pub(in crate::sim) fn carry_to(&mut self, feet: Point) {
        (self.velocity, self.feet, self.is_carried) = (feet - self.feet, feet, true);
    }

    pub(in crate::sim) fn face(&mut self, x: Sub) {
        self.facing = Side::of((x - self.feet.x).signum()).unwrap_or(self.facing);
    }

    /// Returns whether it is there.
    pub(in crate::sim) fn stride_toward(&mut self, goal: Point) -> bool {
        let way = (goal - self.feet).at_most(STRIDE);
        let has_arrived = (goal.x - self.feet.x).abs() <= ARRIVED;
        if self.gait == Gait::Swims && self.is_borne {
            self.velocity = way;
        } else {
            self.velocity.x = (goal.x - self.feet.x).clamp(-STRIDE, STRIDE);
        }
        if !has_arrived {
            self.face(goal.x);
        }
        has_arrived
    }

    /// Whether or not its conditions hold.
    pub(in crate::sim) fn wind_up_bait(&mut self, target: Point) {
        let attacks = &self.kind.row().attacks;
        self.release();
        self.attack_number = attacks.iter().position(|it| it.is_bait).unwrap_or(0);
        self.begin_step(attacks, 0, target);
    }

    /// If that is the attack whose turn has come.
    pub(in crate::sim) fn pass_over_bait(&mut self, target: Point) {
        if self.state == EnemyState::Chasing && self.attack().is_bait {
            self.choose_next_attack(&self.kind.row().attacks, target);
        }
    }

    /// It is winding up its bait, or striking with it.
    pub(in crate::sim) fn is_at_bait(&self) -> bool {
        self.attack().is_bait && matches!(self.state, EnemyState::WindingUp | EnemyState::Attacking)
    }

    /// How far it has gone beyond where its target stood.
    pub(in crate::sim) fn overshoot(&self) -> Sub {
        (self.feet.x - self.aim.x) * self.facing.sign()
    }

    /// The point this far in front of its feet.
    pub fn ahead(&self, distance: Sub) -> Point {
        self.feet.beside(distance * self.facing.sign())
    }
}
