//! A game that cannot save says so for as long as that lasts, and saves again when it can.

use std::fs;

use tempfile::TempDir;
use twisted_tower::{app::Game, store::decode_save};

use super::{SAMPLE, home_with, saved};
use crate::common::driver::*;

fn wait_for_a_retry(game: &mut Game) {
    hold(game, &[], 200);
}

#[test]
fn a_save_that_cannot_be_written_is_written_once_it_can() {
    let home = home_with(&[("save.ron", SAMPLE)]);
    let mut game = start(home.path(), None);
    fs::create_dir(home.path().join("save.v1.ron")).unwrap();
    game.profile().town.gold = 777;
    tap(&mut game, "Enter Down Down Down Down Down Enter F9");
    assert!(words(&mut game).contains("The game is not saving"));
    tap(&mut game, "Enter Down Down Enter M");
    wait_for_a_retry(&mut game);
    assert!(game.screen_name() == "Island" && words(&mut game).contains("Not saving"));
    fs::remove_dir(home.path().join("save.v1.ron")).unwrap();
    wait_for_a_retry(&mut game);
    assert!(!words(&mut game).contains("Not saving") && saved(home.path()).town.gold == 777);
}

#[test]
fn a_home_that_is_a_file_is_named_and_nothing_is_said_to_be_kept() {
    let folder = TempDir::new().unwrap();
    let home = folder.path().join("my-home");
    fs::write(&home, "").unwrap();
    let mut game = start(&home, Some("7"));
    let told = words(&mut game);
    assert!(told.replace(' ', "").contains("my-home") && !told.contains("kept"), "{told}");
    tap(&mut game, "Enter");
    assert!(is_running(&mut game) && words(&mut game).contains("Not saving"));
    fs::remove_file(&home).unwrap();
    wait_for_a_retry(&mut game);
    assert!(is_running(&mut game) && saved(&home).run.is_some());
}

/// The first copy has gained gold and gone, and the second has found that out.
fn after_the_first_copy(home: &TempDir, play: fn(&mut Game)) -> Game {
    let (mut first, mut second) = (start(home.path(), None), start(home.path(), None));
    tap(&mut second, "Enter");
    play(&mut second);
    wait_for_a_retry(&mut second);
    assert!(words(&mut second).contains("Not saving"));
    first.profile().town.gold = 111;
    first.close();
    drop(first);
    wait_for_a_retry(&mut second);
    second
}

#[test]
fn a_second_copy_that_has_not_played_takes_over_the_save() {
    let home = home_with(&[("save.ron", SAMPLE)]);
    let mut game = after_the_first_copy(&home, |_| {});
    assert!(game.profile().town.gold == 111 && game.profile().run.is_some());
    game.profile().town.gold = 112;
    game.close();
    assert_eq!(saved(home.path()).town.gold, 112);
}

#[test]
fn one_that_has_played_asks_which_to_go_on_with_and_keeps_the_other() {
    for (answer, gold, kept_gold) in [("Enter", 111, 222), ("Escape Down Enter", 222, 111)] {
        let home = home_with(&[("save.ron", SAMPLE)]);
        let mut game = after_the_first_copy(&home, |game| game.profile().town.gold = 222);
        assert_eq!(saved(home.path()).town.gold, 111);
        tap(&mut game, answer);
        let kept = decode_save(&fs::read(home.path().join("save.kept-1.ron")).unwrap()).unwrap();
        assert_eq!((saved(home.path()).town.gold, kept.profile.town.gold), (gold, kept_gold));
        assert!(!words(&mut game).contains("Not saving"));
    }
}

#[test]
fn a_second_copy_asks_before_it_quits_only_if_it_has_played() {
    let home = TempDir::new().unwrap();
    let _first = start(home.path(), None);
    for (keys, closes) in [("Enter", true), ("Enter Enter Enter", false)] {
        let mut second = start(home.path(), None);
        tap(&mut second, keys);
        second.close();
        assert_eq!(second.is_closed(), closes);
    }
}
