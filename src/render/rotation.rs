//! A rotation of the canvas.

use crate::base::Px;

/// It takes a point to `[cos x - sin y, sin x + cos y] + shift`, which is clockwise on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Rotation {
    cos: f32,
    sin: f32,
    shift: [f32; 2],
}

impl Rotation {
    pub fn about(pivot: Px, radians: f32) -> Rotation {
        let (sin, cos) = radians.sin_cos();
        let ([x, y], turned) =
            (pivot.exact(), Rotation { cos, sin, shift: [0.0; 2] }.of(pivot.exact()));
        Rotation { cos, sin, shift: [x - turned[0], y - turned[1]] }
    }

    pub fn of(self, [x, y]: [f32; 2]) -> [f32; 2] {
        [self.cos * x - self.sin * y + self.shift[0], self.sin * x + self.cos * y + self.shift[1]]
    }

    pub(super) fn undone(self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [x, y] = [x - self.shift[0], y - self.shift[1]];
        [self.cos * x + self.sin * y, self.cos * y - self.sin * x]
    }

    /// By the same angle, about another pivot.
    pub(super) fn moved_to(self, pivot: Px) -> Rotation {
        Rotation::about(pivot, self.sin.atan2(self.cos))
    }

    /// This one, and then `outer`.
    pub(super) fn within(self, outer: Rotation) -> Rotation {
        Rotation {
            cos: self.cos * outer.cos - self.sin * outer.sin,
            sin: self.sin * outer.cos + self.cos * outer.sin,
            shift: outer.of(self.shift),
        }
    }
}
