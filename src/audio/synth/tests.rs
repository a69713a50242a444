use std::ops::RangeInclusive;

use super::{
    mix::{Loop, peak_of},
    notes::{Note, Pattern},
    *,
};
use crate::content::{EnemyKind, MusicId, Row, music};

const PLACES: [MusicId; 3] = [music!("title"), music!("town"), music!("catacombs")];

fn check_levels(name: &str, frames: &[Frame], seconds: RangeInclusive<f32>, ceiling: f32) {
    let samples = frames.as_flattened();
    let (peak, mean) = (peak_of(samples), samples.iter().sum::<f32>() / samples.len() as f32);
    assert!(seconds.contains(&(frames.len() as f32 / SAMPLE_RATE as f32)), "{name}: length");
    assert!((0.03..ceiling).contains(&peak), "{name} peaks at {peak}");
    assert!(mean.abs() < 1e-4, "{name} has DC of {mean}");
}

fn check_loop(name: &str, frames: &[Frame]) {
    for second in frames.chunks_exact(frames_in(1.0)) {
        assert!(peak_of(second.as_flattened()) > 0.005, "{name} falls silent");
    }
    let step = |from: Frame, to: Frame| peak_of(&[to[0] - from[0], to[1] - from[1]]);
    let end = &frames[frames.len() - 200..];
    let usual = end.windows(2).map(|pair| step(pair[0], pair[1])).fold(0.0, f32::max);
    assert!(step(end[199], frames[0]) <= usual * 1.5, "{name} clicks at the seam");
}

#[test]
fn effects_are_short_and_start_and_end_in_silence() {
    for (id, frames) in effects() {
        let name = id.name();
        check_levels(name, &frames, 0.03..=3.0, 0.5);
        let ends = [frames[0], frames[frames.len() - 1]];
        assert!(peak_of(ends.as_flattened()) < 1e-4, "{name} clicks");
    }
}

#[test]
fn music_is_long_and_seamless() {
    for place in PLACES {
        let (name, frames) = (place.name(), music(place));
        check_levels(name, &frames, 64.0..=90.0, 0.4);
        check_loop(name, &frames);
    }
}

#[test]
fn a_guardians_music_is_about_as_long_as_its_fight_and_seamless() {
    for guardian in EnemyKind::rows().iter().flat_map(|kind| &kind.guardian) {
        let (name, frames) = (guardian.music.name(), music(guardian.music));
        check_levels(name, &frames, 40.0..=60.0, 0.4);
        check_loop(name, &frames);
        check_levels(name, &soundscape(guardian.music), 20.0..=30.0, 0.15);
    }
}

#[test]
fn soundscapes_are_quiet_and_seamless() {
    for place in PLACES {
        let (name, frames) = (place.name(), soundscape(place));
        check_levels(name, &frames, 20.0..=30.0, 0.15);
        check_loop(name, &frames);
    }
}

#[test]
fn the_same_data_gives_the_same_sound() {
    assert!(effects() == effects());
    assert!(soundscape(music!("catacombs")) == soundscape(music!("catacombs")));
}

#[test]
fn a_tail_wraps_round_to_the_start() {
    let mut mix = Loop::silent(1.0);
    mix.add(&vec![[1.0; 2]; frames_in(0.4)], 0.8, 1.0, 0.0);
    let frames = mix.finish(0.0, 1.0);
    assert_eq!([0.1, 0.5, 0.9].map(|at_s| frames[frames_in(at_s)][0]), [1.0, 0.0, 1.0]);
}

#[test]
fn note_text_is_read_and_its_bars_are_counted() {
    let note = |start_step, steps, semitones| Note { start_step, steps, semitones };
    let notes = Pattern::parse(". Bb4 | A3+C#5:2", 2).unwrap().notes;
    assert_eq!(notes, [note(1, 1, 1), note(2, 2, -12), note(2, 2, 4)]);
    for text in ["", "A4", "A4:3", "H4:2", "A4:two"] {
        assert!(Pattern::parse(text, 2).is_err(), "{text}");
    }
}
