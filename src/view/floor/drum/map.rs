//! Rings and shut shafts on the map, and what a turn would join.

use super::{cell_area, shutter, working_shafts};
use crate::{
    base::{Direction, Px, Rect, Side, TILE_PX, TilePos},
    content::sprite,
    dungeon::{COLUMNS, CellSet},
    render::{Canvas, Color, Paint},
    sim::{Level, Rings},
};

const TOOTH_PX: i32 = 3;

/// Behind the rooms: a toothed band along each row that turns.
pub(in crate::view::floor) fn draw_ring_bands(canvas: &mut Canvas, level: &Level, zoom: i32) {
    let (width, height) = level.theme.kit.size();
    for ring in level.rings().into_iter().flat_map(|rings| &rings.drum.rings) {
        let band = Rect::new(0, ring.row * height * zoom, COLUMNS * width * zoom, height * zoom);
        canvas.fill(band, Color::of('l').faded(0.2));
        for x in (0..band.w).step_by(2 * TOOTH_PX as usize) {
            for y in [band.y - 1, band.bottom()] {
                canvas.fill(Rect::new(x, y, TOOTH_PX, 1), Color::of('l'));
            }
        }
    }
}

/// A bar across each that has been seen. Beyond it, an arrow for each turn that would open it.
/// A vault is marked for as long as it is open and unseen.
pub(in crate::view::floor) fn draw_shut_stubs(
    canvas: &mut Canvas,
    level: &Level,
    hero: TilePos,
    zoom: i32,
) {
    let Some(rings @ Rings { drum, setting, .. }) = level.rings() else { return };
    let joined = drum.region(*setting, level.room_of(hero), CellSet::ALL);
    for vault in drum
        .vault
        .into_iter()
        .filter(|&vault| joined.has(vault) && !level.explored_rooms().has(vault))
    {
        let middle = cell_area(level.theme.kit, setting.cell_of(vault)).centre().tile();
        canvas.icon(sprite!("map/vault"), Px::new(middle.x * zoom, middle.y * zoom));
    }
    let shut = working_shafts(rings)
        .filter(|&(cell, _, beyond)| beyond.is_none() && level.explored()[cell]);
    for (cell, way, _) in shut {
        let Rect { x, y, w, .. } = shutter(level.theme.kit, cell, way);
        let bar = Rect::new(x / TILE_PX * zoom, y / TILE_PX * zoom, w / TILE_PX * zoom, zoom);
        canvas.fill(bar.inset(-1), Color::of('l'));
        canvas.fill(bar, Color::of('m'));
        let outward = if way == Direction::Up { -1 } else { 1 };
        let beyond = |side| {
            let mut turned = drum.rings.iter().map(|ring| drum.turned(*setting, ring.row, side));
            turned.find_map(|turned| drum.beyond(turned, setting.room_in(cell), way))
        };
        for side in Side::BOTH.into_iter().filter(|_| zoom > 1) {
            let Some(far) = beyond(side) else { continue };
            let at = bar.centre() + Px::new(4 * side.sign(), outward * (zoom / 2 + 7));
            canvas.draw(sprite!("map/turn"), 0, at, Paint::PLAIN.flipped(side == Side::Left));
            if drum.vault == Some(far) {
                canvas.icon(sprite!("map/vault"), at.offset(0, outward * 9));
            }
        }
    }
}
