//! The Coil is wound about the tower, and its tail comes up at one end of the roof. It turns the tower
//! to keep that behind it. Turned back at the last moment, the tail is in the way of its bite.

use serde::{Deserialize, Serialize};

use super::{Cue, Fight, Pull, Scheme, Works};
use crate::{
    base::{Point, Side, Sub, Ticks, px},
    sim::EnemyState,
};

const FANGS: Sub = px(40);
/// From the lever at its end of the roof.
const TAIL_INSET: Sub = px(26);
/// From its tail to where it gathers itself.
const BEFORE_TAIL: Sub = px(34);
/// For this much of its wind-up it can no longer think better of the bite.
const COMMITTED_TICKS: Ticks = 38;
const LASH_RANGE: Sub = px(44);
const LASH_EVERY: Ticks = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tail {
    Winding,
    BackingOff(Side),
    Biting,
    /// The tail has come up in front of it.
    Fooled,
}

impl Tail {
    pub fn side(works: &Works) -> Side {
        if works.form == 0 { Side::Right } else { Side::Left }
    }

    /// Where it comes up, at that end.
    pub fn place(works: &Works, side: Side) -> Point {
        let outermost = works.levers.iter().max_by_key(|at| at.x * side.sign());
        let x = outermost.unwrap_or(&works.lair).floor().x - TAIL_INSET * side.sign();
        Point::new(x, works.lair.floor().y)
    }
}

impl Scheme for Tail {
    fn tick(&mut self, fight: &mut Fight, works: &Works) -> Option<Cue> {
        let (hero, middle, facing) =
            (fight.hero(), works.ledge.middle().floor(), fight.guardian().facing);
        let ahead = Tail::place(works, facing);
        let to_tail = (ahead.x - fight.guardian().ahead(FANGS).x) * facing.sign();
        match *self {
            Tail::Winding if fight.takes_up_ploy() => {
                *self =
                    Tail::BackingOff(Side::of((middle.x - hero.x).signum()).unwrap_or(Side::Right))
            }
            Tail::Winding => {
                let tail = Tail::place(works, Tail::side(works));
                let is_due = fight.pace.fought_for % LASH_EVERY == LASH_EVERY - 1;
                if is_due
                    && fight.pace.stage == super::Stage::Fighting
                    && (hero - tail).steps() < LASH_RANGE
                {
                    fight.cast_ploy_at(tail);
                }
            }
            Tail::BackingOff(side) => {
                if fight.stride_toward(Tail::place(works, side).beside(-BEFORE_TAIL * side.sign()))
                    && (Tail::side(works) == side || fight.pull(works))
                {
                    fight.wind_up_bait(works.end(side.opposite()));
                    *self = Tail::Biting;
                }
                return Cue::soon(works.levers_beyond(middle, side.opposite()));
            }
            Tail::Biting | Tail::Fooled if !fight.guardian().is_at_bait() => *self = Tail::Winding,
            Tail::Biting if to_tail > Sub::ZERO => {
                let coil = fight.guardian();
                let is_committed = coil.state == EnemyState::Attacking
                    || coil.elapsed + COMMITTED_TICKS >= coil.step_ticks();
                let levers = works.levers_beyond(ahead, facing);
                return if is_committed && fight.pace.is_at_rest() {
                    Cue::now(levers)
                } else {
                    Cue::soon(levers)
                };
            }
            Tail::Fooled if to_tail <= Sub::ZERO => {
                fight.guardian_mut().feet.x = ahead.x - FANGS * facing.sign();
                fight.topple(Point::ZERO);
                *self = Tail::Winding;
            }
            Tail::Biting | Tail::Fooled => {}
        }
        None
    }

    fn answer_pull(&mut self, fight: &mut Fight, _: &Works, Pull { is_timely, .. }: Pull) {
        if is_timely {
            *self = Tail::Fooled;
        } else if matches!(self, Tail::Biting | Tail::Fooled) {
            fight.release();
            *self = Tail::Winding;
        }
    }
}
