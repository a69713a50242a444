//! What there is to see of a floor that turns: in its rooms, on its map, and from outside.

mod map;
mod outside;

pub(super) use map::{draw_ring_bands, draw_shut_stubs};
pub use outside::DrumView;

use super::scenery::shine;
use crate::{
    base::{Direction, Px, Rect, TILE_PX, Ticks, TilePos},
    content::{Glow, Kit, door_tiles, sprite},
    dungeon::CellSet,
    render::{Canvas, Color, Paint},
    sim::{Level, Rings},
};

const WINCH_GLOW: Glow = Glow { color: 'm', radius_px: 96 };
const VAULT_GLOW: Glow = Glow { color: 'n', radius_px: 190 };
/// A player this near to a winch is shown the shaft beside it.
const GLANCE_TILES: i32 = 4;

/// The row of tiles that shuts a shaft: the hatch itself, or the rock over an Up door.
fn shutter(kit: Kit, cell: TilePos, way: Direction) -> Rect {
    let door = door_tiles(kit, way);
    let first = (kit.corner_of(cell) + door[0]).offset(0, -i32::from(way == Direction::Up));
    Rect::at(Px::corner_of(first), door.len() as i32 * TILE_PX, TILE_PX)
}

/// Each Up and Down opening that a turn can change: its cell, its way, and the room beyond it now.
fn working_shafts(rings: &Rings) -> impl Iterator<Item = (TilePos, Direction, Option<TilePos>)> {
    let Rings { drum, setting, .. } = rings;
    let shafts =
        drum.rooms().iter().flat_map(|room| [(room, Direction::Up), (room, Direction::Down)]);
    let working = shafts.filter(|&(room, way)| drum.is_worked(room, way));
    working.map(|(room, way)| (setting.cell_of(room), way, drum.beyond(*setting, room, way)))
}

/// Winches, shutters, and arrows into each shaft that a turn has opened on an unseen room.
pub(super) fn draw_works(canvas: &mut Canvas, level: &Level, tick: Ticks) {
    let Some(rings @ Rings { drum, setting, stands }) = level.rings() else { return };
    let (kit, explored) = (level.theme.kit, level.explored_rooms());
    for (cell, way, beyond) in working_shafts(rings) {
        let (area, room) = (shutter(kit, cell, way), setting.room_in(cell));
        let is_new = beyond != drum.beyond(Default::default(), room, way);
        match beyond {
            None => {
                canvas.draw(sprite!("drum/shutter"), 0, area.corner(), Paint::ACTOR);
                canvas.light(area.centre(), 56, Color::of('l').faded(0.5));
            }
            Some(far) if is_new && explored.has(room) && !explored.has(far) => {
                draw_arrows(canvas, area, way, tick)
            }
            Some(_) => {}
        }
    }
    for stand in stands {
        let (at, winch) = (
            Px::from(stand.place.floor()),
            if stand.is_lit { sprite!("drum/winch_lit") } else { sprite!("drum/winch") },
        );
        shine(canvas, at.offset(0, -28), WINCH_GLOW, 0, tick);
        canvas.draw(winch, winch.looped(tick), at, Paint::ACTOR);
    }
    if let Some(vault) = drum.vault {
        shine(canvas, cell_area(kit, setting.cell_of(vault)).centre(), VAULT_GLOW, 0, tick);
    }
}

fn draw_arrows(canvas: &mut Canvas, shaft: Rect, way: Direction, tick: Ticks) {
    let (arrow, onward) = match way {
        Direction::Up => (sprite!("drum/chevron"), -1),
        _ => (sprite!("drum/chevron_down"), 1),
    };
    canvas.light(shaft.centre(), 90, Color::of('n').faded(0.7));
    for behind in [0, 16, 32] {
        let gone = ((tick / 2 + behind) % 48) as i32;
        let opacity = gone.min(48 - gone) as f32 / 14.0;
        canvas.draw(
            arrow,
            0,
            shaft.centre().offset(0, onward * (gone - 60)),
            Paint::PLAIN.faded(opacity),
        );
    }
}

fn cell_area(kit: Kit, cell: TilePos) -> Rect {
    kit.area_of(cell).into()
}

/// The shaft that the winch by a tile works, for the camera to lean toward. One that leads somewhere new comes first.
pub(super) fn shaft_worked_from(level: &Level, tile: TilePos) -> Option<Rect> {
    let rings = level.rings()?;
    let winch = rings.stands.iter().position(|it| it.place.steps_to(tile) <= GLANCE_TILES)?;
    let (here, ring, unseen) = (
        level.cell_of(tile),
        rings.drum.winches[winch].ring,
        CellSet::ALL - level.explored_rooms(),
    );
    let own = working_shafts(rings)
        .filter(|&(cell, way, _)| cell == here && [cell.y, cell.step(way).y].contains(&ring));
    let (cell, way, _) =
        own.max_by_key(|&(.., beyond)| beyond.map_or(1, |far| 2 * u8::from(unseen.has(far))))?;
    Some(shutter(level.theme.kit, cell, way).inset(-2 * TILE_PX))
}
