//! The top of the tower, open to the night. As it turns, the sky goes by.

use super::super::{scenery::shine, tileset::Tileset};
use crate::{
    base::{Area, Px, Rect, TILE_PX},
    content::{Glow, Terrain, Tile, sprite},
    render::{Canvas, Color, Paint},
    sim::{Ploy, Stage, TURN_TICKS, World},
    view::sky::draw_sky,
};

/// The arena's side walls are shown this high, as two turrets.
const TURRET_TILES: i32 = 5;
const TURN_PX: f32 = 144.0;
const AMBIENT_PERCENT: (u8, u8, u8) = (78, 82, 100);

pub struct Roof {
    room: Area,
    /// The first row of its paving.
    paving: i32,
}

impl Roof {
    pub fn of(world: &World) -> Option<Roof> {
        let bout = world.bout().filter(|bout| matches!(bout.ploy(), Some(Ploy::Tail(_))))?;
        let level = world.level();
        Some(Roof {
            room: level.theme.kit.area_of(level.cell_of(bout.lair)),
            paving: bout.lair.y + 1,
        })
    }

    /// Takes away the rock that the arena is set in.
    pub fn uncover(&self, terrain: &mut Terrain) {
        let (Area { first, last }, inside) = (self.room, self.room.grown(-1));
        for at in Area::all_of(terrain).tiles().filter(|&at| !inside.contains(at)) {
            let top =
                self.paving - if [first.x, last.x].contains(&at.x) { TURRET_TILES } else { 0 };
            let is_tower = (first.x..=last.x).contains(&at.x) && at.y >= top;
            terrain[at] = if is_tower { Tile::Solid } else { Tile::Air };
        }
    }

    /// How far the tower has gone round, in pixels of its near side.
    fn turned_px(world: &World) -> i32 {
        let Some((bout, works)) = world.bout().and_then(|it| Some((it, it.works(world.level())?)))
        else {
            return 0;
        };
        let since = works.changed_at.map_or(TURN_TICKS, |tick| world.tick() - tick);
        // The bout learns of a player's pull on the next tick.
        let turns = bout.pace.turns + u32::from(works.changed_at > bout.pace.changed_at);
        let left = 1.0 - since.min(TURN_TICKS) as f32 / TURN_TICKS as f32;
        ((turns as f32 - left * left) * TURN_PX) as i32
    }

    pub fn draw_backdrop(&self, canvas: &mut Canvas, world: &World) {
        let (view, turned, tower) = (canvas.view(), Roof::turned_px(world), Rect::from(self.room));
        canvas.set_ambient(AMBIENT_PERCENT);
        draw_sky(canvas, view, world.level().depth, Px::new(4 * turned + 240, 0), world.tick());
        let moon = Px::new(
            view.x + (view.w * 3 / 4 + 40 - turned / 2).rem_euclid(view.w + 80) - 40,
            view.y + 62,
        );
        shine(canvas, moon, Glow { color: 'F', radius_px: 190 }, 0, 0);
        canvas.draw(
            sprite!("coil/moon"),
            0,
            moon,
            Paint::PLAIN.tinted(Color([215, 220, 235, 255])),
        );
        let parapet = Rect { y: self.paving * TILE_PX - 36, h: 36, ..tower };
        canvas.tile(
            sprite!("coil/battlements"),
            parapet,
            parapet.corner().offset(-turned, 0),
            Paint::ACTOR,
        );
    }

    pub fn draw_terrain(&self, canvas: &mut Canvas, world: &World, terrain: &Terrain) {
        Tileset(&world.level().theme.sprites).draw(canvas, terrain);
        let slain_for = world
            .bout()
            .filter(|it| it.pace.stage == Stage::Slain)
            .map_or(0, |it| it.pace.in_stage.min(200) as i32);
        let coils = Rect {
            y: self.paving * TILE_PX + 8 + slain_for * slain_for / 80,
            h: 44,
            ..Rect::from(self.room).inset(-3)
        };
        let anchor = coils.corner().offset(Roof::turned_px(world) + 2 * slain_for, 0);
        canvas.tile(
            sprite!("coil/body"),
            coils,
            anchor,
            Paint::ACTOR.faded(2.0 - slain_for as f32 / 50.0),
        );
    }
}
