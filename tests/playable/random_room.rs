//! Sound rooms from a seed: a plain room, and then every random stroke that the prover lets pass.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use twisted_tower::{
    Section, Seed,
    base::{Openings, Stream},
    content::{Kit, Role},
    prove,
};

pub use super::unproved::Shape;
use super::{
    sketch::Sketch,
    unproved::{ROUNDS, STROKES, add_markers, hollow_out},
};

const HAZARDS: [char; 7] = ['^', '~', '%', 'T', '=', '!', 'x'];
const TRIES_FOR_HAZARDS: usize = 20;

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
