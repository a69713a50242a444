//! One wave under one envelope: the stuff that every sound is made of.

use std::f32::consts::PI;

use rand::RngExt;
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::{SAMPLE_RATE, frames_in};

const RATE: f32 = SAMPLE_RATE as f32;
/// Anything higher would fold back as a false note.
const HIGHEST_HZ: f32 = RATE * 0.45;
/// Pitch moves slowly, so it is worked out once in this many samples.
const BLOCK_SAMPLES: usize = 32;

#[derive(Deserialize)]
enum Wave {
    Sine,
    /// Multiples of the pitch, with their levels. Later ones die sooner, as on a string.
    Partials(Vec<(f32, f32)>),
    /// The modulator's multiple of the pitch, and its depth in radians.
    Fm(f32, f32),
    /// A band round the pitch, with its Q: 1 is a hiss, 20 a whistle.
    Noise(f32),
    /// Noise below the pitch.
    Rumble,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Layer {
    wave: Wave,
    /// The pitch glides through these, evenly spaced in time.
    hz: Vec<f32>,
    pub level: f32,
    pub start_s: f32,
    attack_s: f32,
    hold_s: f32,
    fade_s: f32,
    /// Whether it also holds for as long as the note is written.
    sustained: bool,
    /// Hertz, and depth in semitones.
    vibrato: (f32, f32),
    /// Hertz, and depth from 0 to 1.
    tremolo: (f32, f32),
    /// It is struck once at each of these, `gap_s` apart.
    pub semitones: Vec<f32>,
    pub gap_s: f32,
}

impl Default for Layer {
    fn default() -> Layer {
        Layer {
            wave: Wave::Sine,
            hz: vec![440.0],
            level: 1.0,
            start_s: 0.0,
            attack_s: 0.003,
            hold_s: 0.0,
            fade_s: 0.1,
            sustained: false,
            vibrato: (0.0, 0.0),
            tremolo: (0.0, 0.0),
            semitones: vec![0.0],
            gap_s: 0.0,
        }
    }
}

impl Layer {
    /// One strike, which starts and ends in silence and has no DC.
    pub fn render(&self, semitones: f32, note_s: f32, random: &mut Pcg32) -> Vec<f32> {
        let envelope = self.envelope(note_s);
        let mut samples = Vec::with_capacity(envelope.len());
        let (mut cycles, mut filter) = (0.0, Filter::default());
        for block in envelope.chunks(BLOCK_SAMPLES) {
            let hz = self.hz_at(samples.len(), envelope.len(), semitones);
            let mut tone = |loudness: f32| {
                cycles += f64::from(hz / RATE);
                self.wave.tone(cycles, hz, loudness)
            };
            let mut noise = || random.random::<f32>() - 0.5;
            let block = block.iter();
            match self.wave {
                Wave::Noise(q) => {
                    filter.tune(hz, q);
                    samples.extend(block.map(|loudness| loudness * filter.pass(noise()).band));
                }
                Wave::Rumble => {
                    filter.tune(hz, 0.8);
                    samples.extend(block.map(|loudness| loudness * filter.pass(noise()).low));
                }
                _ => samples.extend(block.map(|&loudness| loudness * tone(loudness))),
            }
        }
        // Taken out in the envelope's shape, so that the ends stay at zero.
        let offset = sum_of(&samples) / sum_of(&envelope);
        for (sample, loudness) in samples.iter_mut().zip(envelope) {
            *sample -= offset * loudness;
        }
        samples
    }

    fn envelope(&self, note_s: f32) -> Vec<f32> {
        let ramp = |seconds| {
            let count = frames_in(seconds) as i32;
            (0..count).map(move |index| index as f32 / count as f32)
        };
        let held_s = if self.sustained { (note_s - self.attack_s).max(0.0) } else { 0.0 };
        let mut envelope: Vec<f32> = ramp(self.attack_s).map(|x| x * x * (3.0 - 2.0 * x)).collect();
        envelope.extend(ramp(self.hold_s + held_s).map(|_| 1.0));
        envelope.extend(ramp(self.fade_s).rev().map(|x| x * x * x));
        let (hz, depth) = self.tremolo;
        if depth > 0.0 {
            for (index, loudness) in envelope.iter_mut().enumerate() {
                *loudness *= 1.0 - depth * (0.5 - 0.5 * sine(index as f64 * f64::from(hz / RATE)));
            }
        }
        envelope
    }

    fn hz_at(&self, sample: usize, length: usize, semitones: f32) -> f32 {
        let last = self.hz.len() - 1;
        let along = sample as f32 / length as f32 * last as f32;
        let point = along as usize;
        let (from, to) = (self.hz[point], self.hz[last.min(point + 1)]);
        let bend = self.vibrato.1 * sine(sample as f64 * f64::from(self.vibrato.0 / RATE));
        let octaves = (to / from).log2() * (along - point as f32) + (semitones + bend) / 12.0;
        (from * octaves.exp2()).min(HIGHEST_HZ)
    }
}

impl Wave {
    fn tone(&self, cycles: f64, hz: f32, loudness: f32) -> f32 {
        let at = |multiple: f32| cycles * f64::from(multiple);
        match self {
            Wave::Partials(partials) => {
                let (mut sum, mut brightness) = (0.0, 1.0);
                for &(multiple, level) in partials.iter().filter(|it| it.0 * hz < HIGHEST_HZ) {
                    sum += sine(at(multiple)) * level * brightness;
                    brightness *= 0.4 + 0.6 * loudness;
                }
                sum
            }
            &Wave::Fm(multiple, radians) => {
                let depth_cycles = radians / (2.0 * PI) * (0.3 + 0.7 * loudness);
                sine(cycles + f64::from(sine(at(multiple)) * depth_cycles))
            }
            _ => sine(cycles),
        }
    }
}

/// In short runs, which the processor can add side by side.
fn sum_of(samples: &[f32]) -> f32 {
    let (runs, rest) = samples.as_chunks::<8>();
    runs.iter().map(|run| run.iter().sum::<f32>()).chain(rest.iter().copied()).sum()
}

/// Within 0.001 of the true sine, and several times as quick.
fn sine(cycles: f64) -> f32 {
    // The cast to 32 bits drops the whole cycles.
    let half_turns = (cycles * 4_294_967_296.0) as i64 as i32 as f32 / 2_147_483_648.0;
    let parabola = 4.0 * half_turns * (1.0 - half_turns.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// A trapezoidal state-variable filter, which stays stable while it is swept.
#[derive(Default)]
struct Filter {
    weights: [f32; 3],
    state: Bands,
}

#[derive(Clone, Copy, Default)]
struct Bands {
    band: f32,
    low: f32,
}

impl Filter {
    fn tune(&mut self, hz: f32, q: f32) {
        let slope = (PI * hz / RATE).tan();
        let scale = 1.0 / (1.0 + slope * (slope + 1.0 / q));
        self.weights = [scale, scale * slope, scale * slope * slope];
    }

    fn pass(&mut self, input: f32) -> Bands {
        let (Bands { band, low }, [keep, first, second]) = (self.state, self.weights);
        let rest = input - low;
        let out =
            Bands { band: keep * band + first * rest, low: low + first * band + second * rest };
        self.state = Bands { band: 2.0 * out.band - band, low: 2.0 * out.low - low };
        out
    }
}
