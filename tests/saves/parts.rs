//! Format 2: its sample, parts that load apart, and ids that are gone.

use std::fs;

use rand::RngExt;
use twisted_tower::{
    Seed,
    base::hash_text,
    campaign::Profile,
    content::Id,
    store::{PlayerFiles, decode_save, encode_save},
};

use super::{
    ISLAND_SAMPLE, home_with,
    migration::{facts, released, without_snapshots},
    saved,
};
use crate::common::driver::*;

const SAMPLE_PATH: &str = "tests/formats/save-v2.ron";
const PARTS: [&str; 4] = ["town", "island", "climb", "storm"];

fn migrated(old: &str) -> String {
    encode_save(&decode_save(old.as_bytes()).unwrap().profile)
}

/// With each part changed, and its checksum made good.
pub fn edited(save: &str, change: impl Fn(&str) -> String) -> String {
    let edit = |block: &str| {
        let Some((name, rest)) = block.split_once(": Part(") else { return block.to_owned() };
        let (data, end) = rest.split_once("data: ").unwrap().1.rsplit_once("),").unwrap();
        let data = change(data);
        let checksum = hash_text(&data.split_ascii_whitespace().collect::<String>());
        format!("{name}: Part(checksum: {checksum}, data: {data}),{end}")
    };
    Vec::from_iter(save.split("\n\n").map(edit)).join("\n\n")
}

/// An older game would drop a field that it does not know, so after a release a change needs a new version.
#[test]
fn the_sample_is_just_what_this_version_writes_but_for_the_snapshots() {
    let lasting = |save: &str| {
        let lines = |part: &str| {
            Vec::from_iter(
                part.lines()
                    .filter(|line| !line.starts_with("  rules:") && !line.starts_with("  state:"))
                    .map(str::to_owned),
            )
        };
        edited(save, |part| lines(part).join("\n"))
    };
    if std::env::var_os("WRITE_SAMPLE").is_some() {
        fs::write(SAMPLE_PATH, migrated(ISLAND_SAMPLE)).unwrap();
    }
    let sample = &fs::read_to_string(SAMPLE_PATH).unwrap();
    assert!(lasting(&migrated(ISLAND_SAMPLE)).lines().eq(lasting(sample).lines()));
    let loaded =
        decode_save(format!("\u{feff}{}", sample.replace('\n', "\r\n\t")).as_bytes()).unwrap();
    let original = decode_save(ISLAND_SAMPLE.as_bytes()).unwrap().profile;
    assert_eq!((loaded.losses(), facts(&loaded.profile)), (None, facts(&original)));
    assert!(ron::from_str::<serde::de::IgnoredAny>(sample).is_ok());
}

#[test]
fn damage_to_one_part_costs_only_that_part() {
    let whole = migrated(&released("storm"));
    let profile = decode_save(whole.as_bytes()).unwrap().profile;
    let starts = PARTS.map(|part| whole.find(&format!("\n{part}: Part(")).unwrap() + 1);
    let ends = [starts[1], starts[2], starts[3], whole.len() - 1].map(|next| next - 3);
    let mut random = Seed::from(1).stream(0, "damage");
    for (number, part) in PARTS.into_iter().enumerate().cycle().take(60) {
        let (mut bytes, at) =
            (whole.clone().into_bytes(), random.random_range(starts[number]..ends[number]));
        let junk = [b'"', b'(', b']', 0, 0xff, b'z'].into_iter().cycle().skip(at % 6);
        bytes[at] = junk.into_iter().find(|&byte| byte != bytes[at]).unwrap();
        let (loaded, mut rest) = (decode_save(&bytes).unwrap(), profile.clone());
        match part {
            "town" => {
                rest = Profile {
                    island: rest.island,
                    run: rest.run,
                    storm: rest.storm,
                    ..Profile::default()
                }
            }
            "island" => rest.island = None,
            "climb" => rest.run = None,
            _ => rest.storm = None,
        }
        assert_eq!(
            (loaded.damaged, facts(&loaded.profile)),
            (vec![part], facts(&rest)),
            "byte {at}"
        );
    }
}

#[test]
fn with_a_part_damaged_the_backup_is_offered_and_the_rest_can_be_played() {
    let whole = migrated(&released("won-island"));
    let cut = &whole[..whole.len() * 2 / 3];
    for (backup, keys, has_climb) in
        [(whole.as_str(), "Enter", true), (&whole, "Down Enter", false), (cut, "Enter", false)]
    {
        let home = home_with(&[("save.ron", cut), ("save.backup.ron", backup)]);
        let told = PlayerFiles::at(home.path()).open().messages;
        assert!(
            told[0].contains("lost its climb") && told[0].contains("save.kept-1.ron"),
            "{told:?}"
        );
        let mut game = start(home.path(), None);
        tap(&mut game, keys);
        game.close();
        let after = saved(home.path());
        assert_eq!(
            (after.run.is_some(), after.records.climbs, after.island.unwrap().is_won),
            (has_climb, 2, true)
        );
        assert_eq!(fs::read_to_string(home.path().join("save.kept-1.ron")).unwrap(), cut);
        assert!(!home.path().join("save.kept-2.ron").exists());
    }
}

#[test]
fn an_id_that_is_gone_costs_that_one_thing_and_is_named() {
    let whole = without_snapshots(&migrated(&released("storm")));
    let before = facts(&decode_save(whole.as_bytes()).unwrap().profile);
    let without = |id: &str| {
        let text = edited(&whole, |part| part.replace(&format!("\"{id}\""), "\"old_thing\""));
        let loaded = decode_save(text.as_bytes()).unwrap();
        assert!(
            loaded.losses().unwrap().ends_with("left out: old thing") && loaded.damaged.is_empty()
        );
        (loaded.profile, text)
    };
    for id in ["farm", "wasp", "glowcap", "thorny", "fireball", "sword", "forest"] {
        let (profile, text) = without(id);
        let after = facts(&profile);
        let changed = before.iter().filter(|line| !after.contains(line));
        // A weapon's power goes with it, and a theme is replaced by another of its size.
        let is_its_own =
            |line: &String| line.contains(id) || id == "sword" && line.starts_with("power");
        assert!(changed.into_iter().all(is_its_own), "{id}");
        assert!(profile.run.is_some() && profile.storm.is_some());
        let home = home_with(&[("save.ron", &text)]);
        let mut game = start(home.path(), None);
        tap(&mut game, "Enter Enter Enter");
        assert!(is_running(&mut game), "{id}");
        assert_eq!(fs::read_to_string(home.path().join("save.kept-1.ron")).unwrap(), text);
    }
    let count = |profile: &Profile| profile.bag.contents().count();
    assert_eq!(count(&without("glowcap").0) + 1, count(&without("farm").0));
    assert_eq!(without("thorny").0.town.runes, [Id::find("venomous").unwrap()]);
}

#[test]
fn white_space_or_a_damaged_first_line_costs_nothing() {
    let whole = migrated(&released("storm"));
    let expected = facts(&decode_save(whole.as_bytes()).unwrap().profile);
    for (from, to) in
        [("(version: 2", "\n (\n  version : 2 "), (": Part(", ":\n  Part ("), ("(version", "x")]
    {
        assert!(whole.contains(from));
        let loaded = decode_save(whole.replace(from, to).as_bytes()).unwrap();
        assert_eq!((loaded.losses(), &facts(&loaded.profile)), (None, &expected), "{to}");
    }
}

#[test]
fn a_line_break_inside_a_string_is_damage() {
    for sample in [include_str!("../formats/save-v1.ron"), include_str!("../formats/save-v2.ron")] {
        let wrapped = sample.replacen("########", "####\n####", 1);
        assert!(decode_save(wrapped.as_bytes()).ok().is_none_or(|it| !it.damaged.is_empty()));
    }
}
