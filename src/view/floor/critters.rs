//! Small life that is only there to be seen: a theme's two critters, moths, embers, dust and drips.

use rand::RngExt;

use super::{
    particles::{Particle, Particles},
    tileset::variant,
};
use crate::{
    base::{Px, Rect, Ticks, TilePos},
    content::{Terrain, Theme, Tile, sprite},
    render::{Canvas, Color, Paint},
    sim::Shift,
};

const STARTLE_PX: i32 = 52;
const FLIGHT_TICKS: Ticks = 110;
const DRIP_GRAVITY: f32 = 0.16;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Rests under a ceiling, and flies off.
    Percher,
    Crawler,
}

struct Critter {
    kind: Kind,
    at: [f32; 2],
    heading: f32,
    /// Ticks since it was startled.
    fleeing: Option<Ticks>,
}

pub(super) struct Critters {
    critters: Vec<Critter>,
}

impl Critters {
    pub fn new(terrain: &Terrain) -> Critters {
        let critter = |tile: TilePos| {
            let (kind, at) = match variant(tile) % 45 {
                0 if terrain.is_solid(tile.above()) && terrain.has_room(tile.offset(0, 2)) => {
                    (Kind::Percher, tile.above().floor())
                }
                1 if terrain.is_solid(tile.below()) => (Kind::Crawler, tile.floor()),
                _ => return None,
            };
            Some(Critter { kind, at: Px::from(at).exact(), heading: 1.0, fleeing: None })
        };
        let air = terrain.positions().filter(|&at| terrain[at] == Tile::Air);
        Critters { critters: air.filter_map(critter).collect() }
    }

    pub fn go_round(&mut self, shift: Shift) {
        for critter in &mut self.critters {
            critter.at = shift.pixel(Px::rounded(critter.at)).exact();
        }
    }

    pub fn tick(&mut self, terrain: &Terrain, hero: Px) {
        self.critters.retain_mut(|critter| {
            let away = Px::rounded(critter.at) - hero;
            let Some(ticks) = &mut critter.fleeing else {
                if away.x.abs() < STARTLE_PX && away.y.abs() < STARTLE_PX + 16 {
                    (critter.fleeing, critter.heading) = (Some(0), (away.x as f32).signum());
                }
                return true;
            };
            *ticks += 1;
            let ahead = Px::rounded(critter.at).offset(critter.heading as i32 * 6, -1).tile();
            match critter.kind {
                Kind::Percher => {
                    critter.at[1] += (*ticks as f32 * 0.2).sin() + 0.9 - *ticks as f32 * 0.025
                }
                // With nowhere to run, it slips into a crack.
                Kind::Crawler
                    if terrain.is_solid(ahead) || !terrain.bears_weight(ahead.below()) =>
                {
                    *ticks = (*ticks).max(FLIGHT_TICKS - 8);
                    return *ticks < FLIGHT_TICKS;
                }
                Kind::Crawler => {}
            }
            critter.at[0] += critter.heading * 1.5;
            *ticks < FLIGHT_TICKS
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, torches: &[TilePos], tick: Ticks) {
        let near = canvas.view().inset(-24);
        for critter in self.critters.iter().filter(|critter| near.contains(Px::rounded(critter.at)))
        {
            let sprite = match (critter.kind, critter.fleeing) {
                (Kind::Percher, None) => theme.sprites.percher_idle,
                (Kind::Percher, Some(_)) => theme.sprites.percher_flee,
                (Kind::Crawler, None) => theme.sprites.crawler_idle,
                (Kind::Crawler, Some(_)) => theme.sprites.crawler_flee,
            };
            let opacity = (FLIGHT_TICKS - critter.fleeing.unwrap_or(0)) as f32 / 10.0;
            let paint = Paint::SCENERY.flipped(critter.heading < 0.0).faded(opacity);
            canvas.draw(sprite, sprite.looped(tick), Px::rounded(critter.at), paint);
        }
        let moth = sprite!("life/moth");
        for &torch in torches
            .iter()
            .filter(|&&at| variant(at).is_multiple_of(3) && near.contains(Px::corner_of(at)))
        {
            let time = (tick as usize + variant(torch)) as f32 % 6283.0;
            let orbit = Px::rounded([(time * 0.05).sin() * 13.0, (time * 0.083).cos() * 7.0 - 9.0]);
            canvas.draw(moth, moth.looped(tick), Px::from(torch.centre()) + orbit, Paint::SCENERY);
        }
    }
}

/// Embers and motes round the torches in `near`, and drips from its ceilings.
pub(super) fn stir_air(
    particles: &mut Particles,
    terrain: &Terrain,
    torches: &[TilePos],
    near: Rect,
) {
    for flame in torches.iter().map(|at| Px::from(at.centre())).filter(|&at| near.contains(at)) {
        if particles.random.random_ratio(1, 22) {
            let ember = Particle::dot(flame.offset(0, -9), Color::of('n'), 46);
            let ember = ember.moving(particles.spread(0.2), -0.25).falling(-0.004);
            particles.add(ember);
        }
        if particles.random.random_ratio(1, 26) {
            let at = flame + Px::rounded([particles.spread(44.0), particles.spread(36.0)]);
            let mote = Particle::dot(at, Color::of('f').faded(0.4), 170);
            let mote = mote.moving(particles.spread(0.07), particles.spread(0.05));
            if !terrain.is_solid(at.tile()) {
                particles.add(mote);
            }
        }
    }
    let at = near
        .corner()
        .offset(particles.random.random_range(0..near.w), particles.random.random_range(0..near.h));
    let tile = at.tile();
    if terrain.tile(tile) == Tile::Air && terrain.is_solid(tile.above()) {
        let top = Px::corner_of(tile).y;
        let drop_px = Px::corner_of(terrain.ground_below(tile).below()).y - top;
        let ticks = (2.0 * drop_px as f32 / DRIP_GRAVITY).sqrt() as Ticks;
        particles
            .add(Particle::dot(Px::new(at.x, top), Color::of('E'), ticks).falling(DRIP_GRAVITY));
    }
}
