//! When to set out over plates, vents and crumbling ledges.
//!
//! From each refuge the pilot foresees its way to the next, and plays that against the traps after
//! each delay. It waits for the best one and then goes, so it never turns back, or waits for good.

use std::collections::VecDeque;

use super::Walker;
use crate::{
    base::{Point, Ticks, TilePos},
    content::{Terrain, Tile},
    motion::{
        Body, Input, Stance, columns,
        feel::{BODY, HURT_BOX},
    },
    proof::Place,
    sim::{Level, MERCY_TICKS, TRAP_CYCLE_TICKS, Viewpoint},
};

/// Time to stop short of a trap.
const BRAKING_TICKS: usize = 6;
/// With only refuges ahead, it looks again this much later.
const GLANCE_TICKS: usize = 30;
const LONGEST_CROSSING: usize = 900;
const DELAY_STEP_TICKS: usize = 3;
/// A ledge that is not there spoils the whole crossing, which is worse than any burns.
const FALL_COST: u32 = 100;

#[derive(Clone, Debug)]
pub(super) struct Crossing {
    /// With every ledge in place. `None` on a floor with no traps.
    terrain: Option<Terrain>,
    forecast: Level,
    goal: Option<Place>,
    /// What is decided for each tick to come. It holds while the feet are where it says.
    plan: VecDeque<Beat>,
}

#[derive(Clone, Copy, Debug)]
struct Beat {
    tick: Ticks,
    feet: Point,
    waits: bool,
}

impl Crossing {
    pub fn new(world: Viewpoint) -> Crossing {
        let is_trap = |tile| matches!(tile, Tile::Plate | Tile::Vent | Tile::Crumbling);
        let terrain = Some(world.level().whole_terrain()).filter(|it| it.count(is_trap) > 0);
        Crossing { terrain, forecast: world.level().clone(), goal: None, plan: VecDeque::new() }
    }

    /// Whether to stand still for this tick, and not go on toward `goal`.
    pub fn waits(&mut self, world: Viewpoint, walker: &mut Walker, goal: Place) -> bool {
        let body = &world.hero.body;
        let holds = |beat: &Beat| (beat.tick, beat.feet) == (world.tick(), body.feet);
        if self.goal.replace(goal) != Some(goal) || !self.plan.front().is_some_and(holds) {
            self.plan.clear();
            if walker.may_pause(body) {
                self.decide(world, walker, goal);
            }
        }
        self.plan.pop_front().is_some_and(|beat| beat.waits)
    }

    fn decide(&mut self, world: Viewpoint, walker: &mut Walker, goal: Place) {
        let (Some(terrain), body) = (&self.terrain, world.hero.body) else { return };
        let (mut ticks, mut in_refuge_for) = (0, 0);
        let mut track = walker.foresee(body, goal, |body, may_pause| {
            let is_safe = may_pause && is_refuge(terrain, body);
            let has_set_out = in_refuge_for < ticks;
            ticks += 1;
            in_refuge_for += usize::from(is_safe && !has_set_out);
            match (is_safe, has_set_out) {
                (true, true) => false,
                (true, false) => ticks < GLANCE_TICKS,
                (false, _) => in_refuge_for <= BRAKING_TICKS && ticks < LONGEST_CROSSING,
            }
        });
        let mut delay = 0;
        if in_refuge_for > BRAKING_TICKS {
            track.truncate(in_refuge_for - BRAKING_TICKS);
        } else {
            delay = self.best_delay(world, &track);
        }
        if delay > 0 && body.velocity != Point::ZERO {
            // From rest the way is a little different, so it stops, and thinks again.
            (delay, track) = (1, Vec::new());
        }
        let waiting = std::iter::repeat_n((body.feet, true), delay);
        let going = [body].into_iter().chain(track.iter().copied()).take(track.len());
        let beats = waiting.chain(going.map(|body| (body.feet, false))).zip(world.tick()..);
        self.plan.extend(beats.map(|((feet, waits), tick)| Beat { tick, feet, waits }));
    }

    /// The shortest of those that cost least.
    fn best_delay(&mut self, world: Viewpoint, track: &[Body]) -> usize {
        let mut best = (u32::MAX, 0);
        for delay in (0..TRAP_CYCLE_TICKS as usize + DELAY_STEP_TICKS).step_by(DELAY_STEP_TICKS) {
            best = best.min((self.cost(world, delay, track), delay));
            if best.0 == 0 {
                break;
            }
        }
        best.1
    }

    /// The wounds from standing for `delay` ticks, and then following `track`.
    fn cost(&mut self, world: Viewpoint, delay: usize, track: &[Body]) -> u32 {
        self.forecast.match_traps(world.level());
        let mut standing = world.hero.body;
        let waiting = (0..delay).map(|_| {
            if standing.velocity != Point::ZERO {
                standing.step(Input::NONE, world.terrain());
            }
            standing
        });
        let (mut wounds, mut spared_until) = (0, world.tick() + world.hero.mercy);
        for (body, tick) in waiting.chain(track.iter().copied()).zip(world.tick() + 1..) {
            if body.stance == Stance::Ground && !is_borne(self.forecast.terrain(), &body) {
                return wounds + FALL_COST;
            }
            self.forecast.rehearse_traps(&body, tick);
            if tick >= spared_until && self.forecast.is_in_trap(body.feet, HURT_BOX, tick) {
                (wounds, spared_until) = (wounds + 1, tick + MERCY_TICKS);
            }
        }
        wounds
    }
}

fn under(body: &Body) -> impl Iterator<Item = TilePos> {
    columns(body.feet, BODY).map(|x| TilePos::new(x, body.feet.y.tile()))
}

fn is_borne(terrain: &Terrain, body: &Body) -> bool {
    under(body).any(|at| terrain.bears_weight(at))
}

/// Whether a body that stops here can stay as long as it likes.
fn is_refuge(terrain: &Terrain, body: &Body) -> bool {
    let at = body.feet.feet_tile();
    let lasts = |at| terrain.bears_weight(at) && terrain.tile(at) != Tile::Crumbling;
    terrain.tile(at) != Tile::Plate
        && terrain.vent_under(at).is_none()
        && (body.stance == Stance::Ladder || under(body).any(lasts))
}
