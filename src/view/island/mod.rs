//! The island, seen isometrically.

mod projection;
mod signs;

use image::RgbaImage;

use self::projection::{HALF_TILE, back_to_front};
use super::floor::tileset::variant;
use crate::{
    base::{Px, Seed, Ticks, TilePos},
    campaign::island::{Band, Building, Ground, ISLAND_TILES, Island, Land, neighbours},
    content::{Purpose, SpriteId, sprite},
    render::{Canvas, Color, Paint, ink, rasterize},
};

pub use self::projection::{spot, thing_at, tile_at};

const SINK_PX: f32 = 12.0;

pub struct IslandView<'a> {
    pub island: &'a Island,
    pub tick: Ticks,
    pub cursor: Option<TilePos>,
    /// Tiles to draw attention to.
    pub lit: &'a [TilePos],
    /// How far the bands have got along their last march, from 0 to 1.
    pub marched: f32,
    /// The land that a Twist is undoing, and how far it has got.
    pub twisting: Option<(&'a Land, f32)>,
}

/// The land, the town and the tower alone.
pub fn land_picture(seed: &Seed, land: &Land) -> RgbaImage {
    let island = Island::unsettled(seed, land.clone());
    let mut canvas =
        Canvas::new(Px::new(2 * HALF_TILE.x * ISLAND_TILES, 2 * HALF_TILE.y * ISLAND_TILES + 40));
    let view = IslandView {
        island: &island,
        tick: 0,
        cursor: None,
        lit: &[],
        marched: 1.0,
        twisting: None,
    };
    canvas.seen_from(Px::new(-HALF_TILE.x * ISLAND_TILES, -40), |canvas| view.draw(canvas));
    rasterize(&canvas)
}

impl IslandView<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (sea, tiles) = (sprite!("island/sea"), back_to_front());
        canvas.tile_source(
            sea.source(sea.looped(self.tick)),
            canvas.view(),
            Px::ZERO,
            Paint::PLAIN,
        );
        let is_coast = |&&at: &&TilePos| {
            self.ground(at).0 != Ground::Sea
                && neighbours(at).any(|next| self.ground(next).0 == Ground::Sea)
        };
        for sprite in [sprite!("island/shallows"), sprite!("island/foam")] {
            for &at in tiles.iter().filter(is_coast) {
                let frame = sprite.looped(self.tick + variant(at) as Ticks % 64);
                canvas.draw(sprite, frame, spot(at), Paint::PLAIN.faded(1.0 - self.ground(at).1));
            }
        }

        tiles.iter().for_each(|&at| self.draw_ground(canvas, at));
        if self.twisting.is_none() {
            self.draw_frontier(canvas);
        }
        self.cursor
            .into_iter()
            .for_each(|at| self.looped(canvas, sprite!("island/cursor"), spot(at), Paint::PLAIN));
        tiles.iter().for_each(|&at| self.draw_standing(canvas, at));
        self.draw_signs(canvas);
        self.draw_sky(canvas);
    }

    /// What a tile is just now, and how far it has sunk. A Twist spreads outward from the tower.
    fn ground(&self, at: TilePos) -> (Ground, f32) {
        let new = self.island.land.at(at);
        let Some((old, progress)) = self.twisting.filter(|(old, _)| old.at(at) != new) else {
            return (new, 0.0);
        };
        let phase = (progress * 3.0 - at.steps_to(old.town).min(16) as f32 / 8.0).clamp(0.0, 1.0);
        if phase < 0.5 { (old.at(at), phase * 2.0) } else { (new, 2.0 - phase * 2.0) }
    }

    fn draw_ground(&self, canvas: &mut Canvas, at: TilePos) {
        let (ground, sunk) = self.ground(at);
        if ground == Ground::Sea {
            return;
        }
        canvas.draw(
            sprite!("island/plain"),
            variant(at),
            spot(at).offset(0, (sunk * SINK_PX) as i32),
            Paint::PLAIN.faded(2.0 - 2.0 * sunk),
        );

        let tint = match self.twisting {
            None if self.lit.contains(&at) => {
                Color::of(ink::BRIGHT).faded(0.5 + 0.15 * ((self.tick % 6283) as f32 * 0.1).sin())
            }
            None if self.island.is_beyond_frontier(at) => Color::of('I').faded(0.34),
            _ => return,
        };
        canvas.draw(sprite!("island/tint"), 0, spot(at), Paint::PLAIN.tinted(tint));
    }

    fn draw_standing(&self, canvas: &mut Canvas, at: TilePos) {
        let (island, (ground, sunk)) = (self.island, self.ground(at));
        let (place, paint) =
            (spot(at).offset(0, (sunk * SINK_PX) as i32), Paint::PLAIN.faded(1.0 - sunk));
        let is_peak = || {
            neighbours(at).filter(|&next| self.ground(next).0 == Ground::Mountain).count() != 1
                || !variant(at).is_multiple_of(2)
        };
        if ground == Ground::Mountain {
            let behind = [(-1, 0), (0, -1), (-1, -1)].map(|(dx, dy)| at.offset(dx, dy));
            let sprite = if is_peak() && !behind.iter().any(|&tile| self.must_show(tile)) {
                sprite!("island/mountain")
            } else {
                sprite!("island/hill")
            };
            canvas.draw(sprite, variant(at), place, paint);
        } else if at == island.land.tower() {
            let tower = sprite!("island/tower");
            let frame =
                if self.twisting.is_some() { self.tick / 5 } else { island.land.twist } as usize;
            let hides_cursor = self.cursor.is_some_and(|cursor| {
                cursor != at && tower.area(0, place.offset(0, -8), false).contains(spot(cursor))
            });
            canvas.draw(tower, frame, place, paint.faded(if hides_cursor { 0.35 } else { 1.0 }));
        } else if at == island.land.town {
            self.looped(canvas, sprite!("island/town"), place, paint);
        } else if let Some(building) = island.building_at(at) {
            self.draw_building(canvas, building, place, paint);
        } else if island.camp_at(at).is_some() && ground == Ground::Plain {
            self.looped(canvas, sprite!("island/camp"), place, paint);
        } else if ground == Ground::Plain && variant(at) % 7 < 2 {
            canvas.draw(sprite!("island/grove"), variant(at) / 7, place, paint);
        }
        for building in island.adrift.iter().filter(|building| building.at == at) {
            if ground == Ground::Sea {
                self.looped(canvas, sprite!("island/whirl"), spot(at), Paint::PLAIN);
            }
            let bob = if ground == Ground::Plain { 0 } else { 2 + (self.tick / 20 % 2) as i32 };
            self.draw_building(
                canvas,
                building,
                spot(at).offset(0, bob),
                Paint::PLAIN.faded(if bob == 0 { 1.0 } else { 0.55 }),
            );
        }
        for band in &island.bands {
            let (feet, is_leftward) = self.band_at(band);
            if tile_at(feet) == at {
                self.looped(
                    canvas,
                    sprite!("island/raider"),
                    feet.offset(0, 4),
                    Paint::PLAIN.flipped(is_leftward),
                );
            }
        }
    }

    /// A mountain in front of such a tile is drawn low.
    fn must_show(&self, at: TilePos) -> bool {
        let island = self.island;
        let is_chosen = (self.cursor == Some(at) || self.lit.contains(&at))
            && island.land.at(at) == Ground::Plain;
        is_chosen
            || island.building_at(at).is_some()
            || island.camp_at(at).is_some()
            || island.bands.iter().any(|band| band.at == at)
    }

    pub fn draw_building(&self, canvas: &mut Canvas, building: &Building, place: Px, paint: Paint) {
        let picture = building.kind.sprite;
        let is_still = building.falls_in.is_some() || !self.island.is_working(building);
        let frame = match building.kind.purpose {
            Purpose::Village => (building.people as usize).saturating_sub(1).min(5) / 2,
            _ if is_still => 0,
            _ => picture.looped(self.tick + variant(building.at) as Ticks % 64),
        };
        let charred = Color([130, 110, 120, paint.tint.0[3]]);
        canvas.draw(
            picture,
            frame,
            place,
            if building.falls_in.is_some() { paint.tinted(charred) } else { paint },
        );
        if building.falls_in.is_some() {
            self.looped(canvas, sprite!("island/smoke"), place, paint);
        }
    }

    /// Where its feet are, and whether it heads left.
    fn band_at(&self, band: &Band) -> (Px, bool) {
        let legs = band.trail.len().saturating_sub(1);
        let gone = self.marched * legs as f32;
        let leg = (gone as usize).min(legs.saturating_sub(1));
        let [from, to] =
            [leg, leg + 1].map(|index| spot(*band.trail.get(index).unwrap_or(&band.at)));
        (
            from + Px::rounded((to - from).exact().map(|along| along * (gone - leg as f32))),
            to.x < from.x,
        )
    }

    fn looped(&self, canvas: &mut Canvas, sprite: SpriteId, at: Px, paint: Paint) {
        canvas.draw(sprite, sprite.looped(self.tick), at, paint);
    }
}
