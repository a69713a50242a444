//! How a sprite is coloured.

use super::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub tint: Color,
    /// How far the light map applies, from 0 to 1.
    pub lit: f32,
    /// The tint replaces the sprite's colours, and leaves its outline.
    pub silhouette: bool,
    pub additive: bool,
    pub flipped: bool,
    /// It shows only where the canvas has been masked.
    pub masked: bool,
    /// In the second player's colours.
    pub recoloured: bool,
}

impl Paint {
    pub const PLAIN: Paint = Paint {
        tint: Color::WHITE,
        lit: 0.0,
        silhouette: false,
        additive: false,
        flipped: false,
        masked: false,
        recoloured: false,
    };
    pub const SCENERY: Paint = Paint { lit: 1.0, ..Paint::PLAIN };
    /// What matters takes on the light's colour, but shows in the dark.
    pub const ACTOR: Paint = Paint { lit: 0.3, ..Paint::PLAIN };

    pub const fn tinted(self, tint: Color) -> Paint {
        Paint { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Paint {
        self.tinted(self.tint.faded(opacity))
    }

    pub const fn flipped(self, flipped: bool) -> Paint {
        Paint { flipped, ..self }
    }

    pub const fn recoloured(self, recoloured: bool) -> Paint {
        Paint { recoloured, ..self }
    }

    pub const fn flat(tint: Color) -> Paint {
        Paint { tint, silhouette: true, ..Paint::PLAIN }
    }

    pub const fn glowing(tint: Color) -> Paint {
        Paint { tint, additive: true, ..Paint::PLAIN }
    }
}
