//! Layers and their echo: an effect, an instrument's note, or one event of a soundscape.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::layer::Layer;
use super::mix::{normalise, peak_of};
use super::{Frame, frames_in};

const ECHOES: usize = 3;
/// The share of an echo that reaches the far ear.
const FAR_EAR: f32 = 0.35;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sound {
    peak: f32,
    /// Seconds between echoes, and the level of each against the one before.
    #[serde(default)]
    echo: (f32, f32),
    layers: Vec<Layer>,
}

impl Sound {
    /// Transposed by `semitones`, with its sustained layers held for `note_s`.
    pub fn render(&self, semitones: f32, note_s: f32) -> Vec<Frame> {
        let mut frames = self.echoed(&self.dry(semitones, note_s));
        normalise(&mut frames, self.peak);
        frames
    }

    fn dry(&self, semitones: f32, note_s: f32) -> Vec<f32> {
        // Seeded by pitch, so that a transposed noise is also a different noise.
        let mut random = Pcg32::seed_from_u64(semitones.to_bits().into());
        let mut dry = Vec::new();
        for layer in &self.layers {
            for (index, step) in layer.semitones.iter().enumerate() {
                let strike = layer.render(semitones + step, note_s, &mut random);
                let gain = layer.level / peak_of(&strike);
                let start = frames_in(layer.start_s + layer.gap_s * index as f32);
                dry.resize(dry.len().max(start + strike.len()), 0.0);
                for (sum, sample) in dry[start..].iter_mut().zip(strike) {
                    *sum += sample * gain;
                }
            }
        }
        dry
    }

    fn echoed(&self, dry: &[f32]) -> Vec<Frame> {
        let mut frames: Vec<Frame> = dry.iter().map(|&sample| [sample; 2]).collect();
        let (gap, level) = (frames_in(self.echo.0), self.echo.1);
        if gap > 0 {
            frames.resize(dry.len() + gap * ECHOES, [0.0; 2]);
            for echo in 1..=ECHOES {
                let mut gains = [level.powi(echo as i32); 2];
                gains[echo % 2] *= FAR_EAR;
                for (frame, sample) in frames[gap * echo..].iter_mut().zip(dry) {
                    *frame = [frame[0] + sample * gains[0], frame[1] + sample * gains[1]];
                }
            }
        }
        frames
    }
}
