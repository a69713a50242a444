//! The night sky.

use super::floor::tileset::variant;
use crate::{
    base::{Px, Rect, Ticks, TilePos},
    render::{Canvas, Color},
};

/// Each square of the sky holds one star.
const SQUARE_PX: i32 = 37;

/// Over all that is in view above the line `y` = 0.
pub(super) fn draw_stars(canvas: &mut Canvas, tick: Ticks) {
    let view = canvas.view();
    for y in view.y.div_euclid(SQUARE_PX)..view.bottom().min(0) / SQUARE_PX {
        for x in view.x.div_euclid(SQUARE_PX)..=view.right().div_euclid(SQUARE_PX) {
            let chance = variant(TilePos::new(x, y)) as i32;
            let at = Px::new(
                x * SQUARE_PX + chance % SQUARE_PX,
                y * SQUARE_PX + chance / 64 % SQUARE_PX,
            );
            let twinkles = (tick / 40 + chance as Ticks).is_multiple_of(7);
            canvas.fill(Rect::at(at, 1, 1), Color::of(if twinkles { '8' } else { '5' }));
        }
    }
}
