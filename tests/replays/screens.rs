//! The book's chapter of climbs, watching, and racing.

use std::{fs, path::Path};

use twisted_tower::{
    app::{Game, Host, Launch},
    base::{Px, clock_time},
    campaign::replay::End,
    dungeon::Library,
    input::Devices,
    sim::{PlayerId, Source},
    store::decode_replay,
};

use super::{SAMPLE, SHORT, of_other_rules, put, short_file};
use crate::common::driver::*;

/// As `twisted-tower replay` starts.
pub fn watching(file: Vec<u8>) -> Game {
    let launch =
        Launch { library: Library::built_in().clone(), replay: Some(file), ..Launch::default() };
    let mut game = Game::new(launch, Host::default());
    hold(&mut game, &[], 1);
    game
}

pub fn drop_file(game: &mut Game, path: &Path) {
    frame(game, Devices { dropped: vec![path.to_owned()], ..Devices::default() }, FRAME);
}

fn open_book(game: &mut Game) {
    while !words(game).contains("Read the book") {
        hold(game, &["Left"], 1);
    }
    tap(game, "E");
}

fn give_up(game: &mut Game) {
    tap(game, "Escape Down Down Down Down Enter Down Enter Enter");
}

fn says(game: &mut Game, wanted: &str) -> bool {
    words(game).contains(wanted)
}

#[test]
fn a_climb_played_through_a_quit_and_an_assist_is_in_the_book_and_its_file_verifies() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), Some("7"));
    hold(&mut game, &["Right", "X"], 70);
    game.close();
    drop(game);
    let mut game = start(home.path(), None);
    game.settings_mut().speed_percent = 70;
    tap(&mut game, "Enter Enter");
    hold(&mut game, &["Left", "Space"], 100);
    give_up(&mut game);
    open_book(&mut game);
    assert!(says(&mut game, "Climbs 1 Won 0, or 0%"), "{}", words(&mut game));
    tap(&mut game, "Down Down");
    assert!(
        ["Given up on floor 1", "Seed 7", "Assists 70% speed"].iter().all(|it| says(&mut game, it))
    );
    tap(&mut game, "Enter Down Down Enter Enter Down Down Down Enter");
    let file = fs::read(home.path().join("downloads/Twisted Tower 7 floor 1.replay")).unwrap();
    let replay = decode_replay(&file).unwrap();
    assert!(replay.verify().is_ok() && replay.climb.ticks > 130);
    drop(game);
    let game = start(home.path(), None);
    let [entry] = game.history().entries() else { panic!("there is one") };
    assert_eq!((&entry.climb, entry.is_marked, entry.day), (&replay.climb, true, 20_000));
}

#[test]
fn a_death_is_entered_with_its_cause_and_can_be_watched_from_the_summary() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), Some("7"));
    let world = stage(&mut game);
    let foe = world.enemies().all().next().unwrap().clone();
    world.first_player_mut().character.hp = 1;
    world.put_hero(foe.feet.feet_tile());
    world.disturb();
    while game.screen_name() == "Climb" {
        hold(&mut game, &[], 1);
    }
    let Some(Source::Enemy(killer)) = game.world().unwrap().seen_by(PlayerId::FIRST).hero.felled_by
    else {
        panic!("a foe slew the hero")
    };
    assert_eq!(game.history().entries()[0].climb.end, End::Fell(killer.name.clone()));
    tap(&mut game, "E");
    assert_eq!(game.screen_name(), "Replay");
    tap(&mut game, "Escape");
    assert_eq!(game.screen_name(), "Summary");
}

#[test]
fn a_replay_pauses_speeds_up_and_jumps_under_these_rules_or_others() {
    for (file, is_other) in [(short_file(), false), (of_other_rules(short_file()), true)] {
        let mut game = watching(file);
        let clock_shows = |game: &mut Game, ticks: u32| {
            says(game, &format!("{} {}", clock_time(ticks), clock_time(SHORT.climb.ticks)))
        };
        assert_eq!(
            (says(&mut game, "From other rules"), says(&mut game, "Assists: invincible")),
            (is_other, true)
        );
        tap(&mut game, "Enter Right Right");
        hold(&mut game, &[], 200);
        assert!(clock_shows(&mut game, SHORT.split(2).unwrap()), "{}", words(&mut game));
        tap(&mut game, "Left E");
        assert!(clock_shows(&mut game, SHORT.split(1).unwrap() + 600));
        click(&mut game, Px::new(43, 212));
        tap(&mut game, "Up Up Enter");
        hold(&mut game, &[], 150);
        assert!(clock_shows(&mut game, 600));
        tap(&mut game, "Up");
        hold(&mut game, &[], SHORT.climb.ticks / 8);
        assert!(says(&mut game, "Given up on floor 3") && says(&mut game, "Again"));
    }
    assert_eq!(watching(fs::read(SAMPLE).unwrap()).screen_name(), "Replay");
}

#[test]
fn a_friends_file_is_raced_through_a_quit_with_splits_and_is_no_climb_of_ones_own() {
    let home = tempfile::tempdir().unwrap();
    let (mut game, file) = (start(home.path(), None), put(home.path(), "from Zoë", short_file()));
    drop_file(&mut game, &file);
    drop_file(&mut game, &file);
    assert_eq!((game.screen_name(), game.history().entries().len()), ("Replay", 1));
    hold(&mut game, &[], 60);
    tap(&mut game, "M Enter");
    hold(&mut game, &[], 130);
    game.close();
    drop(game);
    let mut game = start(home.path(), None);
    tap(&mut game, "Enter Enter");
    assert_eq!(game.world().unwrap().level().seed, SHORT.seed());
    assert!(says(&mut game, &format!("0:02 / {}", clock_time(SHORT.split(1).unwrap()))));
    stage(&mut game).leave();
    let lead = clock_time(SHORT.split(1).unwrap() - game.run().unwrap().tally().ticks);
    hold(&mut game, &[], 90);
    tap(&mut game, "Enter");
    assert!(says(&mut game, &format!("-{lead}")), "{}", words(&mut game));
    give_up(&mut game);
    open_book(&mut game);
    assert!(
        says(&mut game, "2 listed Your own climbs Climbs 1 ") && game.profile().rival.is_none()
    );
}

#[test]
fn a_damaged_file_that_is_dropped_says_so() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), None);
    drop_file(&mut game, &put(home.path(), "cut.replay", &short_file()[..500]));
    assert!(
        says(&mut game, "cut.replay cannot be used: it is damaged")
            && game.history().entries().is_empty()
    );
}
