//! Seeded damage to sections, saves and settings. `editor/core/mutations.rs` has the maps.
//! docs/performance.md says how to try a million.

pub mod mutate;

use std::fs;

use crate::common::{MOVES, driver::*, mash};
use mutate::{Sample, try_many};
use rand::{RngExt, seq::IndexedRandom};
use twisted_tower::{
    Floor, Section,
    app::{Game, Host, Launch},
    base::Stream,
    content::{Id, Theme, built_in_section_files},
    dungeon::Library,
    motion::Input,
    proof::reachable_places,
    prove,
    sim::{Character, World},
    store::{Memory, PlayerFiles, Storage, decode_save, encode_save},
};

fn text_of(name: &str) -> String {
    fs::read_to_string(format!("tests/formats/{name}.ron")).unwrap()
}

fn holding(name: &str, bytes: &[u8]) -> PlayerFiles {
    let files = Memory::default();
    files.write(name, bytes).unwrap();
    PlayerFiles::on(files)
}

/// Proving and playing cost far more than reading, so only some of what is read goes on to them.
fn is_played(random: &mut Stream) -> bool {
    random.random_ratio(1, 20)
}

fn start_with(files: PlayerFiles) -> Game {
    let launch = Launch { library: Library::built_in().clone(), ..Launch::default() };
    Game::new(launch, Host { files, entropy: 1 })
}

#[test]
fn a_damaged_section_is_refused_with_a_cause_or_can_be_proved_and_played() {
    let built_in = built_in_section_files().into_iter().step_by(20);
    let mut texts = Vec::from_iter(built_in.map(|(_, it)| str::from_utf8(it).unwrap().to_owned()));
    texts.extend(vec![text_of("section-v1"); texts.len()]);
    texts.extend(vec![text_of("section-v2"); texts.len() / 2]);
    let samples = Vec::from_iter(texts.iter().map(|text| Sample::new(text)));
    let make = |random: &mut _| samples.choose(random).unwrap().mutated(random);
    let read = |bytes: &[u8]| {
        Section::read(bytes).inspect_err(|why| assert!(!why.to_string().is_empty())).ok()
    };
    try_many("sections", 2000, make, read, |section, random| {
        if !is_played(random) || prove(&section).is_err() {
            return;
        }
        let theme = Theme::all().iter().find(|it| it.kit.size().0 == section.terrain().width());
        let section = section.chosen(section.choices().choose(random).unwrap());
        let start = *reachable_places(&section).choose(random).unwrap();
        let floor = Floor::of_one(&section, theme.unwrap(), &1.into(), 12, start);
        let (mut world, mut input) =
            (World::new(floor, [Character::new(Id::first(), 12)]), Input::NONE);
        for _ in 0..120 {
            input = mash(input, &MOVES, random);
            world.step(&[input]);
        }
    });
}

/// Its town, island, climb and storm, as the game would save them.
fn parts_of(bytes: &[u8]) -> Vec<String> {
    let text = encode_save(&decode_save(bytes).unwrap().profile);
    text.split(": Part(checksum: ").skip(1).map(str::to_owned).collect()
}

#[test]
fn each_part_of_a_damaged_save_is_as_it_was_or_is_said_to_be_lost() {
    let mut texts = ["save-v1", "saves-v1/camp", "saves-v1/storm", "save-v2"].map(text_of).to_vec();
    // Saved again by this build, so that they have its snapshots.
    for name in ["saves-v1/guardian", "saves-v1/hollow", "saves-v1/won-island"] {
        texts.push(encode_save(&decode_save(text_of(name).as_bytes()).unwrap().profile));
    }
    let samples = Vec::from_iter(texts.iter().map(|text| Sample::new(text)));
    let wholes = Vec::from_iter(texts.iter().map(|text| parts_of(text.as_bytes())));
    let make = |random: &mut _| samples.choose(random).unwrap().mutated(random);
    let read = |bytes: &[u8]| Some((decode_save(bytes).ok()?.damaged, bytes.to_vec()));
    try_many("saves", 400, make, read, |(damaged, bytes), random| {
        let parts = parts_of(&bytes);
        let is_from = |whole: &Vec<String>| {
            let mut names = ["town", "island", "climb", "storm"].iter().enumerate();
            names.all(|(index, name)| damaged.contains(name) || parts[index] == whole[index])
        };
        assert!(wholes.iter().any(is_from), "it changed, and nothing said so");
        if is_played(random) {
            let mut game = start_with(holding("save.ron", &bytes));
            assert_eq!(words(&mut game).contains("is damaged"), !damaged.is_empty());
            tap(&mut game, "Enter Enter Enter");
            hold(&mut game, &["Right"], 10);
        }
    });
}

#[test]
fn damaged_settings_are_refused_or_leave_a_game_that_can_be_played() {
    let samples = ["settings-v1", "settings-v2"].map(|name| Sample::new(&text_of(name)));
    let make = |random: &mut _| samples.choose(random).unwrap().mutated(random);
    let read = |bytes: &[u8]| {
        let (settings, message) = holding("settings.ron", bytes).load_settings();
        (message.is_none() || settings != Default::default()).then(|| (settings, bytes.to_vec()))
    };
    try_many("settings", 1000, make, read, |(settings, bytes), random| {
        assert!((50..=100).contains(&settings.speed_percent) && settings.music_percent <= 100);
        assert!((25..=100).contains(&settings.damage_percent) && settings.effects_percent <= 100);
        if is_played(random) {
            let mut game = start_with(holding("settings.ron", &bytes));
            let starts = (0..8).any(|_| {
                tap(&mut game, "Enter");
                is_running(&mut game)
            });
            assert!(starts, "it stopped at {}", game.screen_name());
        }
    });
}
