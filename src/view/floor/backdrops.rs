//! The back wall of each room, and the theme's far layers that show through its holes.

use super::tileset::variant;
use crate::{
    base::{Grid, Px, Rect, TILE_PX, TilePos, scramble},
    content::{Terrain, Theme},
    dungeon::FloorKind,
    render::{Canvas, Color, Paint, ink},
    sim::LevelPlan,
    view::sky::distance_tint,
};

const SEAM_SHADOW_RADIUS_PX: i32 = 22;

pub(super) struct Backdrops {
    theme: &'static Theme,
    /// The frame of the theme's wall, by cell.
    pub frames: Grid<usize>,
    /// A hollow has no rooms, so one wall runs through it.
    is_one_wall: bool,
    haze: Color,
}

impl Backdrops {
    pub fn new(
        terrain: &Terrain,
        theme: &'static Theme,
        salt: u64,
        plan: Option<&LevelPlan>,
    ) -> Backdrops {
        let is_one_wall = plan.is_some_and(|plan| plan.kind == FloorKind::Hollow);
        let in_tower = plan.filter(|plan| plan.kind != FloorKind::Storm);
        let haze = distance_tint(in_tower.map_or(1, |plan| plan.depth));
        let (width, height) = theme.kit.size();
        let (columns, rows) =
            ((terrain.width() + width - 1) / width, (terrain.height() + height - 1) / height);
        let frame = |cell| {
            let room = if is_one_wall { 0 } else { variant(cell) as u64 };
            (scramble(salt ^ room) % count(theme) as u64) as usize
        };
        Backdrops { theme, frames: Grid::from_fn(columns, rows, frame), is_one_wall, haze }
    }

    pub fn cell_of(&self, tile: TilePos) -> TilePos {
        let (width, height) = self.theme.kit.size();
        TilePos::new(tile.x.div_euclid(width), tile.y.div_euclid(height))
    }

    pub fn area_of(&self, cell: TilePos) -> Rect {
        self.theme.kit.area_of(cell).into()
    }

    pub fn draw(&self, canvas: &mut Canvas, terrain: &Terrain) {
        let view = canvas.view();
        self.draw_distance(canvas, view);
        let cells = || self.cells_in(view.inset(-SEAM_SHADOW_RADIUS_PX));
        for cell in cells() {
            let (area, frame) = (self.area_of(cell), self.frames.get(cell).copied().unwrap_or(0));
            let wall = self.theme.sprites.wall.source(frame);
            let anchor = if self.is_one_wall { Px::ZERO } else { area.corner() };
            canvas.tile_source(wall, area, anchor, Paint::SCENERY);
        }
        if !self.is_one_wall {
            cells().for_each(|cell| self.draw_seams(canvas, terrain, cell));
        }
    }

    /// The far and middle layers, over `area`.
    pub fn draw_distance(&self, canvas: &mut Canvas, area: Rect) {
        let view = canvas.view();
        // Each with the percentage of the camera's motion that it seems to make.
        for (layer, percent) in [(self.theme.sprites.far, 25), (self.theme.sprites.middle, 55)] {
            let anchor = Px::new(view.x * (100 - percent) / 100, view.y * (100 - percent) / 100);
            canvas.tile(layer, area, anchor, Paint::PLAIN.tinted(self.haze));
        }
    }

    fn cells_in(&self, area: Rect) -> impl Iterator<Item = TilePos> {
        let [first, last] = [area.corner(), Px::new(area.right(), area.bottom())]
            .map(|corner| self.cell_of(corner.tile()));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| TilePos::new(x, y)))
    }

    /// Hides the cut between two walls: at a room's left with a pillar, and at its top in shadow.
    fn draw_seams(&self, canvas: &mut Canvas, terrain: &Terrain, cell: TilePos) {
        let area = self.area_of(cell);
        let shade = Paint::PLAIN.tinted(Color::of(ink::BLACK).faded(0.7));
        let open = |edge: Rect, dx, dy| {
            let is_open =
                move |at: &TilePos| !terrain.is_solid(*at) || !terrain.is_solid(at.offset(dx, dy));
            edge.tiles().filter(is_open)
        };
        for at in open(Rect { h: 1, ..area }, 0, -1) {
            for dx in [TILE_PX / 4, TILE_PX * 3 / 4] {
                canvas.blob(Px::corner_of(at).offset(dx, 0), SEAM_SHADOW_RADIUS_PX, shade);
            }
        }
        for at in open(Rect { w: 1, ..area }, -1, 0) {
            let corner = Px::corner_of(at);
            canvas.blob(corner.offset(0, TILE_PX / 2), SEAM_SHADOW_RADIUS_PX, shade);
        }
        for at in open(Rect { w: 1, ..area }, -1, 0) {
            let corner = Px::corner_of(at).offset(-TILE_PX / 2, 0);
            canvas.draw(self.theme.sprites.pillar_middle, at.y as usize, corner, Paint::SCENERY);
        }
    }
}

/// The mean colour of a theme's first backdrop.
pub(super) fn wall_color(theme: &Theme) -> Color {
    let wall = theme.sprites.wall.thumbnail(theme.sprites.wall.source(0).w as u32);
    let opaque = || wall.pixels().filter(|pixel| pixel[3] > 0);
    let total = |part: usize| opaque().map(|pixel| usize::from(pixel[part])).sum::<usize>();
    Color(std::array::from_fn(|part| (total(part) / opaque().count().max(1)) as u8))
}

/// How many backdrops a theme has.
fn count(theme: &Theme) -> usize {
    let last_frame = theme.sprites.wall.once(1, 1);
    last_frame + 1
}
