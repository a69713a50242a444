//! The floor map, in the corner and full screen. It shows only what has been explored.

use super::actors::draw_player_number;
use super::drum::{draw_ring_bands, draw_shut_stubs};
use crate::{
    base::{Direction, Px, Rect, TilePos},
    content::{Burden, SpriteId, Tile, door_tiles, sprite},
    render::{Canvas, Color, Paint, ink, text::BODY},
    sim::{PropKind, Viewpoint},
};

const CORNER_SIZE: Px = Px::new(78, 60);

/// Where a tile's top left lies on a map with `zoom` pixels to the tile.
pub fn spot(tile: TilePos, zoom: i32) -> Px {
    Px::new(tile.x * zoom, tile.y * zoom)
}

pub fn icon_spot(tile: TilePos, zoom: i32) -> Px {
    spot(tile, zoom).offset(zoom / 2, zoom - 4)
}

/// The part of the map that holds all the explored cells.
pub fn explored_area(world: Viewpoint, zoom: i32) -> Rect {
    let (width, height) = world.level().theme.kit.size();
    let cells = || world.level().explored().iter().filter(|&(_, &seen)| seen).map(|(cell, _)| cell);
    let span = |part: fn(TilePos) -> i32| {
        (cells().map(part).min().unwrap_or(0), cells().map(part).max().unwrap_or(0) + 1)
    };
    let ((left, right), (top, bottom)) = (span(|cell| cell.x), span(|cell| cell.y));
    let (width, height) = (width * zoom, height * zoom);
    Rect::new(left * width, top * height, (right - left) * width, (bottom - top) * height)
}

pub fn draw_corner(canvas: &mut Canvas, world: Viewpoint, graves: &[TilePos]) {
    let area = Rect::new(canvas.area().w - CORNER_SIZE.x - 4, 4, CORNER_SIZE.x, CORNER_SIZE.y);
    // Opaque, or a foe or a chest behind it would pass for one of its marks.
    canvas.fill(area.inset(2), Color::of(ink::BLACK));
    canvas.frame_of(area.inset(2), Color::of('4'));
    draw(
        canvas,
        world,
        graves,
        Rect { h: area.h - 17, ..area.inset(3) },
        spot(world.hero.tile(), 1),
        1,
    );
    let label = Rect::new(area.x + 3, area.bottom() - 14, area.w - 6, 11);
    canvas.fill(label, Color::of('1'));
    BODY.centred(canvas, &world.level().name(), Px::new(label.centre().x, label.y + 1), '7');
}

/// Fills `area` with the map, with its point `centre` in the middle. `graves` are where
/// earlier climbs of this seed ended.
pub fn draw(
    canvas: &mut Canvas,
    world: Viewpoint,
    graves: &[TilePos],
    area: Rect,
    centre: Px,
    zoom: i32,
) {
    if world.difficulty().has(Burden::NoMap) {
        canvas.icon(sprite!("rule/lost"), area.centre().offset(0, -12));
        return BODY.centred(canvas, "No map here", area.centre().offset(0, -2), ink::QUIET);
    }
    canvas.clipped(area, |canvas| {
        canvas.seen_from(centre - area.centre(), |canvas| {
            draw_ring_bands(canvas, world.level(), zoom);
            for (cell, _) in world.level().explored().iter().filter(|&(_, &seen)| seen) {
                draw_cell(canvas, world, cell, zoom);
            }
            draw_shut_stubs(canvas, world.level(), world.hero.tile(), zoom);
            for (icon, tile) in
                graves.iter().map(|&at| (sprite!("map/skull"), at)).chain(markers(world, zoom > 1))
            {
                let at = icon_spot(tile, zoom);
                canvas.draw(icon, icon.looped(world.tick()), at, Paint::PLAIN);
            }
            for player in world.players().iter().filter(|_| world.partner().is_some()) {
                let above = icon_spot(player.tile(), zoom).offset([-3, 3][player.id.index()], -12);
                draw_player_number(canvas, player.id, above);
            }
        });
    });
}

/// The icon and place of all that the map marks. Later ones are drawn on top.
fn markers(world: Viewpoint, has_room: bool) -> Vec<(SpriteId, TilePos)> {
    let mut markers = Vec::new();
    if has_room {
        markers.extend(world.level().fights().iter().map(|&at| (sprite!("map/swords"), at)));
        let creatures = world.enemies().all().filter(|enemy| enemy.is_exposed());
        markers.extend(creatures.map(|enemy| (sprite!("map/creature"), enemy.feet.feet_tile())));
    }
    markers.extend(world.props().iter().filter_map(|prop| match (prop.kind, prop.used_at) {
        (PropKind::Waystone, _) => Some((sprite!("map/waystone"), prop.place)),
        (PropKind::Chest { .. }, None) => Some((sprite!("map/chest"), prop.place)),
        (PropKind::Node(_), None) if has_room => Some((sprite!("map/resource"), prop.place)),
        (PropKind::Encounter(_), None) => Some((sprite!("map/event"), prop.place)),
        (PropKind::Seal, None) => Some((sprite!("map/seal"), prop.place)),
        _ => None,
    }));
    for machine in world.level().machines().iter().filter(|_| has_room) {
        markers.extend(
            machine.room.levers().into_iter().map(|at| (sprite!("map/lever"), machine.corner + at)),
        );
    }
    markers.extend(world.level().winches().iter().map(|it| (sprite!("map/winch"), it.place)));
    markers.extend([
        (sprite!("map/start"), world.level().start),
        (sprite!("map/exit"), world.level().exit),
    ]);
    markers.retain(|&(_, at)| {
        world.level().explored().get(world.level().cell_of(at)) == Some(&true)
            && !world.level().is_secret(at)
    });
    markers.extend(world.players().iter().map(|player| (sprite!("map/hero"), player.tile())));
    markers
}

fn draw_cell(canvas: &mut Canvas, world: Viewpoint, cell: TilePos, zoom: i32) {
    let (width, height) = world.level().theme.kit.size();
    let corner = world.level().theme.kit.corner_of(cell);
    let area = Rect::at(spot(corner, zoom), width * zoom, height * zoom);
    if area.inset(-4 * zoom).overlap(canvas.view()).is_none() {
        return;
    }
    canvas.fill(area, Color::of('1'));
    let air = Color::of(if cell == world.level().cell_of(world.hero.tile()) { '5' } else { '4' });
    for (y, row) in (0..).zip(world.terrain().rows()).skip(corner.y as usize).take(height as usize)
    {
        let mut x = corner.x;
        for run in row[x as usize..][..width as usize].chunk_by(|a, b| a == b) {
            let strip = Rect::at(spot(TilePos::new(x, y), zoom), run.len() as i32 * zoom, zoom);
            let thin = (zoom + 1) / 2;
            x += run.len() as i32;
            if run[0] != Tile::Solid {
                canvas.fill(strip, air);
            }
            match run[0] {
                Tile::Platform | Tile::Crumbling | Tile::Spring => {
                    canvas.fill(Rect { h: thin, ..strip }, Color::of('j'))
                }
                Tile::Ladder | Tile::Hub => canvas.fill(strip, Color::of('j')),
                Tile::Water => canvas.fill(strip, Color::of('C')),
                Tile::Mire => canvas.fill(strip, Color::of('M')),
                Tile::Spikes | Tile::Vent | Tile::Plate => canvas.fill(
                    Rect { y: strip.bottom() - thin, h: thin, ..strip },
                    Color::of(ink::DANGER),
                ),
                Tile::Air | Tile::Solid => {}
            }
        }
    }
    let machine = world.level().machine_of(corner);
    for &at in machine.into_iter().flat_map(|it| &it.secret) {
        canvas.fill(Rect::at(spot(at, zoom), zoom, zoom), Color::of('1'));
    }
    for part in
        machine.into_iter().flat_map(|it| it.room.parts()).filter(|part| part.kind.is_pulled())
    {
        let (across, down) = part.area.size();
        let square = Rect::at(spot(corner + part.area.first, zoom), across * zoom, down * zoom);
        if part.kind.is_wheel() {
            canvas.ring(
                square.centre(),
                square.w / 2..square.w / 2 + 1,
                Paint::PLAIN.tinted(Color::of('m')),
            );
        } else {
            canvas.frame_of(square, Color::of('m'));
        }
    }
    // A bright stub shows each door that has not been tried.
    for way in Direction::ALL
        .into_iter()
        .filter(|&way| world.level().explored().get(cell.step(way)) == Some(&false))
        .filter(|&way| !world.level().is_shut(cell, way))
    {
        let open = door_tiles(world.level().theme.kit, way).into_iter().map(|at| corner + at);
        for door in open.filter(|&at| !world.terrain().is_solid(at)) {
            for (beyond, opacity) in [(door.step(way), 1.0), (door.step(way).step(way), 0.5)] {
                canvas.fill(
                    Rect::at(spot(beyond, zoom), zoom, zoom),
                    Color::of(ink::BRIGHT).faded(opacity),
                );
            }
        }
    }
}

/// A row that says what the signs of a turning floor mean, from its top left.
pub fn draw_turning_legend(canvas: &mut Canvas, mut at: Px) {
    canvas.fill(Rect::at(at, 9, 9), Color::of('l').faded(0.35));
    at.x = BODY.draw(canvas, "Ring", at.offset(12, 0), ink::QUIET).x + 6;
    canvas.fill(Rect::at(at.offset(0, 3), 9, 3), Color::of('m'));
    at.x = BODY.draw(canvas, "Shut shaft", at.offset(12, 0), ink::QUIET).x + 6;
    for (icon, meaning) in [
        (sprite!("map/turn"), "Opens on a turn that way"),
        (sprite!("map/winch"), "Winch"),
        (sprite!("map/vault"), "Vault"),
    ] {
        canvas.icon(icon, at.offset(4, 4));
        at.x = BODY.draw(canvas, meaning, at.offset(11, 0), ink::QUIET).x + 6;
    }
}

/// A row that says what the icons mean, from its top left.
pub fn draw_legend(canvas: &mut Canvas, mut at: Px) {
    for (icon, meaning) in [
        (sprite!("map/exit"), "Exit"),
        (sprite!("map/seal"), "Seal"),
        (sprite!("map/waystone"), "Waystone"),
        (sprite!("map/lever"), "Lever"),
        (sprite!("map/chest"), "Chest"),
        (sprite!("map/event"), "Event"),
        (sprite!("map/resource"), "Resource"),
        (sprite!("map/creature"), "Foe"),
        (sprite!("map/swords"), "Fight"),
    ] {
        canvas.icon(icon, at.offset(3, 4));
        at.x = BODY.draw(canvas, meaning, at.offset(9, 0), ink::QUIET).x + 5;
    }
    canvas.fill(Rect::at(at.offset(1, 2), 3, 5), Color::of(ink::BRIGHT));
    BODY.draw(canvas, "Untried", at.offset(7, 0), ink::QUIET);
}
