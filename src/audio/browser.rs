//! Sound in a web page. `web/sound.js` and `web/synth.js` are the other half.

use super::{Audio, synth};
use crate::content::{MusicId, SoundId};

// SAFETY, for each call below: the page only reads the slices that it is given.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn sound_cue(name: *const u8, length: usize);
    fn sound_place(name: *const u8, length: usize, music_percent: u32, effects_percent: u32);
    fn sound_rendered(
        name: *const u8,
        length: usize,
        frames: *const synth::Frame,
        count: usize,
        rate: u32,
    );
}

pub struct Speaker;

impl Speaker {
    pub fn start() -> Option<Speaker> {
        Some(Speaker)
    }

    pub fn play(&mut self, Audio { cues, place, music_percent, effects_percent }: &Audio) {
        let place = place.name();
        unsafe { sound_place(place.as_ptr(), place.len(), *music_percent, *effects_percent) };
        cues.iter()
            .map(|cue| cue.name())
            .for_each(|cue| unsafe { sound_cue(cue.as_ptr(), cue.len()) });
    }
}

// These two run in a worker's own copy of the program, since synthesis would stall the page.

#[unsafe(no_mangle)]
extern "C" fn render_effects() {
    let effects = synth::Effects::read();
    SoundId::all().for_each(|id| deliver(id.name(), &effects.render(id)));
}

/// # Safety
/// `name` is `length` bytes from miniquad's `allocate_vec_u8`.
#[unsafe(no_mangle)]
unsafe extern "C" fn render_place(name: *mut u8, length: usize) {
    let bytes = unsafe { Vec::from_raw_parts(name, length, length) };
    let Some(place) = MusicId::find(&String::from_utf8_lossy(&bytes)) else { return };
    deliver(&format!("{place:?}/music"), &synth::music(place).one_turn());
    deliver(&format!("{place:?}/soundscape"), &synth::soundscape(place).one_turn());
}

fn deliver(name: &str, frames: &[synth::Frame]) {
    unsafe {
        sound_rendered(name.as_ptr(), name.len(), frames.as_ptr(), frames.len(), synth::SAMPLE_RATE)
    }
}
