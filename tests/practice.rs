//! Practice at a depth gives a hero fit for it.
//!
//! To measure anew for `rules.ron`: `RUNS=30 cargo test practice:: -- --nocapture`.

use std::process::{Command, Stdio};

use rayon::prelude::*;
use twisted_tower::{
    campaign::{Run, Step, Town, practice_hero},
    content::{DEPTHS, Stat, Theme},
    dungeon::Library,
    pilot::{PlayStyle, choose_way, play_floor},
    sim::Character,
};

/// The pilot's hero on reaching each floor. It cannot die, so that the weak are counted too.
fn arrivals(seed: u64) -> Vec<Character> {
    let (library, hero) = (Library::built_in(), Town::default().outfit(1));
    let mut run = Run::new(library, &seed.into(), 1, Theme::first(), [hero.clone()]).unwrap();
    let climb = |_| {
        run.stage().first_player_mut().spared_percent = 100;
        assert!(play_floor(&mut run, PlayStyle::HUMAN, |_| {}), "seed {seed}");
        run.apply(Step::Ascend(choose_way(&run)), library).unwrap();
        // A potion still at work is no part of what it has.
        Character { boons: Default::default(), ..run.world().first_player().character.clone() }
    };
    [hero].into_iter().chain(DEPTHS.skip(1).map(climb)).collect()
}

type Measure = (&'static str, fn(&Character) -> i32);

/// These are held to the pilot's.
const STRENGTHS: [Measure; 4] = [
    ("level", |hero| hero.level),
    ("HP", |hero| hero.stat(Stat::MaxHp)),
    ("weapon %", |hero| 100 * hero.weapon_power() / hero.weapon.class.damage),
    ("harm taken %", |hero| 100 - hero.armour_percent()),
];

const BELONGINGS: [Measure; 6] = [
    ("rare finds", |hero| hero.rare_finds as i32),
    ("gold", |hero| hero.gold),
    ("weapon's depth", |hero| hero.weapon.level as i32),
    ("its bonuses", |hero| hero.weapon.rarity.bonuses as i32),
    ("armour's depth", |hero| hero.armour.as_ref().map_or(0, |it| it.level as i32)),
    ("its rarity", |hero| hero.armour.as_ref().map_or(0, |it| it.rarity.bonuses as i32)),
];

#[test]
fn the_practice_hero_is_about_as_strong_as_the_pilot_is_at_that_depth() {
    let count = std::env::var("RUNS").map_or(7, |runs| runs.parse().unwrap());
    let runs: Vec<_> = (0..count).into_par_iter().map(arrivals).collect();
    for (index, depth) in DEPTHS.enumerate() {
        let median = |measure: fn(&Character) -> i32| {
            let mut values = Vec::from_iter(runs.iter().map(|run| measure(&run[index])));
            values.sort_unstable();
            values[values.len() / 2]
        };
        let all = STRENGTHS.iter().chain(&BELONGINGS);
        println!("{depth}: {:?}", Vec::from_iter(all.map(|&(name, it)| (name, median(it)))));
        for (name, measure) in STRENGTHS {
            let (given, typical) = (measure(&practice_hero(depth)), median(measure));
            let is_near = (given - typical).abs() <= 1 + typical / 4;
            assert!(is_near, "{name} at depth {depth} is {given}, and the pilot has {typical}");
        }
    }
}

#[test]
fn the_practice_hero_is_rested_and_has_nothing_left_to_choose() {
    assert_eq!(practice_hero(1), Town::default().outfit(1));
    for hero in DEPTHS.skip(1).map(practice_hero) {
        assert!(!hero.needs_rest() && hero.picks_owed() == 0 && hero.spells[1].is_some());
        assert_eq!(hero.weapon.bonuses.len(), hero.weapon.rarity.bonuses);
    }
}

#[test]
fn the_game_gives_that_hero_to_one_who_asks_for_a_depth() {
    let folder = tempfile::tempdir().unwrap();
    let lines = folder.path().join("lines");
    std::fs::write(&lines, "wait 1\n").unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_twisted-tower"))
        .args(["script", "--seed", "7", "--depth", "8", "--out", "now.png"])
        .current_dir(&folder)
        .env("TWISTED_TOWER_HOME", "home")
        .stdin(Stdio::from(std::fs::File::open(lines).unwrap()))
        .output()
        .unwrap();
    let (answer, hp) = (String::from_utf8(output.stdout).unwrap(), practice_hero(8).hp);
    assert!(hp > 100 && answer.contains(&format!("HP {hp}/{hp}")), "{answer}");
}
