//! Shows a flat picture from further off, and wrapped round an upright cylinder.

use std::f32::consts::FRAC_PI_2;

use super::{
    Canvas,
    atlas::{BLOB, WHITE},
    canvas::Quad,
};
use crate::base::{Px, Rect};

/// The cylinder is made of flat strips this wide, on the grid of the picture's tiles.
const STRIP_PX: i32 = 16;
/// It is seen from a little above, so its far edges rise by this share of their distance.
const TILT: f32 = 0.16;
/// The angle that faces the light, from the middle.
const LIT_FROM_RADIANS: f32 = -0.35;
/// A quad that is turned keeps its shape, so further round than this it would stick out.
const LAST_TURNED_RADIANS: f32 = 1.1;
const SMALL_BLOB_PX: i32 = 128;
const DISTANT_SCALE: f32 = 0.6;
const DEEPEST_SHADE: f32 = 0.75;

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// The point of the picture that is shown at `shown_at`.
    pub focus: Px,
    pub shown_at: Px,
    pub scale: f32,
    /// From 0, which is flat, to 1, at which the picture's `girth_px` goes once round.
    pub curl: f32,
    pub girth_px: i32,
}

impl Lens {
    /// The part of the picture that can be seen on a canvas.
    pub fn field(&self, canvas: Rect) -> Rect {
        let to_edge =
            (canvas.w / 2 + (self.shown_at.x - canvas.centre().x).abs()) as f32 / self.scale;
        let half_width = self.radius() * (to_edge / self.radius()).min(1.0).asin();
        let rise = self.depth(half_width) * TILT;
        let top = self.focus.y - (self.shown_at.y as f32 / self.scale) as i32 - 1;
        let height = (canvas.h as f32 / self.scale + rise) as i32 + 3;
        let half_width = half_width as i32 + STRIP_PX;
        Rect::new(self.focus.x - half_width, top, 2 * half_width, height)
    }

    /// Where a point of the picture is shown.
    pub fn show(&self, at: Px) -> Px {
        Px::new(self.column(at.x), self.row(at.y) - self.rise(at.x))
    }

    fn radius(&self) -> f32 {
        self.girth_px as f32 / (4.0 * FRAC_PI_2) / self.curl.max(0.001)
    }

    fn angle(&self, x: i32) -> f32 {
        ((x - self.focus.x) as f32 / self.radius()).clamp(-FRAC_PI_2, FRAC_PI_2)
    }

    /// How much further off it is than the middle, so far along the picture from there.
    fn depth(&self, along: f32) -> f32 {
        2.0 * self.radius() * (along / self.radius() / 2.0).sin().powi(2)
    }

    fn column(&self, x: i32) -> i32 {
        self.shown_at.x + (self.angle(x).sin() * self.radius() * self.scale).round() as i32
    }

    fn row(&self, y: i32) -> i32 {
        self.shown_at.y + ((y - self.focus.y) as f32 * self.scale + 0.5).floor() as i32
    }

    fn rise(&self, x: i32) -> i32 {
        (self.depth(self.angle(x) * self.radius()) * TILT * self.scale).round() as i32
    }

    fn light(&self, x: i32) -> f32 {
        1.0 - DEEPEST_SHADE * self.curl * (1.0 - (self.angle(x) - LIT_FROM_RADIANS).cos()).min(1.0)
    }
}

/// A lens worked out for each column and row of one area, since a frame has thousands of quads.
struct Bender {
    lens: Lens,
    area: Rect,
    columns: Vec<i32>,
    rows: Vec<i32>,
    /// The rise and the light of each strip, from the one that holds the area's left edge.
    strips: Vec<(i32, f32)>,
}

impl Bender {
    fn new(lens: Lens, area: Rect) -> Bender {
        let strips = area.x.div_euclid(STRIP_PX)..=area.right().div_euclid(STRIP_PX);
        let middles = strips.map(|strip| strip * STRIP_PX + STRIP_PX / 2);
        Bender {
            lens,
            area,
            columns: (area.x..=area.right()).map(|x| lens.column(x)).collect(),
            rows: (area.y..=area.bottom()).map(|y| lens.row(y)).collect(),
            strips: middles.map(|x| (lens.rise(x), lens.light(x))).collect(),
        }
    }

    /// The quad's coordinates are from the area's top left.
    fn bend(&self, quad: &Quad, into: &mut Vec<Quad>) {
        let (shown, first_px) = (quad.shown, self.area.x.rem_euclid(STRIP_PX));
        if let Some(rotation) = quad.rotation {
            // It is small, so it is only moved and shrunk.
            let middle = Px::rounded(rotation.of(shown.centre().exact()));
            let is_in_front = self.lens.angle(self.area.x + middle.x).abs() < LAST_TURNED_RADIANS;
            let strip = self.strips.get(((middle.x + first_px) / STRIP_PX) as usize);
            if let Some(&(_, light)) = strip.filter(|_| is_in_front) {
                let at = self.lens.show(self.area.corner() + middle);
                let shrunk = |length: i32| (length as f32 * self.lens.scale).ceil() as i32;
                let area = Rect::around(at, shrunk(shown.w), shrunk(shown.h));
                into.push(Quad {
                    rotation: Some(rotation.moved_to(at)),
                    ..quad.piece(shown, area, light)
                });
            }
            return;
        }
        let [top, bottom] = [shown.y, shown.bottom()].map(|y| self.rows[y as usize]);
        // Soft and narrow, so that one piece will do.
        if quad.source == BLOB && shown.w <= SMALL_BLOB_PX {
            let [from, to] = [shown.x, shown.right()].map(|x| self.columns[x as usize]);
            let (rise, light) = self.strips[((shown.centre().x + first_px) / STRIP_PX) as usize];
            let area = Rect::new(from, top - rise, to - from, bottom - top);
            return into.extend((area.w > 0 && area.h > 0).then(|| quad.piece(shown, area, light)));
        }
        let mut left = shown.x;
        while left < shown.right() && top < bottom {
            let strip = (left + first_px) / STRIP_PX;
            let right = ((strip + 1) * STRIP_PX - first_px).min(shown.right());
            let ([from, to], (rise, light)) =
                ([left, right].map(|x| self.columns[x as usize]), self.strips[strip as usize]);
            if from < to {
                let area = Rect::new(from, top - rise, to - from, bottom - top);
                into.push(quad.piece(Rect { x: left, w: right - left, ..shown }, area, light));
            }
            left = right;
        }
    }
}

impl Quad {
    /// What it shows in `part`, stretched over `area`.
    #[inline]
    fn piece(&self, part: Rect, area: Rect, light: f32) -> Quad {
        let paint = self.paint.tinted(self.paint.tint.darkened(light));
        // Most are tiles, which fill one strip, or plain fills.
        let source = if part == self.area || self.source == WHITE {
            self.source
        } else {
            self.source_of(part)
        };
        Quad { area, shown: area, source, paint, rotation: None }
    }

    fn source_of(&self, part: Rect) -> Rect {
        let [left, top] = self.texel(part.x as f32, part.y as f32);
        let [right, bottom] = self.texel(part.right() as f32, part.bottom() as f32);
        let (x, y) = (left.min(right) as i32, top as i32);
        Rect::new(x, y, (left.max(right) as i32 - x).max(1), (bottom as i32 - y).max(1))
    }
}

impl Canvas {
    /// Draws an area of a picture through a lens. `draw` is given a canvas in the picture's own coordinates.
    pub fn through(&mut self, lens: Lens, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let mut flat = Canvas::new(Px::new(area.w, area.h));
        flat.is_distant = lens.scale < DISTANT_SCALE;
        let tiles = (area.w / STRIP_PX * area.h / STRIP_PX) as usize;
        flat.quads.reserve(2 * tiles);
        self.quads.reserve(4 * tiles);
        flat.seen_from(area.corner(), draw);
        let bender = Bender::new(lens, area);
        flat.quads.iter().for_each(|quad| bender.bend(quad, &mut self.quads));
        flat.lights.iter().for_each(|light| bender.bend(light, &mut self.lights));
        self.ambient = flat.ambient;
    }
}

#[test]
fn a_flat_lens_changes_nothing_and_a_curled_one_narrows_the_edges() {
    use super::{Color, rasterize};
    use crate::content::sprite;
    let draw = |canvas: &mut Canvas| {
        canvas.fill(Rect::new(-500, -500, 1000, 1000), Color::of('u'));
        canvas.icon(sprite!("prop/waystone"), Px::new(37, 41));
    };
    let middle = Px::new(100, 30);
    let through = |curl| {
        let lens = Lens { focus: middle, shown_at: middle, scale: 1.0, curl, girth_px: 314 };
        let mut canvas = Canvas::new(Px::new(200, 60));
        canvas.through(lens, lens.field(canvas.area()), draw);
        rasterize(&canvas)
    };
    let mut plain = Canvas::new(Px::new(200, 60));
    draw(&mut plain);
    assert!(through(0.0) == rasterize(&plain));
    let curled = through(1.0);
    let covered = (0..200).filter(|&x| curled[(x, 30)].0 != Color::of('0').0);
    assert_eq!(covered.count(), 100);
}
