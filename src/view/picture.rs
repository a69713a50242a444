//! A whole floor as one image.

use image::RgbaImage;

use super::{Canvas, Color, Px, Rect, Scene, ink, rasterize};
use crate::{
    base::{Point, TILE_PX},
    dungeon::Floor,
    sim::World,
};

/// The floor as the game draws it, a pixel for a pixel, with a line along the feet in `path`.
pub fn floor_picture(floor: Floor, path: &[Point]) -> RgbaImage {
    let world = World::deserted(floor);
    let mut canvas =
        Canvas::new(Px::new(world.terrain.width() * TILE_PX, world.terrain.height() * TILE_PX));
    Scene::new(&world).draw(&mut canvas, &world, 0.0);
    let waist = |feet: Point| Px::from(feet).offset(0, -10);
    for (thickness, color) in [(5, ink::BLACK), (3, 'A')] {
        for pair in path.windows(2) {
            canvas.line(waist(pair[0]), waist(pair[1]), thickness, Color::of(color));
        }
    }
    if let Some(&end) = path.last() {
        canvas.fill(Rect::around(waist(end), 7, 7), Color::of('A'));
    }
    rasterize(&canvas)
}
