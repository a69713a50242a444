//! Parts as they are seen: wheels, swaps, brittle walls, the bars of an ambush, and levers.

mod levers;
mod swap;
mod wheel;

use std::f32::consts::FRAC_PI_2;

use super::{
    particles::{Particle, Particles},
    tileset::{Tileset, variant},
};
use crate::{
    base::{Area, Point, Px, Rect, TILE_PX, Ticks, TilePos},
    content::{Part, PartKind, Terrain, Theme, Tile, sprite},
    render::{Canvas, Color, Paint},
    sim::{Ambush, Machine, TURN_TICKS},
};

const OUTLINE_WAIT_TICKS: f32 = 35.0;
const SLAM_TICKS: f32 = 7.0;
/// By the number of a room's first lever that works the part. None is red, which means danger.
const LEVER_COLORS: [char; 4] = ['n', 'A', 'J', 'E'];

/// The parts of some rooms, at one moment.
#[derive(Clone, Copy)]
pub(super) struct Parts<'a> {
    pub machines: &'a [Machine],
    pub theme: &'static Theme,
    /// There every lever works everything, and a chain to each ledge would only cross the fight.
    pub is_arena: bool,
    pub tick: Ticks,
    /// How far time has got toward the next tick.
    pub fraction: f32,
}

/// One part, at that moment.
#[derive(Clone, Copy)]
struct Shown<'a> {
    machine: &'a Machine,
    part: &'a Part,
    form: u8,
    /// How far it has come from its last form, from 0 to 1.
    progress: f32,
    ticks_at_rest: f32,
}

impl<'a> Parts<'a> {
    fn all(self) -> impl Iterator<Item = Shown<'a>> {
        self.machines.iter().flat_map(move |machine| {
            machine.parts().map(move |(part, form, since)| {
                let ticks =
                    since.map_or(Ticks::MAX, |since| self.tick - since) as f32 + self.fraction;
                Shown {
                    machine,
                    part,
                    form,
                    progress: eased((ticks / TURN_TICKS as f32).min(1.0)),
                    ticks_at_rest: ticks - TURN_TICKS as f32,
                }
            })
        })
    }

    fn in_view(self, canvas: &Canvas) -> impl Iterator<Item = Shown<'a>> + use<'a> {
        let view = canvas.view();
        self.all().filter(move |it| Rect::from(it.machine.area()).overlap(view).is_some())
    }

    /// A terrain less what is drawn here, so that the rest is drawn as if that were air.
    pub fn taken_from(self, terrain: &Terrain) -> Terrain {
        let mut terrain = terrain.clone();
        for shown in self.all() {
            match shown.part.kind {
                PartKind::Wheel { .. } => {
                    shown.area().tiles().for_each(|at| terrain[at] = Tile::Air)
                }
                PartKind::Swap { .. } => swap::take_from(shown, &mut terrain),
                _ => {}
            }
        }
        self.machines
            .iter()
            .flat_map(|machine| &machine.secret)
            .for_each(|&at| terrain[at] = Tile::Solid);
        for machine in self.machines.iter().filter(|machine| machine.is_barred()) {
            machine
                .doorways()
                .for_each(|at| terrain[at] = machine.room.terrain()[at - machine.corner]);
        }
        terrain
    }

    /// Where no dressing may lie or lean, as it would be left hanging.
    pub fn keep_clear(self) -> impl Iterator<Item = Rect> {
        let changing =
            self.all().filter(|it| !matches!(it.part.kind, PartKind::Chance | PartKind::Ambush));
        let levers = self
            .machines
            .iter()
            .flat_map(|it| it.room.levers().into_iter().map(|at| it.corner + at));
        let levers = levers.map(|at| Area::between(at.above(), at));
        let secrets =
            self.machines.iter().flat_map(|it| &it.secret).map(|&at| Area::between(at, at));
        changing.map(|it| it.area().grown(1)).chain(levers).chain(secrets).map(Rect::from)
    }

    /// All that lies behind the room's own rock. `draw_on_gears` is for what a wheel bears behind its tiles.
    pub fn draw_behind(self, canvas: &mut Canvas, draw_on_gears: impl FnOnce(&mut Canvas)) {
        let wheels = Vec::from_iter(self.in_view(canvas).filter(|it| it.part.kind.is_wheel()));
        let chained = self.in_view(canvas).filter(|it| !self.is_arena || it.part.kind.is_wheel());
        chained.for_each(|shown| levers::draw_chains(canvas, shown));
        wheels.iter().for_each(|&shown| wheel::draw_frame(canvas, shown));
        draw_on_gears(canvas);
        wheels.iter().for_each(|&shown| wheel::draw_tiles(canvas, shown, self));
        for shown in self.in_view(canvas).filter(|it| matches!(it.part.kind, PartKind::Swap { .. }))
        {
            swap::draw(canvas, shown, self.theme);
            if !self.is_arena {
                shown.draw_emblem(canvas, levers::anchor(shown));
            }
        }
    }

    pub fn draw_before(self, canvas: &mut Canvas) {
        for shown in self.in_view(canvas) {
            if (shown.part.kind, shown.form) == (PartKind::Brittle, 0) {
                let rock = shown
                    .area()
                    .tiles()
                    .filter(|&at| shown.machine.room.terrain().is_solid(at - shown.machine.corner));
                rock.for_each(|at| {
                    canvas.draw(
                        sprite!("part/cracks"),
                        variant(at),
                        Px::corner_of(at),
                        Paint::ACTOR,
                    )
                });
            }
            levers::draw(canvas, shown);
        }
        for machine in self.machines {
            if let Ambush::Sprung { since, .. } = machine.ambush {
                let fallen = (((self.tick - since) as f32 + self.fraction) / SLAM_TICKS).min(1.0);
                for at in machine.doorways() {
                    let lifted =
                        Px::corner_of(at).offset(0, ((fallen - 1.0) * 3.0 * TILE_PX as f32) as i32);
                    canvas.draw(sprite!("part/gate"), 0, lifted, Paint::ACTOR.faded(fallen));
                }
            }
        }
    }

    /// In outline, what a pull of this lever would give.
    pub fn draw_next_form(self, canvas: &mut Canvas, lever: TilePos) {
        let pulse = 0.75 + 0.25 * ((self.tick % 6283) as f32 * 0.12).sin();
        for shown in self.all().filter(|it| it.part.levers.contains(&(lever - it.machine.corner))) {
            // Not at once after a pull, whose result is the thing to see.
            let clarity = (shown.ticks_at_rest / OUTLINE_WAIT_TICKS - 1.0).clamp(0.0, 1.0);
            levers::draw_outline(canvas, shown, self.theme, pulse * clarity);
        }
    }

    /// All that the levers by this tile work, with a margin.
    pub fn worked_from(self, tile: TilePos) -> Option<Rect> {
        let is_near = |it: &Shown| {
            it.part
                .levers
                .iter()
                .map(|&at| it.machine.corner + at)
                .any(|at| (at.x - tile.x).abs() <= 3 && (at.y - tile.y).abs() <= 1)
        };
        let areas = self.all().filter(is_near).map(Shown::area);
        areas
            .reduce(|all, next| all.holding(next.first).holding(next.last))
            .map(|all| Rect::from(all.grown(2)))
    }

    /// The axle of a turning wheel that has this point, and the angle that it has yet to turn.
    pub fn turn_left_at(self, point: Point) -> Option<(Px, f32)> {
        let has_it = |it: &Shown| {
            it.part.kind.is_wheel()
                && it.progress < 1.0
                && it.area().grown(1).contains(point.tile())
        };
        self.all().find(has_it).map(|it| (it.axle(), it.quarter() * (it.progress - 1.0)))
    }

    /// Dust from what moves, and from cracks. Returns how hard the view should shake, in pixels.
    pub fn raise_dust(self, particles: &mut Particles, near: Rect) -> f32 {
        let mut shake_px = 0.0_f32;
        for machine in
            self.machines.iter().filter(|it| Rect::from(it.area()).overlap(near).is_some())
        {
            for (part, form, since) in machine.parts() {
                let (area, age) =
                    (part.area.moved(machine.corner), since.map(|since| self.tick - since));
                let mut sift = |life| {
                    let span = Rect::from(area);
                    let [dx, dy] =
                        [span.w, span.h].map(|length| particles.spread(length as f32 / 2.0) as i32);
                    particles.add(
                        Particle::dot(span.centre().offset(dx, dy), Color::of('e'), life)
                            .falling(0.06),
                    );
                };
                let weight = if part.kind.is_wheel() { 2.0 } else { 1.0 };
                match age {
                    None if (part.kind, form) == (PartKind::Brittle, 0)
                        && self.tick.is_multiple_of(17) =>
                    {
                        sift(36)
                    }
                    _ if !part.kind.is_pulled() => {}
                    Some(..TURN_TICKS) => {
                        (0..weight as u32).for_each(|_| sift(40));
                        shake_px = shake_px.max(0.6 * weight);
                    }
                    Some(TURN_TICKS) => {
                        let tiles = part.tiles(machine.room.terrain(), form);
                        let is_underside = |&at: &TilePos| {
                            tiles.is_solid(at) && tiles.get(at.below()) != Some(&Tile::Solid)
                        };
                        for at in tiles.positions().filter(is_underside) {
                            particles.burst((area.first + at).floor().into(), 'e', 3, 0.9);
                        }
                        shake_px = shake_px.max(2.0 * weight);
                    }
                    _ => {}
                }
            }
        }
        shake_px
    }
}

impl Shown<'_> {
    fn area(self) -> Area {
        self.part.area.moved(self.machine.corner)
    }

    fn axle(self) -> Px {
        Rect::from(self.area()).centre()
    }

    /// The angle of one pull.
    fn quarter(self) -> f32 {
        if let PartKind::Wheel { toward } = self.part.kind {
            FRAC_PI_2 * toward.sign() as f32
        } else {
            0.0
        }
    }

    fn last_form(self) -> u8 {
        (self.form + self.part.forms() as u8 - 1) % self.part.forms() as u8
    }

    fn tiles(self, form: u8) -> Terrain {
        self.part.tiles(self.machine.room.terrain(), form)
    }

    /// Parts that share a lever share this, and so a colour and a shape.
    fn group(self) -> usize {
        let parts = self.machine.room.parts().iter().filter(|part| part.kind.is_pulled());
        let shares =
            |other: &Part| other.levers.iter().any(|lever| self.part.levers.contains(lever));
        parts.take_while(|other| !shares(other)).count()
    }

    fn color(self) -> Color {
        Color::of(LEVER_COLORS[self.group() % LEVER_COLORS.len()])
    }

    fn draw_emblem(self, canvas: &mut Canvas, at: Px) {
        canvas.draw(sprite!("part/emblem"), self.group(), at, Paint::PLAIN.tinted(self.color()));
    }

    /// Draws some of its tiles by themselves, with air all round.
    fn draw_alone(
        self,
        canvas: &mut Canvas,
        tiles: &Terrain,
        draw: impl FnOnce(&mut Canvas, &Terrain),
    ) {
        let mut padded = Terrain::filled(tiles.width() + 2, tiles.height() + 2, Tile::Air);
        padded.paste(tiles, TilePos::new(1, 1));
        canvas.moved(Px::corner_of(self.area().first.offset(-1, -1)), |canvas| {
            canvas.clipped(Rect::from(Area::all_of(&padded).grown(-1)), |canvas| {
                draw(canvas, &padded)
            });
        });
    }
}

fn draw_as_terrain(canvas: &mut Canvas, tiles: &Terrain, theme: &'static Theme) {
    Tileset(&theme.sprites).draw(canvas, tiles);
}

/// Masonry is slow to start, and stops with a jolt.
fn eased(time: f32) -> f32 {
    time * time * (2.75 - 1.75 * time)
}
