//! Effects, music and soundscapes, synthesised from the tables in `assets/sound/`.

mod layer;
mod mix;
mod notes;
mod piece;
mod room;
mod scatter;
mod score;
mod sound;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use piece::Piece;
use scatter::Soundscape;
use score::Score;
use sound::Sound;

use crate::content::{MusicId, SoundId, read_asset};

pub const SAMPLE_RATE: u32 = 22050;

/// Left and right, from -1 to 1.
pub type Frame = [f32; 2];

/// The sounds of events. Each is so quickly made that none need be kept.
pub struct Effects(BTreeMap<SoundId, Sound>);

impl Effects {
    pub fn read() -> Effects {
        Effects(read_asset("sound/effects.ron"))
    }

    pub fn render(&self, id: SoundId) -> Vec<Frame> {
        self.0[&id].render(0.0, 0.0)
    }
}

pub fn music(place: MusicId) -> Piece {
    read_asset::<Score>(&format!("sound/{place:?}.music.ron"))
        .piece(read_asset("sound/instruments.ron"))
}

pub fn soundscape(place: MusicId) -> Piece {
    read_asset::<Soundscape>(&format!("sound/{place:?}.soundscape.ron")).piece()
}

fn frames_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}
