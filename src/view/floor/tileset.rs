//! Auto-tiling: the sprite for each tile, by its neighbours.

use crate::{
    base::{Px, TILE_PX, TilePos, scramble},
    content::{Terrain, Theme, Tile},
    render::{Canvas, Color, Paint, Sprite, ink, sprite},
};

/// In the order that their letters take in a sprite's name.
const SIDES: [(char, i32, i32); 4] = [('n', 0, -1), ('e', 1, 0), ('s', 0, 1), ('w', -1, 0)];
const CORNERS: [(&str, i32, i32); 4] = [("ne", 1, -1), ("nw", -1, -1), ("se", 1, 1), ("sw", -1, 1)];
const SHADOW_RADIUS_PX: i32 = 26;

/// A number that is always the same for a tile, to pick its variant.
pub fn variant(at: TilePos) -> usize {
    (scramble((at.x as u64) << 32 ^ at.y as u64) >> 40) as usize
}

pub fn themed(theme: &Theme, name: &str) -> &'static Sprite {
    sprite(&format!("{}/{name}", theme.name))
}

pub(super) struct Tileset {
    /// By a bit for each exposed side. With none exposed, the layer just inside the surface.
    rock: [&'static Sprite; 16],
    inner_corners: [&'static Sprite; 4],
    deep: &'static Sprite,
    /// By whether it goes on to the left, plus 2 if it goes on to the right.
    platforms: [&'static Sprite; 4],
    bracket: &'static Sprite,
    ladder: &'static Sprite,
    ladder_top: &'static Sprite,
    spikes: &'static Sprite,
}

impl Tileset {
    pub fn of(theme: &Theme) -> Tileset {
        let rock = |exposed: usize| {
            let letters = (0..4).filter(|side| exposed >> side & 1 == 1).map(|side| SIDES[side].0);
            let letters = if exposed == 0 { "near".to_owned() } else { letters.collect() };
            themed(theme, &format!("rock_{letters}"))
        };
        Tileset {
            rock: std::array::from_fn(rock),
            inner_corners: CORNERS.map(|(name, ..)| themed(theme, &format!("rock_inner_{name}"))),
            deep: themed(theme, "rock_deep"),
            platforms: ["single", "right", "left", "middle"]
                .map(|end| themed(theme, &format!("platform_{end}"))),
            bracket: themed(theme, "platform_bracket"),
            ladder: themed(theme, "ladder"),
            ladder_top: themed(theme, "ladder_top"),
            spikes: themed(theme, "spikes"),
        }
    }

    /// The soft shadow that rock casts on the back wall.
    pub fn draw_shadows(&self, canvas: &mut Canvas, terrain: &Terrain) {
        let shade = Paint::PLAIN.tinted(Color::of(ink::BLACK).faded(0.62));
        for at in canvas.view().inset(-TILE_PX).tiles() {
            if terrain.is_solid(at) && exposed_sides(terrain, at) != 0 {
                canvas.blob(Px::from(at.centre()).offset(0, 3), SHADOW_RADIUS_PX, shade);
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, terrain: &Terrain) {
        // What is climbed or hurts must show in the dark.
        let clear = Paint { lit: 0.6, ..Paint::PLAIN };
        for at in canvas.view().tiles() {
            let (corner, variant) = (Px::corner_of(at), variant(at));
            match terrain.tile(at) {
                // The rest move, and are alike in every theme.
                Tile::Air
                | Tile::Water
                | Tile::Mire
                | Tile::Spring
                | Tile::Crumbling
                | Tile::Vent
                | Tile::Plate => {}
                Tile::Solid => self.draw_rock(canvas, terrain, at),
                Tile::Spikes => canvas.draw(self.spikes, variant, corner, Paint::ACTOR),
                Tile::Ladder if terrain.is_climbable(at.above()) => {
                    canvas.draw(self.ladder, variant, corner, clear);
                }
                Tile::Ladder => canvas.draw(self.ladder_top, variant, corner, clear),
                Tile::Platform => {
                    if terrain.is_climbable(at) {
                        canvas.draw(self.ladder, variant, corner, clear);
                    }
                    let [left, right] = [-1, 1].map(|dx| terrain.tile(at.offset(dx, 0)));
                    if left == Tile::Solid {
                        canvas.draw(self.bracket, 0, corner, Paint::SCENERY);
                    } else if right == Tile::Solid {
                        canvas.draw(
                            self.bracket,
                            0,
                            corner.offset(TILE_PX, 0),
                            Paint::SCENERY.flipped(true),
                        );
                    }
                    let goes_on = |tile| usize::from(matches!(tile, Tile::Platform | Tile::Solid));
                    canvas.draw(
                        self.platforms[goes_on(left) + 2 * goes_on(right)],
                        variant,
                        corner,
                        clear,
                    );
                }
            }
        }
    }

    fn draw_rock(&self, canvas: &mut Canvas, terrain: &Terrain, at: TilePos) {
        let is_solid = |dx, dy| terrain.is_solid(at.offset(dx, dy));
        let exposed = exposed_sides(terrain, at);
        let is_deep = exposed == 0 && (-2..=2).all(|dy| (-2..=2).all(|dx| is_solid(dx, dy)));
        let rock = if is_deep { self.deep } else { self.rock[exposed] };
        canvas.draw(rock, variant(at), Px::corner_of(at), Paint::SCENERY);
        for (overlay, (_, dx, dy)) in self.inner_corners.iter().zip(CORNERS) {
            if !is_solid(dx, dy) && is_solid(dx, 0) && is_solid(0, dy) {
                canvas.draw(overlay, variant(at), Px::corner_of(at), Paint::SCENERY);
            }
        }
    }
}

fn exposed_sides(terrain: &Terrain, at: TilePos) -> usize {
    let is_open = |side: &usize| !terrain.is_solid(at.offset(SIDES[*side].1, SIDES[*side].2));
    (0..4).filter(is_open).map(|side| 1 << side).sum()
}
