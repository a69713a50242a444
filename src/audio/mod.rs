//! Sound: the synthesiser, the cue for each event, and the speakers.

#[cfg(target_family = "wasm")]
pub mod browser;
mod cues;
#[cfg(feature = "sound")]
mod mixer;
#[cfg(feature = "sound")]
pub mod speaker;
pub mod synth;

pub use cues::{Audio, cue_for};
