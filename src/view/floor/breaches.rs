//! Breaches and balconies: the openings in the back wall that show how high the floor is.

use super::{
    tileset::variant,
    wall_space::{Tally, places},
};
use crate::{
    base::{Px, Rect, TILE_PX, Ticks, TilePos, scramble},
    content::{SpriteId, Terrain, Tile, sprite},
    dungeon::FloorKind,
    render::{Canvas, Color, Paint, SMALLEST_CANVAS, ink},
    sim::LevelPlan,
    view::sky::{draw_sky, sky_light},
};

/// A frame's sprite is opaque, but for its opening, from this far inside its edge.
const FRAME_PX: i32 = 10;
const MOST_HIDDEN_PERCENT: i32 = 30;
/// The view lies behind a haze of its own light, so that what stands before it is still the sharpest.
const HAZE: f32 = 0.4;
const HAZE_BRIGHTNESS: f32 = 0.42;
/// How far a frame takes the colour of the wall round it, so that it does not stand out as rock does.
const WALL_WASH: f32 = 0.45;
const LEDGE_SHADOW_RADIUS_PX: i32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Hole(SpriteId),
    /// It stands on rock, and is open down to its foot.
    Balcony(SpriteId),
}

const SHAPES: [Shape; 13] = [
    Shape::Hole(sprite!("breach/great")),
    Shape::Hole(sprite!("breach/wide")),
    Shape::Hole(sprite!("breach/tall")),
    Shape::Hole(sprite!("breach/round")),
    Shape::Hole(sprite!("breach/low")),
    Shape::Hole(sprite!("breach/small")),
    Shape::Hole(sprite!("breach/chink")),
    Shape::Hole(sprite!("breach/cleft")),
    Shape::Balcony(sprite!("balcony/great")),
    Shape::Balcony(sprite!("balcony/wide")),
    Shape::Balcony(sprite!("balcony/narrow")),
    Shape::Balcony(sprite!("balcony/low")),
    Shape::Balcony(sprite!("balcony/small")),
];

impl Shape {
    fn sprite(self) -> SpriteId {
        let (Shape::Hole(sprite) | Shape::Balcony(sprite)) = self;
        sprite
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Breach {
    /// With its frame.
    pub area: Rect,
    shape: Shape,
    flipped: bool,
    depth: u32,
    wall: Color,
}

impl Breach {
    /// Where the sky is drawn.
    pub fn opening(&self) -> Rect {
        let inner = self.area.inset(FRAME_PX);
        match self.shape {
            Shape::Hole(_) => inner,
            Shape::Balcony(_) => Rect { h: inner.h + FRAME_PX, ..inner },
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, terrain: &Terrain, tick: Ticks) {
        let (view, opening, light) = (canvas.view(), self.opening(), sky_light(self.depth));
        canvas.light(opening.centre(), (opening.w + opening.h) * 3 / 4, light);
        if view.overlap(self.area).is_none() {
            return;
        }
        draw_sky(canvas, opening, self.depth, view.centre() - opening.centre(), tick);
        let black = Color::of(ink::BLACK);
        canvas.fill(
            opening,
            Color([light.0[0], light.0[1], light.0[2], 255]).darkened(HAZE_BRIGHTNESS).faded(HAZE),
        );
        let corner = self.area.corner().offset(if self.flipped { self.area.w } else { 0 }, 0);
        let wash = Paint { silhouette: true, ..Paint::SCENERY.tinted(self.wall.faded(WALL_WASH)) };
        for paint in [Paint::SCENERY, wash] {
            canvas.draw(self.shape.sprite(), 0, corner, paint.flipped(self.flipped));
        }
        // Thin things would be lost against a bright sky.
        let shade = Paint::PLAIN.tinted(black.faded(0.8));
        for at in
            opening.tiles().filter(|&at| terrain.tile(at) != Tile::Air && !terrain.is_solid(at))
        {
            let lift = if terrain.tile(at) == Tile::Platform { -4 } else { 0 };
            canvas.blob(Px::from(at.centre()).offset(0, lift), LEDGE_SHADOW_RADIUS_PX, shade);
        }
    }
}

/// Finds the place for a breach in each room of a floor.
pub(super) struct Breacher<'a> {
    pub terrain: &'a Terrain,
    pub plan: &'a LevelPlan,
    pub wall: Color,
    pub salt: u64,
}

impl Breacher<'_> {
    /// The one that shows most sky, if any fits. `is_taken` is what would stand before it.
    pub fn best_in(
        &self,
        room: Rect,
        has_room: impl Fn(Rect) -> bool,
        is_taken: impl Fn(TilePos) -> bool,
    ) -> Option<Breach> {
        // A camp of the Coil's is not in the tower.
        if self.plan.kind == FloorKind::Storm || room.tiles().all(|at| self.terrain.is_solid(at)) {
            return None;
        }
        let (terrain, wall) = (self.terrain, self.wall);
        let hidden = Tally::of(room, |at| terrain.is_solid(at) || is_taken(at));
        let crossed = Tally::of(room, |at| terrain.tile(at) != Tile::Air);
        let barred = Tally::of(room, |at| self.needs_a_wall(at));
        let fits = |breach: &Breach| {
            let opening = breach.opening();
            // The town, the island and the clouds lie here.
            let heart = Rect::around(opening.centre().offset(0, opening.h / 5), 2 * TILE_PX, 12);
            let footing = Rect { y: opening.bottom(), h: 1, ..opening };
            barred.within(opening) == 0
                && hidden.within(heart) == 0
                && hidden.percent_of(opening) <= MOST_HIDDEN_PERCENT
                && (matches!(breach.shape, Shape::Hole(_))
                    || footing.tiles().all(|at| terrain.tile(at) == Tile::Solid))
                && has_room(breach.area)
        };
        let first_view = first_view(self.plan.start);
        let seen_at_start = |opening: Rect| {
            u8::from(first_view.overlap(opening).is_some())
                + u8::from(first_view.contains(opening.centre()))
        };
        let score = |breach: &Breach| {
            let opening = breach.opening();
            let tiles = breach.area.w * breach.area.h / TILE_PX.pow(2);
            // Few places can have a balcony.
            let bonus = if matches!(breach.shape, Shape::Balcony(_)) { tiles / 3 } else { 0 };
            let score = tiles + bonus - hidden.within(opening) - 2 * crossed.within(opening);
            (seen_at_start(opening), score, self.roll(breach.area))
        };
        let candidates = SHAPES.into_iter().flat_map(|shape| {
            let Rect { w, h, .. } = shape.sprite().source(0);
            let (flipped, depth) = (self.roll(room).is_multiple_of(2), self.plan.depth);
            places(room, Px::new(w, h)).map(move |area| Breach {
                area,
                shape,
                flipped,
                depth,
                wall,
            })
        });
        candidates.filter(fits).max_by_key(score)
    }

    /// A torch or a door would hang in the sky, a pool would pour out, and a crumbling ledge would be lost among roofs.
    fn needs_a_wall(&self, at: TilePos) -> bool {
        let is_door =
            |door: &TilePos| (at.x - door.x).abs() <= 1 && (door.y - 2..=door.y).contains(&at.y);
        matches!(self.terrain.tile(at), Tile::Water | Tile::Mire | Tile::Crumbling)
            || self.plan.torches.contains(&at)
            || [self.plan.start, self.plan.exit].iter().any(is_door)
    }

    fn roll(&self, area: Rect) -> u64 {
        scramble(self.salt ^ variant(area.corner().tile()) as u64)
    }
}

/// What is well within the smallest canvas as a floor begins.
pub(super) fn first_view(start: TilePos) -> Rect {
    let eye = Px::from(start.floor()).offset(0, -2 * TILE_PX);
    Rect::around(eye, SMALLEST_CANVAS.x, SMALLEST_CANVAS.y).inset(2 * TILE_PX)
}
