//! A frame as a list of quads at whole pixels, and the lights that fall on them.

use std::ops::Range;

use super::{
    Color, Paint, Rotation,
    atlas::{BLOB, WHITE},
};
use crate::{
    base::{Px, Rect},
    content::SpriteId,
    input::{ShownPrompt, TouchZone},
};

pub const SMALLEST_CANVAS: Px = Px::new(426, 240);

/// The scale for a window, and the canvas size that fills the window at that scale. It is a whole
/// number, but for a window that is small to the eye, where rounding down would cost too much of the text.
/// `density` is how many real pixels the system counts as one.
pub fn canvas_scale(window: Px, density: f32) -> (f32, Px) {
    let fit = |length: i32, least: i32| length as f32 / least as f32;
    let fit = fit(window.x, SMALLEST_CANVAS.x).min(fit(window.y, SMALLEST_CANVAS.y)).max(1.0);
    let scale = if fit < 2.0 * density.max(1.0) { (fit * 8.0).floor() / 8.0 } else { fit.floor() };
    let cover = |length: i32| (length.max(1) as f32 / scale).ceil() as i32;
    (scale, Px::new(cover(window.x), cover(window.y)))
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Quad {
    /// On the canvas, before clipping.
    pub area: Rect,
    /// The part of `area` that shows.
    pub shown: Rect,
    /// In the atlas.
    pub source: Rect,
    pub paint: Paint,
    /// It applies after all else.
    pub rotation: Option<Rotation>,
}

#[derive(Debug)]
pub struct Canvas {
    size: Px,
    pub(super) quads: Vec<Quad>,
    /// Added over `ambient` to make the light map, in which mid grey leaves a colour as it is.
    /// Its opacity is the mask.
    pub(super) lights: Vec<Quad>,
    pub(super) ambient: Color,
    pub prompts: Vec<ShownPrompt>,
    pub touch_zones: Vec<TouchZone>,
    /// For tests: while it is `Some`, it gathers each line of text that is drawn.
    pub words: Option<Vec<String>>,
    /// It will be shown so small that fine shading is not worth drawing.
    pub is_distant: bool,
    shift: Px,
    clip: Rect,
    rotation: Option<Rotation>,
}

impl Canvas {
    const NEUTRAL: Color = Color([128, 128, 128, 0]);

    pub fn new(size: Px) -> Canvas {
        let (quads, lights, clip) = (Vec::new(), Vec::new(), Rect::at(Px::ZERO, size.x, size.y));
        Canvas {
            size,
            quads,
            lights,
            ambient: Canvas::NEUTRAL,
            prompts: Vec::new(),
            touch_zones: Vec::new(),
            words: None,
            is_distant: false,
            shift: Px::ZERO,
            clip,
            rotation: None,
        }
    }

    pub fn area(&self) -> Rect {
        Rect::at(Px::ZERO, self.size.x, self.size.y)
    }

    /// What can be drawn on, in the coordinates now in use.
    pub fn view(&self) -> Rect {
        self.clip.moved(-self.shift)
    }

    /// Draws with the point `corner` at the canvas's top left.
    pub fn seen_from(&mut self, corner: Px, draw: impl FnOnce(&mut Canvas)) {
        let outer = std::mem::replace(&mut self.shift, -corner);
        draw(self);
        self.shift = outer;
    }

    /// Draws with all moved by so much.
    pub fn moved(&mut self, by: Px, draw: impl FnOnce(&mut Canvas)) {
        self.seen_from(-(self.shift + by), draw);
    }

    /// Draws what lies in `area`, turned clockwise about `pivot`. No clip applies to it but the canvas's edge.
    pub fn turned(&mut self, pivot: Px, radians: f32, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        if radians == 0.0 {
            return self.clipped(area, draw);
        }
        let (rotation, outer) =
            (Rotation::about(pivot + self.shift, radians), (self.rotation, self.clip));
        (self.rotation, self.clip) = (
            Some(self.rotation.map_or(rotation, |it| rotation.within(it))),
            area.moved(self.shift),
        );
        draw(self);
        (self.rotation, self.clip) = outer;
    }

    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let Some(inner) = area.moved(self.shift).overlap(self.clip) else { return };
        let outer = std::mem::replace(&mut self.clip, inner);
        draw(self);
        self.clip = outer;
    }

    pub fn draw(&mut self, sprite: SpriteId, frame: usize, at: Px, paint: Paint) {
        let source = sprite.source(frame).moved(if paint.recoloured {
            sprite.to_recoloured
        } else {
            Px::ZERO
        });
        self.quad(source, sprite.area(frame, at, paint.flipped), paint);
    }

    pub fn stretched(&mut self, sprite: SpriteId, frame: usize, area: Rect, paint: Paint) {
        self.quad(sprite.source(frame), area, paint);
    }

    /// The first frame of a sprite, unlit.
    pub fn icon(&mut self, sprite: SpriteId, at: Px) {
        self.draw(sprite, 0, at, Paint::PLAIN);
    }

    /// Covers `area` with copies of a sprite, one of which has its corner at `anchor`.
    pub fn tile(&mut self, sprite: SpriteId, area: Rect, anchor: Px, paint: Paint) {
        self.tile_source(sprite.source(0), area, anchor, paint);
    }

    pub fn tile_source(&mut self, source: Rect, area: Rect, anchor: Px, paint: Paint) {
        self.clipped(area, |canvas| {
            let view = canvas.view();
            let left = view.x - (view.x - anchor.x).rem_euclid(source.w);
            let top = view.y - (view.y - anchor.y).rem_euclid(source.h);
            for y in (top..view.bottom()).step_by(source.h as usize) {
                for x in (left..view.right()).step_by(source.w as usize) {
                    canvas.quad(source, Rect { x, y, ..source }, paint);
                }
            }
        });
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.quad(WHITE, area, Paint::PLAIN.tinted(color));
    }

    /// Its outermost pixels.
    pub fn frame_of(&mut self, area: Rect, color: Color) {
        let inner = area.inset(1);
        [area.y, inner.bottom()]
            .into_iter()
            .for_each(|y| self.fill(Rect { y, h: 1, ..area }, color));
        [area.x, inner.right()]
            .into_iter()
            .for_each(|x| self.fill(Rect { x, w: 1, ..inner }, color));
    }

    /// The pixels whose distance from the centre lies in `radii`.
    pub fn ring(&mut self, centre: Px, radii: Range<i32>, paint: Paint) {
        if Rect::around(centre, 2 * radii.end, 2 * radii.end).overlap(self.view()).is_none() {
            return;
        }
        let half_width = |radius: i32, row: i32| {
            (4 * radius * radius - (2 * row + 1).pow(2)).max(0).isqrt().div_euclid(2)
        };
        let rows = Vec::from_iter(
            (-radii.end..radii.end)
                .map(|row| (row, [radii.start, radii.end].map(|it| half_width(it, row)))),
        );
        for alike in rows.chunk_by(|one, next| one.1 == next.1) {
            let (row, [inner, outer]) = alike[0];
            for left in [-outer, inner] {
                self.quad(
                    WHITE,
                    Rect::at(centre.offset(left, row), outer - inner, alike.len() as i32),
                    paint,
                );
            }
        }
    }

    pub fn line(&mut self, from: Px, to: Px, thickness: i32, color: Color) {
        let span = to - from;
        let steps = span.x.abs().max(span.y.abs()).max(1);
        for step in 0..=steps {
            let at = from.offset(span.x * step / steps, span.y * step / steps);
            self.fill(Rect::around(at, thickness, thickness), color);
        }
    }

    /// A soft round patch: a halo, or a shadow.
    pub fn blob(&mut self, centre: Px, radius: i32, paint: Paint) {
        self.quad(BLOB, Rect::around(centre, radius * 2, radius * 2), paint);
    }

    /// The colour's opacity is the light's strength.
    pub fn light(&mut self, centre: Px, radius: i32, color: Color) {
        let area = Rect::around(centre, radius * 2, radius * 2);
        self.lights.extend(self.placed(BLOB, area, Paint::glowing(color)));
    }

    /// Marks where a sprite lies, for what is painted as `masked`.
    pub fn mask(&mut self, sprite: SpriteId, frame: usize, at: Px, flipped: bool) {
        let no_light = Paint::flat(Color([0, 0, 0, 255])).flipped(flipped);
        self.lights.extend(self.placed(
            sprite.source(frame),
            sprite.area(frame, at, flipped),
            no_light,
        ));
    }

    pub fn set_ambient(&mut self, (red, green, blue): (u8, u8, u8)) {
        let [r, g, b] = [red, green, blue].map(|percent| (u32::from(percent) * 128 / 100) as u8);
        self.ambient = Color([r, g, b, 0]);
    }

    pub(super) fn quad(&mut self, source: Rect, area: Rect, paint: Paint) {
        self.quads.extend(self.placed(source, area, paint));
    }

    fn placed(&self, source: Rect, area: Rect, paint: Paint) -> Option<Quad> {
        let area = area.moved(self.shift);
        Some(Quad { area, shown: area.overlap(self.clip)?, source, paint, rotation: self.rotation })
    }
}

impl Quad {
    /// Where a point of `area` is shown.
    pub fn turned(&self, point: [f32; 2]) -> [f32; 2] {
        self.rotation.map_or(point, |rotation| rotation.of(point))
    }

    /// Where a point of the canvas lies in the atlas.
    pub fn texel(&self, x: f32, y: f32) -> [f32; 2] {
        let Quad { area, source, .. } = self;
        let across = (x - area.x as f32) / area.w as f32;
        let across = if self.paint.flipped { 1.0 - across } else { across };
        let down = (y - area.y as f32) / area.h as f32;
        [source.x as f32 + across * source.w as f32, source.y as f32 + down * source.h as f32]
    }
}

#[test]
fn the_canvas_fills_any_window_and_a_small_one_keeps_its_text_large() {
    assert_eq!(canvas_scale(Px::new(800, 600), 1.0), (1.875, Px::new(427, 320)));
    assert_eq!(canvas_scale(Px::new(1280, 720), 1.0), (3.0, Px::new(427, 240)));
    assert_eq!(canvas_scale(Px::new(1920, 1080), 1.0), (4.0, Px::new(480, 270)));
    assert_eq!(canvas_scale(Px::new(3440, 700), 1.0), (2.0, Px::new(1720, 350)));
    assert_eq!(canvas_scale(Px::new(2532, 1170), 3.0), (4.875, Px::new(520, 240)));
    assert_eq!(canvas_scale(Px::new(0, 0), 1.0), (1.0, Px::new(1, 1)));
}
