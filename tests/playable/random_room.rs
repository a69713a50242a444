//! Sound rooms from a seed: a plain room, and then every random stroke that the prover lets pass.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use twisted_tower::{
    Section, Seed,
    base::{Openings, Stream, TilePos},
    content::{Kit, Role},
    prove,
};

use super::sketch::Sketch;

const HAZARDS: [char; 7] = ['^', '~', '%', 'T', '=', '!', 'x'];
const STROKES: [char; 14] = ['^', '~', '%', 'T', '=', '=', '!', '!', 'x', 'x', '#', '.', '-', 'H'];
const MARKERS: [char; 9] = ['@', '@', '@', '$', '$', '*', 'e', 'f', '?'];
/// Of strokes, from a room with a few to one with hardly a safe place.
const ROUNDS: [u32; 4] = [2, 5, 10, 20];
const TRIES_FOR_HAZARDS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    WithEveryHazard,
    /// Little more than a doorway, with too few places for what must stand in it.
    Cramped,
}

pub struct RandomRoom {
    pub role: Role,
    pub file: String,
    pub section: Section,
}

impl RandomRoom {
    pub fn new(seed: u64, role: Role, shape: Shape) -> RandomRoom {
        let random = &mut Seed::from(seed).stream(shape as u32, &format!("{role:?}"));
        // No guardian lives in Galleries.
        let kits = if role == Role::Arena { &Kit::ALL[..2] } else { &Kit::ALL };
        let kit = *kits.choose(random).unwrap();
        let suits = |set: &Openings| shape != Shape::Cramped || set.count() == 1;
        let openings = Openings::every_set().filter(suits).choose(random).unwrap();
        let rock = Sketch::of_rock(kit, openings);
        let sketch = std::iter::repeat_with(|| draw(rock.clone(), role, shape, random));
        let sketch = sketch.flatten().next().unwrap();
        RandomRoom::if_sound(&sketch, role, true)
            .or_else(|| RandomRoom::if_sound(&sketch, role, false))
            .expect("every stroke was proved")
    }

    fn if_sound(sketch: &Sketch, role: Role, mirror: bool) -> Option<RandomRoom> {
        let file = sketch.file(&format!("role: {role:?}, mirror: {mirror},"));
        let section = Section::read(&file).unwrap();
        prove(&section).is_ok().then_some(RandomRoom { role, file, section })
    }
}

/// The file of a room that nothing has made sound. About half of them are.
pub fn unproved_file(seed: u64) -> String {
    let random = &mut Seed::from(seed).stream(0, "unproved");
    let openings = Openings::every_set().choose(random).unwrap();
    let mut sketch = Sketch::of_rock(*Kit::ALL.choose(random).unwrap(), openings);
    hollow_out(&mut sketch, Role::Room, Shape::WithEveryHazard, random);
    for _ in 0..2 * ROUNDS.choose(random).unwrap() {
        sketch.add(*STROKES.choose(random).unwrap(), random);
    }
    add_markers(&mut sketch, random);
    sketch.file("")
}

fn add_markers(sketch: &mut Sketch, random: &mut Stream) {
    for _ in 0..random.random_range(0..=3) {
        let Some(at) = sketch.any_ground(random) else { return };
        sketch.glyphs[at] = *MARKERS.choose(random).unwrap();
    }
}

fn draw(mut sketch: Sketch, role: Role, shape: Shape, random: &mut Stream) -> Option<Sketch> {
    let is_sound = |sketch: &Sketch| RandomRoom::if_sound(sketch, role, false).is_some();
    hollow_out(&mut sketch, role, shape, random);
    if !is_sound(&sketch) {
        return None;
    }
    let rounds = if shape == Shape::Cramped { 1 } else { *ROUNDS.choose(random).unwrap() };
    let mut attempt = |sketch: &mut Sketch, change: &dyn Fn(&mut Sketch, &mut Stream)| {
        let mut changed = sketch.clone();
        change(&mut changed, random);
        if changed.glyphs != sketch.glyphs && is_sound(&changed) {
            *sketch = changed;
        }
    };
    for _ in 0..rounds {
        attempt(&mut sketch, &|sketch, random| {
            for _ in 0..random.random_range(0..=4) {
                sketch.add(*STROKES.choose(random).unwrap(), random);
            }
        });
    }
    let missing = |sketch: &Sketch| {
        HAZARDS.into_iter().find(|&it| shape == Shape::WithEveryHazard && !sketch.has(it))
    };
    for _ in 0..TRIES_FOR_HAZARDS {
        let Some(hazard) = missing(&sketch) else { break };
        attempt(&mut sketch, &|sketch, random| sketch.add(hazard, random));
    }
    for _ in 0..3 {
        attempt(&mut sketch, &add_markers);
    }
    missing(&sketch).is_none().then_some(sketch)
}

/// Tunnels from each door to one spot, and perhaps a hall. An arena gets a lair at that spot.
fn hollow_out(sketch: &mut Sketch, role: Role, shape: Shape, random: &mut Stream) {
    let (doors, (width, height)) =
        (sketch.thresholds(), (sketch.glyphs.width(), sketch.glyphs.height()));
    let hub = match shape {
        Shape::Cramped => {
            doors[0].offset(random.random_range(-3..=3), random.random_range(0..=1) * 6)
        }
        Shape::WithEveryHazard => sketch.any_inside(random),
    };
    let hub = TilePos::new(hub.x.clamp(0, width - 1), hub.y.min(height - 3));
    if shape == Shape::WithEveryHazard && random.random_ratio(1, 2) {
        let size = (width, random.random_range(4..height));
        sketch.fill(TilePos::new(0, height - 3), size, '.', "#");
    }
    if role == Role::Arena {
        sketch.fill(hub.offset(-1, 0), (3, 6), '.', "#");
    }
    for door in doors {
        sketch.dig(door, hub, random);
    }
    if role == Role::Arena {
        sketch.fill(hub, (1, 1), 'e', ".");
    }
    sketch.clear_doors();
}
