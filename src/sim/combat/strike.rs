//! Boxes that hurt, from launch to end.

use serde::{Deserialize, Serialize};

use super::{
    Cause, Combat,
    damage::Blow,
    flight::ORBIT_TICKS,
    targets::{Target, Targets, Victim},
};
use crate::{
    base::{Bounds, Point, Side, Size, Sub, Ticks, px},
    content::{Effect, Flight, Hits, Id, StrikeKind, sprite},
    sim::{Actor, ActorId, Event, Team, event::Events},
};

/// A blow this near to a brittle wall breaks it, so that a floor gives way too.
const BRITTLE_MARGIN: Sub = px(6);
/// An aimed missile may rise or fall by one part in this many.
const AIM_SLOPE: i32 = 3;
/// A blast that is played once hurts only while it swells.
const BLAST_TICKS: Ticks = 8;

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
    pub(super) phase: Ticks,
    pub(super) quarry: Option<Point>,
    pub(super) has_bounced: bool,
    /// Each that it has hit, in order, with its own age when it last did.
    struck: Vec<(Victim, Ticks)>,
}

impl Strike {
    pub fn bounds(&self) -> Bounds {
        let (width, height) = self.kind.size_px;
        Bounds::of(self.feet, Size::from_px(width, height))
    }

    /// To the players.
    pub fn is_hostile(&self) -> bool {
        self.cause.team == Team::Tower
    }

    /// Where it sets out, for a caster whose feet are here.
    pub fn anchored(&self, feet: Point) -> Point {
        feet + Point::new(
            px(self.kind.offset_px.0) * self.cause.facing.sign(),
            -px(self.kind.offset_px.1),
        )
    }

    /// Whether it is too soon to hit this one again.
    fn spares(&self, victim: Victim, hits: Hits) -> bool {
        let again = if let Hits::EachEvery(ticks) = hits { ticks } else { Ticks::MAX };
        let found = self.struck.binary_search_by_key(&victim, |&(struck, _)| struck);
        found.is_ok_and(|index| self.age - self.struck[index].1 < again)
    }

    fn note_hit(&mut self, victim: Victim) {
        match self.struck.binary_search_by_key(&victim, |&(struck, _)| struck) {
            Ok(index) => self.struck[index].1 = self.age,
            Err(index) => self.struck.insert(index, (victim, self.age)),
        }
    }

    fn blow(&self, target: Point) -> Blow {
        let kind = self.kind.row();
        let is_radial = matches!(kind.flight, Flight::Still | Flight::Orbit(_));
        let away = Side::of(
            if is_radial { target.x - self.cause.feet.x } else { self.velocity.x }.signum(),
        );
        let cause = Cause { facing: away.unwrap_or(self.cause.facing), ..self.cause };
        let &StrikeKind { damage_percent, element, knockback, ailment, bounces, .. } = kind;
        Blow { cause, damage_percent, element, knockback, ailment, is_from_above: bounces }
    }
}

/// All that are in flight, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::sim) struct Strikes(Vec<Strike>);

impl Strikes {
    pub fn of(strikes: Vec<Strike>) -> Strikes {
        Strikes(strikes)
    }

    pub fn all(&self) -> &[Strike] {
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// All that could hurt a player come to nothing.
    pub fn call_off_hostile(&mut self) {
        self.0.retain(|strike| !strike.is_hostile());
    }

    pub fn call_off_those_of(&mut self, caster: ActorId) {
        self.0.retain(|strike| strike.cause.caster != Some(caster));
    }

    /// Takes over the other team's missiles in an area, and sends them back.
    pub(super) fn deflect(&mut self, area: Bounds, cause: Cause, events: &mut Events) {
        for strike in &mut self.0 {
            if strike.cause.team != cause.team
                && strike.velocity != Point::ZERO
                && strike.bounds().overlaps(area)
            {
                (strike.cause, strike.velocity, strike.age) = (cause, -strike.velocity * 2, 0);
                if strike.is_hostile() {
                    // A hero's missile may be worth several blows, which from an elite would kill outright.
                    let percent = Effect::damage_percent(&[Effect::Launch(strike.kind)]);
                    strike.cause.power = cause.power * 100 / percent.unwrap_or(0).max(100);
                }
                strike.struck.clear();
                events.show(sprite!("fx/parry"), strike.feet.above(px(-10)), cause.facing);
            }
        }
    }
}

impl Combat<'_> {
    pub fn launch(&mut self, kind: Id<StrikeKind>, cause: Cause, delay: Ticks) {
        let (feet, velocity, struck) = (cause.feet, Point::ZERO, Vec::new());
        let mut strike = Strike {
            kind,
            cause,
            feet,
            velocity,
            age: 0,
            delay,
            phase: 0,
            quarry: None,
            has_bounced: false,
            struck,
        };
        strike.feet = strike.anchored(feet);
        let ahead = |speed: Sub| Point::new(speed * cause.facing.sign(), Sub::ZERO);
        strike.velocity = match kind.flight {
            Flight::Held | Flight::Still | Flight::Orbit(_) => Point::ZERO,
            Flight::Straight(speed) | Flight::Homing(speed) | Flight::Ground(speed) => ahead(speed),
            Flight::Angled(speed, up) => ahead(speed).above(up),
            Flight::Lobbed(ticks) => self.aim_lob(&mut strike, ticks),
            Flight::Falling(speed) => Point::new(Sub::ZERO, speed),
            Flight::Aimed(speed) | Flight::Direct(speed) => {
                let slope = if kind.flight == Flight::Aimed(speed) { AIM_SLOPE } else { 0 };
                let in_front =
                    |offset: Point| offset.x * cause.facing.sign() > offset.y.abs() * slope;
                let quarry = self.quarry_for(&strike, in_front);
                quarry.map_or(ahead(speed), |at| (at - strike.bounds().centre()).with_length(speed))
            }
        };
        self.events.push(Event::Launched { kind });
        self.strikes.0.push(strike);
    }

    pub(super) fn volley(&mut self, kind: Id<StrikeKind>, cause: Cause, count: i32) {
        for number in 0..count {
            self.launch(kind, cause, 0);
            let strike = self.strikes.0.last_mut().expect("one was just launched");
            strike.phase = ORBIT_TICKS * number as u32 / count as u32;
            // Seekers are flung high, as they come round. The rest fan out about the aim.
            let is_seeker = matches!(kind.flight, Flight::Homing(_));
            let lift = if is_seeker { 4 * number - 2 } else { 2 * number + 1 - count };
            strike.velocity = strike.velocity.above(strike.velocity.x.abs() * lift / (2 * count));
        }
    }

    pub fn move_strikes(&mut self) {
        let mut strikes = std::mem::take(&mut self.strikes.0);
        self.bounce_off_missiles_and_spikes(&mut strikes);
        self.light_clouds(&mut strikes);
        let [against_heroes, against_tower] = [Team::Heroes, Team::Tower].map(|team| {
            let is_needed = strikes.iter().any(|strike| strike.cause.team == team);
            Targets::of(self.opponents(team).take_while(|_| is_needed))
        });
        strikes.retain_mut(|strike| {
            if strike.delay > 0 {
                strike.delay -= 1;
                return true;
            } else if self.is_cut_short(strike) {
                return false;
            }
            let targets = if strike.is_hostile() { &against_tower } else { &against_heroes };
            // A missile also hits where it starts, or it would skip a foe at point-blank range.
            let is_leaving = strike.age == 0 && strike.velocity.x != Sub::ZERO;
            let goes_on = (!is_leaving || self.land_hits(strike, targets))
                && self.fly(strike)
                && self.land_hits(strike, targets);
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
        strikes.append(&mut self.strikes.0);
        self.strikes.0 = strikes;
    }

    /// Returns whether it goes on.
    fn land_hits(&mut self, strike: &mut Strike, targets: &Targets) -> bool {
        let (bounds, &StrikeKind { flight, hits, .. }) = (strike.bounds(), strike.kind.row());
        if flight == Flight::Still && hits == Hits::EachOnce && strike.age >= BLAST_TICKS {
            return true;
        }
        let is_fresh = |target: &&Target| !strike.spares(target.victim, hits);
        let mut fresh = Vec::from_iter(targets.touching(bounds).filter(is_fresh));
        fresh.sort_unstable_by_key(|target| target.victim);
        for &Target { victim, actor: Actor { id, feet, .. } } in fresh {
            if self.can_be_hit(id) {
                strike.note_hit(victim);
                self.hit(id, strike.blow(feet));
                self.rebound(strike, Some(id));
                if hits == Hits::First {
                    return false;
                }
            } else {
                self.reward_late_roll(id, strike);
            }
        }
        if !strike.is_hostile() {
            // Rock ends a missile before it can strike, so it strikes as far as it is about to go.
            let reach = bounds.grown(BRITTLE_MARGIN + strike.velocity.steps());
            self.level.break_brittle(reach, self.clock.tick, self.events);
            self.props.strike(bounds, self.clock.tick, self.events, |index, _| {
                let is_fresh = !strike.spares(Victim::prop(index), hits);
                if is_fresh {
                    strike.note_hit(Victim::prop(index));
                }
                is_fresh
            });
        }
        true
    }
}
