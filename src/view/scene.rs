//! A floor in play, as it is seen. It reads the world and its events, and changes neither.

use rand::RngExt;

use super::{
    Canvas, Color, Paint, Px, Rect,
    camera::Camera,
    hero::HeroPose,
    life::{Life, stir_air},
    particles::{Particle, Particles},
    scenery::{Scenery, shine},
    tileset::themed,
};
use crate::{
    base::{Point, Side, Sub},
    content::Glow,
    dungeon::FeatureKind,
    motion::{Input, Stance, feel::FALL_SPEED},
    sim::{Event, World},
};

const EXIT_GLOW: Glow = Glow { color: 'm', radius_px: 84 };
const HERO_LIGHT_PX: i32 = 92;
const STEP_TICKS: u32 = 16;

pub struct Scene {
    scenery: Scenery,
    camera: Camera,
    particles: Particles,
    life: Life,
    pose: HeroPose,
    /// The hero's feet at the last tick and the one before, to draw between them.
    feet: [Point; 2],
}

impl Scene {
    pub fn new(world: &World) -> Scene {
        let torches = world.features.iter().filter(|feature| feature.kind == FeatureKind::Torch);
        let doorways = [world.start, world.exit]
            .map(|at| Rect::at(Px::corner_of(at).offset(-16, -48), 48, 64));
        let salt = world.seed.stream(world.depth, "dressing").random();
        let torches = torches.map(|torch| torch.at).collect();
        Scene {
            scenery: Scenery::new(&world.terrain, world.theme, torches, doorways.to_vec(), salt),
            camera: Camera::on(world.hero.body.feet),
            particles: Particles::new(&world.seed, world.depth),
            life: Life::new(&world.terrain),
            pose: HeroPose::default(),
            feet: [world.hero.body.feet; 2],
        }
    }

    /// Takes in the tick that the world has just made with `input`.
    pub fn observe(&mut self, world: &World, input: Input) {
        let body = &world.hero.body;
        self.feet = [body.feet, self.feet[0]];
        self.pose.observe(world, input);
        self.particles.tick();
        for event in &world.events {
            self.react(event, world);
        }
        let feet = Px::from(body.feet);
        let is_striding = world.tick.is_multiple_of(if body.is_dodging() { 4 } else { STEP_TICKS });
        if body.stance == Stance::Ground && body.velocity.x != Sub::ZERO && is_striding {
            let back = -body.facing.sign();
            let puff = Particle::animation("fx/dust", feet.offset(back * 4, -2), 18);
            self.particles
                .add(puff.moving(back as f32 * 0.2, -0.15).painted(Paint::SCENERY.faded(0.7)));
        }
        self.camera.follow(body, input.y());
        self.life.tick(&world.terrain, feet);
        stir_air(
            &mut self.particles,
            &world.terrain,
            self.scenery.torches(),
            Rect::around(feet, 560, 320),
        );
    }

    fn react(&mut self, event: &Event, world: &World) {
        let feet = Px::from(world.hero.body.feet);
        let dust = |name| Particle::animation(name, feet, 18).painted(Paint::SCENERY);
        match *event {
            Event::Jumped | Event::Rolled => self.particles.add(dust("fx/jump_dust")),
            Event::Landed { speed } if speed > FALL_SPEED / 2 => {
                self.particles.add(dust("fx/land_dust"))
            }
            Event::Spiked { at } => {
                self.particles.burst(Px::from(at).offset(0, -6), 'q', 16, 2.2);
                self.camera.shake(4.0);
            }
            Event::Returned => {
                self.feet = [world.hero.body.feet; 2];
                self.particles.add(Particle::animation("fx/ring", feet.offset(0, -11), 16));
            }
            Event::LeftFloor => self.particles.burst(feet.offset(0, -20), 'n', 24, 1.8),
            Event::Landed { .. } => {}
        }
    }

    /// The point of the floor at the canvas's top left. `focus` is where on the canvas the middle
    /// of the view goes, and `fraction` how far time has got toward the next tick.
    pub fn corner(&self, focus: Px, fraction: f32) -> Px {
        self.camera.centre(self.hero_at(fraction).x, fraction) - focus
    }

    fn hero_at(&self, fraction: f32) -> Px {
        Px::between(self.feet[1], self.feet[0], fraction)
    }

    /// Draws in the floor's own pixels: see [`Canvas::seen_from`].
    pub fn draw(&self, canvas: &mut Canvas, world: &World, fraction: f32) {
        self.scenery.draw_backdrop(canvas, &world.terrain, world.tick);
        draw_doorways(canvas, world);
        self.scenery.draw_terrain(canvas, &world.terrain, world.tick);
        self.life.draw(canvas, self.scenery.torches(), world.tick);
        let (at, (sprite, frame)) = (self.hero_at(fraction), self.pose.frame(world));
        canvas.light(at.offset(0, -12), HERO_LIGHT_PX, Color::of('7').faded(0.26));
        canvas.draw(sprite, frame, at, Paint::ACTOR.flipped(world.hero.body.facing == Side::Left));
        self.particles.draw(canvas);
        self.scenery.draw_foreground(canvas, world.tick);
    }
}

fn draw_doorways(canvas: &mut Canvas, world: &World) {
    canvas.draw(themed(world.theme, "entrance"), 0, world.start.floor().into(), Paint::SCENERY);
    let (exit, at) = (themed(world.theme, "exit"), Px::from(world.exit.floor()));
    shine(canvas, at.offset(0, -24), EXIT_GLOW, 0, world.tick);
    canvas.draw(exit, exit.looped(world.tick), at, Paint::ACTOR);
}
