//! What a pilot does about a partner. The first who stands leads, and the other follows, fights and loots.

use super::{
    errands::{Deed, Errand, things},
    fighter,
};
use crate::{
    base::{Px, Sub, TICKS_PER_SECOND, Ticks, TilePos, px},
    sim::{Player, PropKind, TETHER_PX, Usable, Viewpoint},
};

const AT_HEEL_TILES: i32 = 3;
const NEAR_TILES: i32 = 12;
const FOLLOW_EVERY: Ticks = 20;
/// For any one thing of the follower's.
const PATIENCE: Ticks = 5 * TICKS_PER_SECOND;
/// It tries for so long to raise one who is down, and then goes on for as long.
const RESCUE_TICKS: Ticks = 10 * TICKS_PER_SECOND;
const SAFE_TO_RAISE: Sub = px(80);

pub(super) enum Aim {
    Go(Errand),
    Wait,
    Raise,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Companion {
    heel: Option<TilePos>,
    /// The places of the follower's things, each with how long it has been waited for.
    waits: Vec<(TilePos, Ticks)>,
    rescuing_for: Ticks,
}

pub(super) fn is_leading(world: Viewpoint) -> bool {
    world.partner().is_none_or(|partner| partner.is_down() || world.hero.id < partner.id)
}

/// With no key held, it is the one to be drawn, and never drags the leader back.
fn is_straying(follower: &Player, leader: &Player) -> bool {
    let (gap, velocity) =
        (Px::from(follower.body.feet) - Px::from(leader.body.feet), follower.body.velocity);
    let strays = |gap: i32, most: i32, speed: Sub| {
        gap.abs() > most * 2 / 3 && speed.signum() == gap.signum()
    };
    strays(gap.x, TETHER_PX.x, velocity.x) || strays(gap.y, TETHER_PX.y, velocity.y)
}

impl Companion {
    /// After being drawn, the place that it was making for is behind the leader.
    pub fn forget_heel(&mut self) {
        self.heel = None;
    }

    /// `None` while it is free to run its own errands.
    pub fn aim(&mut self, world: Viewpoint) -> Option<Aim> {
        let (partner, visit) =
            (world.partner()?, |place| Aim::Go(Errand { place, deed: Deed::Visit }));
        if partner.is_down() {
            return self.rescue(world, partner);
        }
        self.rescuing_for = 0;
        if is_leading(world) {
            return self
                .followers_thing(world.seen_by(partner.id))
                .map(|_| visit(world.hero.safe_ground));
        } else if is_straying(world.hero, partner) {
            return Some(Aim::Wait);
        } else if let Some(thing) = self.followers_thing(world) {
            return Some(Aim::Go(thing));
        }
        if world.tick().is_multiple_of(FOLLOW_EVERY) {
            let is_at_heel = world.hero.safe_ground.steps_to(partner.safe_ground) <= AT_HEEL_TILES;
            // On a long ladder, the leader's last ground is far behind.
            let is_fresh = partner.safe_ground.steps_to(partner.tile()) <= 2 * AT_HEEL_TILES;
            self.heel = (!is_at_heel && is_fresh).then_some(partner.safe_ground);
        }
        Some(self.heel.map_or(Aim::Wait, visit))
    }

    fn rescue(&mut self, world: Viewpoint, partner: &Player) -> Option<Aim> {
        let is_threat = |foe: &&_| fighter::offset(world, foe).length() < SAFE_TO_RAISE;
        if !world.hero.can_raise() || fighter::foes(world).iter().any(is_threat) {
            return None;
        }
        self.rescuing_for = (self.rescuing_for + 1) % (2 * RESCUE_TICKS);
        (self.rescuing_for < RESCUE_TICKS || world.hero.raising > 0).then(|| match world.usable() {
            Some(Usable::Partner) => Aim::Raise,
            _ => Aim::Go(Errand { place: partner.safe_ground, deed: Deed::Visit }),
        })
    }

    /// Gear of its own or a tempering, nearby.
    fn followers_thing(&mut self, follower: Viewpoint) -> Option<Errand> {
        let is_gear = |place| {
            follower
                .finds()
                .iter()
                .any(|it| it.place == place && it.owner == Some(follower.hero.id))
                || follower
                    .props()
                    .iter()
                    .any(|it| it.place == place && it.kind == PropKind::Merchant)
        };
        let is_due = |thing: &Errand| {
            thing.place.steps_to(follower.hero.tile()) <= NEAR_TILES
                && is_gear(thing.place)
                && !self.waits.contains(&(thing.place, PATIENCE))
        };
        let thing = things(follower).find(is_due)?;
        match self.waits.iter_mut().find(|(place, _)| *place == thing.place) {
            Some((_, waited)) => *waited += 1,
            None => self.waits.push((thing.place, 0)),
        }
        Some(thing)
    }
}
