//! The Angler lurks by the drain of a flooded hall, and leaves it only to hunt. Caught away from it by
//! the sluice, it is stranded. By the drain, it goes down with the water and comes back on a surge.

use serde::{Deserialize, Serialize};

use super::{Cue, Fight, Pull, Scheme, Stage, Works};
use crate::{
    base::{Point, Sub, Ticks, px},
    content::Gait,
    sim::EnemyState,
};

/// Any nearer to the drain than this, it is safe.
const DEN: Sub = px(52);
const LUNGES_FROM: Sub = px(52);
const SWIMS_AT: Sub = px(14);
const DRAINED_TICKS: Ticks = 70;
const SUCKED_IN: Sub = px(4);
/// The levers glow this long before it hunts.
const WARNING_TICKS: Ticks = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sluice {
    Lurking,
    Hunting,
    Lunging,
    Returning,
    DownTheDrain,
}

impl Scheme for Sluice {
    fn tick(&mut self, fight: &mut Fight, works: &Works) -> Option<Cue> {
        fight.guardian_mut().gait = Gait::Swims;
        let (den, hero, is_dry) =
            (works.lair.floor().above(SWIMS_AT), fight.hero(), works.form != 0);
        let from_den = (fight.guardian().feet.x - den.x).abs();
        if is_dry
            && fight.pace.stage == Stage::Fighting
            && fight.pace.since_pull >= DRAINED_TICKS
            && fight.pull(works)
        {
            fight.pace.since_pull = 0;
            fight.release();
            fight.cast_ploy();
            *self = Sluice::Lurking;
        }
        match *self {
            Sluice::Lurking if !is_dry && fight.takes_up_ploy() => *self = Sluice::Hunting,
            Sluice::Lurking | Sluice::Lunging if fight.is_free() && from_den > DEN / 2 => {
                fight.guardian_mut().hold();
                *self = Sluice::Returning;
            }
            Sluice::Lunging if fight.guardian().state == EnemyState::Chasing => {
                *self = Sluice::Lurking
            }
            Sluice::Lurking | Sluice::Lunging => {}
            Sluice::DownTheDrain if is_dry => {
                let feet = fight.guardian().feet;
                fight
                    .guardian_mut()
                    .carry_to(feet + (works.lair.floor() - feet).at_most(SUCKED_IN));
            }
            Sluice::DownTheDrain => {
                fight.release();
                *self = Sluice::Lurking;
            }
            Sluice::Hunting => {
                let shore = works.ledge.nearest(hero.feet_tile()).floor().x;
                let goal = Point::new(shore - LUNGES_FROM / 2 * works.side_of(hero).sign(), den.y);
                let is_in_reach = (hero.x - fight.guardian().feet.x).abs() <= LUNGES_FROM;
                if fight.stride_toward(goal) || is_in_reach {
                    fight.wind_up_bait(hero);
                    *self = Sluice::Lunging;
                }
            }
            Sluice::Returning => {
                if fight.stride_toward(den) {
                    fight.release();
                    *self = Sluice::Lurking;
                }
            }
        }
        let is_hungry = fight.pace.fought_for + WARNING_TICKS >= fight.table.ploy_every;
        match from_den > DEN {
            true if !is_dry && fight.pace.is_at_rest() => Cue::now(works.levers.clone()),
            false if is_hungry => Cue::soon(works.levers.clone()),
            _ => None,
        }
    }

    fn answer_pull(&mut self, fight: &mut Fight, works: &Works, Pull { is_timely, .. }: Pull) {
        if is_timely {
            fight.topple(Point::ZERO);
            *self = Sluice::Lurking;
        } else if fight.pace.stage == Stage::Downed && works.form == 0 {
            fight.rise();
        } else if fight.pace.stage == Stage::Fighting {
            fight.guardian_mut().hold();
            *self = Sluice::DownTheDrain;
        }
    }
}
