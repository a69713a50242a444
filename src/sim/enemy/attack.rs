//! Choosing an attack by its conditions, and going through its steps.

use super::{Enemy, EnemyState, brain::Deed};
use crate::{
    base::{Point, Side, Sub, Ticks, px},
    content::{Attack, AttackStep, Condition, RULES, Rush, Stat, Terrain},
    motion::feel::GRAVITY,
};

/// The aim is fixed this long before the blow, so that moving away works.
const AIM_LOCK_TICKS: Ticks = 12;
const BREACH_FROM: Sub = px(8);
const BREACH_TICKS: i32 = 18;
const RETREAT_RISE: Sub = Sub(800);
const RETREAT_TILES: i32 = 3;

impl Enemy {
    pub fn attack(&self) -> &'static Attack {
        &self.kind.row().attacks[self.attack_number]
    }

    /// While it winds up, strikes or recovers: how long the table has that last.
    pub fn step_ticks(&self) -> Ticks {
        self.attack().steps[self.step_number].ticks()
    }

    /// It stands open for as long as after an attack, whose last step is always a recovery.
    pub(in crate::sim) fn daze(&mut self) {
        self.step_number = self.attack().steps.len() - 1;
        self.turn_to(EnemyState::Recovering);
    }

    pub(super) fn may_use(&self, attack: &Attack, target: Point) -> bool {
        let distance = || (target - self.feet).length();
        attack.when.iter().all(|condition| match *condition {
            Condition::HealthAtMost(percent) => self.is_enraged || self.has_health_at_most(percent),
            Condition::Nearer(pixels) => distance() < px(pixels),
            Condition::Farther(pixels) => distance() > px(pixels),
        })
    }

    /// The first attack has no conditions, so there is always one.
    pub(super) fn choose_next_attack(&mut self, attacks: &[Attack], target: Point) {
        let mut later = self.attack_number + 1..attacks.len();
        self.attack_number = later.find(|&it| self.may_use(&attacks[it], target)).unwrap_or(0);
        self.step_number = 0;
        self.turn_to(EnemyState::Chasing);
    }

    pub(in crate::sim) fn has_health_at_most(&self, percent: i32) -> bool {
        i64::from(self.hp) * 100 <= i64::from(self.max_hp) * i64::from(percent)
    }

    pub(super) fn begin_step(
        &mut self,
        attacks: &'static [Attack],
        number: usize,
        target: Point,
    ) -> Option<Deed> {
        let Some(step) = attacks[self.attack_number].steps.get(number) else {
            self.choose_next_attack(attacks, target);
            return None;
        };
        self.step_number = number;
        match step {
            AttackStep::WindUp(_) => {
                self.turn_to(EnemyState::WindingUp);
                self.aim = target;
                self.facing = Side::of((target.x - self.feet.x).signum()).unwrap_or(self.facing);
                Some(Deed::WoundUp)
            }
            AttackStep::Strike { rush, effects, .. } => {
                self.turn_to(EnemyState::Attacking);
                self.velocity = rush.map_or(self.velocity, |rush| self.rush_velocity(rush));
                Some(Deed::Struck(effects))
            }
            AttackStep::Recover(_) => {
                self.turn_to(EnemyState::Recovering);
                None
            }
        }
    }

    pub(super) fn carry_on(
        &mut self,
        attacks: &'static [Attack],
        target: Point,
        terrain: &Terrain,
    ) -> Option<Deed> {
        let step = &attacks[self.attack_number].steps[self.step_number];
        if self.elapsed >= self.length_of(step) {
            let deed = self.begin_step(attacks, self.step_number + 1, target);
            self.look_before_retreating(attacks, terrain);
            return deed;
        }
        match *step {
            // The bank stops it only until it is over the top.
            AttackStep::Strike { rush: Some(Rush::Breach(speed)), .. }
                if self.velocity.x == Sub::ZERO =>
            {
                self.velocity.x =
                    ((self.aim.x - self.feet.x) * 2 / BREACH_TICKS).clamp(-speed, speed);
            }
            AttackStep::Strike { rush: Some(rush), .. } => {
                let runs_on = matches!(rush, Rush::Lunge(_)) && self.can_step(terrain, self.facing);
                if self.is_grounded && !runs_on {
                    self.velocity.x = Sub::ZERO;
                }
            }
            AttackStep::WindUp(ticks) if self.elapsed + AIM_LOCK_TICKS <= ticks => {
                self.aim = target;
                self.go(Point::ZERO);
            }
            _ => self.go(Point::ZERO),
        }
        None
    }

    /// With no ground behind it, it hops on the spot.
    fn look_before_retreating(&mut self, attacks: &[Attack], terrain: &Terrain) {
        let step = &attacks[self.attack_number].steps[self.step_number];
        let behind = |tiles: i32| self.feet.feet_tile().offset(-self.facing.sign() * tiles, 0);
        if matches!(step, AttackStep::Strike { rush: Some(Rush::Retreat(_)), .. })
            && !(1..=RETREAT_TILES).all(|tiles| terrain.is_standing_place(behind(tiles)))
        {
            self.velocity.x = Sub::ZERO;
        }
    }

    /// Rank and haste shorten only a recovery, so that a wind-up can always be read.
    fn length_of(&self, step: &AttackStep) -> Ticks {
        let AttackStep::Recover(ticks) = step else { return step.ticks() };
        let percent = if self.is_elite() { RULES.elite.recovery_percent } else { 100 };
        ticks * percent / (100 + self.boons.stat(Stat::AttackSpeed) as u32)
    }

    fn rush_velocity(&self, rush: Rush) -> Point {
        let (to_aim, forward) = (self.aim - self.feet, self.facing.sign());
        match rush {
            Rush::Lunge(speed) => Point::new(speed * forward, Sub::ZERO),
            Rush::Retreat(speed) => Point::new(-speed * forward, -RETREAT_RISE),
            Rush::Breach(speed) if to_aim.y < -BREACH_FROM => {
                Point::new((to_aim.x / BREACH_TICKS).clamp(-speed, speed), -speed)
            }
            Rush::Dive(speed) | Rush::Breach(speed) => to_aim.above(px(5)).with_length(speed),
            Rush::Leap(speed) => {
                let air_ticks = 2 * speed.0 / GRAVITY.0;
                Point::new((to_aim.x * forward).clamp(px(16), px(96)) / air_ticks * forward, -speed)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Floor,
        base::{Seed, TilePos},
        content::{Effect, Id},
        sim::{Character, Player, World, enemy::senses::Senses},
    };

    /// A stab, a double blow from close by, a shot from afar, and a last resort. Each is told by its number.
    const ATTACKS: &str = "[
        (range_px: (200, 50), steps: [WindUp(24), Strike(ticks: 2, effects: [Heal(1)]), Recover(9)]),
        (when: [Nearer(40)], range_px: (200, 50), steps: [
            WindUp(24), Strike(ticks: 2, effects: [Heal(2)]),
            WindUp(30), Strike(ticks: 2, effects: [Heal(3)]), Recover(9),
        ]),
        (when: [Farther(40)], range_px: (200, 50), steps: [WindUp(24), Strike(ticks: 2, effects: [Heal(4)]), Recover(9)]),
        (when: [Farther(40), HealthAtMost(50)], range_px: (200, 50), steps: [
            WindUp(24), Strike(ticks: 2, effects: [Heal(5)]), Recover(9),
        ]),
    ]";

    /// The tick and number of each of its first five blows.
    fn blows(tiles_away: i32, hp: i32) -> Vec<(Ticks, i32)> {
        let attacks = ron::from_str::<Vec<Attack>>(ATTACKS).unwrap().leak();
        let (terrain, start) = (Terrain::from_rows(&["........"; 3]), TilePos::new(0, 2));
        let opponents = &[Player::new(Character::new(Id::first(), 1), start).actor()];
        let mut enemy =
            Enemy::new(Id::first(), start.offset(tiles_away, 0).floor(), Side::Left, 1, false);
        // A guard keeps to its ledge, and so needs no level of its own.
        (enemy.hp, enemy.max_hp, enemy.post) = (hp, 100, Some(start));
        let random = &mut Seed::from(1).stream(0, "minds");
        let world = World::deserted(Floor::build(1, 1).unwrap());
        let blow = |tick| {
            let mut senses = Senses {
                attacks_left: 1,
                level: world.level(),
                terrain: &terrain,
                moves: &mut Default::default(),
                opponents,
                may_notice: true,
                tick,
                searches_left: 0,
                random,
            };
            let deed = enemy.think(attacks, &mut senses);
            enemy.slide(&terrain);
            if let Some(Deed::Struck(&[Effect::Heal(number)])) = deed {
                Some((tick, number))
            } else {
                None
            }
        };
        (1..1000).filter_map(blow).take(5).collect()
    }

    #[test]
    fn attacks_come_in_turn_as_their_conditions_allow() {
        let numbers = |tiles_away, hp| Vec::from_iter(blows(tiles_away, hp).iter().map(|it| it.1));
        assert_eq!(numbers(1, 100), [1, 2, 3, 1, 2]);
        assert_eq!(numbers(5, 100), [1, 4, 1, 4, 1]);
        assert_eq!(numbers(5, 50), [1, 4, 5, 1, 4]);
    }

    #[test]
    fn a_second_blow_follows_the_first_after_its_own_wind_up() {
        let blows = blows(1, 100);
        assert_eq!(blows[2].0 - blows[1].0, 2 + 30);
    }
}
