//! Saves that survive: kills, full disks, damage, other versions and other copies of the game.

mod background;
mod migration;
mod not_saving;
mod parts;

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use crate::common::{MOVES, driver::*, mash};
use rand::{RngExt, seq::IndexedRandom};
use tempfile::TempDir;
use twisted_tower::{
    Seed,
    campaign::{Profile, Run, Step},
    content::{Id, Theme},
    dungeon::Library,
    input::{Control, Devices},
    motion::{Action, Input},
    sim::PropKind,
    store::{PlayerFiles, SaveFault, decode_save, encode_save},
};

const SAMPLE: &str = include_str!("../formats/save-v1.ron");
const ISLAND_SAMPLE: &str = include_str!("../formats/save-v1-island.ron");

fn sample() -> Profile {
    decode_save(SAMPLE.as_bytes()).unwrap().profile
}

fn saved(home: &Path) -> Profile {
    PlayerFiles::at(home).peek().unwrap().unwrap().unwrap().profile
}

fn home_with(files: &[(&str, &str)]) -> TempDir {
    let home = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(home.path().join(name), text).unwrap());
    home
}

#[test]
fn the_samples_of_version_1_load_whole() {
    for text in [SAMPLE.to_owned(), format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))] {
        let Profile { bag, town, records, run, .. } = decode_save(text.as_bytes()).unwrap().profile;
        let mut run = run.unwrap();
        assert_eq!(
            (bag.count(Id::find("bone").unwrap()), town.runes.len(), records.climbs),
            (96, 1, 1)
        );
        assert_eq!(
            (run.world().level().seed.clone(), run.world().level().depth),
            (Seed::from(u64::MAX), 3)
        );
        assert!(!run.world().finds().is_empty() && run.world().enemies().all().count() > 10);
        (0..600).for_each(|_| {
            run.apply(Step::alone(Input::toward(1, 0)), Library::built_in()).unwrap()
        });
    }
    let home = home_with(&[("settings.ron", include_str!("../formats/settings-v1.ron"))]);
    let (settings, complaint) = PlayerFiles::at(home.path()).load_settings();
    assert_eq!((complaint, settings.speed_percent, settings.shake), (None, 70, false));
    assert_eq!(
        settings.bindings.buttons(Control::Play(Action::Jump)),
        named(&["F", "Z", "PadSouth"])
    );
}

#[test]
fn the_sample_of_settings_in_format_2_loads_whole() {
    let home = home_with(&[("settings.ron", include_str!("../formats/settings-v2.ron"))]);
    let (settings, complaint) = PlayerFiles::at(home.path()).load_settings();
    assert_eq!((complaint, settings.speed_percent, settings.shake), (None, 70, false));
    assert_eq!(settings.bindings.buttons(Control::Map), named(&["Semicolon", "PadRightThumb"]));
}

#[test]
fn a_run_that_is_saved_and_loaded_plays_on_as_one_that_never_was() {
    let actions: Vec<Action> = MOVES
        .into_iter()
        .chain([Action::Attack, Action::FirstSpell, Action::SecondSpell, Action::Interact])
        .collect();
    for seed in [u64::MAX, 1, 2, 3] {
        let mut character = sample().town.outfit(6);
        character.hp = 5000;
        let run =
            Run::new(Library::built_in(), &seed.into(), 6, Theme::first(), [character]).unwrap();
        let mut kept = Profile { run: Some(run), ..Profile::default() };
        let (mut reloaded, mut input, mut random) =
            (kept.clone(), Input::NONE, Seed::from(seed).stream(0, "mashing"));
        for tick in 0..4000 {
            input = mash(input, &actions, &mut random);
            let foe = kept
                .run
                .as_ref()
                .unwrap()
                .world()
                .enemies()
                .all()
                .map(|enemy| enemy.feet.feet_tile())
                .collect::<Vec<_>>()
                .choose(&mut random)
                .copied();
            for Profile { run, bag, .. } in [&mut kept, &mut reloaded] {
                let run = run.as_mut().unwrap();
                let near = foe.filter(|_| tick % 500 == 0).and_then(|foe| {
                    run.world().level().reachable.iter().min_by_key(|at| at.steps_to(foe)).copied()
                });
                near.into_iter().for_each(|place| run.stage().put_hero(place));
                run.apply(Step::alone(input), Library::built_in()).unwrap();
                bag.gather(run.world());
            }
            if tick % 197 == 0 {
                reloaded = decode_save(encode_save(&reloaded).as_bytes()).unwrap().profile;
            }
        }
        assert!(format!("{kept:?}") == format!("{reloaded:?}"), "seed {seed}");
        let run = reloaded.run.unwrap();
        assert!(run.world().level().seed == seed.into() && run.tally().kills > 0, "seed {seed}");
    }
}

/// Not a test: the program that the next two start. It saves until it is killed or cannot.
#[test]
#[ignore = "started by other tests"]
fn saver() {
    let Some(home) = std::env::var_os("SAVER_HOME") else { return };
    let mut files = PlayerFiles::at(home);
    let mut profile = files.open().profile;
    for _ in 0..2000 {
        profile.town.gold += 1;
        mark_run(&mut profile);
        println!("\nsaving {}", profile.town.gold);
        if let Err(why) = files.save(&profile) {
            return println!("failed: {why}");
        }
    }
}

/// Gives the run the town's gold, so that a save which mixed two moments would show.
fn mark_run(profile: &mut Profile) {
    profile.run.as_mut().unwrap().stage().first_player_mut().character.gold =
        profile.town.gold as i32;
}

const SAVER: [&str; 4] = ["saves::saver", "--exact", "--ignored", "--nocapture"];

#[test]
fn killed_at_200_random_moments_it_loads_the_old_state_or_the_new() {
    let mut first = sample();
    mark_run(&mut first);
    let (home, mut random) =
        (home_with(&[("save.ron", &encode_save(&first))]), Seed::from(1).stream(0, "kills"));
    let mut outcomes = [0; 2];
    for _ in 0..200 {
        let mut saver = Command::new(std::env::current_exe().unwrap())
            .args(SAVER)
            .env("SAVER_HOME", home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(saver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut begun = lines.filter_map(|line| line.strip_prefix("saving ")?.parse::<u32>().ok());
        let first = begun.next().unwrap();
        std::thread::sleep(Duration::from_micros(random.random_range(0..20_000)));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let (newest, opened) = (begun.last().unwrap_or(first), PlayerFiles::at(home.path()).open());
        let (gold, run) = (opened.profile.town.gold, opened.profile.run.unwrap());
        assert!(opened.messages.is_empty() && gold as i32 == run.gold(), "{:?}", opened.messages);
        outcomes[(newest - gold) as usize] += 1;
    }
    assert!(outcomes[1] > 0 && saved(home.path()).town.gold > first.town.gold, "{outcomes:?}");
    assert!(fs::read_dir(home.path()).unwrap().count() <= 3, "temporary files were left");
}

#[test]
#[cfg(unix)]
fn with_no_room_to_write_the_old_save_stays() {
    let home = home_with(&[("save.ron", SAMPLE)]);
    let mut shell = Command::new("sh");
    shell
        .args(["-c", r#"trap "" XFSZ; ulimit -f 8; exec "$0" "$@""#])
        .arg(std::env::current_exe().unwrap())
        .args(SAVER);
    let said =
        String::from_utf8(shell.env("SAVER_HOME", home.path()).output().unwrap().stdout).unwrap();
    assert!(said.contains("failed: "), "{said}");
    assert_eq!(fs::read_to_string(home.path().join("save.ron")).unwrap(), SAMPLE);
}

#[test]
fn a_save_that_fails_is_told_and_holds_up_quitting() {
    let home = TempDir::new().unwrap();
    let mut game = start(home.path(), Some("7"));
    let mut locked = fs::metadata(home.path().join("save.ron")).unwrap().permissions();
    locked.set_readonly(true);
    fs::set_permissions(home.path().join("save.ron"), locked).unwrap();
    tap(&mut game, "Escape Escape");
    assert!(
        !is_running(&mut game),
        "the message took the second Esc, so the pause menu is still up"
    );
    game.close();
    assert!(!game.is_closed());
    tap(&mut game, "Down Enter");
    assert!(game.is_closed());
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_the_backup_offered() {
    let bad = [
        (SAMPLE[..SAMPLE.len() / 2].to_owned(), SaveFault::Damaged),
        (SAMPLE.replacen("depth: 3", "depth: 8", 1), SaveFault::Damaged),
        ("\0".repeat(500), SaveFault::Damaged),
        ("[".repeat(100_000), SaveFault::Damaged),
        ("(version: 2, all: new)".to_owned(), SaveFault::Damaged),
        ("(version: 3, all: new)".to_owned(), SaveFault::Newer),
    ];
    for (text, fault) in bad {
        assert_eq!(decode_save(text.as_bytes()).err(), Some(fault));
        for (answer, climbs) in [("Enter", 1), ("Down Enter", 0)] {
            let home = home_with(&[("save.ron", &text), ("save.backup.ron", SAMPLE)]);
            let mut unanswered = start(home.path(), None);
            unanswered.close();
            drop(unanswered);
            let mut game = start(home.path(), None);
            tap(&mut game, answer);
            assert_eq!(saved(home.path()).records.climbs, climbs);
            assert_eq!(fs::read_to_string(home.path().join("save.kept-1.ron")).unwrap(), text);
            assert_eq!(home.path().join("save.backup.kept-1.ron").exists(), climbs == 0);
        }
    }
}

#[test]
fn a_second_copy_of_the_game_saves_nothing() {
    let home = home_with(&[("save.ron", SAMPLE)]);
    let (_first, mut second) = (start(home.path(), None), start(home.path(), Some("9")));
    tap(&mut second, "Enter");
    assert!(is_running(&mut second) && second.profile().records.climbs == 1);
    second.close();
    assert_eq!(fs::read_to_string(home.path().join("save.ron")).unwrap(), SAMPLE);
}

#[test]
fn a_folder_that_cannot_be_locked_still_shows_its_town() {
    let home = home_with(&[("save.ron", SAMPLE)]);
    fs::create_dir(home.path().join("lock")).unwrap();
    let opened = PlayerFiles::at(home.path()).open();
    assert_eq!(opened.profile.records.climbs, 1);
    assert!(opened.fault.unwrap().contains("lock"));
}

#[test]
fn losing_the_window_saves_even_under_a_menu() {
    let home = TempDir::new().unwrap();
    let mut game = start(home.path(), Some("7"));
    hold(&mut game, &["Right"], 30);
    tap(&mut game, "I");
    frame(&mut game, Devices { was_interrupted: true, ..Devices::default() }, FRAME);
    assert_eq!(saved(home.path()).run.unwrap().world().tick(), game.world().unwrap().tick());
}

#[test]
fn continue_restores_the_floor_and_a_seed_asks_before_replacing_it() {
    let home = TempDir::new().unwrap();
    let mut game = start(home.path(), Some("my tower"));
    hold(&mut game, &["Right"], 40);
    game.close();
    let left_at = saved(home.path()).run.unwrap().world().first_player().clone();
    drop(game);
    for (seed, keys) in [(None, "Enter"), (Some("8"), "Enter")] {
        let mut game = start(home.path(), seed);
        tap(&mut game, keys);
        assert_eq!(
            (
                game.world().unwrap().level().seed.to_string().as_str(),
                game.world().unwrap().first_player()
            ),
            ("my tower", &left_at)
        );
    }
    let mut game = start(home.path(), Some("8"));
    tap(&mut game, "Escape");
    assert!(game.screen_name() == "Town" && game.profile().run.is_some());
    drop(game);
    tap(&mut start(home.path(), Some("8")), "Down Enter");
    assert_eq!(saved(home.path()).run.unwrap().world().level().seed, 8.into());
}

#[test]
fn a_death_is_saved_at_once_with_each_resource_counted_once_and_marked_on_the_map() {
    let (home, glowcap) = (TempDir::new().unwrap(), Id::find("glowcap").unwrap());
    let mut game = start(home.path(), Some("7"));
    // Killed after gathering, with nothing saved: the node and the bag go back together.
    for is_saved in [false, true] {
        let world = stage(&mut game);
        world.add_prop(PropKind::Node(Id::find("fungus").unwrap()), world.first_player().tile());
        for _ in 0..4 {
            tap(&mut game, "X");
            hold(&mut game, &[], 40);
        }
        tap(&mut game, if is_saved { "Escape" } else { "F9" });
        drop(game);
        game = start(home.path(), None);
        tap(&mut game, "Enter Enter");
        assert_eq!(game.profile().bag.count(glowcap), 2 * u32::from(is_saved));
    }
    let world = stage(&mut game);
    let character = &mut world.first_player_mut().character;
    (character.hp, character.gold) = (1, 30);
    world.disturb();
    add_rattler(world);
    assert!((0..600).any(|_| {
        hold(&mut game, &[], 1);
        game.world().unwrap().outcome().is_some()
    }));
    let after = saved(home.path());
    assert_eq!((after.run.is_none(), after.bag.count(glowcap), after.town.gold), (true, 2, 30));
    assert_eq!(
        after.graves_on(&Run::on(game.world().unwrap().clone())),
        [game.world().unwrap().first_player().tile()]
    );
    hold(&mut game, &[], 120);
    tap(&mut game, "Enter");
    assert!(is_running(&mut game) && saved(home.path()).records.climbs == 1);
}

#[test]
fn status_tells_what_the_save_holds_and_changes_nothing() {
    let status = |home: &TempDir| {
        let mut status = Command::new(env!("CARGO_BIN_EXE_twisted-tower"));
        let ran = status
            .args(["status", "--json"])
            .env("TWISTED_TOWER_HOME", home.path())
            .output()
            .unwrap();
        (
            ran.status.code().unwrap(),
            serde_json::from_slice::<serde_json::Value>(&ran.stdout).unwrap(),
        )
    };
    let (code, full) = status(&home_with(&[("save.ron", SAMPLE)]));
    assert_eq!(
        (code, &full["run"], &full["bag"]["bone"]),
        (0, &serde_json::json!({"seed": "18446744073709551615", "depth": 3}), &96.into())
    );
    let (code, empty) = status(&home_with(&[]));
    assert!(code == 0 && empty["ok"] == true && empty["run"].is_null());
    let home = home_with(&[("save.ron", "junk")]);
    let (code, damaged) = status(&home);
    assert!(code == 1 && damaged["ok"] == false && fs::read_dir(home.path()).unwrap().count() == 1);
}

#[test]
fn the_sample_with_an_island_a_storm_and_a_twisted_floor_loads_whole() {
    let mut profile = decode_save(ISLAND_SAMPLE.as_bytes()).unwrap().profile;
    let (island, storm) = (profile.island.as_ref().unwrap(), profile.storm.as_ref().unwrap());
    assert_eq!((island.turn, island.land.twist, island.camps.len()), (12, 1, 3));
    assert!(
        !island.adrift.is_empty()
            && !island.buildings.is_empty()
            && island.camp_at(storm.storming().unwrap()).is_some()
    );
    let mut run = profile.run.take().unwrap();
    let difficulty = run.world().first_player().character.difficulty;
    assert_eq!(
        (difficulty.tiers, difficulty.rule, run.world().level().trodden().len()),
        (1, Id::find("haunted"), 1)
    );
    assert!(!run.world().first_player().character.gifts.is_empty());
    let (route, here) = run.whereabouts();
    let next = route.onward(here)[0];
    run.apply(Step::Ascend(next), Library::built_in()).unwrap();
    assert_eq!(run.world().level().depth, route.nodes[next].leg);
}
