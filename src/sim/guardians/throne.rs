//! The King is armoured until he is tipped out of his throne. His crown rolls away, and he is bare for
//! as long as a player wears it.

use serde::{Deserialize, Serialize};

use super::{Cue, Fight, Pull, Scheme, Stage, Works};
use crate::{
    base::{Point, Side, Sub, Ticks, TilePos, px},
    sim::{Event, MERCY_TICKS, PlayerId},
};

const LEAP_TICKS: Ticks = 44;
const LEAP_HEIGHT: Sub = px(56);
const SITTING_TICKS: Ticks = 260;
/// Seated, he casts his ploy this often.
const DECREE_EVERY: Ticks = 80;
const TIPPED_OUT: Point = Point::new(Sub(720), Sub(-700));
const CROWN_ROLLS_TILES: i32 = 2;
/// Once he is up, he takes this long to call back a crown that is lying.
const CALLING_TICKS: Ticks = 80;
const GRASP: Sub = px(18);
const BARE_PERCENT: i32 = 125;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Throne {
    Afoot,
    Mounting { from: Point },
    Seated,
    Dismounting { from: Point },
    Bare(Crown),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crown {
    Lying { from: Point, at: TilePos },
    Worn(PlayerId),
}

impl Crown {
    /// From his head to where it lies.
    pub const FLIGHT_TICKS: Ticks = 40;
}

impl Scheme for Throne {
    fn tick(&mut self, fight: &mut Fight, works: &Works) -> Option<Cue> {
        let (seat, ticks) = (works.seat(fight.combat.level).floor(), fight.pace.in_ploy);
        match *self {
            // A turn tips the throne off, and it takes a while to build itself again.
            Throne::Afoot if fight.pace.is_at_rest() && fight.takes_up_ploy() => {
                *self = Throne::Mounting { from: fight.guardian().feet }
            }
            Throne::Afoot => {}
            Throne::Mounting { from } => {
                if leap(fight, from, seat) {
                    *self = Throne::Seated;
                }
                return Cue::soon(works.levers.clone());
            }
            Throne::Seated if ticks >= SITTING_TICKS => *self = Throne::Dismounting { from: seat },
            Throne::Seated => {
                fight.guardian_mut().carry_to(seat);
                fight.guardian_mut().facing = Side::Right;
                if ticks % DECREE_EVERY == DECREE_EVERY - 1 {
                    fight.cast_ploy();
                }
                return Cue::now(works.levers.clone());
            }
            Throne::Dismounting { from } => {
                if leap(fight, from, works.lair.floor()) {
                    fight.rise();
                    *self = Throne::Afoot;
                }
            }
            Throne::Bare(crown) => *self = follow(crown, fight).map_or(Throne::Afoot, Throne::Bare),
        }
        None
    }

    fn answer_pull(&mut self, fight: &mut Fight, works: &Works, Pull { is_timely, .. }: Pull) {
        let from = fight.guardian().feet;
        if is_timely {
            let goal = works.ledge.nearest(works.middle.tile().offset(CROWN_ROLLS_TILES, 0));
            let places = fight.combat.level.reachable.iter().copied();
            let at = places.min_by_key(|at| at.steps_to(goal)).unwrap_or(works.lair);
            *self = Throne::Bare(Crown::Lying { from: from.above(px(50)), at });
            fight.topple(TIPPED_OUT);
        } else if matches!(self, Throne::Mounting { .. } | Throne::Seated) {
            *self = Throne::Dismounting { from };
        }
    }

    fn exposure_percent(&self) -> Option<i32> {
        matches!(self, Throne::Bare(_)).then_some(BARE_PERCENT)
    }
}

/// Returns whether he has landed.
fn leap(fight: &mut Fight, from: Point, to: Point) -> bool {
    let (gone, all) = (fight.pace.in_ploy.min(LEAP_TICKS) as i32, LEAP_TICKS as i32);
    let height = LEAP_HEIGHT * (4 * gone * (all - gone)) / (all * all);
    let king = fight.guardian_mut();
    king.face(to.x);
    king.carry_to((from + (to - from) * gone / all).above(height));
    gone == all
}

/// `None` once he has it back.
fn follow(crown: Crown, fight: &mut Fight) -> Option<Crown> {
    let (players, pace) = (&fight.combat.players, fight.pace);
    let is_lost = match crown {
        Crown::Lying { at, .. } => {
            let has_landed = pace.in_ploy >= Crown::FLIGHT_TICKS;
            let thief = players.standing().find(|it| (it.body.feet - at.floor()).steps() < GRASP);
            if let Some(id) = thief.filter(|_| has_landed).map(|it| it.id) {
                fight.combat.events.push_for(id, Event::Crowned);
                return Some(Crown::Worn(id));
            }
            pace.stage != Stage::Downed && pace.fought_for >= CALLING_TICKS
        }
        // Any blow knocks it off.
        Crown::Worn(id) => players[id].is_down() || players[id].mercy + 2 >= MERCY_TICKS,
    };
    if is_lost {
        fight.pace.fought_for = 0;
        let (head, facing) = (fight.guardian().feet.above(px(40)), fight.guardian().facing);
        fight.combat.events.show(crate::content::sprite!("fx/summon"), head, facing);
    }
    (!is_lost).then_some(crown)
}
