//! Boxes that hurt, from launch to end.

use serde::{Deserialize, Serialize};

use super::{Cause, Event, Source, World, damage::Blow, sight::can_see};
use crate::{
    base::{Bounds, Point, Side, Size, Sub, Ticks, px},
    content::{Flight, Hits, Id, StrikeKind, sprite},
};

const SEEKING_RANGE: Sub = px(190);
/// An aimed missile may rise or fall by one part in this many.
const AIM_SLOPE: i32 = 3;
/// A seeker looks for the nearest foe this often.
const SEEK_TICKS: Ticks = 8;
const ORBIT_TICKS: u32 = 60;
/// A blast that is played once hurts only while it swells.
const BLAST_TICKS: Ticks = 8;
const HERO_SERIAL: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    pub kind: Id<StrikeKind>,
    pub cause: Cause,
    /// The middle of its bottom edge.
    pub feet: Point,
    pub velocity: Point,
    pub age: Ticks,
    /// The ticks until it appears.
    pub delay: Ticks,
    /// How far round its orbit it starts.
    phase: Ticks,
    quarry: Option<Point>,
    /// The serial of each that it has hit, and its age when it did.
    struck: Vec<(u32, Ticks)>,
}

impl Strike {
    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.feet, Size::from_px(self.kind.size_px.0, self.kind.size_px.1))
    }

    pub fn is_hostile(&self) -> bool {
        matches!(self.cause.source, Source::Enemy(_) | Source::Rule)
    }

    fn anchored(&self, feet: Point) -> Point {
        feet + Point::new(
            px(self.kind.offset_px.0) * self.cause.facing.sign(),
            -px(self.kind.offset_px.1),
        )
    }

    /// Notes a hit on someone, unless it is too soon for another.
    fn may_hit(&mut self, serial: u32) -> bool {
        let again = if let Hits::EachEvery(ticks) = self.kind.hits { ticks } else { Ticks::MAX };
        let age = self.age;
        self.struck.retain(|&(_, when)| age - when < again);
        let is_fresh = self.struck.iter().all(|&(struck, _)| struck != serial);
        self.struck.extend(is_fresh.then_some((serial, age)));
        is_fresh
    }

    fn blow(&self, target: Point) -> Blow {
        let kind = self.kind.row();
        let is_radial = matches!(kind.flight, Flight::Still | Flight::Orbit(_));
        let away = Side::of(
            if is_radial { target.x - self.cause.feet.x } else { self.velocity.x }.signum(),
        );
        let cause = Cause { facing: away.unwrap_or(self.cause.facing), ..self.cause };
        let &StrikeKind { damage_percent, element, knockback, ailment, .. } = kind;
        Blow { cause, damage_percent, element, knockback, ailment }
    }
}

impl World {
    pub fn launch(&mut self, kind: Id<StrikeKind>, cause: Cause, delay: Ticks) {
        let (feet, velocity, struck) = (cause.feet, Point::ZERO, Vec::new());
        let mut strike =
            Strike { kind, cause, feet, velocity, age: 0, delay, phase: 0, quarry: None, struck };
        strike.feet = strike.anchored(feet);
        let ahead = |speed: Sub| Point::new(speed * cause.facing.sign(), Sub::ZERO);
        strike.velocity = match kind.flight {
            Flight::Held | Flight::Still | Flight::Orbit(_) => Point::ZERO,
            Flight::Straight(speed) | Flight::Homing(speed) | Flight::Ground(speed) => ahead(speed),
            Flight::Falling(speed) => Point::new(Sub::ZERO, speed),
            Flight::Aimed(speed) => {
                let in_front =
                    |offset: Point| offset.x * cause.facing.sign() > offset.y.abs() * AIM_SLOPE;
                let quarry = self.quarry_for(&strike, in_front);
                quarry.map_or(ahead(speed), |at| (at - strike.bounds().centre()).with_length(speed))
            }
        };
        self.events.push(Event::Launched { kind });
        self.strikes.push(strike);
    }

    pub(super) fn volley(&mut self, kind: Id<StrikeKind>, cause: Cause, count: i32) {
        for number in 0..count {
            self.launch(kind, cause, 0);
            let strike = self.strikes.last_mut().expect("one was just launched");
            strike.phase = ORBIT_TICKS * number as u32 / count as u32;
            // Seekers are flung high, as they come round. The rest fan out about the aim.
            let is_seeker = matches!(kind.flight, Flight::Homing(_));
            let lift = if is_seeker { 4 * number - 2 } else { 2 * number + 1 - count };
            strike.velocity = strike.velocity.above(strike.velocity.x.abs() * lift / (2 * count));
        }
    }

    /// Makes the enemy missiles in an area the hero's, and sends them back.
    pub(super) fn deflect(&mut self, area: Bounds) {
        let cause = self.hero_cause(Source::Bonus);
        for strike in &mut self.strikes {
            if strike.is_hostile()
                && strike.velocity != Point::ZERO
                && strike.bounds().overlaps(area)
            {
                (strike.cause, strike.velocity, strike.age) = (cause, -strike.velocity * 2, 0);
                strike.struck.clear();
                self.events.push(Event::Shown {
                    sprite: sprite!("fx/parry"),
                    feet: strike.feet.above(px(-10)),
                    facing: cause.facing,
                });
            }
        }
    }

    pub(super) fn move_strikes(&mut self) {
        let mut strikes = std::mem::take(&mut self.strikes);
        // Side by side in memory, since every strike is tried against all of them.
        let targets: Vec<Bounds> = self.horde.awake.iter().map(|enemy| enemy.bounds()).collect();
        strikes.retain_mut(|strike| {
            if strike.delay > 0 {
                strike.delay -= 1;
                return true;
            }
            // A missile also hits where it starts, or it would skip a foe at point-blank range.
            let is_leaving = strike.age == 0 && strike.velocity.x != Sub::ZERO;
            let goes_on = (!is_leaving || self.land_hits(strike, &targets))
                && self.fly(strike)
                && self.land_hits(strike, &targets);
            strike.age += 1;
            let goes_on = goes_on && strike.age < strike.kind.ticks;
            if !goes_on {
                self.apply(
                    &strike.kind.row().on_end,
                    Cause { feet: strike.feet, ..strike.cause },
                    None,
                );
            }
            goes_on
        });
        // Hits and endings may have launched more.
        strikes.append(&mut self.strikes);
        self.strikes = strikes;
    }

    /// Returns whether it goes on.
    fn fly(&self, strike: &mut Strike) -> bool {
        match strike.kind.flight {
            Flight::Still => true,
            Flight::Held => {
                let holder = match strike.cause.owner {
                    None => Some(self.hero.body.feet),
                    Some(serial) => self
                        .horde
                        .find(serial)
                        .filter(|enemy| enemy.is_attacking())
                        .map(|enemy| enemy.feet),
                };
                holder.inspect(|&feet| strike.feet = strike.anchored(feet)).is_some()
            }
            Flight::Orbit(radius_px) => {
                strike.cause.feet = self.hero.body.feet;
                let turn = Point::on_circle(strike.age + strike.phase, ORBIT_TICKS, px(radius_px));
                strike.feet = strike.anchored(strike.cause.feet) + turn;
                true
            }
            Flight::Falling(_) => {
                strike.feet += strike.velocity;
                true
            }
            Flight::Ground(_) => {
                strike.feet += strike.velocity;
                let tile = strike.feet.feet_tile();
                let is_clear = !self.terrain.is_solid(tile);
                // Made in the air, it sinks to the ground as it goes.
                let ground = self.terrain.ground_below(tile).floor().y;
                strike.feet.y =
                    if is_clear { strike.feet.y.approach(ground, px(4)) } else { strike.feet.y };
                is_clear
            }
            Flight::Straight(_) | Flight::Aimed(_) | Flight::Homing(_) => {
                if let Flight::Homing(speed) = strike.kind.flight {
                    self.steer(strike, speed);
                }
                strike.feet += strike.velocity;
                !self.terrain.is_solid(strike.bounds().centre().tile())
            }
        }
    }

    fn steer(&self, strike: &mut Strike, speed: Sub) {
        if strike.age % SEEK_TICKS == 2 {
            strike.quarry = self.quarry_for(strike, |_| true);
        }
        if let Some(quarry) = strike.quarry {
            let wanted = (quarry - strike.bounds().centre()).with_length(speed);
            strike.velocity += (wanted - strike.velocity) / 6;
        }
    }

    /// The nearest foe whose offset from the strike passes `suits`, if it is in sight.
    fn quarry_for(&self, strike: &Strike, suits: impl Fn(Point) -> bool) -> Option<Point> {
        let from = strike.bounds().centre();
        let is_near = |&at: &Point| {
            (at.x - from.x).abs() + (at.y - from.y).abs() < SEEKING_RANGE && suits(at - from)
        };
        let nearest = if strike.is_hostile() {
            Some(self.hero.chest()).filter(is_near)
        } else {
            let foes = self
                .horde
                .awake
                .iter()
                .filter(|enemy| enemy.is_exposed())
                .map(|enemy| enemy.bounds().centre());
            foes.filter(is_near).min_by_key(|&at| (at.x - from.x).abs() + (at.y - from.y).abs())
        };
        nearest.filter(|&at| can_see(&self.terrain, from, at))
    }

    /// Returns whether it goes on.
    fn land_hits(&mut self, strike: &mut Strike, targets: &[Bounds]) -> bool {
        let (bounds, kind) = (strike.bounds(), strike.kind.row());
        if kind.flight == Flight::Still && kind.hits == Hits::EachOnce && strike.age >= BLAST_TICKS
        {
            return true;
        }
        if strike.is_hostile() {
            let lands = kind.damage_percent > 0
                && self.hero.can_be_hit()
                && bounds.overlaps(self.hero.hurt_box())
                && strike.may_hit(HERO_SERIAL);
            if lands {
                self.hit_hero(strike.blow(self.hero.body.feet));
            }
            return !lands || kind.hits != Hits::First;
        }
        for index in (0..targets.len()).filter(|&index| targets[index].overlaps(bounds)) {
            let enemy = &self.horde.awake[index];
            if enemy.hp > 0 && strike.may_hit(enemy.serial) {
                self.hit_enemy(index, strike.blow(enemy.feet));
                if kind.hits == Hits::First {
                    return false;
                }
            }
        }
        for prop in self.breakables_in(bounds) {
            if strike.may_hit(HERO_SERIAL - 1 - prop as u32) {
                self.strike_prop(prop);
            }
        }
        true
    }
}
