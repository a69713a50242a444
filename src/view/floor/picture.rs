//! Floors and sections as images, drawn as the game draws them.

use image::RgbaImage;

use super::{
    Scene,
    moving_tiles::{MovingTiles, moving_tile_sprite},
    parts::Parts,
    scenery::Scenery,
};
use crate::{
    base::{Point, Px, Rect, Side, TILE_PX, TilePos},
    content::{EnemyKind, Gait, Id, Marker, Section, SpriteId, Terrain, Theme, Tile, sprite},
    dungeon::Floor,
    render::{Canvas, Color, Paint, ink, rasterize},
    sim::{Machine, World},
};

/// A pixel for a pixel, with a line along the feet in `path`.
pub fn floor_picture(floor: Floor, path: &[Point]) -> RgbaImage {
    let world = World::deserted(floor);
    let mut canvas = canvas_for(world.terrain());
    Scene::new(&world).draw(&mut canvas, &world, 0.0);
    let waist = |feet: Point| Px::from(feet).offset(0, -10);
    for (thickness, color) in [(5, ink::BLACK), (3, 'A')] {
        for pair in path.windows(2) {
            canvas.line(waist(pair[0]), waist(pair[1]), thickness, Color::of(color));
        }
    }
    rasterize(&canvas)
}

/// With something at each marker that could stand there. Parts past the end of `state` have their first form.
pub fn section_picture(section: &Section, state: &[u8], theme: &'static Theme) -> RgbaImage {
    let state = &Vec::from_iter(
        state.iter().copied().chain(std::iter::repeat(0)).take(section.parts.len()),
    );
    let room = section.chosen(state);
    let forms =
        room.parts.iter().zip(state).map(|(part, &form)| form % part.forms() as u8).collect();
    let mut machine = Machine::new(TilePos::default(), room.kit, room.glyphs(), room.parts, forms);
    // An author must see what is hidden.
    machine.secret.clear();
    let machines = &[machine];
    let (parts, section) = (
        Parts { machines, theme, is_arena: false, tick: 0, fraction: 0.0 },
        section.in_state(state),
    );
    let (terrain, still) = (&section.terrain, &parts.taken_from(&section.terrain));
    let marked =
        section.markers.iter().map(|&(at, _)| Rect::at(Px::corner_of(at).offset(0, -16), 16, 32));
    let scenery = Scenery::new(
        terrain,
        theme,
        section.marked(Marker::Light).collect(),
        marked.chain(parts.keep_clear()).collect(),
        0,
        None,
    );
    let mut canvas = canvas_for(terrain);
    scenery.draw_backdrop(&mut canvas, still, 0);
    parts.draw_behind(&mut canvas, |_| {});
    scenery.draw_terrain(&mut canvas, still, 0);
    MovingTiles::default().draw(&mut canvas, still);
    parts.draw_before(&mut canvas);
    MovingTiles::default().draw_pools(&mut canvas, still);
    for &(at, marker) in section.markers.iter().filter(|(_, marker)| *marker != Marker::Light) {
        let wish = section.spawns.iter().find(|wish| wish.at == at);
        let kind = wish.and_then(|wish| Id::<EnemyKind>::find(wish.kind.as_ref()?));
        let flies = kind.map_or(marker == Marker::Flier, |kind| kind.gait != Gait::Walks);
        let picture = kind.map_or(marker_sprite(marker, theme), |kind| kind.sprites.idle);
        let picture = wish.and_then(|wish| wish.encounter()).map_or(picture, |it| it.sprites.0);
        let paint = Paint::ACTOR.flipped(wish.and_then(|wish| wish.facing) == Some(Side::Left));
        canvas.draw(
            picture,
            0,
            if flies { at } else { terrain.ground_below(at) }.floor().into(),
            paint,
        );
    }
    rasterize(&canvas)
}

/// One tile that stands for a glyph, on transparency.
pub fn glyph_picture(glyph: char, theme: &Theme) -> RgbaImage {
    let picture = match (Marker::from_glyph(glyph), Tile::from_glyph(glyph)) {
        (Some(Marker::Landmark), _) => sprite!("map/start"),
        (Some(marker), _) => marker_sprite(marker, theme),
        (_, Some(Tile::Solid)) => theme.sprites.rock_facing("nesw"),
        (_, Some(Tile::Platform)) => theme.sprites.platforms[3],
        (_, Some(Tile::Ladder)) => theme.sprites.ladder,
        (_, Some(Tile::Spikes)) => theme.sprites.spikes,
        (_, tile) => match tile.and_then(moving_tile_sprite) {
            Some(sprite) => sprite,
            None => return RgbaImage::new(TILE_PX as u32, TILE_PX as u32),
        },
    };
    picture.thumbnail(TILE_PX as u32)
}

fn marker_sprite(marker: Marker, theme: &Theme) -> SpriteId {
    let native = |gait| {
        let fits = |kind: &Id<EnemyKind>| kind.gait == gait && kind.themes.contains(&theme.name);
        Id::all().find(fits).map_or(sprite!("map/creature"), |kind| kind.sprites.idle)
    };
    match marker {
        Marker::Landmark => sprite!("prop/waystone"),
        Marker::Walker => native(Gait::Walks),
        Marker::Flier => native(Gait::Flies),
        Marker::Chest => sprite!("prop/chest"),
        Marker::SecretChest => sprite!("prop/chest_rare"),
        Marker::Resource => sprite!("prop/node_crystal"),
        Marker::Light => theme.sprites.torch,
    }
}

fn canvas_for(terrain: &Terrain) -> Canvas {
    Canvas::new(Px::corner_of(TilePos::new(terrain.width(), terrain.height())))
}
