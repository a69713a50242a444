//! The floor from outside, as a drum against the sky, with one ring on its way round.

use super::{cell_area, shutter, working_shafts};
use crate::{
    base::{Direction, Px, Rect, TILE_PX, Ticks, TilePos},
    content::{Kit, sprite},
    dungeon::{COLUMNS, CellSet},
    render::{Canvas, Color, Lens, Paint},
    sim::{Rings, World},
    view::{Scene, floor::tileset::variant, sky::draw_sky},
};

/// Six pixels to a tile.
const FAR_SCALE: f32 = 0.375;
/// The outside's sprites are drawn for that scale. One is this large on the floor, and a whole number go round.
const MASONRY_PX: Px = Px::new(192, 128);
const MOUTH_PX: Px = Px::new(75, 27);
const OUTSIDE_AMBIENT_PERCENT: (u8, u8, u8) = (110, 110, 115);
const CHIPS_A_SEAM: i32 = 70;

#[derive(Clone, Copy, Debug)]
pub struct DrumView {
    /// How far the view has drawn back, from 0 to 1.
    pub distance: f32,
    /// The ring that the winch works.
    pub row: i32,
    /// How far that ring has yet to go to the right, in cells, to lie as the world has it.
    pub columns_to_go: f32,
    /// How hard it grinds, from 0 to 1.
    pub strain: f32,
    /// How brightly the shafts that it has joined light up, from 0 to 1.
    pub flash: f32,
    pub tremor: Px,
    pub tick: Ticks,
}

impl DrumView {
    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene, world: &World) {
        let (level, screen) = (world.level(), canvas.area());
        let Some(rings) = level.rings() else { return };
        let cell = cell_area(level.theme.kit, TilePos::default());
        let (lag, girth_px) = ((self.columns_to_go * cell.w as f32) as i32, COLUMNS * cell.w);
        let lens = self.lens(screen, scene, world, lag);
        let hero_lag =
            if level.cell_of(world.first_player().tile()).y == self.row { lag } else { 0 };
        draw_sky(canvas, screen, level.depth, Px::new(-hero_lag / 8, 0), self.tick);
        let (field, ring) = (lens.field(screen), self.row * cell.h..(self.row + 1) * cell.h);
        for (rows, lag) in
            [(field.y..ring.start, 0), (ring.end..field.bottom(), 0), (ring.clone(), lag)]
        {
            // The floor's left and right edges meet, so a band may show a piece of each.
            for lap in -2..=2 {
                let lens = Lens { focus: lens.focus.offset(lag + lap * girth_px, 0), ..lens };
                let band = Rect::new(0, rows.start, girth_px, rows.end - rows.start);
                let Some(area) = lens.field(screen).overlap(band) else { continue };
                canvas.through(lens, area, |canvas| {
                    let seen = self.unwalled(area, level.theme.kit, rings);
                    seen.into_iter()
                        .for_each(|seen| canvas.clipped(seen, |it| scene.draw(it, world, 1.0)));
                    self.draw_stonework(canvas, world, rings);
                });
            }
        }
        let ambient = level.theme.ambient_percent;
        let raised = |near: u8, far: u8| {
            (f32::from(near) + f32::from(far.saturating_sub(near)) * self.distance) as u8
        };
        let (red, green, blue) = OUTSIDE_AMBIENT_PERCENT;
        canvas.set_ambient((
            raised(ambient.0, red),
            raised(ambient.1, green),
            raised(ambient.2, blue),
        ));
        [ring.start, ring.end]
            .into_iter()
            .for_each(|seam| self.draw_chips(canvas, lens, field, seam));
        let hero = lens.show(Px::from(world.first_player().body.feet).offset(-hero_lag, -40));
        let bob = (self.tick / 12 % 2) as i32;
        canvas.draw(
            sprite!("drum/chevron_down"),
            0,
            hero.offset(0, -2 - bob),
            Paint::PLAIN.faded(self.distance),
        );
    }

    fn wall_opacity(&self) -> f32 {
        self.distance * 1.5
    }

    /// The part of an area that holds all that the outer wall does not hide.
    fn unwalled(&self, area: Rect, kit: Kit, rings: &Rings) -> Option<Rect> {
        if self.wall_opacity() < 1.0 {
            return Some(area);
        }
        let rooms = rings.drum.rooms().iter().map(|room| kit.area_of(rings.setting.cell_of(room)));
        let seen = rooms.filter(|&room| Rect::from(room).overlap(area).is_some());
        Rect::from(seen.reduce(|all, room| all.holding(room.first).holding(room.last))?)
            .overlap(area)
    }

    /// It stays on the hero, so that one who rides the ring sees the rest go by.
    fn lens(&self, screen: Rect, scene: &Scene, world: &World, lag: i32) -> Lens {
        let (level, hero) = (world.level(), world.first_player().tile());
        let room = cell_area(level.theme.kit, level.cell_of(hero));
        let near = scene.corner(screen.centre(), 1.0) + screen.centre();
        let far = Px::new(room.centre().x, (room.centre().y + self.row * room.h + room.h / 2) / 2);
        let between = |from: i32, to: i32| from + ((to - from) as f32 * self.distance) as i32;
        let lag = if level.cell_of(hero).y == self.row { lag } else { 0 };
        Lens {
            focus: Px::new(between(near.x, far.x) - lag, between(near.y, far.y)),
            shown_at: screen.centre() + self.tremor,
            scale: FAR_SCALE.powf(self.distance),
            curl: self.distance * self.distance,
            girth_px: COLUMNS * room.w,
        }
    }

    /// The outer wall where there is no room, the rims of the rings, and marks on their shafts.
    fn draw_stonework(&self, canvas: &mut Canvas, world: &World, rings: &Rings) {
        let (kit, view, paint) =
            (world.level().theme.kit, canvas.view(), Paint::PLAIN.faded(self.wall_opacity()));
        let height = cell_area(kit, TilePos::default()).h;
        let courses =
            || (view.x / MASONRY_PX.x..=view.right() / MASONRY_PX.x).map(|it| it * MASONRY_PX.x);
        for row in view.y.div_euclid(height)..=(view.bottom() - 1).div_euclid(height) {
            let (top, rooms) = (row * height, rings.drum.rooms());
            let cells = (0..COLUMNS).map(|column| TilePos::new(column, row));
            for cell in cells.filter(|&cell| !rooms.has(rings.setting.room_in(cell))) {
                let (area, room) = (cell_area(kit, cell), rings.setting.room_in(cell));
                canvas.clipped(area, |canvas| {
                    for stone in (0..9).map(|it| TilePos::new(it % 3, it / 3)) {
                        let corner =
                            area.corner().offset(stone.x * MASONRY_PX.x, stone.y * MASONRY_PX.y);
                        let frame = variant(TilePos::new(room.x * 3, room.y * 3) + stone);
                        canvas.stretched(
                            sprite!("drum/masonry"),
                            frame,
                            Rect::at(corner, MASONRY_PX.x, MASONRY_PX.y),
                            paint,
                        );
                    }
                });
            }
            for x in courses() {
                let rim = |y, h| Rect::new(x, y, MASONRY_PX.x, h);
                if rings.drum.ring(row).is_some() {
                    let paint =
                        paint.tinted(paint.tint.darkened(if row == self.row { 1.0 } else { 0.55 }));
                    canvas.stretched(sprite!("drum/teeth"), 0, rim(top, TILE_PX), paint);
                    canvas.stretched(
                        sprite!("drum/teeth"),
                        1,
                        rim(top + height - TILE_PX, TILE_PX),
                        paint,
                    );
                } else {
                    canvas.stretched(sprite!("drum/cornice"), 0, rim(top, TILE_PX / 2), paint);
                }
            }
        }
        self.mark_shafts(canvas, world, rings);
        if let Some(vault) = rings.drum.vault {
            let (crown, room) =
                (sprite!("map/vault"), cell_area(kit, rings.setting.cell_of(vault)));
            let Rect { w, h, .. } = crown.source(0);
            canvas.stretched(crown, 0, Rect::around(room.centre(), w * 16 / 3, h * 16 / 3), paint);
        }
    }

    /// Each has a mouth in its ring's rim: barred while it meets rock, and lit once it meets its opposite.
    fn mark_shafts(&self, canvas: &mut Canvas, world: &World, rings: &Rings) {
        let unseen = CellSet::ALL - world.level().explored_rooms();
        for (cell, way, beyond) in working_shafts(rings) {
            let is_moving =
                self.columns_to_go != 0.0 && [cell.y, cell.step(way).y].contains(&self.row);
            let door = shutter(world.level().theme.kit, cell, way);
            let (frames, rise) = if way == Direction::Up { (0, 0) } else { (2, MOUTH_PX.y) };
            let mouth = Rect::new(
                door.centre().x - MOUTH_PX.x / 2,
                door.bottom() - rise,
                MOUTH_PX.x,
                MOUTH_PX.y,
            );
            let joined = beyond.filter(|_| !is_moving);
            let paint = Paint::PLAIN.faded(self.distance);
            canvas.stretched(
                sprite!("drum/mouth"),
                frames + usize::from(joined.is_some()),
                mouth,
                paint,
            );
            if joined.is_some_and(|far| unseen.has(far)) {
                canvas.blob(
                    mouth.centre(),
                    130,
                    Paint::glowing(Color::of('A').faded(0.5 * self.flash)),
                );
            }
        }
    }

    /// Grit that falls from a seam while it grinds.
    fn draw_chips(&self, canvas: &mut Canvas, lens: Lens, field: Rect, seam: i32) {
        for chip in 0..(CHIPS_A_SEAM as f32 * self.strain) as i32 {
            let roll = variant(TilePos::new(chip, seam));
            let age = ((self.tick as usize + roll) % 36) as i32;
            let at = lens.show(Px::new(field.x + (roll / 36 % field.w as usize) as i32, seam));
            let (color, size) = [('n', 1), ('e', 2), ('d', 2), ('m', 1)][roll % 4];
            let drift = (roll % 5) as i32 - 2;
            let area = Rect::at(at.offset(drift * age / 6, age * age / 26), size, size);
            canvas.fill(area, Color::of(color).faded((36 - age) as f32 / 14.0));
        }
    }
}
