//! A floor of a replay that cannot be played: its tiles as they changed, and the hero. It has no foes.

use super::Figure;
use crate::{
    base::{Px, Rect, Ticks, TilePos, hash_text},
    campaign::replay::{FloorRecord, Look},
    content::{Terrain, Theme},
    render::{Canvas, Color, Paint},
    view::floor::{moving_tiles::MovingTiles, scenery::Scenery},
};

/// The view is centred on the mean of so many footprints before and after the present one.
const SMOOTHED: usize = 24;
const LEASH: Px = Px::new(70, 50);
const EYE_HEIGHT_PX: i32 = 20;

pub struct TrackView {
    theme: &'static Theme,
    /// How many of the floor's looks have come.
    looks: usize,
    terrain: Terrain,
    scenery: Scenery,
}

impl TrackView {
    /// After so many of its footprints.
    pub fn new(floor: &FloorRecord, prints: usize) -> TrackView {
        let (theme, looks) =
            (Theme::named(&floor.theme).unwrap_or(Theme::first()), looks_by(floor, prints));
        let (terrain, look) =
            (Terrain::from_rows(&Look::rows_after(looks)), &looks[looks.len() - 1]);
        let doorways =
            [look.start, look.exit].map(|at| Rect::at(Px::corner_of(at).offset(-16, -48), 48, 64));
        let salt = hash_text(&floor.theme) ^ u64::from(floor.depth);
        let scenery =
            Scenery::new(&terrain, theme, look.torches.clone(), doorways.into(), salt, None);
        TrackView { theme, looks: looks.len(), terrain, scenery }
    }

    pub fn follow(&mut self, floor: &FloorRecord, prints: usize) {
        let looks = looks_by(floor, prints);
        // Only a ring moves the torches, and only then is the floor dressed anew.
        if looks[looks.len() - 1].torches != floor.looks[self.looks - 1].torches {
            *self = TrackView::new(floor, prints);
        } else if looks.len() != self.looks {
            (self.looks, self.terrain) =
                (looks.len(), Terrain::from_rows(&Look::rows_after(looks)));
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        floor: &FloorRecord,
        (prints, fraction): (usize, f32),
        [first, second]: [Figure; 2],
    ) {
        let (look, track, tick) =
            (&floor.looks[self.looks - 1], &floor.track[..prints], prints as Ticks);
        let feet = Figure::feet(track, fraction).unwrap_or(look.start.floor().into());
        let near = &floor.track
            [prints.saturating_sub(SMOOTHED)..(prints + SMOOTHED).min(floor.track.len())];
        let sum = near.iter().fold(Px::ZERO, |sum, print| sum + (print.feet() - feet));
        let lean = |sum: i32, leash: i32| (sum / near.len().max(1) as i32).clamp(-leash, leash);
        let centre = feet.offset(lean(sum.x, LEASH.x), lean(sum.y, LEASH.y) - EYE_HEIGHT_PX);
        canvas.seen_from(centre - canvas.area().centre(), |canvas| {
            let (sprites, moving_tiles) =
                (&self.theme.sprites, MovingTiles { tick, ..MovingTiles::default() });
            let foot = |at: TilePos| Px::from(at.floor());
            self.scenery.draw_backdrop(canvas, &self.terrain, tick);
            canvas.draw(sprites.entrance, 0, foot(look.start), Paint::SCENERY);
            canvas.draw(sprites.exit, sprites.exit.looped(tick), foot(look.exit), Paint::ACTOR);
            self.scenery.draw_terrain(canvas, &self.terrain, tick);
            moving_tiles.draw(canvas, &self.terrain);
            canvas.light(feet.offset(0, -12), 92, Color::of('7').faded(0.26));
            second.draw(
                canvas,
                floor.partners_track.get(..prints).unwrap_or_default(),
                fraction,
                Paint::ACTOR,
            );
            first.draw(canvas, track, fraction, Paint::ACTOR);
            moving_tiles.draw_pools(canvas, &self.terrain);
        });
    }
}

fn looks_by(floor: &FloorRecord, prints: usize) -> &[Look] {
    &floor.looks[..floor.looks.partition_point(|look| look.from as usize <= prints).max(1)]
}
