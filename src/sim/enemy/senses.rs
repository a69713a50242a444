//! What an enemy knows, and whom it goes for.

use super::{Enemy, EnemyState, trail::Moves};
use crate::{
    base::{Point, Stream, Sub, Ticks, px},
    content::{Rank, Terrain},
    sim::{Actor, Level, can_see},
};

const LOOK_EVERY: Ticks = 8;
/// With no limit, one that is out of reach could undo each of a player's pulls for good.
const MOST_PULLS: u8 = 3;
const CHEST_HEIGHT: Sub = px(12);

pub(super) struct Senses<'a> {
    pub level: &'a Level,
    pub terrain: &'a Terrain,
    pub moves: &'a mut Moves,
    /// Those of the other team that are exposed.
    pub opponents: &'a [Actor],
    /// Until a player leaves the first room or draws blood, nobody notices them.
    pub may_notice: bool,
    pub tick: Ticks,
    /// How many more may plan a way on this tick. It bounds what a crowd can cost.
    pub searches_left: u32,
    /// How many more of its team may begin an attack now.
    pub attacks_left: u32,
    pub random: &'a mut Stream,
}

impl Enemy {
    /// Turns to the nearest opponent in sight, unless a blow is under way. With none in sight it keeps to
    /// the one it had. Returns where its target stands.
    pub(super) fn look(&mut self, senses: &Senses) -> Point {
        let distance = |other: &&Actor| (other.feet - self.feet).steps();
        let kept = senses.opponents.iter().find(|other| Some(other.id) == self.target);
        let mut target = kept.or_else(|| senses.opponents.iter().min_by_key(distance));
        self.sees_target &= kept.is_some();
        // Spread over the ticks by serial number. A slowed enemy thinks only on even ones.
        if (senses.tick / 2 + self.serial).is_multiple_of(LOOK_EVERY / 2)
            && senses.tick.is_multiple_of(2)
        {
            let is_committed = matches!(self.state, EnemyState::WindingUp | EnemyState::Attacking);
            let may_choose = |other: &&Actor| !is_committed || Some(other.id) == self.target;
            let in_sight =
                senses.opponents.iter().filter(may_choose).filter(|it| self.sees(it, senses));
            let seen = in_sight.min_by_key(distance);
            (target, self.sees_target) = (seen.or(target), seen.is_some());
        }
        self.target = target.map(|other| other.id);
        self.unseen_for = if self.sees_target { 0 } else { self.unseen_for + 1 };
        target.map_or(self.feet, |other| other.feet)
    }

    /// The ground at the nearest lever of its room that could be pulled, unless it has pulled its last.
    pub(super) fn lever_to_pull(&self, senses: &Senses) -> Option<Point> {
        let here = self.feet.feet_tile();
        let machine = senses.level.machine_of(here).filter(|_| self.levers_pulled < MOST_PULLS)?;
        let levers = machine.free_levers(senses.tick);
        let nearest = levers.min_by_key(|lever| lever.steps_to(here))?;
        Some(senses.terrain.ground_below(nearest).floor())
    }

    fn sees(&self, other: &Actor, senses: &Senses) -> bool {
        let (eye, chest) = (self.bounds().centre(), other.feet.above(CHEST_HEIGHT));
        let (offset, sight) = (chest - eye, px(self.kind.sight_px));
        let is_near = offset.x.abs() <= sight && offset.y.abs() <= sight * 3 / 5;
        // No corner of its arena hides anyone from a guardian.
        let is_aware =
            self.rank == Rank::Guardian || is_near && can_see(senses.terrain, eye, chest);
        senses.may_notice && is_aware
    }
}
