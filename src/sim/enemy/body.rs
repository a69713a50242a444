//! An enemy's body in the terrain.

use super::{Enemy, EnemyState};
use crate::{
    base::{Area, Point, Side, Sub, TilePos, px},
    content::{Gait, Terrain, Tile},
    motion::{
        feel::{FALL_SPEED, GRAVITY},
        overlaps_solid, slide_x, slide_y,
    },
};

const GRIP: Sub = Sub(46);

impl Enemy {
    /// Speeds up or slows down toward a velocity. One that is falling cannot.
    pub(super) fn go(&mut self, velocity: Point) {
        if self.is_borne {
            self.velocity.y = self.velocity.y.approach(velocity.y, GRIP);
        } else if !self.is_grounded {
            return;
        }
        self.velocity.x = self.velocity.x.approach(velocity.x, GRIP);
    }

    /// Whether a step this way keeps it on safe ground.
    pub(super) fn can_step(&self, terrain: &Terrain, side: Side) -> bool {
        let toe = self.feet.beside((self.kind.size().half_width + px(1)) * side.sign());
        terrain.is_standing_place(toe.feet_tile())
    }

    pub(super) fn slide(&mut self, terrain: &Terrain) {
        if self.check_trail(terrain) {
            return;
        }
        let size = self.kind.size();
        self.is_borne = match self.gait {
            Gait::Walks => false,
            Gait::Flies | Gait::Hunts => true,
            Gait::Swims => terrain.tile(self.bounds().centre().tile()) == Tile::Water,
            Gait::Crawls if self.state == EnemyState::Attacking => true,
            Gait::Crawls => {
                self.state != EnemyState::Staggered && has_hold(terrain, self.feet.feet_tile())
            }
        };
        if !self.is_borne {
            self.velocity.y = (self.velocity.y + GRAVITY).min(FALL_SPEED);
        } else if self.velocity.y > Sub::ZERO && !terrain.is_solid(self.feet.tile()) {
            // A hair into a platform is enough to pass through it.
            let sunk = self.feet.above(-Sub::HAIR);
            self.feet = if overlaps_solid(terrain, sunk, size) { self.feet } else { sunk };
        }
        if slide_x(terrain, &mut self.feet, size, self.velocity.x) {
            self.velocity.x = Sub::ZERO;
        }
        let is_stopped = slide_y(terrain, &mut self.feet, size, self.velocity.y);
        self.is_grounded = is_stopped && self.velocity.y > Sub::ZERO;
        if is_stopped && (!self.is_borne || !self.is_grounded) {
            self.velocity.y = Sub::ZERO;
        }
    }
}

/// Whether one that crawls can be in this tile.
pub(super) fn has_hold(terrain: &Terrain, at: TilePos) -> bool {
    !matches!(terrain.tile(at), Tile::Solid | Tile::Spikes)
        && Area::between(at, at).grown(1).tiles().any(|near| terrain.bears_weight(near))
}
