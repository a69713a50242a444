//! How an enemy roams, and how it closes in: on foot, on the wing, or by a path.

use rand::RngExt;

use super::{Enemy, EnemyState, senses::Senses};
use crate::{
    base::{Point, Side, Sub, Ticks, TilePos, px, seek},
    content::{Attack, Gait, Stat, Trait},
};

const SHIELD_TURN_TICKS: Ticks = 45;
const ROAM_RANGE: Sub = px(44);
const HOVER: Point = Point::new(px(36), px(30));
const SEEK_BUDGET_TILES: usize = 500;
const REPLAN_EVERY: Ticks = 40;

impl Enemy {
    fn speed(&self) -> Sub {
        self.kind.speed * (100 + self.boons.stat(Stat::RunSpeed)) / 100
    }

    pub(super) fn idle(&mut self, senses: &mut Senses) {
        if self.elapsed > 50 && senses.random.random_ratio(1, 70) && self.post.is_none() {
            self.turn_to(if self.state == EnemyState::Resting {
                EnemyState::Roaming
            } else {
                EnemyState::Resting
            });
        }
        if self.state == EnemyState::Resting {
            return self.go(Point::ZERO);
        }
        let strays = (self.feet.x - self.home.floor().x) * self.facing.sign() > ROAM_RANGE;
        let is_blocked = match self.kind.gait {
            Gait::Walks => !self.can_step(senses.terrain, self.facing),
            _ => senses.terrain.is_solid(self.feet.feet_tile().offset(self.facing.sign(), 0)),
        };
        if strays || is_blocked {
            self.facing = self.facing.opposite();
            self.turn_to(EnemyState::Resting);
        } else {
            self.go(Point::new(self.speed() / 2 * self.facing.sign(), Sub::ZERO));
        }
    }

    pub(super) fn chase(&mut self, target: Point, attack: &Attack, senses: &mut Senses) {
        let (kind, speed, to_target) = (self.kind.row(), self.speed(), target - self.feet);
        let toward = Side::of(to_target.x.signum()).unwrap_or(self.facing);
        self.outflanked_for = if toward == self.facing { 0 } else { self.outflanked_for + 1 };
        if self.outflanked_for > if kind.is(Trait::Shielded) { SHIELD_TURN_TICKS } else { 3 } {
            self.facing = toward;
        }
        let velocity = match kind.gait {
            Gait::Walks => {
                let is_crowded = to_target.x.abs() < px(kind.keeps_off_px);
                let way = if is_crowded { toward.opposite() } else { toward };
                let is_placed = !is_crowded && to_target.x.abs() < px(attack.range_px.0) * 2 / 3;
                let moves =
                    !is_placed && toward == self.facing && self.can_step(senses.terrain, way);
                Point::new(speed * way.sign() * i32::from(moves), Sub::ZERO)
            }
            Gait::Flies => {
                (to_target - Point::new(HOVER.x * toward.sign(), HOVER.y)).at_most(speed)
            }
            Gait::Hunts => (self.next_waypoint(target, senses) - self.feet).at_most(speed),
        };
        self.go(velocity);
    }

    fn next_waypoint(&mut self, target: Point, senses: &mut Senses) -> Point {
        let (here, goal) = (self.feet.feet_tile(), target.feet_tile());
        if here.steps_to(goal) <= 1 {
            return target;
        }
        let is_stale =
            self.path.is_empty() || (self.elapsed + self.serial).is_multiple_of(REPLAN_EVERY);
        if is_stale && senses.searches_left > 0 {
            senses.searches_left -= 1;
            self.path = seek(here, goal, SEEK_BUDGET_TILES, |tile| senses.terrain.has_room(tile));
        }
        let point = |tile: &TilePos| tile.floor().above(px(4));
        self.path.pop_if(|next| (point(next) - self.feet).length() < px(6));
        self.path.last().map_or(self.feet, point)
    }
}
