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

use crate::content::table;
use scatter::Soundscape;
use score::Score;
use sound::Sound;

pub const SAMPLE_RATE: u32 = 22050;

/// Left and right, from -1 to 1.
pub type Frame = [f32; 2];

/// Every effect, by name.
pub fn effects() -> BTreeMap<String, Vec<Frame>> {
    let sounds: BTreeMap<String, Sound> = table("sound/effects.ron");
    sounds.into_iter().map(|(name, sound)| (name, sound.render(0.0, 0.0))).collect()
}

/// One turn of a seamless loop. Panics if there is no such piece.
pub fn music(name: &str) -> Vec<Frame> {
    table::<Score>(&format!("sound/{name}.music.ron")).render(&table("sound/instruments.ron"))
}

/// One turn of a seamless loop. Panics if there is no such soundscape.
pub fn soundscape(name: &str) -> Vec<Frame> {
    table::<Soundscape>(&format!("sound/{name}.soundscape.ron")).render()
}

fn frames_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}
