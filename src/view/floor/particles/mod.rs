//! Dust, sparks and short animations. They draw on a random stream that play never sees.

mod labels;

pub(super) use self::labels::Labels;
use rand::RngExt;

use crate::{
    base::{Px, Rect, Seed, Stream, Ticks},
    content::SpriteId,
    render::{Canvas, Color, Paint},
};

const MAX_PARTICLES: usize = 900;

#[derive(Clone, Copy)]
enum Shape {
    Dot(i32),
    /// Played once over the particle's life.
    Animation(SpriteId),
}

#[derive(Clone, Copy)]
pub(super) struct Particle {
    shape: Shape,
    paint: Paint,
    at: [f32; 2],
    /// In pixels a tick.
    velocity: [f32; 2],
    gravity: f32,
    drag: f32,
    age: Ticks,
    life: Ticks,
}

impl Particle {
    pub fn dot(at: Px, color: Color, life: Ticks) -> Particle {
        let (shape, paint) = (Shape::Dot(1), Paint::PLAIN.tinted(color));
        Particle {
            shape,
            paint,
            at: at.exact(),
            velocity: [0.0; 2],
            gravity: 0.0,
            drag: 0.0,
            age: 0,
            life,
        }
    }

    pub fn animation(sprite: SpriteId, at: Px, life: Ticks) -> Particle {
        Particle { shape: Shape::Animation(sprite), ..Particle::dot(at, Color::WHITE, life) }
    }

    pub fn moving(self, x: f32, y: f32) -> Particle {
        Particle { velocity: [x, y], ..self }
    }

    pub fn falling(self, gravity: f32) -> Particle {
        Particle { gravity, ..self }
    }

    pub fn painted(self, paint: Paint) -> Particle {
        Particle { paint, ..self }
    }
}

pub(super) struct Particles {
    live: Vec<Particle>,
    pub random: Stream,
}

impl Particles {
    pub fn new(seed: &Seed, depth: u32) -> Particles {
        Particles { live: Vec::new(), random: seed.stream(depth, "particles") }
    }

    pub fn add(&mut self, particle: Particle) {
        if self.live.len() < MAX_PARTICLES {
            self.live.push(particle);
        }
    }

    /// A number from `-reach` to `reach`.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.random.random_range(-reach..=reach)
    }

    /// Sparks flung all round, at up to `speed` pixels a tick.
    pub fn burst(&mut self, at: Px, color: char, count: u32, speed: f32) {
        for _ in 0..count {
            let spark = Particle::dot(at, Color::of(color), self.random.random_range(14..30));
            let spark = spark.moving(self.spread(speed), self.spread(speed) - speed / 3.0);
            let shape = Shape::Dot(self.random.random_range(1..=2));
            self.add(Particle { shape, drag: 0.06, ..spark.falling(0.1) });
        }
    }

    pub fn tick(&mut self) {
        self.live.retain_mut(|particle| {
            particle.velocity[1] += particle.gravity;
            for axis in 0..2 {
                particle.velocity[axis] *= 1.0 - particle.drag;
                particle.at[axis] += particle.velocity[axis];
            }
            particle.age += 1;
            particle.age < particle.life
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for &Particle { shape, paint, at, age, life, .. } in &self.live {
            let at = Px::rounded(at);
            let left = 1.0 - age as f32 / life as f32;
            match shape {
                Shape::Dot(size) => {
                    canvas.fill(Rect::at(at, size, size), paint.tint.faded(left * 2.5))
                }
                Shape::Animation(sprite) => canvas.draw(sprite, sprite.once(age, life), at, paint),
            }
        }
    }
}
