//! Once the glass has run through, a turn pours its sand on the bare half of the hall. That buries the
//! Sphinx if she is there, and a player too.

use serde::{Deserialize, Serialize};

use super::{Bout, Cue, Fight, Pull, Scheme, Works};
use crate::{
    base::{Point, Side, Sub, Ticks, px},
    content::GuardianKind,
};

/// Sand falls in columns this wide, from this far off the axle.
const COLUMN: Sub = px(32);
const CLEAR_OF_AXLE: Sub = px(12);
const BASKS_AT: Sub = px(96);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hourglass {
    Prowling,
    /// She does not like sand under her paws.
    LeavingTheSand,
}

impl Hourglass {
    pub fn bare_side(works: &Works) -> Side {
        if works.form.is_multiple_of(2) { Side::Right } else { Side::Left }
    }

    /// How much of the sand has run through.
    pub fn run_percent(bout: &Bout) -> u32 {
        run_percent(bout.pace.since_pull, bout.table())
    }
}

fn run_percent(since_pull: Ticks, table: &GuardianKind) -> u32 {
    (since_pull.saturating_mul(100) / (table.ploy_every + table.downed_ticks)).min(100)
}

impl Scheme for Hourglass {
    fn tick(&mut self, fight: &mut Fight, works: &Works) -> Option<Cue> {
        let bare = Hourglass::bare_side(works);
        let is_on_bare_side =
            (fight.guardian().feet.x - works.middle.x) * bare.sign() > CLEAR_OF_AXLE;
        let has_run = run_percent(fight.pace.since_pull, fight.table) == 100;
        match *self {
            Hourglass::Prowling if has_run && !is_on_bare_side && fight.takes_up_ploy() => {
                *self = Hourglass::LeavingTheSand
            }
            Hourglass::Prowling => {}
            Hourglass::LeavingTheSand => {
                let spot = works.ledge.nearest(works.middle.beside(BASKS_AT * bare.sign()).tile());
                if fight.stride_toward(spot.floor()) {
                    fight.rise();
                    *self = Hourglass::Prowling;
                }
            }
        }
        let levers = works.levers_beyond(works.middle, bare.opposite());
        match has_run {
            true if is_on_bare_side => Cue::now(levers),
            true if *self == Hourglass::LeavingTheSand => Cue::soon(levers),
            _ => None,
        }
    }

    fn answer_pull(
        &mut self,
        fight: &mut Fight,
        works: &Works,
        Pull { is_timely, rested_for }: Pull,
    ) {
        if is_timely {
            fight.topple(Point::ZERO);
            *self = Hourglass::Prowling;
        }
        if run_percent(rested_for, fight.table) < 100 {
            return;
        }
        let (buried, ground) = (Hourglass::bare_side(works).opposite(), works.lair.floor().y);
        let column = |number: i32| {
            Point::new(
                works.middle.x + (CLEAR_OF_AXLE + COLUMN / 2 + COLUMN * number) * buried.sign(),
                ground,
            )
        };
        let reach = works.ledge.grown(1);
        (0..)
            .map(column)
            .take_while(|it| reach.contains(it.feet_tile()))
            .for_each(|it| fight.cast_ploy_at(it));
    }
}
