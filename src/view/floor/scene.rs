//! A floor in play, as it is seen. It reads the world and its events, and changes neither.

use rand::RngExt;

use super::{
    actors::{self, StrikeLayer},
    camera::Camera,
    critters::{Critters, stir_air},
    drum::{draw_works, shaft_worked_from},
    enemies::draw_enemies,
    guardians::{self, Roof},
    hero::HeroPose,
    moving_tiles::MovingTiles,
    pair_camera::PairCamera,
    particles::{Particle, Particles},
    parts::Parts,
    scenery::{Scenery, shine},
    signposts::Signposts,
    sparks::Sparks,
};
use crate::{
    base::{Area, Px, Rect, Side, Sub, TILE_PX, Ticks, TilePos},
    content::{Burden, Glow, Terrain, sprite},
    dungeon::FloorKind,
    motion::{Body, Stance},
    render::{Canvas, Color, Paint},
    sim::{Bout, Event, Player, PlayerId, Shift, Usable, World},
};

const EXIT_GLOW: Glow = Glow { color: 'm', radius_px: 84 };
const ROOM_MARGIN_PX: i32 = 16;
/// So much rock is still shown, which keeps the hero from under the bars and the map.
const HUD_TILES: i32 = 4;
const DARK_AMBIENT_PERCENT: (u8, u8, u8) = (6, 7, 13);
/// A footfall of the run, for its dust and its sound.
pub const STEP_TICKS: u32 = 16;

/// What a player can turn off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comfort {
    pub shakes: bool,
    pub flashes: bool,
}

pub struct Scene {
    pub comfort: Comfort,
    pub(super) scenery: Scenery,
    /// The terrain without what parts draw for themselves, on a floor that has any.
    still: Option<Terrain>,
    camera: Camera,
    /// While there are two. The other still shakes.
    pair_camera: Option<PairCamera>,
    particles: Particles,
    sparks: Sparks,
    signposts: Signposts,
    critters: Critters,
    /// One for each player.
    poses: Vec<HeroPose>,
    sprung: Option<(TilePos, Ticks)>,
    /// The view keeps near to it, since there is only rock beyond.
    room: Option<Rect>,
}

impl Scene {
    pub fn new(world: &World) -> Scene {
        Scene::with_scenery(world, Scene::scenery_for(world))
    }

    /// The slow part of making a scene, which is the same whoever has come to the floor.
    pub fn scenery_for(world: &World) -> Scenery {
        let level = world.level();
        let doorways = [level.start, level.exit]
            .map(|at| Rect::at(Px::corner_of(at).offset(-16, -48), 48, 64));
        let props = world
            .props()
            .iter()
            .map(|prop| Rect::at(Px::corner_of(prop.place).offset(-4, -16), 24, 32));
        let keep_clear = props.chain(doorways).chain(parts_of(world, 0.0).keep_clear()).collect();
        let (torches, salt) =
            (level.torches.clone(), level.seed.stream(level.depth, "dressing").random());
        Scenery::new(world.terrain(), level.theme, torches, keep_clear, salt, Some(level))
    }

    pub fn with_scenery(world: &World, scenery: Scenery) -> Scene {
        let mut scene = Scene {
            pair_camera: None,
            scenery,
            still: still_terrain(world),
            comfort: Comfort { shakes: true, flashes: true },
            camera: Camera::on(world.first_player().body.feet),
            particles: Particles::new(&world.level().seed, world.level().depth),
            sparks: Sparks::default(),
            signposts: Signposts::default(),
            critters: Critters::new(world.terrain()),
            poses: world.players().iter().map(HeroPose::new).collect(),
            sprung: None,
            room: framed_area(world),
        };
        scene.follow_pair(world);
        scene
    }

    /// One may have joined or left.
    fn follow_pair(&mut self, world: &World) {
        self.poses.truncate(world.players().len());
        self.poses.extend(world.players()[self.poses.len()..].iter().map(HeroPose::new));
        let alone = self.camera.centre(self.poses[0].at(1.0).x, 1.0);
        let camera = self.pair_camera.take().or(Some(PairCamera::at(alone)));
        self.pair_camera = camera.filter(|_| world.players().len() > 1);
        self.pair_camera.iter_mut().for_each(|camera| camera.follow(world, self.room));
    }

    /// Takes in the tick that the world has just made.
    pub fn observe(&mut self, world: &World) {
        self.follow_pair(world);
        for (pose, player) in self.poses.iter_mut().zip(world.players()) {
            pose.observe(world.seen_by(player.id));
        }
        self.particles.tick();
        self.sparks.tick();
        self.signposts.observe(world);
        for (actor, event) in world.events_by_actor() {
            if let Event::Sprang(cap) = *event {
                self.sprung = Some((cap, world.tick()));
            }
            if let (&Event::Slain { kind, feet, facing }, Some(bout)) = (event, world.bout())
                && kind == bout.kind
            {
                let (sprite, paint) = (
                    guardians::dressed(bout, kind.sprites.death),
                    Paint::ACTOR.flipped(facing == Side::Left),
                );
                self.particles.add(
                    Particle::animation(sprite, feet.into(), Bout::DEATH_TICKS).painted(paint),
                );
            }
            let shake_px =
                self.sparks.react(event, actor.and_then(|id| world.actor(id)), &mut self.particles);
            self.camera.shake(if self.comfort.shakes { shake_px } else { 0.0 });
        }
        world.players().iter().for_each(|player| self.kick_up_dust(&player.body, world.tick()));
        let Player { body, input, .. } = world.first_player();
        let feet = Px::from(body.feet);
        self.still = still_terrain(world);
        if !world.is_frozen() {
            let shake_px =
                parts_of(world, 0.0).raise_dust(&mut self.particles, Rect::around(feet, 560, 320));
            self.camera.shake(if self.comfort.shakes { shake_px } else { 0.0 });
        }
        self.camera.follow(body, input.y());
        let tile = body.feet.feet_tile();
        let worked = parts_of(world, 0.0).worked_from(tile).filter(|_| world.bout().is_none());
        self.camera.glance_at(worked.or_else(|| shaft_worked_from(world.level(), tile)));
        self.critters.tick(world.terrain(), feet);
        stir_air(
            &mut self.particles,
            world.terrain(),
            &world.level().torches,
            Rect::around(feet, 560, 320),
        );
    }

    /// Takes in a turn at once, since it is shown before the next tick.
    pub fn go_round(&mut self, world: &World, shift: Shift) {
        let feet = self.poses[0].at(1.0);
        let right_px = shift.pixel(feet.offset(0, -1)).x - feet.x;
        self.camera.carry(right_px);
        self.pair_camera.iter_mut().for_each(|camera| camera.carry(right_px));
        self.scenery.go_round(shift);
        self.critters.go_round(shift);
        self.signposts = Signposts::default();
        self.poses = world.players().iter().map(HeroPose::new).collect();
        self.particles = Particles::new(&world.level().seed, world.level().depth);
        (self.sparks, self.sprung, self.still) = (Sparks::default(), None, still_terrain(world));
    }

    fn kick_up_dust(&mut self, body: &Body, tick: Ticks) {
        let is_striding = tick.is_multiple_of(if body.is_dodging() { 4 } else { STEP_TICKS });
        if body.stance == Stance::Ground && body.velocity.x != Sub::ZERO && is_striding {
            let (feet, back) = (Px::from(body.feet), -body.facing.sign());
            let puff = Particle::animation(sprite!("fx/dust"), feet.offset(back * 4, -2), 18);
            self.particles
                .add(puff.moving(back as f32 * 0.2, -0.15).painted(Paint::SCENERY.faded(0.7)));
        }
    }

    /// The point of the floor at the canvas's top left. `focus` is where on the canvas the middle
    /// of the view goes, and `fraction` how far time has got toward the next tick.
    pub fn corner(&self, focus: Px, fraction: f32) -> Px {
        if let Some(camera) = &self.pair_camera {
            return camera.centre(fraction) + self.camera.tremor() - focus;
        }
        let hero = self.poses[0].at(fraction);
        let centre = self.camera.centre(hero.x, fraction);
        let Some(room) = self.room else { return centre + self.camera.tremor() - focus };
        let framed = |along: i32, middle: i32, length: i32, half_view: i32, hero: i32| {
            let (play, leash) = (
                (length / 2 + ROOM_MARGIN_PX - half_view).max(0),
                (half_view - 2 * TILE_PX).max(0),
            );
            along.clamp(middle - play, middle + play).clamp(hero - leash, hero + leash)
        };
        let middle = room.centre();
        Px::new(
            framed(centre.x, middle.x, room.w, focus.x, hero.x),
            framed(centre.y, middle.y, room.h, focus.y, hero.y),
        ) + self.camera.tremor()
            - focus
    }

    /// Draws in the floor's own pixels: see [`Canvas::seen_from`].
    pub fn draw(&self, canvas: &mut Canvas, world: &World, fraction: f32) {
        let (terrain, parts) =
            (self.still.as_ref().unwrap_or(world.terrain()), parts_of(world, fraction));
        let roof = Roof::of(world);
        match &roof {
            Some(roof) => roof.draw_backdrop(canvas, world),
            None => self.scenery.draw_backdrop(canvas, terrain, world.tick()),
        }
        parts.draw_behind(canvas, |canvas| guardians::draw_behind(canvas, world));
        draw_doorways(canvas, world);
        match &roof {
            Some(roof) => roof.draw_terrain(canvas, world, terrain),
            None => self.scenery.draw_terrain(canvas, terrain, world.tick()),
        }
        let moving_tiles = MovingTiles {
            tick: world.tick(),
            trodden: world.level().trodden(),
            sprung: self.sprung,
        };
        moving_tiles.draw(canvas, terrain);
        parts.draw_before(canvas);
        if world.difficulty().has(Burden::Dark) {
            canvas.set_ambient(DARK_AMBIENT_PERCENT);
            for pose in &self.poses {
                canvas.light(pose.at(fraction).offset(0, -12), 96, Color::of('f').faded(0.4));
            }
        }
        self.critters.draw(canvas, world.level().theme, &world.level().torches, world.tick());
        draw_works(canvas, world.level(), world.tick());
        self.signposts.draw(canvas, world.seen_by(PlayerId::FIRST));
        // A guardian's fight must be clear to see, under water too.
        let is_arena = world.bout().is_some();
        if is_arena {
            moving_tiles.draw_pools(canvas, terrain);
        }
        actors::draw_props(canvas, world);
        actors::draw_loot(canvas, world.seen_by(PlayerId::FIRST), fraction);
        draw_enemies(canvas, world, parts, fraction, self.comfort.flashes);
        actors::draw_strikes(canvas, world, fraction, StrikeLayer::BehindHeroes);
        let heroes =
            || self.poses.iter().zip(world.players().iter().map(|it| world.seen_by(it.id)));
        heroes().for_each(|(pose, seen)| pose.draw(canvas, seen, fraction, self.comfort.flashes));
        if !is_arena {
            moving_tiles.draw_pools(canvas, terrain);
        }
        for player in world.players() {
            // In a guardian's fight, what a pull does to the ledges is beside the point.
            if let Some(Usable::Lever(lever)) =
                world.seen_by(player.id).usable().filter(|_| !is_arena)
            {
                parts.draw_next_form(canvas, lever);
            }
        }
        if !is_arena {
            self.scenery.draw_foreground(canvas, world.tick());
        }
        heroes().for_each(|(pose, seen)| pose.draw_hidden(canvas, seen, fraction));
        actors::draw_strikes(canvas, world, fraction, StrikeLayer::InFront);
        guardians::draw_before(canvas, world, fraction);
        self.particles.draw(canvas);
        heroes().for_each(|(pose, seen)| pose.draw_through_blasts(canvas, seen, fraction));
        self.sparks.draw(canvas, world.tick(), self.comfort.flashes);
    }
}

/// `None` on a floor that turns, whose rooms do not stay put.
fn framed_area(world: &World) -> Option<Rect> {
    let (level, terrain) = (world.level(), world.terrain());
    if matches!(level.kind, FloorKind::Camp | FloorKind::Guardian) {
        return Some(level.theme.kit.area_of(level.cell_of(level.start)).into());
    } else if level.rings().is_some() {
        return None;
    }
    let open = terrain.positions().filter(|&at| !terrain.is_solid(at));
    let open = open.fold(Area::between(level.start, level.start), Area::holding);
    Some(open.grown(HUD_TILES).into())
}

fn parts_of(world: &World, fraction: f32) -> Parts<'_> {
    let (level, is_still) = (world.level(), world.is_frozen());
    Parts {
        machines: level.machines(),
        theme: level.theme,
        is_arena: world.bout().is_some(),
        tick: world.tick(),
        fraction: if is_still { 0.0 } else { fraction },
    }
}

fn still_terrain(world: &World) -> Option<Terrain> {
    let has_parts = !world.level().machines().is_empty();
    let mut terrain = has_parts.then(|| parts_of(world, 0.0).taken_from(world.terrain()))?;
    Roof::of(world).inspect(|roof| roof.uncover(&mut terrain));
    Some(terrain)
}

fn draw_doorways(canvas: &mut Canvas, world: &World) {
    if world.terrain().contains(world.level().exit) {
        canvas.draw(
            world.level().theme.sprites.entrance,
            0,
            world.level().start.floor().into(),
            Paint::SCENERY,
        );
        let (exit, at) = (world.level().theme.sprites.exit, Px::from(world.level().exit.floor()));
        shine(canvas, at.offset(0, -24), EXIT_GLOW, 0, world.tick());
        canvas.draw(exit, exit.looped(world.tick()), at, Paint::ACTOR);
        if world.is_exit_barred() {
            canvas.draw(world.level().theme.sprites.exit_bars, 0, at, Paint::ACTOR);
        }
    }
}
