//! Saves that a build of the first release wrote. Beside each is what that build saw in it.

use std::{
    cell::Cell,
    fs,
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use twisted_tower::{
    base::hash_text,
    campaign::{Profile, Run},
    content::Stat,
    store::{Disk, PlayerFiles, Storage, decode_save, encode_save},
};

use super::{home_with, saved};
use crate::common::driver::*;

const RELEASED: [&str; 7] =
    ["mid-fight", "guardian", "hollow", "camp", "route-map", "storm", "won-island"];

pub fn released(name: &str) -> String {
    fs::read_to_string(format!("tests/formats/saves-v1/{name}.ron")).unwrap()
}

fn seen_by_the_release(name: &str) -> Vec<String> {
    let text = fs::read_to_string(format!("tests/formats/saves-v1/{name}.txt")).unwrap();
    text.lines().map(str::to_owned).collect()
}

/// All that must last, a line for each thing.
pub fn facts(profile: &Profile) -> Vec<String> {
    let town = &profile.town;
    let mut lines = vec![
        format!("bag {:?}", Vec::from_iter(profile.bag.contents())),
        format!(
            "town {:?}",
            (town.gold, &town.crafted, &town.runes, town.weapon, town.spell, town.tiers)
        ),
        format!("{:?} {:?}", profile.records, profile.hints_shown),
        format!("island turns {}", profile.island_turns()),
    ];
    if let Some(island) = &profile.island {
        let land = &island.land;
        let shape = hash_text(&land.rows().concat());
        let state = (
            island.turn,
            island.stock,
            island.camps_razed,
            island.is_won,
            land.twist,
            land.town,
            shape,
        );
        lines.push(format!("island {state:?}"));
        let buildings = island.buildings.iter().chain(&island.adrift);
        lines.extend(
            buildings.map(|it| {
                format!("building {:?} {} {} {:?}", it.kind, it.at, it.people, it.falls_in)
            }),
        );
        lines.extend(island.camps.iter().map(|it| format!("camp {} {}", it.at, it.is_open)));
        lines.extend(island.bands.iter().map(|it| format!("band {} {}", it.at, it.raiders)));
    }
    lines.extend(profile.run.iter().chain(&profile.storm).flat_map(facts_of_run));
    lines
}

fn facts_of_run(run: &Run) -> Vec<String> {
    let (world, tally) = (run.world(), run.tally());
    let (level, hero, own) = (world.level(), world.first_player(), &world.first_player().character);
    let (node, camp) = (run.whereabouts().1, run.storming().map(|at| at.pair()));
    let (theme, has_left) = (&level.theme.name, world.has_left());
    let tiles = hash_text(&String::from_iter(level.terrain().glyphs().rows().flatten()));
    let explored = level.explored().iter().filter(|it| *it.1).map(|it| it.0.pair());
    let (feet, ailments) = (hero.body.feet, Vec::from_iter(hero.ailments.kinds()));
    let (most_hp, tiers, rule) = (own.stat(Stat::MaxHp), own.difficulty.tiers, own.difficulty.rule);
    let (weapon, spell, armour) = (own.weapon_power(), own.spell_power(), own.armour_percent());
    let mut lines = vec![
        format!(
            "floor {} {} {:?} {theme} left {has_left} node {node} storming {camp:?}",
            level.seed, level.depth, level.kind
        ),
        format!(
            "tally {} {} {:?}",
            tally.ticks,
            tally.kills,
            Vec::from_iter(tally.gathered.contents())
        ),
        format!("tiles {tiles} start {} exit {}", level.start, level.exit),
        format!("explored {:?}", Vec::from_iter(explored)),
        format!("hero {:?} {:?} {ailments:?}", [feet.x.0, feet.y.0], hero.body.facing),
        format!(
            "health {}/{most_hp} mana {} flask {} level {} exp {} gold {}",
            own.hp, own.mp, own.draughts, own.level, own.exp, own.gold
        ),
        format!("power {weapon} {spell} armour {armour} tiers {tiers} rule {rule:?}"),
        format!("gear {:?}", (&own.weapon, &own.armour, own.spells, &own.perks, &own.pack)),
    ];
    let mut foes = Vec::from_iter(world.enemies().all());
    foes.sort_by_key(|foe| foe.serial);
    lines.extend(foes.into_iter().map(|foe| {
        let (feet, post) = ([foe.feet.x.0, foe.feet.y.0], foe.post.map(|at| at.pair()));
        let (is_elite, is_fighting) = (foe.is_elite(), foe.is_fighting());
        format!(
            "foe {:?} {feet:?} {}/{} elite {is_elite} fighting {is_fighting} post {post:?}",
            foe.kind, foe.hp, foe.max_hp
        )
    }));
    lines.extend(world.props().iter().map(|it| {
        format!("prop {:?} {} {} {}", it.kind, it.place, it.blows, it.used_at.is_some())
    }));
    lines.extend(
        world.finds().iter().map(|it| format!("find {:?} {} {}", it.item, it.place, it.price)),
    );
    lines.extend(world.pickups().iter().map(|it| format!("pickup {:?}", it.loot)));
    lines
}

/// As a build with other rules would find it.
pub fn without_snapshots(save: &str) -> String {
    super::parts::edited(save, |part| part.replace("rules: ", "rules: 0, was: "))
}

#[test]
fn each_resumes_as_the_release_saw_it_and_so_does_what_is_saved_from_it() {
    for name in RELEASED {
        let loaded = decode_save(released(name).as_bytes()).unwrap();
        assert_eq!((loaded.losses(), facts(&loaded.profile)), (None, seen_by_the_release(name)));
        let migrated = encode_save(&loaded.profile);
        for text in [without_snapshots(&migrated), migrated] {
            let loaded = decode_save(text.as_bytes()).unwrap();
            assert_eq!(
                (loaded.losses(), facts(&loaded.profile)),
                (None, seen_by_the_release(name))
            );
        }
    }
}

#[test]
fn continue_takes_each_up_and_the_first_save_keeps_the_old_file() {
    for name in RELEASED {
        let (old, home) = (released(name), home_with(&[("save.ron", &released(name))]));
        let file = |name| fs::read_to_string(home.path().join(name)).ok();
        let mut game = start(home.path(), None);
        assert_eq!((file("save.ron"), file("save.v1.ron")), (Some(old.clone()), None));
        tap(&mut game, "Enter");
        game.close();
        assert!(file("save.ron").unwrap().starts_with("(version: 2,"));
        assert_eq!(facts(&saved(home.path())), seen_by_the_release(name));
        drop(game);
        let mut game = start(home.path(), None);
        tap(&mut game, "Enter Enter");
        assert!(is_running(&mut game), "{name}");
        game.close();
        assert_eq!(file("save.v1.ron"), Some(old));
    }
}

/// A disk whose game is killed after this many changes.
struct Doomed(Disk, Cell<u32>);

impl Doomed {
    fn survive(&self) -> io::Result<()> {
        self.1.set(self.1.get().checked_sub(1).ok_or(io::ErrorKind::Interrupted)?);
        Ok(())
    }
}

impl Storage for Doomed {
    fn lock(&mut self) -> io::Result<bool> {
        self.0.lock()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.survive().and_then(|()| self.0.write(name, bytes))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.survive().and_then(|()| self.0.rename(from, to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.read(name)?.map_or(Ok(()), |_| self.survive()).and_then(|()| self.0.remove(name))
    }

    fn names_below(&self, folder: &str) -> Vec<String> {
        self.0.names_below(folder)
    }
}

/// Starts the game once more, and sees that it has all, and then keeps the old file.
pub fn assert_nothing_is_lost(home: &Path, name: &str) {
    let mut files = PlayerFiles::at(home);
    let opened = files.open();
    assert_eq!((facts(&opened.profile), opened.messages), (seen_by_the_release(name), vec![]));
    files.save(&opened.profile).unwrap();
    assert_eq!(fs::read_to_string(home.join("save.v1.ron")).unwrap(), released(name));
}

#[test]
fn a_kill_between_any_two_writes_of_the_migration_loses_nothing() {
    let (old, earlier) = (released("storm"), released("camp"));
    let migrates_with = |changes| {
        // The earlier one is from a player who went back to the first release for a while.
        let home =
            home_with(&[("save.ron", &old), ("save.backup.ron", &old), ("save.v1.ron", &earlier)]);
        let mut files = PlayerFiles::on(Doomed(Disk::at(home.path().into()), Cell::new(changes)));
        let profile = files.open().profile;
        let is_done = files.save(&profile).is_ok();
        drop(files);
        assert_nothing_is_lost(home.path(), "storm");
        assert_eq!(fs::read_to_string(home.path().join("save.v1.kept-1.ron")).unwrap(), earlier);
        is_done
    };
    assert_eq!([0, 1, 2, 3, 4].map(migrates_with), [false, false, false, false, true]);
}

/// Not a test: the program that the next one starts.
#[test]
#[ignore = "started by another test"]
fn migrator() {
    let Some(home) = std::env::var_os("SAVER_HOME") else { return };
    let mut files = PlayerFiles::at(home);
    let profile = files.open().profile;
    println!("\nmigrating");
    loop {
        files.save(&profile).unwrap();
    }
}

#[test]
fn killed_at_60_moments_from_the_start_of_the_migration_it_loses_nothing() {
    let mut is_migrated = Vec::new();
    for moment in 0..60 {
        let home = home_with(&[("save.ron", &released("storm"))]);
        let mut migrator = Command::new(std::env::current_exe().unwrap())
            .args(["saves::migration::migrator", "--exact", "--ignored", "--nocapture"])
            .env("SAVER_HOME", home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(migrator.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == "migrating"));
        let has_changed =
            || fs::read(home.path().join("save.ron")).unwrap().starts_with(b"(version: 2");
        std::thread::sleep(Duration::from_micros(moment * moment * 10));
        // However slow the machine, the last kill comes after the change.
        while moment == 59 && !has_changed() {
            assert!(migrator.try_wait().unwrap().is_none());
        }
        migrator.kill().unwrap();
        migrator.wait().unwrap();
        is_migrated.push(has_changed());
        assert_nothing_is_lost(home.path(), "storm");
    }
    assert!(is_migrated.contains(&false) && is_migrated.contains(&true));
}
