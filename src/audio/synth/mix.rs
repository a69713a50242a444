//! Mixing into a loop, where whatever runs off the end comes in at the start.

use super::{Frame, frames_in};

/// Primes, so that the reflections never line up into a note.
const ROOM_DELAYS_FRAMES: [usize; 8] = [601, 773, 947, 1123, 1361, 1579, 1831, 2129];
const ROOM_FEEDBACK: f32 = 0.82;
/// The share of each reflection that is smoothed away, as walls swallow the treble.
const ROOM_DAMPING: f32 = 0.35;
/// Long enough for the room to fall silent.
const ROOM_TAIL_S: f32 = 4.0;

pub(super) struct Loop {
    frames: Vec<Frame>,
}

impl Loop {
    pub fn silent(seconds: f32) -> Loop {
        Loop { frames: vec![[0.0; 2]; frames_in(seconds)] }
    }

    /// `pan` runs from -1, left, to 1, right.
    pub fn add(&mut self, mut sound: &[Frame], at_s: f32, level: f32, pan: f32) {
        let [left, right] = [1.0 - pan, 1.0 + pan].map(|side| level * side.sqrt());
        let mut start = frames_in(at_s) % self.frames.len();
        while !sound.is_empty() {
            let rest = &mut self.frames[start..];
            for (sum, frame) in rest.iter_mut().zip(sound) {
                *sum = [sum[0] + frame[0] * left, sum[1] + frame[1] * right];
            }
            (sound, start) = (&sound[rest.len().min(sound.len())..], 0);
        }
    }

    pub fn finish(mut self, reverb: f32, peak: f32) -> Vec<Frame> {
        let mut room = Room::new();
        // The room hears the end first, so that the start has its tail.
        for &frame in &self.frames[self.frames.len().saturating_sub(frames_in(ROOM_TAIL_S))..] {
            room.reflect(frame);
        }
        for frame in &mut self.frames {
            let wet = room.reflect(*frame);
            *frame = [frame[0] + wet[0] * reverb, frame[1] + wet[1] * reverb];
        }
        normalise(&mut self.frames, peak);
        self.frames
    }
}

/// Reverb from delay lines that feed one another through a Householder matrix.
struct Room {
    lines: [Vec<f32>; 8],
    cursors: [usize; 8],
    heard: [f32; 8],
}

impl Room {
    fn new() -> Room {
        let lines = ROOM_DELAYS_FRAMES.map(|length| vec![0.0; length]);
        Room { lines, cursors: [0; 8], heard: [0.0; 8] }
    }

    fn reflect(&mut self, frame: Frame) -> Frame {
        let mut wet = [0.0; 2];
        for (index, heard) in self.heard.iter_mut().enumerate() {
            let arriving = self.lines[index][self.cursors[index]];
            *heard = arriving + (*heard - arriving) * ROOM_DAMPING;
            wet[index % 2] += *heard / 4.0;
        }
        let shared = wet[0] + wet[1];
        for (index, (line, cursor)) in self.lines.iter_mut().zip(&mut self.cursors).enumerate() {
            line[*cursor] = frame[index % 2] + (self.heard[index] - shared) * ROOM_FEEDBACK;
            *cursor = if *cursor + 1 == line.len() { 0 } else { *cursor + 1 };
        }
        wet
    }
}

pub(super) fn peak_of(samples: &[f32]) -> f32 {
    // Never zero, so that silence can be divided by it. Magnitudes sort as their bits do, and
    // comparing bits is far quicker.
    f32::from_bits(samples.iter().map(|sample| sample.abs().to_bits()).max().unwrap_or(0)).max(1e-9)
}

pub(super) fn normalise(frames: &mut [Frame], peak: f32) {
    let gain = peak / peak_of(frames.as_flattened());
    frames.as_flattened_mut().iter_mut().for_each(|sample| *sample *= gain);
}
