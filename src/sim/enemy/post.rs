//! A guard that stays away is drawn back to its seal, and a guardian to its lair: proved places.
//! Otherwise one on a ledge out of reach would keep the exit shut for good. So is an event's foe
//! that has lost its target, or it could keep the prize.

use super::{Enemy, EnemyState};
use crate::{
    base::{Point, Ticks, TilePos},
    content::{Gait, Rank, Terrain, sprite},
    sim::event::Events,
};

const POST_RANGE_TILES: i32 = 5;
const STRAY_TICKS: Ticks = 300;

impl Enemy {
    /// A guardian keeps to the ground that runs level with this place.
    pub(in crate::sim) fn lair(&self) -> Option<TilePos> {
        (self.rank == Rank::Guardian).then_some(self.home)
    }

    pub(in crate::sim) fn keep_post(&mut self, terrain: &Terrain, events: &mut Events) {
        let event = self.stake.map(|_| self.home).filter(|_| !self.sees_target);
        let Some(post) = self.post.or(self.lair()).or(event) else { return };
        let tile = self.feet.feet_tile();
        let mut between =
            (tile.x.min(post.x)..=tile.x.max(post.x)).map(|x| TilePos::new(x, post.y));
        let is_at_post = tile.y == post.y
            && (self.lair().is_some() || tile.steps_to(post) <= POST_RANGE_TILES)
            && between.all(|at| terrain.is_standing_place(at));
        let is_afloat = self.gait == Gait::Swims && self.is_borne;
        let is_on_its_way = self.lair().is_some() && (self.state == EnemyState::Held || is_afloat);
        self.strayed_for = if is_at_post || is_on_its_way { 0 } else { self.strayed_for + 1 };
        if self.strayed_for > STRAY_TICKS {
            events.show(sprite!("fx/blink"), self.feet, self.facing);
            events.show(sprite!("fx/summon"), post.floor(), self.facing);
            (self.feet, self.velocity) = (post.floor(), Point::ZERO);
            self.daze();
        }
    }
}
