//! Soundscapes: sounds scattered round a loop. Long ones overlap into a bed of wind or surf.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::piece::{Piece, Strike, Voice};
use super::sound::Sound;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Soundscape {
    length_s: f32,
    reverb: f32,
    gain: f32,
    scatter: Vec<Scatter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scatter {
    count: u32,
    /// From 0, evenly spaced, to 1, anywhere in its share of the loop.
    jitter: f32,
    spread_semitones: f32,
    /// The leftmost and rightmost place, from -1 to 1.
    pan: (f32, f32),
    sound: Sound,
}

impl Soundscape {
    pub fn piece(self) -> Piece {
        let Soundscape { length_s, reverb, gain, scatter } = self;
        let mut piece = Piece { length_s, reverb, gain, sounds: Vec::new(), strikes: Vec::new() };
        let mut random = Pcg32::seed_from_u64(0);
        for Scatter { count, jitter, spread_semitones, pan, sound } in scatter {
            // Or every sound would crowd the start of the loop.
            let offset: f32 = random.random();
            for index in 0..count {
                let turn = index as f32 + offset + jitter * random.random::<f32>();
                let semitones = spread_semitones * random.random_range(-1.0..1.0);
                piece.strikes.push(Strike {
                    voice: Voice { sound: piece.sounds.len(), semitones, note_s: 0.0 },
                    at_s: turn / count as f32 * length_s,
                    level: random.random_range(0.6..1.0),
                    pan: random.random_range(pan.0..=pan.1),
                });
            }
            piece.sounds.push(sound);
        }
        piece
    }
}
