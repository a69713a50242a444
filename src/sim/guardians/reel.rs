//! The Toad goes for the fireflies round the wheel, or for a player who hangs at its hub. Her tongue
//! sticks, and three turns reel her in, to dangle.

use serde::{Deserialize, Serialize};

use super::{Cue, Fight, Pull, Scheme, Stage, Works};
use crate::{
    base::{Point, Sub, Ticks, px},
    sim::EnemyState,
};

const AIMS_FROM: Sub = px(120);
/// She tears free after this long, or sooner once the reeling has begun and stopped.
const STUCK_TICKS: Ticks = 360;
const SLACK_TICKS: Ticks = 110;
/// A player at the hub tempts her once she has fought for this long.
const TEMPTED_AFTER: Ticks = 200;
/// From the axle to her feet.
const DANGLES: Sub = px(72);
const HOIST_SPEED: Sub = px(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reel {
    Waddling,
    BackingOff,
    Aiming,
    Stuck { turns: u8 },
    Dangling,
}

impl Reel {
    pub const TURNS: u8 = 3;
}

impl Scheme for Reel {
    fn tick(&mut self, fight: &mut Fight, works: &Works) -> Option<Cue> {
        let (feet, hub) = (fight.guardian().feet, vec![works.area.middle()]);
        let off_axle = |distance: Sub| {
            let x = works.middle.x + distance * works.side_of(feet).sign();
            Point::new(x.max(works.ledge.first.floor().x).min(works.ledge.last.floor().x), feet.y)
        };
        match *self {
            Reel::Waddling => {
                if fight.hero().feet_tile() == hub[0] && fight.pace.fought_for >= TEMPTED_AFTER {
                    fight.pace.fought_for = fight.table.ploy_every;
                }
                if fight.takes_up_ploy() {
                    *self = Reel::BackingOff;
                }
            }
            Reel::BackingOff => {
                if fight.stride_toward(off_axle(AIMS_FROM)) {
                    fight.wind_up_bait(works.middle);
                    *self = Reel::Aiming;
                }
                return Cue::soon(hub);
            }
            Reel::Aiming if fight.guardian().state == EnemyState::WindingUp => {
                return Cue::soon(hub);
            }
            Reel::Aiming if fight.guardian().is_at_bait() && fight.pace.is_at_rest() => {
                fight.combat.strikes.call_off_hostile();
                fight.guardian_mut().hold();
                *self = Reel::Stuck { turns: 0 };
                return Cue::now(hub);
            }
            // It goes between the spokes of a wheel that still spins.
            Reel::Aiming => *self = Reel::Waddling,
            Reel::Stuck { turns }
                if fight.pace.in_ploy >= if turns == 0 { STUCK_TICKS } else { SLACK_TICKS } =>
            {
                fight.cast_ploy();
                fight.rise();
                *self = Reel::Waddling;
            }
            Reel::Stuck { turns } => {
                let left = AIMS_FROM * i32::from(Reel::TURNS - turns) / i32::from(Reel::TURNS);
                fight.guardian_mut().stride_toward(off_axle(left));
                fight.guardian_mut().face(works.middle.x);
                return Cue::now(hub);
            }
            Reel::Dangling if fight.pace.stage == Stage::Downed => {
                let hung =
                    Point::new(works.middle.x, works.lair.floor().y.min(works.middle.y + DANGLES));
                fight.guardian_mut().carry_to(feet + (hung - feet).at_most(HOIST_SPEED));
            }
            Reel::Dangling => *self = Reel::Waddling,
        }
        None
    }

    fn answer_pull(&mut self, fight: &mut Fight, _: &Works, _: Pull) {
        match *self {
            Reel::Stuck { turns } if turns + 1 < Reel::TURNS => {
                *self = Reel::Stuck { turns: turns + 1 }
            }
            Reel::Stuck { .. } => {
                fight.topple(Point::ZERO);
                *self = Reel::Dangling;
            }
            _ => {}
        }
    }
}
