//! Saves that another thread writes, as the game's are.

use std::fs;

use tempfile::TempDir;
use twisted_tower::{app::Game, store::PlayerFiles};

use super::saved;
use crate::common::driver::*;

fn climbing(home: &TempDir) -> Game {
    let mut game = start_on(PlayerFiles::in_background_at(home.path()), Some("7"));
    hold(&mut game, &[], 30);
    game
}

fn fall(game: &mut Game) {
    stage(game).first_player_mut().character.hp = 1;
    stage(game).disturb();
    add_rattler(stage(game));
    let is_dead = |_| {
        hold(game, &[], 1);
        game.world().unwrap().outcome().is_some()
    };
    assert!((0..600).any(is_dead));
}

#[test]
fn a_death_is_written_though_the_game_ends_at_once() {
    let home = TempDir::new().unwrap();
    let mut game = climbing(&home);
    fall(&mut game);
    drop(game);
    let profile = saved(home.path());
    assert!(profile.run.is_none() && profile.records.climbs == 1);
}

#[test]
fn a_late_fault_is_told_and_the_climb_is_entered_with_its_replay_once_it_can_be() {
    let home = TempDir::new().unwrap();
    let mut game = climbing(&home);
    fs::write(home.path().join("history"), "").unwrap();
    fall(&mut game);
    let is_told = |_| {
        std::thread::sleep(FRAME);
        words(&mut game).contains("The game is not saving")
    };
    assert!((0..600).any(is_told));
    fs::remove_file(home.path().join("history")).unwrap();
    hold(&mut game, &[], 200);
    assert!(!words(&mut game).contains("Not saving"));
    drop(game);
    let mut files = PlayerFiles::at(home.path());
    files.open();
    let [entry] = files.history.entries() else { panic!("there is one climb") };
    assert!(files.replay(entry.id).is_ok());
}
