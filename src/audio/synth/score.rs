//! Music: patterns of notes, given to instruments in parts that play in order.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::notes::Pattern;
use super::piece::{Piece, Strike, Voice};
use super::sound::Sound;

/// Notes come up to this late, or the band would sound like a machine.
const LATENESS_S: f32 = 0.008;
const OFF_BEAT_LEVEL: f32 = 0.82;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Score {
    step_s: f32,
    steps_per_bar: u32,
    reverb: f32,
    gain: f32,
    /// The level and pan of each instrument.
    band: BTreeMap<String, (f32, f32)>,
    patterns: BTreeMap<String, String>,
    parts: BTreeMap<String, Part>,
    order: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    bars: u32,
    /// Each instrument's pattern, which repeats to fill the part.
    plays: BTreeMap<String, String>,
}

impl Score {
    pub fn piece(&self, instruments: BTreeMap<String, Sound>) -> Piece {
        let numbers = BTreeMap::from_iter(instruments.keys().cloned().zip(0..));
        let seconds = |steps: u32| steps as f32 * self.step_s;
        let (mut strikes, mut random) = (Vec::new(), Pcg32::seed_from_u64(0));
        let mut part_start = 0;
        for part in self.order.iter().map(|name| named(&self.parts, name)) {
            for (instrument, pattern) in &part.plays {
                let (sound, pattern) = (*named(&numbers, instrument), self.pattern(pattern));
                let &(level, pan) = named(&self.band, instrument);
                let repeats = (0..self.steps_of(part)).step_by(pattern.steps as usize);
                let notes = repeats.flat_map(|repeat| {
                    pattern.notes.iter().map(move |note| (repeat + note.start_step, note))
                });
                for (step, note) in notes.take_while(|&(step, _)| step < self.steps_of(part)) {
                    let (semitones, note_s) = (note.semitones as f32, seconds(note.steps));
                    let stress = if step.is_multiple_of(2) { 1.0 } else { OFF_BEAT_LEVEL };
                    let at_s = seconds(part_start + step) + random.random_range(0.0..LATENESS_S);
                    let level = level * stress * random.random_range(0.9..1.0);
                    strikes.push(Strike {
                        voice: Voice { sound, semitones, note_s },
                        at_s,
                        level,
                        pan,
                    });
                }
            }
            part_start += self.steps_of(part);
        }
        let (length_s, sounds) = (seconds(part_start), instruments.into_values().collect());
        Piece { length_s, reverb: self.reverb, gain: self.gain, sounds, strikes }
    }

    fn steps_of(&self, part: &Part) -> u32 {
        part.bars * self.steps_per_bar
    }

    fn pattern(&self, name: &str) -> Pattern {
        Pattern::parse(named(&self.patterns, name).as_str(), self.steps_per_bar)
            .unwrap_or_else(|problem| panic!("pattern `{name}`: {problem}"))
    }
}

fn named<'a, T>(rows: &'a BTreeMap<String, T>, name: &str) -> &'a T {
    rows.get(name).unwrap_or_else(|| panic!("the score uses `{name}`, which is not defined"))
}
