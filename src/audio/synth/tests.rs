use std::ops::{Range, RangeInclusive};

use super::{
    mix::peak_of,
    notes::{Note, Pattern},
    piece::{Strike, Voice},
    *,
};
use crate::content::{EnemyKind, MusicId, Row, music};

fn is_a_guardians(place: MusicId) -> bool {
    EnemyKind::rows().iter().flat_map(|kind| &kind.guardian).any(|it| it.music == place)
}

fn check_levels(name: &str, frames: &[Frame], seconds: RangeInclusive<f32>, peaks: Range<f32>) {
    let samples = frames.as_flattened();
    let (peak, mean) = (peak_of(samples), samples.iter().sum::<f32>() / samples.len() as f32);
    assert!(seconds.contains(&(frames.len() as f32 / SAMPLE_RATE as f32)), "{name}: length");
    assert!(peaks.contains(&peak), "{name} peaks at {peak}");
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
    let effects = Effects::read();
    for id in SoundId::all() {
        let (name, frames) = (id.name(), effects.render(id));
        check_levels(name, &frames, 0.03..=3.0, 0.03..0.5);
        let ends = [frames[0], frames[frames.len() - 1]];
        assert!(peak_of(ends.as_flattened()) < 1e-4, "{name} clicks");
    }
}

#[test]
fn music_is_level_seamless_and_long_or_about_as_long_as_its_fight() {
    for place in MusicId::all() {
        let (name, frames) = (place.name(), music(place).one_turn());
        let seconds = if is_a_guardians(place) { 40.0..=60.0 } else { 64.0..=90.0 };
        check_levels(name, &frames, seconds, 0.32..0.4);
        check_loop(name, &frames);
    }
}

#[test]
fn soundscapes_are_quiet_and_seamless() {
    for place in MusicId::all() {
        let (name, frames) = (place.name(), soundscape(place).one_turn());
        check_levels(name, &frames, 20.0..=30.0, 0.05..0.15);
        check_loop(name, &frames);
    }
}

#[test]
fn the_same_data_gives_the_same_sound() {
    let effects = Effects::read();
    assert!(SoundId::all().all(|id| effects.render(id) == effects.render(id)));
    let drips = || soundscape(music!("catacombs")).one_turn();
    assert!(drips() == drips());
}

#[test]
fn a_streamed_piece_is_its_loop_from_the_second_turn_on() {
    for piece in [|| music(music!("king")), || soundscape(music!("ocean"))] {
        let turn = piece().one_turn();
        let streamed = piece().blocks().flatten().skip(turn.len());
        let gaps = streamed.zip(&turn).flat_map(|(a, b)| [a[0] - b[0], a[1] - b[1]]);
        let gap = peak_of(&Vec::from_iter(gaps));
        assert!(gap < 1e-4, "{gap}");
    }
}

#[test]
fn a_tail_wraps_round_to_the_start() {
    let voice = Voice { sound: 0, semitones: 0.0, note_s: 0.0 };
    let turn = Piece {
        length_s: 1.0,
        reverb: 0.0,
        gain: 1.0,
        sounds: vec![ron::from_str("(peak: 1, layers: [(hold_s: 0.4, fade_s: 0.01)])").unwrap()],
        strikes: vec![Strike { voice, at_s: 0.8, level: 1.0, pan: 0.0 }],
    }
    .one_turn();
    let is_loud = |at_s| peak_of(turn[frames_in(at_s)..][..100].as_flattened()) > 0.9;
    assert_eq!([0.1, 0.5, 0.9].map(is_loud), [true, false, true]);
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
