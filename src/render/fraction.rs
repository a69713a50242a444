//! From fractions of a pixel to whole ones. Only pictures know fractions.

use crate::base::{Point, Px};

impl Px {
    pub fn rounded([x, y]: [f32; 2]) -> Px {
        Px::new(x.round() as i32, y.round() as i32)
    }

    pub fn exact(self) -> [f32; 2] {
        [self.x as f32, self.y as f32]
    }

    /// The pixel a fraction of the way from one point to another.
    pub fn between(from: Point, to: Point, fraction: f32) -> Px {
        (from + (to - from) * (fraction * 256.0) as i32 / 256).into()
    }
}
