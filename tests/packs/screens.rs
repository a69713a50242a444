//! Packs and rooms that are handed to the game as it runs.

use std::path::{Path, PathBuf};

use tempfile::TempDir;
use twisted_tower::{
    Floor, Section, Seed,
    app::{Game, Host, Launch, Wanted},
    content::{Theme, built_in_section_files, share_code},
    dungeon::{FeatureKind, FloorKind, Library},
    input::Devices,
    store::{Collection, Memory, PlayerFiles, SectionFile, files},
};

use super::{TRAP, put, room, usual_zip};
use crate::common::driver::*;

fn launch() -> Launch {
    Launch { library: Library::built_in().clone(), ..Launch::default() }
}

fn started(home: &Path, seed: Option<Seed>) -> Game {
    let launch = Launch { collection: Collection::at(home.to_owned()), seed, ..launch() };
    Game::new(launch, Host { files: PlayerFiles::at(home), entropy: 1 })
}

fn drop_on(game: &mut Game, path: PathBuf) {
    frame(game, Devices { dropped: vec![path], ..Devices::default() }, FRAME);
}

fn paste(game: &mut Game, text: &str) {
    frame(game, Devices { typed: text.to_owned(), ..Devices::default() }, FRAME);
}

/// The words on the screen, once the proofs that they wait for are done.
fn words_with(game: &mut Game, wanted: &str) -> String {
    let mut frames = (0..20_000).map(|_| words(game)).inspect(|_| std::thread::yield_now());
    frames.find(|words| words.contains(wanted)).unwrap_or_else(|| panic!("no {wanted}"))
}

fn terrain_of(home: &Path, seed: Seed) -> Vec<String> {
    started(home, Some(seed)).world().unwrap().terrain().glyphs().lines()
}

/// A home that has only the packs of this one, and so no climb in progress.
fn packs_of(home: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for path in files::within(&home.join("packs")) {
        put(
            &copy.path().join("packs"),
            path.file_name().unwrap().to_str().unwrap(),
            std::fs::read(&path).unwrap(),
        );
    }
    copy
}

#[test]
fn a_dropped_pack_is_kept_credited_and_used_but_not_in_todays_tower() {
    let [home, elsewhere, plain] = [(); 3].map(|()| TempDir::new().unwrap());
    let mut game = started(home.path(), None);
    drop_on(&mut game, put(elsewhere.path(), "Friends.zip", usual_zip()));
    let page = words_with(&mut game, "2 rooms, by Ada and Bo");
    assert!(page.contains("Friends On") && page.contains("1 more left out. 1. pit.ron"), "{page}");
    let floor = |home: &TempDir, seed: Seed| terrain_of(packs_of(home.path()).path(), seed);
    assert_ne!(floor(&home, 7.into()), floor(&plain, 7.into()));
    assert_eq!(floor(&home, Seed::of_day(20_000)), floor(&plain, Seed::of_day(20_000)));
    tap(&mut game, "Enter");
    assert!(words(&mut game).contains("Friends Off"));
    assert_eq!(floor(&home, 7.into()), floor(&plain, 7.into()));
    tap(&mut game, "Q Down Enter");
    assert!(
        !words(&mut game).contains("Friends") && !home.path().join("packs/Friends.zip").exists()
    );
    assert!(elsewhere.path().join("Friends.zip").exists());
}

#[test]
fn the_door_leads_to_the_packs_and_a_folder_that_is_chosen_is_in_the_next_climb() {
    let [home, elsewhere, plain] = [(); 3].map(|()| TempDir::new().unwrap());
    let mut game = started(home.path(), None);
    tap(&mut game, "Enter Down Down Enter Down Enter");
    assert_eq!((game.screen_name(), game.wanted), ("Packs", Some(Wanted::Folder)));
    put(elsewhere.path(), "Deep/halls/a.ron", room("Ours", "<b>\"Ada\"</b>/\n.."));
    for _ in 0..2 {
        drop_on(&mut game, elsewhere.path().join("Deep"));
    }
    words_with(&mut game, "1 room, by <b>\"Ada\"</b>/ ..");
    tap(&mut game, "Escape");
    assert!(words(&mut game).contains("Packs Deep"));
    tap(&mut game, "Down Down Enter");
    paste(&mut game, "7");
    tap(&mut game, "Enter Enter");
    let climbed = game.world().unwrap().terrain().glyphs().lines();
    assert_ne!(climbed, terrain_of(plain.path(), 7.into()));
    assert_eq!(climbed, terrain_of(packs_of(home.path()).path(), 7.into()));
    assert_eq!(files::below(&home.path().join("packs"), |it| files::ends_in(it, "zip")).len(), 1);
}

#[test]
fn a_pasted_room_is_proved_played_and_kept_and_the_climb_waits_for_it() {
    let home = TempDir::new().unwrap();
    let mut game = started(home.path(), Some(7.into()));
    hold(&mut game, &[], 30);
    let (tick, code) =
        (game.world().unwrap().tick(), share_code::encode(room("../../Ours", "Ada").as_bytes()));
    for (text, said) in
        [(&code[..50], "cut short"), (&share_code::encode(TRAP.as_bytes()), "not sound")]
    {
        paste(&mut game, text);
        let page = words(&mut game);
        assert!(page.contains(said) && !page.contains("Play it"), "{page}");
        tap(&mut game, "Enter");
    }
    paste(&mut game, &code);
    assert!(words(&mut game).contains("../../Ours by Ada"));
    tap(&mut game, "Enter");
    let before = game.world().unwrap().first_player().tile();
    hold(&mut game, &["Right"], 20);
    assert!(
        game.screen_name() == "Room" && game.world().unwrap().first_player().tile().x > before.x
    );
    tap(&mut game, "Escape Down Enter");
    assert!(words(&mut game).contains("among your own rooms"));
    assert_eq!(game.world().unwrap().tick(), tick);
    assert_eq!(
        files::below(home.path(), |it| it.to_string_lossy().contains("Ours")),
        [home.path().join("sections/Ours.ron")]
    );
}

#[test]
fn what_cannot_be_used_is_named_with_its_cause_and_nothing_is_kept() {
    let [home, elsewhere] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut game = started(home.path(), None);
    for (name, said) in [
        ("a.zip", "damaged"),
        ("a.png", "takes a zip"),
        ("a.txt", "no share code"),
        ("a.ron", "no room"),
    ] {
        drop_on(&mut game, put(elsewhere.path(), name, "junk"));
        assert!(words(&mut game).contains(said), "{name}");
        tap(&mut game, "Enter");
    }
    assert!(game.screen_name() == "Title" && !home.path().join("packs").exists());
}

#[test]
fn the_title_says_which_of_the_players_own_rooms_are_left_out_and_the_packs_say_why() {
    let home = TempDir::new().unwrap();
    put(home.path(), "sections/trap.ron", TRAP);
    let mut game = started(home.path(), None);
    assert_eq!(game.screen_name(), "Title");
    words_with(&mut game, "trap.ron");
    tap(&mut game, "Enter Enter Down Down Enter");
    let cause =
        twisted_tower::prove(&Section::read(TRAP).unwrap()).unwrap_err().problems()[0].to_string();
    words_with(&mut game, &cause[..12]);
}

#[test]
fn any_built_in_section_can_be_played_alone() {
    for (path, bytes) in built_in_section_files()
        .into_iter()
        .enumerate()
        .filter(|(number, _)| *number < 9 || number % 8 == 0)
        .map(|it| it.1)
    {
        let mut game =
            Game::new(Launch { room: Section::read(bytes).ok(), ..launch() }, Host::default());
        hold(&mut game, &[], 2);
        let world = game.world().unwrap();
        assert!(
            game.screen_name() == "Room" && world.terrain().is_firm(world.first_player().tile()),
            "{path:?}"
        );
    }
}

#[test]
fn a_chest_that_spawns_names_is_always_one_and_a_packs_camp_comes_first() {
    let text = room("Ours", "");
    let (at, _) = Section::read(&text)
        .unwrap()
        .glyphs()
        .iter()
        .find(|(_, it)| **it == '$')
        .map(|(at, it)| (at, *it))
        .unwrap();
    let named = text.replace("rows:", &format!("spawns: [(at: ({}, {}))], rows:", at.x, at.y));
    let chests = |text: &str| {
        let (section, theme) = (Section::read(text).unwrap(), Theme::first());
        let floors = (0..20u64).map(|seed| Floor::of_one(&section, theme, &seed.into(), 1, at));
        floors
            .filter(|floor| {
                floor.features().iter().any(|it| it.kind == FeatureKind::Chest { is_secret: false })
            })
            .count()
    };
    assert!(chests(&text) < 15 && chests(&named) == 20);
    let mut library = Library::built_in().clone();
    library.add_from_pack(
        Section::read(text.replace("rows:", "role: Camp, weight: 1, rows:")).unwrap(),
        true,
    );
    for seed in 0..10u64 {
        let floor =
            Floor::build_as(FloorKind::Camp, &library, &seed.into(), 3, Theme::first()).unwrap();
        assert_eq!(floor.rooms()[0].section().name(), "Ours");
    }
}

#[test]
fn a_game_with_no_built_in_sections_outlasts_its_pack_being_turned_off() {
    let (mut collection, files) = (Collection::default(), built_in_section_files().into_iter());
    collection.add_pack(
        "all".into(),
        files.take(1).map(|(path, it)| SectionFile::holding(path, it.into())).collect(),
    );
    let mut game = Game::new(
        Launch { collection, ..Launch::default() },
        Host { files: PlayerFiles::on(Memory::default()), entropy: 1 },
    );
    tap(&mut game, "Enter Down Down Enter Enter Escape Up Up Enter");
    assert_eq!(game.screen_name(), "Climb");
}

#[test]
fn a_room_that_is_played_alone_says_when_it_has_been_crossed() {
    let no_wall = include_str!("../rooms/parts/wheel.ron").replace(".#.", "...");
    let room = twisted_tower::Section::read(no_wall).ok();
    let launch = twisted_tower::app::Launch {
        library: twisted_tower::dungeon::Library::built_in().clone(),
        room,
        ..Default::default()
    };
    let mut game = Game::new(launch, Default::default());
    hold(&mut game, &["Left"], 60);
    assert!(!words(&mut game).contains("Crossed"));
    hold(&mut game, &["Right"], 300);
    assert!(words(&mut game).contains("Crossed in 0:0"));
}
