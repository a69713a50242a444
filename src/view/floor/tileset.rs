//! Auto-tiling: the sprite for each tile, by its neighbours.

use crate::{
    base::{Area, Px, TILE_PX, TilePos, scramble},
    content::{ROCK_CORNERS, ROCK_SIDES, Terrain, ThemeSprites, Tile},
    render::{Canvas, Color, Paint, ink},
};

const SHADOW_RADIUS_PX: i32 = 26;

/// A number that is always the same for a tile, to pick its variant.
pub(in crate::view) fn variant(at: TilePos) -> usize {
    (scramble((at.x as u64) << 32 ^ at.y as u64) >> 40) as usize
}

/// Draws terrain in a theme's sprites.
pub(super) struct Tileset(pub &'static ThemeSprites);

impl Tileset {
    /// The soft shadow that rock casts on the back wall.
    pub fn draw_shadows(&self, canvas: &mut Canvas, terrain: &Terrain) {
        if canvas.is_distant {
            return;
        }
        let shade = Paint::PLAIN.tinted(Color::of(ink::BLACK).faded(0.62));
        for at in canvas.view().inset(-TILE_PX).tiles() {
            if terrain.is_solid(at) && exposed_sides(terrain, at) != 0 {
                canvas.blob(Px::from(at.centre()).offset(0, 3), SHADOW_RADIUS_PX, shade);
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, terrain: &Terrain) {
        let view = canvas.view();
        let Area { first, last } = Area::between(
            view.corner().tile(),
            Px::new(view.right() - 1, view.bottom() - 1).tile(),
        );
        for x in first.x..=last.x {
            let mut y = first.y;
            while y <= last.y {
                let at = TilePos::new(x, y);
                let run = if canvas.is_distant { deep_tiles_from(terrain, at, last.y) } else { 0 };
                if run > 0 {
                    let area = Area::at(at, (1, run)).into();
                    canvas.stretched(self.0.deep_rock, 0, area, Paint::SCENERY);
                } else {
                    self.draw_tile(canvas, terrain, at);
                }
                y += run.max(1);
            }
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas, terrain: &Terrain, at: TilePos) {
        // What is climbed or hurts must show in the dark.
        let clear = Paint { lit: 0.6, ..Paint::PLAIN };
        let (corner, variant) = (Px::corner_of(at), variant(at));
        match terrain.tile(at) {
            // The rest move, and are alike in every theme.
            Tile::Air
            | Tile::Water
            | Tile::Mire
            | Tile::Spring
            | Tile::Crumbling
            | Tile::Vent
            | Tile::Plate
            | Tile::Hub => {}
            Tile::Solid => self.draw_rock(canvas, terrain, at),
            Tile::Spikes => canvas.draw(self.0.spikes, variant, corner, Paint::ACTOR),
            Tile::Ladder if terrain.is_climbable(at.above()) => {
                canvas.draw(self.0.ladder, variant, corner, clear);
            }
            Tile::Ladder => canvas.draw(self.0.ladder_top, variant, corner, clear),
            Tile::Platform => {
                if terrain.is_climbable(at) {
                    canvas.draw(self.0.ladder, variant, corner, clear);
                }
                let [left, right] = [-1, 1].map(|dx| terrain.tile(at.offset(dx, 0)));
                if left == Tile::Solid {
                    canvas.draw(self.0.bracket, 0, corner, Paint::SCENERY);
                } else if right == Tile::Solid {
                    canvas.draw(
                        self.0.bracket,
                        0,
                        corner.offset(TILE_PX, 0),
                        Paint::SCENERY.flipped(true),
                    );
                }
                let goes_on = |tile| usize::from(matches!(tile, Tile::Platform | Tile::Solid));
                canvas.draw(
                    self.0.platforms[goes_on(left) + 2 * goes_on(right)],
                    variant,
                    corner,
                    clear,
                );
            }
        }
    }

    fn draw_rock(&self, canvas: &mut Canvas, terrain: &Terrain, at: TilePos) {
        let is_solid = |dx, dy| terrain.is_solid(at.offset(dx, dy));
        let exposed = exposed_sides(terrain, at);
        if exposed == 0 && !canvas.is_distant && deep_tiles_from(terrain, at, at.y) > 0 {
            return canvas.draw(self.0.deep_rock, variant(at), Px::corner_of(at), Paint::SCENERY);
        }
        canvas.draw(self.0.rock[exposed], variant(at), Px::corner_of(at), Paint::SCENERY);
        for (overlay, (_, dx, dy)) in self.0.inner_corners.into_iter().zip(ROCK_CORNERS) {
            if !is_solid(dx, dy) && is_solid(dx, 0) && is_solid(0, dy) {
                canvas.draw(overlay, variant(at), Px::corner_of(at), Paint::SCENERY);
            }
        }
    }
}

/// How many in a column, from `at` down to the row `bottom`, have two tiles of rock all round them.
fn deep_tiles_from(terrain: &Terrain, at: TilePos, bottom: i32) -> i32 {
    let is_rock =
        |&y: &i32| [0, -2, 2, -1, 1].iter().all(|dx| terrain.is_solid(TilePos::new(at.x + dx, y)));
    if !is_rock(&at.y) {
        return 0;
    }
    ((at.y - 2..bottom + 3).take_while(is_rock).count() as i32 - 4).max(0)
}

fn exposed_sides(terrain: &Terrain, at: TilePos) -> usize {
    let is_open =
        |side: &usize| !terrain.is_solid(at.offset(ROCK_SIDES[*side].1, ROCK_SIDES[*side].2));
    (0..4).filter(is_open).map(|side| 1 << side).sum()
}
