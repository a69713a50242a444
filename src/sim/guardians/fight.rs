//! What the six ideas have in common: their clocks, and the things that each may do with its guardian.

use serde::{Deserialize, Serialize};

use super::{Cue, Stage, Works};
use crate::{
    base::{Point, Sub, Ticks, TilePos},
    content::GuardianKind,
    sim::{Cause, Enemy, EnemyState, Event, Source, combat::Combat, levers::make_room_for},
};

const TIRES_EVERY: Ticks = 600;
/// As a multiple of the usual.
const SLOWEST_RECOVERY: Ticks = 12;
/// For each tick that it flashes. A blow now and then does not keep it fresh.
const STIRRED_BY_A_BLOW: Ticks = 30;
const FALL_FREEZE_TICKS: Ticks = 8;
/// One that has not got there by then makes do with where it is.
const LONGEST_STRIDE: Ticks = 130;

pub(super) trait Scheme {
    fn tick(&mut self, fight: &mut Fight, works: &Works) -> Option<Cue>;

    /// To a pull that was not the guardian's own, once the table's `lag_ticks` are over.
    fn answer_pull(&mut self, fight: &mut Fight, works: &Works, pull: Pull);

    /// In place of the table's `guard_percent`.
    fn exposure_percent(&self) -> Option<i32> {
        None
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Pull {
    pub is_timely: bool,
    /// Since the one before.
    pub rested_for: Ticks,
}

/// Its clocks, in ticks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pace {
    pub stage: Stage,
    pub in_stage: Ticks,
    /// Since the idea last changed its state.
    pub in_ploy: Ticks,
    /// Since it last rose, or laid itself open.
    pub fought_for: Ticks,
    pub since_pull: Ticks,
    /// It goes up with time, and down with blows.
    pub weariness: Ticks,
    /// How often the part has changed, and when it last did.
    pub turns: u32,
    pub changed_at: Option<Ticks>,
}

impl Pace {
    /// A part is of no use for this long after a pull, so that mashing a lever never works.
    pub const REST_TICKS: Ticks = 150;

    pub(super) fn at(stage: Stage) -> Pace {
        Pace {
            stage,
            in_stage: 0,
            in_ploy: 0,
            fought_for: 0,
            since_pull: Pace::REST_TICKS,
            weariness: 0,
            turns: 0,
            changed_at: None,
        }
    }

    pub(super) fn count(&mut self, is_on: bool) {
        self.in_stage += 1;
        self.fought_for += Ticks::from(is_on);
        self.weariness += Ticks::from(is_on);
        self.since_pull += Ticks::from(is_on || self.since_pull < Pace::REST_TICKS);
    }

    pub(super) fn begin(&mut self, stage: Stage) {
        (self.stage, self.in_stage) = (stage, 0);
    }

    pub fn is_at_rest(&self) -> bool {
        self.since_pull >= Pace::REST_TICKS
    }
}

pub(super) struct Fight<'a> {
    pub combat: Combat<'a>,
    pub serial: u32,
    pub table: &'static GuardianKind,
    pub pace: Pace,
}

impl Cue {
    pub(super) fn now(levers: Vec<TilePos>) -> Option<Cue> {
        Some(Cue { levers, is_now: true })
    }

    pub(super) fn soon(levers: Vec<TilePos>) -> Option<Cue> {
        Some(Cue { levers, is_now: false })
    }
}

impl Fight<'_> {
    pub fn guardian(&self) -> &Enemy {
        self.combat.enemies.get(self.serial).expect("the dead stay until the end of the tick")
    }

    pub fn guardian_mut(&mut self) -> &mut Enemy {
        self.combat.enemies.get_mut(self.serial).expect("the dead stay until the end of the tick")
    }

    /// The feet of the nearest player.
    pub fn hero(&self) -> Point {
        let players = &self.combat.players;
        players[players.nearest(self.guardian().feet)].body.feet
    }

    /// It is between two attacks.
    pub fn is_free(&self) -> bool {
        self.pace.stage == Stage::Fighting && self.guardian().state == EnemyState::Chasing
    }

    /// The less it is hurt, the longer it rests after each attack. In some arenas it has a perch,
    /// and would otherwise knock a player off the ladder to that for ever.
    pub fn tire(&mut self) {
        let stirring = if self.guardian().flash > 0 { STIRRED_BY_A_BLOW } else { 0 };
        self.pace.weariness = self.pace.weariness.saturating_sub(stirring);
        let slowness = (1 + self.pace.weariness / TIRES_EVERY).min(SLOWEST_RECOVERY);
        let is_idle = !self.combat.clock.tick.is_multiple_of(slowness);
        let guardian = self.guardian_mut();
        if guardian.state == EnemyState::Recovering && is_idle {
            guardian.elapsed = guardian.elapsed.saturating_sub(1);
        }
    }

    /// Takes hold of the guardian, if it has fought for long enough. Returns whether it has.
    pub fn takes_up_ploy(&mut self) -> bool {
        let is_due = self.is_free() && self.pace.fought_for >= self.table.ploy_every;
        if is_due {
            self.guardian_mut().hold();
        }
        is_due
    }

    /// Returns whether it is there, or has given up.
    pub fn stride_toward(&mut self, goal: Point) -> bool {
        let is_stopped = self.pace.in_ploy > 1 && self.guardian().velocity.x == Sub::ZERO;
        self.guardian_mut().stride_toward(goal) || is_stopped || self.pace.in_ploy > LONGEST_STRIDE
    }

    pub fn wind_up_bait(&mut self, target: Point) {
        self.pace.fought_for = 0;
        self.guardian_mut().wind_up_bait(target);
        self.tell(Event::WoundUp);
    }

    pub fn cast_ploy_at(&mut self, feet: Point) {
        let cause = Cause { feet, ..self.guardian().cause() };
        self.combat.apply(&self.table.ploy, cause, None);
    }

    pub fn cast_ploy(&mut self) {
        self.cast_ploy_at(self.guardian().feet);
    }

    /// The guardian works the part itself, and is not upset by that.
    pub fn pull(&mut self, works: &Works) -> bool {
        let is_pulled = works.levers.iter().any(|&lever| self.combat.pull(lever));
        if is_pulled {
            self.pace.turns += 1;
            self.pace.changed_at = Some(self.combat.clock.tick);
        }
        is_pulled
    }

    /// If anyone else has pulled since the last tick: for how long the part had rested.
    pub fn note_pull(&mut self, works: &Works) -> Option<Ticks> {
        (works.changed_at > self.pace.changed_at).then(|| {
            self.pace.changed_at = works.changed_at;
            self.pace.turns += 1;
            std::mem::take(&mut self.pace.since_pull)
        })
    }

    /// It stops where a timely pull finds it, unless it is at its bait.
    pub fn brace(&mut self) {
        let guardian = self.guardian_mut();
        if guardian.state != EnemyState::Held && !guardian.is_at_bait() {
            guardian.hold();
        }
    }

    pub fn backfire(&mut self) {
        self.tell(Event::Backfired);
        self.combat.cast(self.guardian().id(), &self.table.backfire);
    }

    /// It is thrown at this speed, and lies where it falls.
    pub fn topple(&mut self, velocity: Point) {
        self.pace.begin(Stage::Downed);
        self.let_go();
        let guardian = self.guardian_mut();
        (guardian.velocity, guardian.exposure_percent) = (velocity, 100);
        let max_hp = guardian.max_hp;
        self.combat.strikes.call_off_hostile();
        self.combat.hit_indirectly(
            self.serial,
            Source::Trap,
            max_hp,
            self.table.fall_percent,
            None,
        );
        self.combat.clock.freeze = FALL_FREEZE_TICKS;
        self.tell(Event::Toppled);
    }

    pub fn roar(&mut self, stage: Stage) {
        self.pace.begin(stage);
        self.guardian_mut().hold();
        self.tell(Event::Roared(self.guardian().kind));
    }

    pub fn rise(&mut self) {
        self.pace.fought_for = 0;
        self.resume();
    }

    pub fn resume(&mut self) {
        self.pace.begin(Stage::Fighting);
        self.release();
    }

    pub fn release(&mut self) {
        self.let_go();
        self.guardian_mut().release();
    }

    /// It may have been carried into rock.
    fn let_go(&mut self) {
        let (level, serial) = (&*self.combat.level, self.serial);
        if let Some(guardian) = self.combat.enemies.get_mut(serial) {
            guardian.hold();
            let room = level.theme.kit.area_of(level.cell_of(guardian.home));
            make_room_for(guardian, level.terrain(), room);
        }
    }

    fn tell(&mut self, event: Event) {
        self.combat.events.push_for(self.guardian().id(), event);
    }
}
