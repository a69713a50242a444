//! How each kind of strike moves.

use super::{Combat, Strike};
use crate::{
    base::{Point, Sub, Ticks, px},
    content::Flight,
    sim::{Actor, ActorId, Enemy, can_see},
};

const SEEKING_RANGE: Sub = px(190);
/// A seeker looks for the nearest opponent this often.
const SEEK_TICKS: Ticks = 8;
const LOB_GRAVITY: Sub = Sub(40);
/// With no foe in sight.
const BLIND_LOB: Sub = px(70);
pub(super) const ORBIT_TICKS: u32 = 60;

impl Combat<'_> {
    /// The caster that a held or circling strike goes with, while it is fit to bear it.
    fn bearer(&self, strike: &Strike) -> Option<Actor> {
        let caster = strike.cause.caster?;
        let is_fit = match caster {
            _ if strike.kind.flight != Flight::Held => true,
            ActorId::Player(id) => !self.players[id].is_interrupted(),
            ActorId::Enemy(serial) => self.enemies.get(serial).is_some_and(Enemy::is_attacking),
        };
        self.actor(caster).filter(|_| is_fit)
    }

    /// A blow that is cut short comes to nothing: it sets off none of what its end would.
    pub(super) fn is_cut_short(&self, strike: &Strike) -> bool {
        matches!(strike.kind.flight, Flight::Held | Flight::Orbit(_))
            && self.bearer(strike).is_none()
    }

    /// Returns whether it goes on.
    pub(super) fn fly(&self, strike: &mut Strike) -> bool {
        let terrain = self.level.terrain();
        match strike.kind.flight {
            Flight::Still => true,
            Flight::Held => {
                let bearer = self.bearer(strike);
                bearer.inspect(|it| strike.feet = strike.anchored(it.feet)).is_some()
            }
            Flight::Orbit(radius_px) => {
                let Some(caster) = self.bearer(strike) else { return false };
                let turn = Point::on_circle(strike.age + strike.phase, ORBIT_TICKS, px(radius_px));
                (strike.cause.feet, strike.feet) =
                    (caster.feet, strike.anchored(caster.feet) + turn);
                true
            }
            Flight::Falling(_) => {
                strike.feet += strike.velocity;
                true
            }
            Flight::Lobbed(_) => {
                let before = strike.feet;
                strike.velocity.y += LOB_GRAVITY;
                strike.feet += strike.velocity;
                let (tile, bottom) = (strike.feet.feet_tile(), strike.quarry.unwrap_or(before).y);
                let has_landed = tile.y > before.feet_tile().y
                    && (terrain.is_solid(tile)
                        || terrain.bears_weight(tile) && strike.feet.y > bottom);
                if has_landed {
                    strike.feet.y = tile.above().floor().y;
                }
                !has_landed && !terrain.is_solid(strike.bounds().centre().tile())
            }
            Flight::Ground(_) => {
                strike.feet += strike.velocity;
                let tile = strike.feet.feet_tile();
                let is_clear = !terrain.is_solid(tile);
                // Made in the air, it sinks to the ground as it goes.
                let ground = terrain.ground_below(tile).floor().y;
                strike.feet.y =
                    if is_clear { strike.feet.y.approach(ground, px(4)) } else { strike.feet.y };
                is_clear
            }
            Flight::Straight(_)
            | Flight::Angled(..)
            | Flight::Aimed(_)
            | Flight::Direct(_)
            | Flight::Homing(_) => {
                if let Flight::Homing(speed) = strike.kind.flight {
                    self.steer(strike, speed);
                }
                strike.feet += strike.velocity;
                !terrain.is_solid(strike.bounds().centre().tile())
            }
        }
    }

    pub(super) fn aim_lob(&self, strike: &mut Strike, ticks: Ticks) -> Point {
        strike.quarry = self.quarry_for(strike, |_| true);
        let blind = Point::new(BLIND_LOB * strike.cause.facing.sign(), Sub::ZERO);
        let way = strike.quarry.map_or(blind, |at| at - strike.bounds().centre());
        (way / ticks as i32).above(LOB_GRAVITY * (ticks as i32 + 1) / 2)
    }

    fn steer(&self, strike: &mut Strike, speed: Sub) {
        if strike.age % SEEK_TICKS == 2 {
            strike.quarry = self.quarry_for(strike, |_| true);
        }
        if let Some(quarry) = strike.quarry {
            let wanted = (quarry - strike.bounds().centre()).with_length(speed);
            strike.velocity += (wanted - strike.velocity) / 6;
        }
    }

    /// The nearest opponent whose offset from the strike passes `suits`, if it is in sight.
    pub(super) fn quarry_for(
        &self,
        strike: &Strike,
        suits: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        let from = strike.bounds().centre();
        let exposed = self.opponents(strike.cause.team).filter(|opponent| opponent.is_exposed);
        let near = exposed
            .map(|opponent| opponent.bounds.centre())
            .filter(|&at| (at - from).steps() < SEEKING_RANGE && suits(at - from));
        near.min_by_key(|&at| (at - from).steps())
            .filter(|&at| can_see(self.level.terrain(), from, at))
    }
}
