//! The Stag takes a run-up, and charges a little past where the player stood. Drawn into the wheel, it
//! locks its antlers there, and a turn throws it on its back.

use serde::{Deserialize, Serialize};

use super::{Cue, Fight, Pull, Scheme, Works};
use crate::{
    base::{Point, Sub, Ticks, px},
    sim::{Enemy, EnemyState},
};

/// From its feet to the axle, when it is caught.
const LOCKED: Sub = px(48);
/// A pull from this much further off meets it as it comes in.
const ALL_BUT_LOCKED: Sub = px(56);
const BRAKES_AFTER: Sub = px(56);
const CAUGHT_TICKS: Ticks = 130;
const THROWN: Point = Point::new(Sub(300), Sub(-1700));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Antlers {
    Roaming,
    BackingOff,
    Charging,
    Caught,
}

/// Whether it will reach the wheel before it brakes.
fn is_coming(stag: &Enemy, to_axle: Sub) -> bool {
    stag.overshoot() + to_axle - LOCKED <= BRAKES_AFTER
}

impl Scheme for Antlers {
    fn tick(&mut self, fight: &mut Fight, works: &Works) -> Option<Cue> {
        let run_up = works.side_of(works.ledge.middle().floor());
        let behind_wheel = || Cue::soon(works.levers_beyond(works.middle, run_up.opposite()));
        match *self {
            Antlers::Roaming if fight.takes_up_ploy() => *self = Antlers::BackingOff,
            Antlers::Roaming => {}
            Antlers::BackingOff => {
                if fight.stride_toward(works.end(run_up)) {
                    fight.wind_up_bait(fight.hero());
                    *self = Antlers::Charging;
                }
                return behind_wheel();
            }
            Antlers::Charging if !fight.guardian().is_at_bait() => *self = Antlers::Roaming,
            Antlers::Charging => {
                let (is_at_rest, stag) = (fight.pace.is_at_rest(), fight.guardian_mut());
                let to_axle = (works.middle.x - stag.feet.x) * stag.facing.sign();
                if stag.state != EnemyState::Attacking {
                } else if is_at_rest && (Sub::ZERO..=LOCKED).contains(&to_axle) {
                    stag.hold();
                    stag.velocity = Point::ZERO;
                    *self = Antlers::Caught;
                } else if stag.overshoot() > BRAKES_AFTER {
                    stag.daze();
                } else if is_at_rest
                    && (LOCKED..=LOCKED + ALL_BUT_LOCKED).contains(&to_axle)
                    && is_coming(stag, to_axle)
                {
                    return Cue::now(works.levers.clone());
                }
                return behind_wheel();
            }
            Antlers::Caught if fight.pace.in_ploy >= CAUGHT_TICKS => {
                fight.cast_ploy();
                fight.rise();
                *self = Antlers::Roaming;
            }
            Antlers::Caught => return Cue::now(works.levers.clone()),
        }
        None
    }

    fn answer_pull(&mut self, fight: &mut Fight, _: &Works, Pull { is_timely, .. }: Pull) {
        if is_timely {
            fight.topple(Point::new(THROWN.x * fight.guardian().facing.sign(), THROWN.y));
            *self = Antlers::Roaming;
        }
    }
}
