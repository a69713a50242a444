//! Reverb.

use super::Frame;

/// Primes, so that the reflections never line up into a note.
const DELAYS_FRAMES: [usize; 8] = [601, 773, 947, 1123, 1361, 1579, 1831, 2129];
const FEEDBACK: f32 = 0.82;
/// The share of each reflection that is smoothed away, as walls swallow the treble.
const DAMPING: f32 = 0.35;
/// Long enough for the room to fall silent.
pub(super) const TAIL_S: f32 = 4.0;

/// Delay lines that feed one another through a Householder matrix.
pub(super) struct Room {
    lines: [Vec<f32>; 8],
    cursors: [usize; 8],
    heard: [f32; 8],
}

impl Room {
    pub fn new() -> Room {
        let lines = DELAYS_FRAMES.map(|length| vec![0.0; length]);
        Room { lines, cursors: [0; 8], heard: [0.0; 8] }
    }

    pub fn reflect(&mut self, frame: Frame) -> Frame {
        let mut wet = [0.0; 2];
        for (index, heard) in self.heard.iter_mut().enumerate() {
            let arriving = self.lines[index][self.cursors[index]];
            *heard = arriving + (*heard - arriving) * DAMPING;
            wet[index % 2] += *heard / 4.0;
        }
        let shared = wet[0] + wet[1];
        for (index, (line, cursor)) in self.lines.iter_mut().zip(&mut self.cursors).enumerate() {
            line[*cursor] = frame[index % 2] + (self.heard[index] - shared) * FEEDBACK;
            *cursor = if *cursor + 1 == line.len() { 0 } else { *cursor + 1 };
        }
        wet
    }
}
