//! Rooms from a seed, sound or not. The benchmark shares this.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use twisted_tower::{
    Seed,
    base::{Openings, Stream, TilePos},
    content::{Kit, Role},
};

use super::sketch::Sketch;

pub const STROKES: [char; 14] =
    ['^', '~', '%', 'T', '=', '=', '!', '!', 'x', 'x', '#', '.', '-', 'H'];
const MARKERS: [char; 9] = ['@', '@', '@', '$', '$', '*', 'e', 'f', '?'];
/// Of strokes, from a room with a few to one with hardly a safe place.
pub const ROUNDS: [u32; 4] = [2, 5, 10, 20];

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    WithEveryHazard,
    /// Little more than a doorway, with too few places for what must stand in it.
    Cramped,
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

pub fn add_markers(sketch: &mut Sketch, random: &mut Stream) {
    for _ in 0..random.random_range(0..=3) {
        let Some(at) = sketch.any_ground(random) else { return };
        sketch.glyphs[at] = *MARKERS.choose(random).unwrap();
    }
}

/// Tunnels from each door to one spot, and perhaps a hall. An arena gets a lair at that spot.
pub fn hollow_out(sketch: &mut Sketch, role: Role, shape: Shape, random: &mut Stream) {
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
