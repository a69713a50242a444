//! The history's file, and which replays it keeps.

use std::{fs, path::Path};

use twisted_tower::{
    campaign::{Profile, replay::PastClimb},
    store::{PlayerFiles, REPLAYS_KEPT},
};

use super::{SHORT, put};

fn opened(home: &Path) -> PlayerFiles {
    let mut files = PlayerFiles::at(home);
    files.open();
    files
}

fn add(files: &mut PlayerFiles, number: u32, spared: Option<u32>) -> u32 {
    let climb = PastClimb { seed: number.to_string(), ..SHORT.climb.clone() };
    files.history.add(climb, Some(number), 0, Some(number.to_string().into()), spared)
}

fn numbers(files: &PlayerFiles) -> Vec<u32> {
    files.history.entries().iter().flat_map(|entry| entry.number).collect()
}

#[test]
fn old_replays_are_thinned_but_never_one_that_is_marked_or_being_raced() {
    let home = tempfile::tempdir().unwrap();
    let mut files = opened(home.path());
    let [marked, raced, plain] = [1, 2, 3].map(|number| add(&mut files, number, None));
    files.history.mark(marked, true);
    for number in 4..=50 {
        add(&mut files, number, Some(raced));
        files.save(&Profile::default()).unwrap();
    }
    drop(files);
    let files = opened(home.path());
    let kept = files.history.entries().iter().filter(|it| it.has_replay).flat_map(|it| it.number);
    assert!(kept.eq([1, 2].into_iter().chain(51 - REPLAYS_KEPT as u32..=50)));
    assert_eq!((numbers(&files).len(), files.replay(marked).unwrap()), (50, b"1".into()));
    assert!(files.replay(plain).is_err());
    assert_eq!(fs::read_dir(home.path().join("history")).unwrap().count(), REPLAYS_KEPT + 3);
}

#[test]
fn a_damaged_line_costs_one_climb_and_is_kept() {
    let (home, sample) =
        (tempfile::tempdir().unwrap(), include_str!("../formats/history-v1.jsonl"));
    let path = put(
        home.path(),
        "history/climbs.jsonl",
        format!("\u{feff}{{\"id\": 7, \"nu\n\n{sample}").replace('\n', "\r\n"),
    );
    let mut files = opened(home.path());
    add(&mut files, 9, None);
    files.save(&Profile::default()).unwrap();
    assert_eq!((numbers(&files), files.history.count_unread()), (vec![1, 2, 9], 1));
    assert!(fs::read_to_string(path).unwrap().starts_with(&format!("{{\"id\": 7, \"nu\n{sample}")));
}

#[test]
fn climbs_of_a_second_copy_follow_those_of_the_first_once_it_has_closed() {
    let home = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (opened(home.path()), opened(home.path()));
    let later = add(&mut second, 2, None);
    add(&mut first, 1, None);
    first.save(&Profile::default()).unwrap();
    drop(first);
    second.reopen().unwrap();
    second.save(&Profile::default()).unwrap();
    drop(second);
    let files = opened(home.path());
    assert_eq!((numbers(&files), files.replay(later).unwrap()), (vec![1, 2], b"2".into()));
}

#[test]
fn a_climb_that_is_ended_again_after_a_kill_is_listed_once() {
    let mut files = PlayerFiles::default();
    let [first, again] = [1, 2].map(|ticks| {
        files.history.add(
            PastClimb { ticks, ..SHORT.climb.clone() },
            Some(1),
            0,
            Some(vec![ticks as u8]),
            None,
        )
    });
    assert_eq!(
        (numbers(&files), files.replay(again).unwrap(), files.replay(first).is_err()),
        (vec![1], vec![2], true)
    );
}

#[test]
fn a_history_that_cannot_be_written_does_not_stop_the_save() {
    let home = tempfile::tempdir().unwrap();
    let mut files = opened(home.path());
    let (id, obstacle) = (add(&mut files, 1, None), put(home.path(), "history", ""));
    assert!(files.save(&Profile::default()).is_err() && home.path().join("save.ron").exists());
    fs::remove_file(obstacle).unwrap();
    files.save(&Profile::default()).unwrap();
    drop(files);
    assert_eq!(opened(home.path()).replay(id).unwrap(), b"1");
}
