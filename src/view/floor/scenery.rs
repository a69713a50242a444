//! All that stands still on a floor: backdrop, dressing, terrain and their lights.

use super::{
    backdrops::Backdrops,
    dressing::{Layer, Piece, dress},
    tileset::{Tileset, variant},
};
use crate::{
    base::{Px, Rect, Ticks, TilePos},
    content::{Glow, Terrain, Theme},
    render::{Canvas, Color, Paint},
};

/// A window's sprite is opaque, but for its opening, from this far inside its edge.
const WINDOW_MARGIN_PX: i32 = 4;
/// Farther than any piece or its light reaches from its origin.
const CULL_MARGIN_PX: i32 = 200;

pub struct Scenery {
    theme: &'static Theme,
    backdrops: Backdrops,
    torches: Vec<TilePos>,
    pieces: Vec<Piece>,
}

impl Scenery {
    /// `salt` varies the dressing, which keeps out of the areas in `keep_clear`.
    pub fn new(
        terrain: &Terrain,
        theme: &'static Theme,
        torches: Vec<TilePos>,
        mut keep_clear: Vec<Rect>,
        salt: u64,
    ) -> Scenery {
        keep_clear.extend(torches.iter().map(|at| Rect::around(at.centre().into(), 16, 16)));
        let backdrops = Backdrops::new(terrain, theme, salt);
        let pieces = dress(terrain, theme, &backdrops, salt, &keep_clear);
        Scenery { theme, backdrops, torches, pieces }
    }

    /// What lies behind doors and actors, and the light on everything.
    pub fn draw_backdrop(&self, canvas: &mut Canvas, terrain: &Terrain, tick: Ticks) {
        let view = canvas.view();
        canvas.set_ambient(self.theme.ambient_percent);
        self.backdrops.draw(canvas, terrain);
        for window in self.pieces_in(view, Layer::Window) {
            self.backdrops.draw_distance(canvas, window.area().inset(WINDOW_MARGIN_PX));
        }
        self.draw_layer(canvas, Layer::Window, tick);
        self.draw_layer(canvas, Layer::Wall, tick);
        Tileset(&self.theme.sprites).draw_shadows(canvas, terrain);
        for &at in self
            .torches
            .iter()
            .filter(|at| view.inset(-CULL_MARGIN_PX).contains(Px::corner_of(**at)))
        {
            let (flame, phase) = (Px::from(at.centre()), variant(at));
            shine(canvas, flame.offset(0, -4), self.theme.torch, phase, tick);
            canvas.draw(
                self.theme.sprites.torch,
                self.theme.sprites.torch.looped(tick) + phase,
                flame,
                Paint::PLAIN,
            );
        }
    }

    pub fn draw_terrain(&self, canvas: &mut Canvas, terrain: &Terrain, tick: Ticks) {
        self.draw_layer(canvas, Layer::Clutter, tick);
        Tileset(&self.theme.sprites).draw(canvas, terrain);
    }

    pub fn draw_foreground(&self, canvas: &mut Canvas, tick: Ticks) {
        self.draw_layer(canvas, Layer::Foreground, tick);
    }

    fn pieces_in(&self, view: Rect, layer: Layer) -> impl Iterator<Item = &Piece> {
        let near = view.inset(-CULL_MARGIN_PX);
        self.pieces.iter().filter(move |piece| piece.layer == layer && near.contains(piece.at))
    }

    fn draw_layer(&self, canvas: &mut Canvas, layer: Layer, tick: Ticks) {
        for piece in self.pieces_in(canvas.view(), layer) {
            let frame = piece.sprite.looped(tick) + piece.phase;
            canvas.draw(piece.sprite, frame, piece.at, Paint::SCENERY.flipped(piece.flipped));
            if layer == Layer::Foreground {
                canvas.mask(piece.sprite, frame, piece.at, piece.flipped);
            }
            if let Some(glow) = piece.glow {
                shine(canvas, piece.area().centre(), glow, piece.phase, tick);
            }
        }
    }
}

/// A flickering light, with a faint halo in the air.
pub(super) fn shine(canvas: &mut Canvas, at: Px, glow: Glow, phase: usize, tick: Ticks) {
    let time = (tick % 100_000) as f32 + (phase % 1000) as f32;
    let flicker = (time * 0.11).sin() * 0.04 + (time * 0.37).sin() * 0.025;
    let (color, radius) =
        (Color::of(glow.color), (glow.radius_px as f32 * (1.0 + flicker / 2.0)) as i32);
    canvas.light(at, radius, color.faded(0.8 + flicker));
    canvas.blob(at, radius * 2 / 3, Paint::glowing(color.faded(0.13 + flicker / 3.0)));
}
