//! The terrain that moves: pools, spring caps, crumbling ledges, vents and plates.

use crate::{
    base::{Px, Rect, TILE_PX, Ticks, TilePos},
    content::{FLAME_TILES, SpriteId, Terrain, Tile, sprite},
    render::{Canvas, Color, Paint},
    sim::{Flame, LEDGE_HOLD_TICKS, PLATE_WARNING_TICKS, SPEAR_TICKS, Trodden},
};

const WOBBLE_TICKS: Ticks = 15;
const WATER_OPACITY: f32 = 0.52;

#[derive(Default)]
pub(super) struct MovingTiles<'a> {
    pub tick: Ticks,
    pub trodden: &'a [Trodden],
    /// The spring cap that was last bounced on, and when.
    pub sprung: Option<(TilePos, Ticks)>,
}

/// The sprite that stands for a tile that is alike in every theme.
pub(super) fn moving_tile_sprite(tile: Tile) -> Option<SpriteId> {
    match tile {
        Tile::Water => Some(sprite!("tile/water_top")),
        Tile::Mire => Some(sprite!("tile/mire_top")),
        Tile::Spring => Some(sprite!("tile/spring")),
        Tile::Crumbling => Some(sprite!("tile/crumbling")),
        Tile::Vent => Some(sprite!("tile/vent")),
        Tile::Plate => Some(sprite!("tile/plate")),
        Tile::Air | Tile::Solid | Tile::Platform | Tile::Ladder | Tile::Spikes | Tile::Hub => None,
    }
}

impl MovingTiles<'_> {
    pub fn draw(&self, canvas: &mut Canvas, terrain: &Terrain) {
        for at in canvas.view().inset(-FLAME_TILES * TILE_PX).tiles() {
            let (tile, corner) = (terrain.tile(at), Px::corner_of(at));
            let Some(sprite) = moving_tile_sprite(tile) else { continue };
            let age = self
                .trodden
                .iter()
                .find(|trodden| trodden.at == at)
                .map(|trodden| self.tick - trodden.since);
            let (frame, shiver) = match tile {
                Tile::Spring => (self.draw_stalk(canvas, terrain, at), 0),
                Tile::Crumbling => age.map_or((0, 0), |age| {
                    ((1 + 2 * age / LEDGE_HOLD_TICKS) as usize, (age / 3 % 2) as i32)
                }),
                Tile::Vent => (self.draw_flame(canvas, terrain, at), 0),
                Tile::Plate => (age.map_or(0, |age| draw_spears(canvas, at, age)), 0),
                _ => continue,
            };
            canvas.draw(sprite, frame, corner.offset(shiver, 0), Paint::ACTOR);
        }
        for gone in self.trodden.iter().filter(|trodden| terrain.tile(trodden.at) == Tile::Air) {
            canvas.draw(sprite!("tile/crumbling"), 3, Px::corner_of(gone.at), Paint::ACTOR);
        }
    }

    /// In front of whoever is in them.
    pub fn draw_pools(&self, canvas: &mut Canvas, terrain: &Terrain) {
        for at in canvas.view().tiles() {
            let is_surface =
                || terrain.tile(at.above()) != terrain.tile(at) && !terrain.is_solid(at.above());
            let (pool, opacity) = match terrain.tile(at) {
                Tile::Water => (
                    if is_surface() { sprite!("tile/water_top") } else { sprite!("tile/water") },
                    WATER_OPACITY,
                ),
                Tile::Mire => (
                    if is_surface() { sprite!("tile/mire_top") } else { sprite!("tile/mire") },
                    0.92,
                ),
                // These stand in the water that is over them.
                Tile::Spikes | Tile::Platform | Tile::Ladder if is_submerged(terrain, at) => {
                    (sprite!("tile/water"), WATER_OPACITY)
                }
                _ => continue,
            };

            canvas.draw(
                pool,
                pool.looped(self.tick),
                Px::corner_of(at),
                Paint::ACTOR.faded(opacity),
            );
        }
    }

    /// Returns the cap's frame.
    fn draw_stalk(&self, canvas: &mut Canvas, terrain: &Terrain, cap: TilePos) -> usize {
        let stalk = (1..=4)
            .map(|depth| cap.offset(0, depth))
            .take_while(|&at| terrain.tile(at) == Tile::Air);
        if stalk.clone().count() < 4 {
            stalk.for_each(|at| {
                canvas.draw(sprite!("tile/spring_stalk"), 0, Px::corner_of(at), Paint::SCENERY)
            });
        }
        let age = self.sprung.filter(|&(at, _)| at == cap).map(|(_, since)| self.tick - since);
        age.filter(|&age| age < WOBBLE_TICKS).map_or(0, |age| (1 + 3 * age / WOBBLE_TICKS) as usize)
    }

    /// Returns the vent's frame.
    fn draw_flame(&self, canvas: &mut Canvas, terrain: &Terrain, vent: TilePos) -> usize {
        let (foot, flame, heat) =
            (Px::from(vent.floor()), sprite!("tile/vent_flame"), Color::of('r'));
        let tiles = (0..FLAME_TILES)
            .take_while(|&rise| !terrain.is_solid(vent.offset(0, -rise)))
            .count() as i32;
        let (height_px, light_px) = match Flame::of(vent, self.tick) {
            Flame::Cold => return 0,
            Flame::Warning => (7 + (self.tick / 4 % 2) as i32 * 2, 30),
            Flame::Burning => (tiles * TILE_PX, 70),
        };
        // A low flame is the tip of the high one.
        let sunk_px = FLAME_TILES * TILE_PX - height_px;
        canvas.clipped(Rect::at(foot.offset(-8, -height_px), TILE_PX, height_px), |canvas| {
            canvas.draw(flame, flame.looped(self.tick), foot.offset(0, sunk_px), Paint::PLAIN);
        });
        canvas.light(foot.offset(0, -height_px / 2), light_px, heat.faded(0.5));
        1
    }
}

/// Returns the plate's frame.
fn draw_spears(canvas: &mut Canvas, plate: TilePos, age: Ticks) -> usize {
    let (spears, foot, lasts) =
        (sprite!("tile/plate_spears"), Px::from(plate.floor()), SPEAR_TICKS * 3 / 2);
    match age.checked_sub(PLATE_WARNING_TICKS) {
        None => canvas.blob(foot, 14, Paint::glowing(Color::of('q').faded(0.6))),
        Some(since) if since < lasts => {
            canvas.draw(spears, spears.once(since + 4, lasts + 4), foot, Paint::PLAIN)
        }
        Some(_) => {}
    }
    1
}

fn is_submerged(terrain: &Terrain, at: TilePos) -> bool {
    [at.above(), at.offset(-1, 0), at.offset(1, 0)]
        .into_iter()
        .any(|next| terrain.tile(next) == Tile::Water)
        && terrain.tile(at.above()) != Tile::Air
}
