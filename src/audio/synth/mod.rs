//! Effects, music and soundscapes, synthesised from the tables in `assets/sound/`.

mod layer;
mod mix;
mod notes;
mod scatter;
mod score;
mod sound;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use scatter::Soundscape;
use score::Score;
use sound::Sound;

use crate::content::{MusicId, SoundId, read_asset};

pub const SAMPLE_RATE: u32 = 22050;

/// Left and right, from -1 to 1.
pub type Frame = [f32; 2];

/// Every effect.
pub fn effects() -> BTreeMap<SoundId, Vec<Frame>> {
    let sounds: BTreeMap<SoundId, Sound> = read_asset("sound/effects.ron");
    sounds.into_iter().map(|(id, sound)| (id, sound.render(0.0, 0.0))).collect()
}

/// One turn of a seamless loop.
pub fn music(place: MusicId) -> Vec<Frame> {
    read_asset::<Score>(&format!("sound/{place:?}.music.ron"))
        .render(&read_asset("sound/instruments.ron"))
}

/// One turn of a seamless loop.
pub fn soundscape(place: MusicId) -> Vec<Frame> {
    read_asset::<Soundscape>(&format!("sound/{place:?}.soundscape.ron")).render()
}

fn frames_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}
