//! A stretch of the pilot's play, by which two builds can be shown to follow the same rules.

use std::fmt::Write;

use crate::{
    base::{Seed, hash_text},
    campaign::{Profile, Run, Step, Town},
    content::Theme,
    dungeon::{BuildError, Library},
    pilot::{PlayStyle, choose_way, play_floor},
    store::encode_save,
};

/// As far as the first guardian.
const FLOORS: u32 = 4;

/// A line for each floor, with a digest of every tick's events and of the save at its end.
pub fn sample_play(seed: &Seed) -> Result<String, BuildError> {
    let library = Library::built_in();
    let mut run = Run::new(library, seed, 1, Theme::first(), [Town::default().outfit(1)])?;
    let mut lines = String::new();
    for depth in 1..=FLOORS {
        let mut story = String::new();
        let has_left = play_floor(&mut run, PlayStyle::HUMAN, |world| {
            let (feet, events) = (world.first_player().body.feet, Vec::from_iter(world.events()));
            let _ = write!(story, "{feet:?}{events:?}");
        });
        story += &encode_save(&Profile { run: Some(run.clone()), ..Profile::default() });
        let (ticks, kills, digest) = (run.tally().ticks, run.tally().kills, hash_text(&story));
        let _ =
            writeln!(lines, "floor {depth}: {ticks} ticks, {kills} slain, digest {digest:016x}");
        if !has_left {
            break;
        }
        run.apply(Step::Ascend(choose_way(&run)), library)?;
    }
    Ok(lines)
}

/// For `web/test.mjs`. The text ends in a zero, and is never freed.
#[cfg(target_family = "wasm")]
#[unsafe(export_name = "sample_play")]
extern "C" fn sample_play_for_page(seed: u32) -> *const u8 {
    let lines = sample_play(&u64::from(seed).into()).unwrap_or_else(|why| why.to_string());
    (lines + "\0").leak().as_ptr()
}

/// For `web/test.mjs`: whether the replay that was last dropped on the page verifies.
#[cfg(target_family = "wasm")]
#[unsafe(export_name = "verify_dropped")]
extern "C" fn verify_dropped_for_page() -> bool {
    use crate::store::{decode_replay, files, replay_bytes};
    let dropped = files::below("dropped".as_ref(), |_| true);
    let replay = dropped.first().and_then(|path| decode_replay(&replay_bytes(path).ok()?).ok());
    replay.is_some_and(|replay| replay.verify().is_ok())
}
