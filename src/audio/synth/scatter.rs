//! Soundscapes: sounds scattered round a loop. Long ones overlap into a bed of wind or surf.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::Frame;
use super::mix::Loop;
use super::sound::Sound;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Soundscape {
    length_s: f32,
    reverb: f32,
    peak: f32,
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
    pub fn render(&self) -> Vec<Frame> {
        let mut mix = Loop::silent(self.length_s);
        let mut random = Pcg32::seed_from_u64(0);
        for Scatter { count, jitter, spread_semitones, pan, sound } in &self.scatter {
            // Or every sound would crowd the start of the loop.
            let offset: f32 = random.random();
            for index in 0..*count {
                let turn = index as f32 + offset + jitter * random.random::<f32>();
                let frames = sound.render(spread_semitones * random.random_range(-1.0..1.0), 0.0);
                let (level, pan) =
                    (random.random_range(0.6..1.0), random.random_range(pan.0..=pan.1));
                mix.add(&frames, turn / *count as f32 * self.length_s, level, pan);
            }
        }
        mix.finish(self.reverb, self.peak)
    }
}
