//! How an enemy roams, and how it closes in: on foot, on the wing, through water or along walls.

use rand::RngExt;

use super::{Enemy, EnemyState, body::has_hold, senses::Senses};
use crate::{
    base::{Point, Side, Sub, TILE, Ticks, TilePos, px, seek},
    content::{Attack, Gait, Stat, Terrain, Tile, Trait},
    motion::feel::BODY,
};

const SHIELD_TURN_TICKS: Ticks = 45;
const ROAM_RANGE: Sub = px(44);
const HOVER: Point = Point::new(px(36), px(30));
/// From any nearer, a hunter's blow would go past its target.
const STAND_OFF: Sub = px(12);
const SEEK_BUDGET_TILES: usize = 500;
const REPLAN_EVERY: Ticks = 40;
/// One that crawls makes for a ceiling this near over its target.
const DROP_TILES: i32 = 5;
/// One that swims turns this far short of the water's edge.
const SHALLOWS: Sub = px(11);
const FLOP: Point = Point::new(Sub(240), Sub(-1100));
const FLOP_EVERY: Ticks = 50;

impl Enemy {
    pub(super) fn speed(&self) -> Sub {
        self.kind.speed * (100 + self.boons.stat(Stat::RunSpeed)) / 100
    }

    pub(super) fn idle(&mut self, senses: &mut Senses) {
        let keeps_still = self.post.or(self.lair()).is_some() || self.gait == Gait::Crawls;
        if self.elapsed > 50 && senses.random.random_ratio(1, 70) && !keeps_still {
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
        let is_blocked = match self.gait {
            Gait::Walks => !self.can_step(senses.terrain, self.facing),
            Gait::Swims => !self.has_water(senses.terrain, self.facing.sign(), 0),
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
        if kind.follows_trails() && self.post.is_none() && self.follow_trail(target, senses) {
            return;
        }
        let toward = Side::of(to_target.x.signum()).unwrap_or(self.facing);
        self.outflanked_for = if toward == self.facing { 0 } else { self.outflanked_for + 1 };
        if self.outflanked_for > if kind.is(Trait::Shielded) { SHIELD_TURN_TICKS } else { 3 } {
            self.facing = toward;
        }
        let velocity = match self.gait {
            Gait::Walks => {
                let is_crowded =
                    !attack.at_lever && to_target.x.abs() < self.elbow_room(to_target, attack);
                let way = if is_crowded { toward.opposite() } else { toward };
                let is_placed = !is_crowded && to_target.x.abs() < px(attack.range_px.0) * 2 / 3;
                let moves =
                    !is_placed && toward == self.facing && self.can_step(senses.terrain, way);
                Point::new(speed * way.sign() * i32::from(moves), Sub::ZERO)
            }
            Gait::Flies if self.sees_target => {
                (to_target - Point::new(HOVER.x * toward.sign(), HOVER.y)).at_most(speed)
            }
            Gait::Flies | Gait::Hunts => {
                (self.hunt_toward(target, senses) - self.feet).at_most(speed)
            }
            Gait::Crawls => (self.crawl_toward(target, senses) - self.feet).at_most(speed),
            Gait::Swims if !self.is_borne => return self.flop_home(),
            Gait::Swims => {
                let Point { x, y } = to_target.at_most(speed);
                let has_water =
                    |across, down| i32::from(self.has_water(senses.terrain, across, down));
                Point::new(x * has_water(x.signum(), 0), y * has_water(0, y.signum()))
            }
        };
        self.go(velocity);
    }

    /// How far it keeps from its target. Even one that fights close steps out of it, or neither could be read.
    fn elbow_room(&self, to_target: Point, attack: &Attack) -> Sub {
        let is_level = to_target.y.abs() < TILE && !self.kind.is_guardian();
        let clear = (self.kind.size().half_width + BODY.half_width).min(px(attack.range_px.0) / 2);
        px(self.kind.keeps_off_px).max(clear * i32::from(is_level))
    }

    /// Away from its target, as far as its ledge goes.
    pub(super) fn flee(&mut self, target: Point, terrain: &Terrain) {
        self.trail = None;
        self.facing = Side::of((self.feet.x - target.x).signum()).unwrap_or(self.facing);
        let way = self.facing.sign() * i32::from(self.can_step(terrain, self.facing));
        self.go(Point::new(self.speed() * way, Sub::ZERO));
    }

    fn has_water(&self, terrain: &Terrain, across: i32, down: i32) -> bool {
        let probe = self.bounds().centre() + Point::new(SHALLOWS * across, SHALLOWS * down);
        terrain.tile(probe.tile()) == Tile::Water
    }

    fn flop_home(&mut self) {
        self.go(Point::ZERO);
        if self.is_grounded && self.elapsed % FLOP_EVERY == FLOP_EVERY - 1 {
            self.facing =
                Side::of((self.home.floor().x - self.feet.x).signum()).unwrap_or(self.facing);
            self.velocity = Point::new(FLOP.x * self.facing.sign(), FLOP.y);
        }
    }

    fn hunt_toward(&mut self, target: Point, senses: &mut Senses) -> Point {
        if self.feet.feet_tile().steps_to(target.feet_tile()) <= 1 {
            return target.beside(-STAND_OFF * self.facing.sign());
        }
        let spot = |tile: TilePos| tile.floor().above(px(4));
        self.next_waypoint(target.feet_tile(), senses, Terrain::has_room, spot)
    }

    fn crawl_toward(&mut self, target: Point, senses: &mut Senses) -> Point {
        let (terrain, height) = (senses.terrain, self.kind.size().height);
        let mut column = (0..=DROP_TILES).map(|up| target.feet_tile().offset(0, -up));
        let ceiling = column.find(|at| terrain.is_solid(at.above()));
        let spot = |tile: TilePos| {
            let hangs = !terrain.bears_weight(tile.below());
            tile.floor().above((TILE - height) * i32::from(hangs))
        };
        self.next_waypoint(ceiling.unwrap_or(target.feet_tile()), senses, has_hold, spot)
    }

    /// `spot` is where in a tile its feet go.
    fn next_waypoint(
        &mut self,
        goal: TilePos,
        senses: &mut Senses,
        is_open: impl Fn(&Terrain, TilePos) -> bool,
        spot: impl Fn(TilePos) -> Point,
    ) -> Point {
        let here = self.feet.feet_tile();
        let is_stale = self.path.is_empty() && self.gait != Gait::Crawls
            || (self.elapsed + self.serial).is_multiple_of(REPLAN_EVERY);
        if is_stale && senses.searches_left > 0 {
            senses.searches_left -= 1;
            self.path = seek(here, goal, SEEK_BUDGET_TILES, |tile| is_open(senses.terrain, tile));
        }
        self.path.pop_if(|&mut next| (spot(next) - self.feet).length() < px(6));
        spot(self.path.last().copied().unwrap_or(here))
    }
}
