//! All that stands still on a floor: backdrop, dressing, terrain and their lights.

use super::{
    backdrops::Backdrops,
    breaches::Breach,
    dressing::{Layer, Piece, dress},
    tileset::{Tileset, variant},
};
use crate::{
    base::{Px, Rect, Ticks, TilePos},
    content::{Glow, Terrain, Theme},
    render::{Canvas, Color, Paint},
    sim::{LevelPlan, Shift},
};

/// A window's sprite is opaque, but for its opening, from this far inside its edge.
const WINDOW_MARGIN_PX: i32 = 4;
/// So that a plinth or a shelf on the back wall is not taken for a ledge.
const WALL_TINT: Color = Color([165, 170, 185, 255]);
/// Farther than any piece or its light reaches from its origin.
const CULL_MARGIN_PX: i32 = 200;

pub struct Scenery {
    theme: &'static Theme,
    backdrops: Backdrops,
    torches: Vec<TilePos>,
    pieces: Vec<Piece>,
    breaches: Vec<Breach>,
}

impl Scenery {
    /// `salt` varies the dressing, which keeps out of the areas in `keep_clear`. Only a floor, which
    /// has a `plan`, has breaches.
    pub fn new(
        terrain: &Terrain,
        theme: &'static Theme,
        torches: Vec<TilePos>,
        mut keep_clear: Vec<Rect>,
        salt: u64,
        plan: Option<&LevelPlan>,
    ) -> Scenery {
        keep_clear.extend(torches.iter().map(|at| Rect::around(at.centre().into(), 16, 16)));
        let backdrops = Backdrops::new(terrain, theme, salt, plan);
        let (pieces, breaches) = dress(terrain, theme, &backdrops, salt, &keep_clear, plan);
        Scenery { theme, backdrops, torches, pieces, breaches }
    }

    pub fn go_round(&mut self, shift: Shift) {
        let way = |area: Rect| shift.pixel(area.centre()) - area.centre();
        self.backdrops.frames.rotate_row(shift.row, shift.columns);
        self.torches.iter_mut().for_each(|at| *at = shift.tile(*at));
        self.pieces.iter_mut().for_each(|piece| piece.at = piece.at + way(piece.area()));
        self.breaches.iter_mut().for_each(|it| it.area = it.area.moved(way(it.area)));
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
        self.breaches.iter().for_each(|breach| breach.draw(canvas, terrain, tick));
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
            let tint = if layer == Layer::Wall { WALL_TINT } else { Color::WHITE };
            let paint = Paint::SCENERY.tinted(tint).flipped(piece.flipped);
            canvas.draw(piece.sprite, frame, piece.at, paint);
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

#[cfg(test)]
mod tests {
    use super::{super::breaches::first_view, *};
    use crate::{
        base::Seed,
        content::{Placement, Tile},
        dungeon::{Floor, FloorKind, Library},
        sim::World,
        view::Scene,
    };

    fn dressed(kind: FloorKind, depth: u32) -> impl Iterator<Item = (World, Scenery)> {
        let floors = Theme::all().iter().flat_map(|theme| (0..12u64).map(move |it| (theme, it)));
        floors.map(move |(theme, seed)| {
            let floor = Floor::build_as(kind, Library::built_in(), &Seed::from(seed), depth, theme);
            let world = World::deserted(floor.unwrap());
            let scenery = Scene::new(&world).scenery;
            (world, scenery)
        })
    }

    #[test]
    fn every_first_floor_shows_a_breach_from_the_start() {
        let mut blind = Vec::new();
        for (world, scenery) in dressed(FloorKind::Floor, 1) {
            let (level, view) = (world.level(), first_view(world.level().start));
            if scenery.breaches.iter().all(|it| it.opening().overlap(view).is_none()) {
                assert_ne!(level.theme.name, Theme::first().name, "seed {}", level.seed);
                blind.push(format!("{} {}", level.theme.name, level.seed));
            }
        }
        // The narrowest rooms of a later theme have no place for one.
        assert!(blind.len() <= 2, "{blind:?}");
    }

    #[test]
    fn most_rooms_have_a_breach() {
        for (world, scenery) in dressed(FloorKind::Floor, 6) {
            let Scenery { backdrops, breaches, .. } = &scenery;
            let is_room = |cell: &TilePos| {
                backdrops.area_of(*cell).tiles().any(|at| !world.terrain().is_solid(at))
            };
            let (rooms, level) = (backdrops.frames.positions().filter(is_room), world.level());
            assert!(2 * breaches.len() > rooms.count(), "{} {}", level.theme.name, level.seed);
        }
    }

    #[test]
    fn each_piece_and_breach_keeps_inside_one_cell() {
        for (_, Scenery { backdrops, pieces, breaches, .. }) in dressed(FloorKind::Floor, 6) {
            for area in pieces.iter().map(Piece::area).chain(breaches.iter().map(|it| it.area)) {
                let room = backdrops.area_of(backdrops.cell_of(area.centre().tile()));
                assert_eq!(room.overlap(area), Some(area));
            }
        }
    }

    #[test]
    fn a_theme_with_a_landmark_shows_it_on_nearly_every_floor() {
        let mut bare = Vec::new();
        for (world, Scenery { theme, pieces, .. }) in dressed(FloorKind::Floor, 6) {
            let mut rules = theme.dressing.iter().filter(|it| it.place == Placement::Landmark);
            if rules.any(|rule| pieces.iter().all(|piece| piece.sprite != rule.sprite)) {
                bare.push(format!("{} {}", theme.name, world.level().seed));
            }
        }
        assert!(bare.len() <= Theme::all().len(), "{bare:?}");
    }

    #[test]
    fn no_torch_or_pool_hangs_in_the_sky() {
        for (world, scenery) in dressed(FloorKind::Floor, 11) {
            for at in scenery.breaches.iter().flat_map(|breach| breach.opening().tiles()) {
                assert!(!scenery.torches.contains(&at), "a torch at {at}");
                assert!(!matches!(world.terrain()[at], Tile::Water | Tile::Mire), "a pool at {at}");
            }
        }
    }

    #[test]
    fn a_camp_on_the_island_has_no_view_from_the_tower() {
        assert!(dressed(FloorKind::Storm, 6).all(|(_, scenery)| scenery.breaches.is_empty()));
    }
}
