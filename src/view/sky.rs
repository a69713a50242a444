//! What lies outside the tower: the town by day, then the island at sunset, then cloud by night.

use super::floor::tileset::variant;
use crate::{
    base::{Px, Rect, Ticks, TilePos},
    content::{DEPTHS, SpriteId, sprite},
    render::{Canvas, Color, Paint},
};

const FLOORS_PER_THIRD: usize = 4;
/// The share of a view that lies below the horizon, up to the most that the art can fill.
const GROUND_PERCENT: i32 = 58;
const NIGHT_GROUND_PERCENT: i32 = 44;
const MOST_GROUND_PX: i32 = 110;
const GRADIENT_BANDS: i32 = 16;
/// The camera counts up to here for what must stay in sight: the horizon and the island.
const SWAY_PX: Px = Px::new(240, 120);
/// As a strip's place: it has fallen out of sight.
const GONE: i32 = i32::MAX;
const GULL_SPACING_PX: i32 = 46;
const STAR_SPACING_PX: i32 = 29;

/// A band of scenery that repeats from side to side.
struct Strip {
    sprite: SpriteId,
    /// On each floor of its third, in percent of the way from the horizon to the foot of the view.
    places: [i32; FLOORS_PER_THIRD],
    /// How much of the camera's motion it seems to make.
    parallax_percent: i32,
    haze: f32,
}

const TOWN: [Strip; 5] = [
    strip(sprite!("sky/hills"), [0, 0, 2, 6], 4, 0.45),
    strip(sprite!("sky/roofs_tiny"), [GONE, 16, 22, 40], 7, 0.34),
    strip(sprite!("sky/roofs_small"), [10, 26, 46, 84], 10, 0.3),
    strip(sprite!("sky/roofs_middle"), [24, 50, 96, GONE], 14, 0.25),
    strip(sprite!("sky/roofs_large"), [52, GONE, GONE, GONE], 19, 0.2),
];
const CLOUD_FLOOR: [Strip; 3] = [
    strip(sprite!("sky/cloud_floor_far"), [0, 0, 0, 0], 4, 0.3),
    strip(sprite!("sky/cloud_floor_middle"), [10, 20, 32, 48], 9, 0.24),
    strip(sprite!("sky/cloud_floor_near"), [34, 54, 76, GONE], 16, 0.18),
];
const ISLANDS: [SpriteId; FLOORS_PER_THIRD] = [
    sprite!("sky/island_near"),
    sprite!("sky/island_middle"),
    sprite!("sky/island_far"),
    sprite!("sky/island_farthest"),
];

const fn strip(
    sprite: SpriteId,
    places: [i32; FLOORS_PER_THIRD],
    parallax_percent: i32,
    haze: f32,
) -> Strip {
    Strip { sprite, places, parallax_percent, haze }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hour {
    Day,
    Sunset,
    Night,
}

/// With how many floors of that hour lie below this one.
fn hour_at(depth: u32) -> (Hour, usize) {
    let below = (depth.clamp(*DEPTHS.start(), *DEPTHS.end()) - DEPTHS.start()) as usize;
    ([Hour::Day, Hour::Sunset, Hour::Night][below / FLOORS_PER_THIRD], below % FLOORS_PER_THIRD)
}

/// The light that the sky sheds at a depth. Its opacity is its strength.
pub(super) fn sky_light(depth: u32) -> Color {
    match hour_at(depth).0 {
        Hour::Day => Color::of('f').faded(0.5),
        Hour::Sunset => Color::of('j').faded(0.6),
        Hour::Night => Color::of('D').faded(0.45),
    }
}

/// What a theme's far layers are tinted with, so that no noon shows in them by night.
pub(super) fn distance_tint(depth: u32) -> Color {
    match hour_at(depth).0 {
        Hour::Day => Color([190, 190, 205, 255]),
        Hour::Sunset => Color([195, 155, 150, 255]),
        Hour::Night => Color([90, 95, 145, 255]),
    }
}

/// Fills `area`, of any size, with the view from a floor, unlit. `camera` is how far the eye is
/// from straight before the middle of `area`: near things slide further for it than far ones.
pub fn draw_sky(canvas: &mut Canvas, area: Rect, depth: u32, camera: Px, tick: Ticks) {
    let (hour, rise) = hour_at(depth);
    let ground_percent = if hour == Hour::Night { NIGHT_GROUND_PERCENT } else { GROUND_PERCENT };
    let ground_px = (area.h * ground_percent / 100).min(MOST_GROUND_PX);
    let sway =
        Px::new(camera.x.clamp(-SWAY_PX.x, SWAY_PX.x), camera.y.clamp(-SWAY_PX.y, SWAY_PX.y));
    let horizon = area.bottom() - ground_px + sway.y * ground_px / 600;
    let eye_x = area.centre().x + camera.x;
    let view = View { area, rise, ground_px, horizon, eye_x, sway, tick };
    canvas.clipped(area, |canvas| match hour {
        Hour::Day => view.draw_day(canvas),
        Hour::Sunset => view.draw_sunset(canvas),
        Hour::Night => view.draw_night(canvas),
    });
}

struct View {
    area: Rect,
    /// How many floors of this hour lie below.
    rise: usize,
    ground_px: i32,
    horizon: i32,
    eye_x: i32,
    sway: Px,
    tick: Ticks,
}

impl View {
    fn draw_day(&self, canvas: &mut Canvas) {
        draw_gradient(canvas, self.above(), "DDEF");
        canvas.fill(self.below(), Color::of('E'));
        let (clouds, anchor) = (sprite!("sky/day_clouds"), self.anchor(2) + self.drift(40));
        draw_row(canvas, clouds, Px::new(anchor, self.horizon - 9), Paint::PLAIN.faded(0.85));
        for strip in &TOWN {
            self.draw_strip(canvas, strip, 0, Paint::PLAIN, mixed('E', '6', 0.55));
        }
    }

    fn draw_sunset(&self, canvas: &mut Canvas) {
        draw_gradient(canvas, self.above(), "HIjjm");
        draw_gradient(canvas, self.below(), "iHCCBB");
        let (clouds, anchor) = (sprite!("sky/sunset_clouds"), self.anchor(2) + self.drift(50));
        draw_row(canvas, clouds, Px::new(anchor, self.horizon - 6), Paint::PLAIN.faded(0.55));
        let swell = Px::new(self.anchor(5) + self.drift(70), self.horizon + 3);
        canvas.tile(sprite!("sky/waves"), self.below(), swell, Paint::PLAIN.faded(0.45));
        let sun = Px::new(self.eye_x + 84, self.horizon);
        canvas.blob(sun, 56, Paint::glowing(Color::of('l').faded(0.45)));
        canvas.icon(sprite!("sky/sun"), sun);
        let island = Px::new(self.area.centre().x + self.sway.x / 12, self.down(38));
        canvas.draw(ISLANDS[self.rise], 0, island, Paint::PLAIN.tinted(mixed('8', 'k', 0.3)));
        canvas.draw(ISLANDS[self.rise], 0, island, Paint::flat(Color::of('J').faded(0.14)));
        // The climb passes them: they sink from the horizon toward the island.
        let clouds = Px::new(self.anchor(12) + self.drift(24), self.down(8 + 9 * self.rise as i32));
        draw_row(canvas, sprite!("sky/low_clouds"), clouds, Paint::PLAIN.faded(0.7));
        self.draw_gulls(canvas);
    }

    fn draw_night(&self, canvas: &mut Canvas) {
        draw_gradient(canvas, self.above(), "11BBC");
        canvas.fill(self.below(), Color::of('C'));
        let stars = Px::new(self.eye_x, self.horizon);
        canvas.tile(sprite!("sky/stars"), self.above(), stars, Paint::PLAIN);
        let star = sprite!("sky/star");
        for (x, chance) in self.scatter(self.eye_x, STAR_SPACING_PX) {
            let at = Px::new(x, self.horizon - 8 - chance % self.above().h.max(1));
            canvas.draw(star, star.looped(self.tick) + chance as usize, at, Paint::PLAIN);
        }
        let moon = Px::new(self.eye_x - 84, self.horizon - self.above().h / 2);
        // The last floor is the roof, which has a nearer one of its own.
        if self.rise + 1 < FLOORS_PER_THIRD {
            canvas.blob(moon, 40, Paint::glowing(Color::of('D').faded(0.4)));
            canvas.icon(sprite!("sky/moon"), moon);
        }
        let moonlit = Paint::PLAIN.tinted(mixed('8', 'E', 0.4));
        for strip in &CLOUD_FLOOR {
            let drift = self.drift(400 / strip.parallax_percent as Ticks);
            self.draw_strip(canvas, strip, drift, moonlit, mixed('B', 'C', 0.6));
        }
    }

    fn draw_gulls(&self, canvas: &mut Canvas) {
        let gull = sprite!("sky/gull");
        for (x, chance) in self.scatter(self.anchor(24) - self.drift(6), GULL_SPACING_PX) {
            let time = self.tick.wrapping_add(chance as Ticks);
            let bob = (((time % 3770) as f32 / 60.0).sin() * 3.0) as i32;
            let place = chance % 80 - 50 + 10 * self.rise as i32;
            // Dark against the sky, and white against the sea.
            let paint = if place < 5 { Paint::flat(Color::of('G')) } else { Paint::PLAIN };
            canvas.draw(gull, gull.looped(time), Px::new(x, self.down(place) + bob), paint);
        }
    }

    /// Its last row is drawn on down to the foot of the view, so that no gap opens behind the next.
    fn draw_strip(&self, canvas: &mut Canvas, strip: &Strip, drift: i32, paint: Paint, air: Color) {
        let place = strip.places[self.rise];
        if place == GONE {
            return;
        }
        let at = Px::new(self.anchor(strip.parallax_percent) + drift, self.down(place));
        let (source, foot) = (strip.sprite.source(0), strip.sprite.area(0, at, false).bottom());
        let last_row = Rect { y: source.bottom() - 1, h: 1, ..source };
        let rest = Rect { y: foot, h: self.area.bottom() - foot, ..self.area };
        for paint in [paint, Paint::flat(air.faded(strip.haze))] {
            draw_row(canvas, strip.sprite, at, paint);
            canvas.tile_source(last_row, rest, at, paint);
        }
    }

    /// One `x` in each stretch of `spacing` across the view, with a number that is always its own.
    fn scatter(&self, anchor: i32, spacing: i32) -> impl Iterator<Item = (i32, i32)> {
        let [first, last] =
            [self.area.x, self.area.right()].map(|x| (x - anchor).div_euclid(spacing));
        (first - 1..=last + 1).map(move |stretch| {
            let chance = variant(TilePos::new(stretch, spacing)) as i32;
            (anchor + stretch * spacing + chance % spacing, chance / spacing)
        })
    }

    fn above(&self) -> Rect {
        Rect { h: self.horizon - self.area.y, ..self.area }
    }

    fn below(&self) -> Rect {
        Rect { y: self.horizon, h: self.area.bottom() - self.horizon, ..self.area }
    }

    /// The `y` that is so far from the horizon toward the foot of the view.
    fn down(&self, percent: i32) -> i32 {
        self.horizon + self.ground_px * percent / 100
    }

    /// It goes by the eye alone, so that two openings show two parts of one view.
    fn anchor(&self, parallax_percent: i32) -> i32 {
        self.eye_x - self.eye_x * parallax_percent / 100
    }

    fn drift(&self, ticks_per_px: Ticks) -> i32 {
        (self.tick / ticks_per_px) as i32
    }
}

/// Copies of a sprite from side to side, one of which is at `at`.
fn draw_row(canvas: &mut Canvas, sprite: SpriteId, at: Px, paint: Paint) {
    let first = sprite.area(0, at, false);
    canvas.tile(sprite, Rect { y: first.y, h: first.h, ..canvas.view() }, first.corner(), paint);
}

/// From top to bottom through these letters of the palette.
fn draw_gradient(canvas: &mut Canvas, area: Rect, letters: &str) {
    let (letters, last) = (letters.as_bytes(), letters.len() - 1);
    for band in 0..GRADIENT_BANDS {
        let along = (band as usize * last) as f32 / (GRADIENT_BANDS - 1) as f32;
        let [from, to] = [0, 1].map(|next| char::from(letters[last.min(along as usize + next)]));
        let [top, bottom] = [band, band + 1].map(|edge| area.y + area.h * edge / GRADIENT_BANDS);
        canvas.fill(Rect { y: top, h: bottom - top, ..area }, mixed(from, to, along.fract()));
    }
}

fn mixed(from: char, to: char, share: f32) -> Color {
    let [from, to] = [from, to].map(|letter| Color::of(letter).0.map(f32::from));
    Color(std::array::from_fn(|part| (from[part] + (to[part] - from[part]) * share) as u8))
}

#[cfg(test)]
mod tests {
    use image::RgbaImage;

    use super::*;
    use crate::render::rasterize;

    const UNDERCOAT: Color = Color([255, 0, 255, 255]);

    fn picture(area: Rect, depth: u32, camera: Px) -> RgbaImage {
        let mut canvas = Canvas::new(Px::new(area.right() + area.x, area.bottom() + area.y));
        canvas.fill(canvas.area(), UNDERCOAT);
        draw_sky(&mut canvas, area, depth, camera, 1000);
        rasterize(&canvas)
    }

    #[test]
    fn the_sky_fills_its_area_and_no_more() {
        for area in [Rect::new(9, 7, 76, 54), Rect::new(9, 7, 300, 400)] {
            for (depth, far) in (0..=13).zip([-5000, 0, 5000].into_iter().cycle()) {
                for (x, y, pixel) in picture(area, depth, Px::new(far, far)).enumerate_pixels() {
                    let is_inside = area.contains(Px::new(x as i32, y as i32));
                    assert_eq!(pixel.0 != UNDERCOAT.0, is_inside, "floor {depth} at {x}, {y}");
                }
            }
        }
    }

    #[test]
    fn each_floor_has_its_own_view_and_each_third_is_darker_than_the_last() {
        let views =
            Vec::from_iter(DEPTHS.map(|it| picture(Rect::new(0, 0, 140, 76), it, Px::ZERO)));
        assert!(views.windows(2).all(|pair| pair[0] != pair[1]));
        let sky_brightness = |view: &RgbaImage| -> u32 {
            view.rows().take(24).flatten().map(|pixel| u32::from(pixel[1])).sum()
        };
        for (lower, higher) in views.iter().zip(&views[FLOORS_PER_THIRD..]) {
            assert!(sky_brightness(lower) > sky_brightness(higher) * 5 / 4);
        }
    }
}
