//! What water, mire and spring caps do to the body.

use super::{Action, Input, collision::columns, feel::*};
use crate::{
    base::{Point, Sub, TilePos},
    content::{Terrain, Tile},
};

/// What the body is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Air,
    Water,
    Mire,
}

impl Medium {
    #[inline]
    pub fn at(terrain: &Terrain, feet: Point) -> Medium {
        match terrain.tile(feet.above(WAIST_HEIGHT).tile()) {
            Tile::Water => Medium::Water,
            Tile::Mire => Medium::Mire,
            _ => Medium::Air,
        }
    }

    /// What is left here of a sideways speed.
    #[inline]
    pub(super) fn slowed(self, speed: Sub) -> Sub {
        match self {
            Medium::Air => speed,
            Medium::Water => speed * WATER_PACE_PERCENT / 100,
            Medium::Mire => speed * MIRE_PACE_PERCENT / 100,
        }
    }
}

pub(super) fn jump_speed(terrain: &Terrain, feet: Point, medium: Medium) -> Sub {
    match medium {
        Medium::Mire => MIRE_JUMP_SPEED,
        _ if spring_under(terrain, feet).is_some() => SPRING_SPEED,
        _ => JUMP_SPEED,
    }
}

/// The spring cap that these feet rest on.
pub fn spring_under(terrain: &Terrain, feet: Point) -> Option<TilePos> {
    let mut under = columns(feet, BODY).map(|x| TilePos::new(x, feet.y.tile()));
    under.find(|&at| terrain.tile(at) == Tile::Spring && feet.y == at.above().floor().y)
}

/// The upward speed with which a spring cap answers a landing, if it does.
pub(super) fn rebound(terrain: &Terrain, feet: Point, fall: Sub, input: Input) -> Option<Sub> {
    let bounces =
        fall >= LEAST_BOUNCE_SPEED && input.y() <= 0 && spring_under(terrain, feet).is_some();
    bounces.then(|| {
        if input.held.has(Action::Jump) { SPRING_SPEED } else { fall * BOUNCE_PERCENT / 100 }
    })
}

/// The vertical speed after a tick in water. Holding jump rises, and leaps out at the surface.
pub(super) fn swum(terrain: &Terrain, feet: Point, speed: Sub, input: Input) -> Sub {
    let strokes = input.held.has(Action::Jump) && input.y() <= 0;
    let wanted = match input.y() {
        _ if strokes => -SWIM_SPEED,
        0 => SINK_SPEED,
        way => SWIM_SPEED * way,
    };
    let speed = speed.approach(wanted, WATER_DRAG);
    let surfaces = speed < Sub::ZERO && Medium::at(terrain, feet.above(-speed)) != Medium::Water;
    if strokes && surfaces { speed.min(-BREACH_SPEED) } else { speed }
}
