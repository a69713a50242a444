//! Music or a soundscape, as sounds struck round a loop, and the two ways to hear it.

#[cfg(any(feature = "sound", test))]
mod stream;

use super::{
    Frame, frames_in, mix,
    room::{self, Room},
    sound::Sound,
};

pub struct Piece {
    pub(super) length_s: f32,
    pub(super) reverb: f32,
    pub(super) gain: f32,
    pub(super) sounds: Vec<Sound>,
    pub(super) strikes: Vec<Strike>,
}

#[derive(Clone, Copy)]
pub(super) struct Strike {
    pub voice: Voice,
    pub at_s: f32,
    pub level: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

/// All that decides a strike's samples.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Voice {
    /// Which of the piece's sounds.
    pub sound: usize,
    pub semitones: f32,
    pub note_s: f32,
}

impl Strike {
    fn gains(&self) -> Frame {
        [1.0 - self.pan, 1.0 + self.pan].map(|side| self.level * side.sqrt())
    }
}

impl Piece {
    /// One turn of a seamless loop: whatever runs off the end comes in at the start.
    pub fn one_turn(mut self) -> Vec<Frame> {
        let mut turn = vec![[0.0; 2]; self.length_frames()];
        // Most notes come back many times, and mixing is far quicker than synthesis.
        self.strikes.sort_by(|a, b| a.voice.partial_cmp(&b.voice).expect("no pitch is NaN"));
        for alike in self.strikes.chunk_by(|a, b| a.voice == b.voice) {
            let frames = self.render(alike[0].voice);
            for strike in alike {
                let (mut rest, mut start) = (&frames[..], self.start_of(strike));
                while !rest.is_empty() {
                    mix::add(&mut turn[start..], rest, strike.gains());
                    (rest, start) = (&rest[rest.len().min(turn.len() - start)..], 0);
                }
            }
        }
        let mut room = Room::new();
        // The room hears the end first, so that the start has its tail.
        for &frame in &turn[turn.len().saturating_sub(frames_in(room::TAIL_S))..] {
            room.reflect(frame);
        }
        self.finish(&mut turn, &mut room);
        turn
    }

    fn length_frames(&self) -> usize {
        frames_in(self.length_s)
    }

    fn start_of(&self, strike: &Strike) -> usize {
        frames_in(strike.at_s) % self.length_frames()
    }

    fn render(&self, Voice { sound, semitones, note_s }: Voice) -> Vec<Frame> {
        self.sounds[sound].render(semitones, note_s)
    }

    fn finish(&self, frames: &mut [Frame], room: &mut Room) {
        for frame in frames {
            let wet = room.reflect(*frame);
            *frame = [0, 1].map(|side| (frame[side] + wet[side] * self.reverb) * self.gain);
        }
    }
}
