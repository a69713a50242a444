//! What is laid over the island: the frontier, markers and the sky.

use super::{HALF_TILE, IslandView, spot, tile_at};
use crate::{
    base::{Px, Rect, Ticks},
    campaign::island::{FRONTIER_UNIT, Ground, ISLAND_TILES, frontier},
    content::sprite,
    render::{Canvas, Color, Paint, text::TINY},
};

const DASH_PX: i32 = 5;

impl IslandView<'_> {
    pub(super) fn draw_frontier(&self, canvas: &mut Canvas) {
        let (ours, theirs) =
            (Vec::from_iter(self.island.our_sites()), Vec::from_iter(self.island.camp_sites()));
        let on_screen = |[x, y]: [i64; 2]| {
            Px::new(
                ((x - y) * i64::from(HALF_TILE.x) / FRONTIER_UNIT) as i32,
                ((x + y) * i64::from(HALF_TILE.y) / FRONTIER_UNIT) as i32,
            )
        };
        for [from, to] in frontier(&ours, &theirs).into_iter().map(|ends| ends.map(on_screen)) {
            let span = to - from;
            let steps = span.x.abs().max(span.y.abs()).max(1);
            for step in
                (0..steps).filter(|step| (step + (self.tick / 12 % 64) as i32) / DASH_PX % 2 == 0)
            {
                let at = from.offset(span.x * step / steps, span.y * step / steps);
                let opacity =
                    if self.island.land.at(tile_at(at)) == Ground::Sea { 0.12 } else { 1.0 };
                canvas.fill(Rect::at(at.offset(0, 1), 2, 1), Color::of('G').faded(opacity));
                canvas.fill(Rect::at(at.offset(0, -1), 2, 2), Color::of('K').faded(opacity));
            }
        }
    }

    /// Over everything, so that no mountain hides what the player must see.
    pub(super) fn draw_signs(&self, canvas: &mut Canvas) {
        let island = self.island;
        for mark in island.marks.iter().filter(|_| self.marched >= 1.0) {
            let (sprite, dx) = if mark.is_death {
                (sprite!("island/skull"), 9)
            } else {
                (sprite!("island/swords"), -9)
            };
            canvas.draw(
                sprite,
                0,
                spot(mark.at).offset(dx, 1),
                Paint::PLAIN.faded(1.0 - 0.15 * (island.turn - mark.turn) as f32),
            );
        }
        for band in &island.bands {
            let raiders: i32 = island
                .bands
                .iter()
                .filter(|other| other.at == band.at)
                .map(|other| other.raiders)
                .sum();
            TINY.outlined(
                canvas,
                &raiders.to_string(),
                self.band_at(band).0.offset(0, -19),
                Color::of('r'),
            );
        }
        for building in island.buildings.iter().filter(|building| !island.is_working(building)) {
            let over = spot(building.at).offset(0, -22 - (self.tick / 20 % 2) as i32);
            canvas.icon(
                if building.falls_in.is_some() {
                    sprite!("island/icon_repair")
                } else {
                    sprite!("island/people")
                },
                over,
            );
            let label = building.falls_in.map_or("0".to_owned(), |turns| turns.to_string());
            TINY.outlined(canvas, &label, over.offset(8, 1), Color::of('r'));
        }
        self.cursor.into_iter().for_each(|at| {
            self.looped(canvas, sprite!("island/cursor"), spot(at), Paint::PLAIN.faded(0.4))
        });
    }

    pub(super) fn draw_sky(&self, canvas: &mut Canvas) {
        let reach = 2 * HALF_TILE.x * (ISLAND_TILES + 8);
        for number in 0..6 {
            let drift = |ticks_per_px: Ticks| {
                (number * 331 + (self.tick / ticks_per_px) as i32 % reach) % reach - reach / 2
            };
            canvas.draw(
                sprite!("island/cloud"),
                number as usize,
                Px::new(drift(14), number * 67 - 50),
                Paint::PLAIN.faded(0.3),
            );
            let wing = (((self.tick % 6283) as f32 * 0.02 + number as f32).sin() * 6.0) as i32;
            self.looped(
                canvas,
                sprite!("island/gull"),
                Px::new(drift(3), 20 + number * 49 + wing),
                Paint::PLAIN,
            );
        }
    }
}
