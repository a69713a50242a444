//! What an enemy decides to do. Touch never hurts: every attack has a wind-up.

use rand::RngExt;

use super::{Enemy, Mind, sight::can_see};
use crate::{
    base::{Point, Side, Stream, Sub, Ticks, px, seek},
    content::{Gait, RULES, Rush, Terrain, Trait},
    motion::feel::GRAVITY,
};

const LOOK_EVERY: Ticks = 8;
const FORGET_AFTER: Ticks = 200;
/// The least time between seeing the hero, or recovering, and winding up.
const REACTION_TICKS: Ticks = 14;
/// The aim is fixed this long before the blow, so that moving away works.
const AIM_LOCK_TICKS: Ticks = 12;
const PURSUIT_TICKS: Ticks = 180;
const STAGGER_TICKS: Ticks = 18;
const SHIELD_TURN_TICKS: Ticks = 45;
const AMBUSH_RANGE: Point = Point::new(px(38), px(20));
const ROAM_RANGE: Sub = px(44);
const HOVER: Point = Point::new(px(36), px(30));
const GRIP: Sub = Sub(46);
const SEEK_BUDGET_TILES: usize = 500;
const REPLAN_EVERY: Ticks = 40;

/// What an enemy knows of the world.
pub(super) struct Senses<'a> {
    pub terrain: &'a Terrain,
    pub hero_feet: Point,
    /// Until the hero leaves the first room or draws blood, nobody notices them.
    pub may_notice: bool,
    pub tick: Ticks,
    /// How many more hunters may plan on this tick. It bounds what a crowd can cost.
    pub searches_left: u32,
    pub random: &'a mut Stream,
}

pub(super) enum Deed {
    Noticed,
    WoundUp,
    Attacked,
}

impl Enemy {
    pub(super) fn think(&mut self, senses: &mut Senses) -> Option<Deed> {
        let (kind, to_hero) = (self.kind.row(), senses.hero_feet - self.feet);
        let attack = self.attack();
        self.elapsed += 1;
        self.look(senses);
        let is_within = |range: Point| {
            self.sees_hero && to_hero.x.abs() <= range.x && to_hero.y.abs() <= range.y
        };
        let in_range = is_within(Point::new(px(attack.range_px.0), px(attack.range_px.1)));
        let recovery =
            attack.recovery * if self.is_elite { RULES.elite.recovery_percent } else { 100 } / 100;
        let faces_hero = !kind.is(Trait::Shielded) || to_hero.x * self.facing.sign() >= Sub::ZERO;
        let has_footing = self.is_grounded || kind.gait != Gait::Walks;
        match self.mind {
            Mind::Hidden if is_within(AMBUSH_RANGE) => return Some(self.wind_up(senses)),
            Mind::Resting | Mind::Roaming if self.sees_hero => {
                self.turn_to(Mind::Chasing);
                return Some(Deed::Noticed);
            }
            Mind::Resting | Mind::Roaming => self.idle(senses),
            Mind::Chasing if self.unseen_for > FORGET_AFTER && kind.gait != Gait::Hunts => {
                self.turn_to(Mind::Resting)
            }
            Mind::Chasing
                if in_range && faces_hero && has_footing && self.elapsed >= REACTION_TICKS =>
            {
                return Some(self.wind_up(senses));
            }
            // A guardian that cannot get near tries something else.
            Mind::Chasing if kind.is_guardian() && self.elapsed > PURSUIT_TICKS => {
                self.choose_next_attack();
                self.turn_to(Mind::Chasing);
            }
            Mind::Chasing => self.chase(senses),
            Mind::WindingUp if self.elapsed >= attack.windup => return Some(self.let_fly()),
            Mind::WindingUp => {
                if self.elapsed + AIM_LOCK_TICKS <= attack.windup {
                    self.aim = senses.hero_feet;
                }
                self.go(Point::ZERO);
            }
            Mind::Attacking if self.elapsed >= attack.ticks => self.turn_to(Mind::Recovering),
            Mind::Attacking if attack.rush.is_some() => {
                let is_lunge = matches!(attack.rush, Some(Rush::Lunge(_)));
                if self.is_grounded && (!is_lunge || !self.can_step(senses.terrain, self.facing)) {
                    self.velocity.x = Sub::ZERO;
                }
            }
            Mind::Recovering if self.elapsed >= recovery => {
                self.choose_next_attack();
                self.turn_to(Mind::Chasing);
            }

            Mind::Staggered if self.elapsed >= STAGGER_TICKS => self.turn_to(Mind::Chasing),
            _ => self.go(Point::ZERO),
        }
        None
    }

    fn look(&mut self, senses: &Senses) {
        // Spread over the ticks by serial number. A slowed enemy thinks only on even ones.
        if (senses.tick / 2 + self.serial).is_multiple_of(LOOK_EVERY / 2)
            && senses.tick.is_multiple_of(2)
        {
            let (eye, chest) = (self.bounds().centre(), senses.hero_feet.above(px(12)));
            let (offset, sight) = (chest - eye, px(self.kind.sight_px));
            let is_near = offset.x.abs() <= sight && offset.y.abs() <= sight * 3 / 5;
            self.sees_hero = senses.may_notice && is_near && can_see(senses.terrain, eye, chest);
        }
        self.unseen_for = if self.sees_hero { 0 } else { self.unseen_for + 1 };
    }

    fn idle(&mut self, senses: &mut Senses) {
        if self.elapsed > 50 && senses.random.random_ratio(1, 70) && self.post.is_none() {
            self.turn_to(if self.mind == Mind::Resting { Mind::Roaming } else { Mind::Resting });
        }
        if self.mind == Mind::Resting {
            return self.go(Point::ZERO);
        }
        let strays = (self.feet.x - self.home.floor().x) * self.facing.sign() > ROAM_RANGE;
        let is_blocked = match self.kind.gait {
            Gait::Walks => !self.can_step(senses.terrain, self.facing),
            _ => senses.terrain.is_solid(self.feet.feet_tile().offset(self.facing.sign(), 0)),
        };
        if strays || is_blocked {
            self.facing = self.facing.opposite();
            self.turn_to(Mind::Resting);
        } else {
            self.go(Point::new(self.kind.speed / 2 * self.facing.sign(), Sub::ZERO));
        }
    }

    fn chase(&mut self, senses: &mut Senses) {
        let (kind, to_hero) = (self.kind.row(), senses.hero_feet - self.feet);
        let toward = Side::of(to_hero.x.signum()).unwrap_or(self.facing);
        self.outflanked_for = if toward == self.facing { 0 } else { self.outflanked_for + 1 };
        if self.outflanked_for > if kind.is(Trait::Shielded) { SHIELD_TURN_TICKS } else { 3 } {
            self.facing = toward;
        }
        let velocity = match kind.gait {
            Gait::Walks => {
                let is_crowded = to_hero.x.abs() < px(kind.keeps_off_px);
                let way = if is_crowded { toward.opposite() } else { toward };
                let is_placed =
                    !is_crowded && to_hero.x.abs() < px(self.attack().range_px.0) * 2 / 3;
                let moves =
                    !is_placed && toward == self.facing && self.can_step(senses.terrain, way);
                Point::new(kind.speed * way.sign() * i32::from(moves), Sub::ZERO)
            }
            Gait::Flies => {
                (to_hero - Point::new(HOVER.x * toward.sign(), HOVER.y)).at_most(kind.speed)
            }
            Gait::Hunts => (self.next_waypoint(senses) - self.feet).at_most(kind.speed),
        };
        self.go(velocity);
    }

    fn next_waypoint(&mut self, senses: &mut Senses) -> Point {
        let (here, target) = (self.feet.feet_tile(), senses.hero_feet.feet_tile());
        if here.steps_to(target) <= 1 {
            return senses.hero_feet;
        }
        let is_stale =
            self.path.is_empty() || (self.elapsed + self.serial).is_multiple_of(REPLAN_EVERY);
        if is_stale && senses.searches_left > 0 {
            senses.searches_left -= 1;
            self.path = seek(here, target, SEEK_BUDGET_TILES, |tile| senses.terrain.has_room(tile));
        }
        let point = |tile: &crate::base::TilePos| tile.floor().above(px(4));
        self.path.pop_if(|next| (point(next) - self.feet).length() < px(6));
        self.path.last().map_or(self.feet, point)
    }

    fn wind_up(&mut self, senses: &Senses) -> Deed {
        self.turn_to(Mind::WindingUp);
        self.aim = senses.hero_feet;
        self.facing = Side::of((self.aim.x - self.feet.x).signum()).unwrap_or(self.facing);
        Deed::WoundUp
    }

    fn let_fly(&mut self) -> Deed {
        self.turn_to(Mind::Attacking);
        let (to_aim, forward) = (self.aim - self.feet, self.facing.sign());
        self.velocity = match self.attack().rush {
            None => self.velocity,
            Some(Rush::Lunge(speed)) => Point::new(speed * forward, Sub::ZERO),
            Some(Rush::Dive(speed)) => to_aim.above(px(5)).with_length(speed),
            Some(Rush::Leap(speed)) => {
                let air_ticks = 2 * speed.0 / GRAVITY.0;
                Point::new((to_aim.x * forward).clamp(px(16), px(96)) / air_ticks * forward, -speed)
            }
        };
        Deed::Attacked
    }

    /// Speeds up or slows down toward a velocity. A walker in the air cannot.
    fn go(&mut self, velocity: Point) {
        if self.kind.gait != Gait::Walks {
            self.velocity.y = self.velocity.y.approach(velocity.y, GRIP);
        } else if !self.is_grounded {
            return;
        }
        self.velocity.x = self.velocity.x.approach(velocity.x, GRIP);
    }
}
