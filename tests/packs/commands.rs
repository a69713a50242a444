//! `--pack`, zips in place of folders, and `play --room`.

use std::{path::Path, process::Command};

use serde_json::Value;
use tempfile::TempDir;
use twisted_tower::content::share_code;

use super::{TRAP, put, room, usual_zip, zip_of};

/// In `folder`, whose `home` is the player's. Gives the exit code, stdout and stderr.
fn run(folder: &Path, line: &str) -> (i32, String, String) {
    let mut game = Command::new(env!("CARGO_BIN_EXE_twisted-tower"));
    game.args(line.split(' '))
        .current_dir(folder)
        .env("TWISTED_TOWER_HOME", "home")
        .env_remove("DISPLAY");
    let (output, text) = (game.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// The cells of 100 floors that the pack's rooms fit, and how many of them they fill.
fn share_filled(folder: &Path, flags: &str) -> (usize, usize) {
    let (code, out, err) = run(folder, format!("map --seed 1 --count 100 {flags}").trim());
    assert_eq!(code, 0, "{err}");
    let floors = out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cells = Vec::from_iter(floors.flat_map(|floor| floor["cells"].as_array().unwrap().clone()));
    let fitting = Vec::from_iter(
        cells.iter().filter(|it| it["openings"] == serde_json::json!(["left", "right"])),
    );
    (
        fitting.len(),
        fitting.iter().filter(|it| it["section"].as_str().unwrap().starts_with("Ours")).count(),
    )
}

#[test]
fn a_packs_rooms_fill_every_cell_that_they_fit_and_loose_ones_only_some() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    put(folder, "Pack.ZIP", usual_zip());
    put(folder, "rooms/a.ron", room("Ours", ""));
    for flags in
        ["--pack Pack.ZIP", "--pack rooms", "--pack Pack.ZIP --turning --depth 9 --theme desert"]
    {
        let (fitting, filled) = share_filled(folder, flags);
        assert!(fitting > 50 && filled == fitting, "{flags}: {filled} of {fitting}");
    }
    let (fitting, filled) = share_filled(folder, "--sections Pack.ZIP");
    assert!((1..fitting / 2).contains(&filled), "{filled} of {fitting}");
    assert!(run(folder, "map --seed 1 --pack Pack.ZIP").2.contains("pit.ron"));
}

#[test]
fn a_folder_of_sections_that_holds_none_is_told_of() {
    let folder = TempDir::new().unwrap();
    put(folder.path(), "rooms/a.ron.txt", room("Ours", ""));
    let (code, _, said) = run(folder.path(), "map --seed 1 --sections rooms");
    assert_eq!((code, said.trim()), (0, "there are no .ron files in rooms"));
}

#[test]
fn only_the_players_own_folder_is_searched_for_zips() {
    let folder = TempDir::new().unwrap();
    let (folder, filled) = (folder.path(), |flags| share_filled(folder.path(), flags));
    put(folder, "rooms/more.zip", usual_zip());
    assert_eq!(filled("--sections rooms").1, 0);
    put(folder, "home/sections/more.zip", usual_zip());
    assert!((1..filled("").0).contains(&filled("").1));
    put(folder, "home/packs/Friends.zip", usual_zip());
    assert_eq!(filled("").0, filled("").1);
    put(folder, "home/packs/off.txt", "\u{feff}Friends.zip\r\n");
    assert!(filled("").1 < filled("").0);
}

#[test]
fn a_bad_zip_exits_2_if_it_was_named_and_is_otherwise_left_out() {
    let folder = TempDir::new().unwrap();
    let (folder, nested) = (folder.path(), zip_of(&[("inner.zip", &usual_zip())]));
    put(folder, "bad.zip", &nested);
    for line in [
        "check bad.zip",
        "map --seed 1 --pack bad.zip",
        "survey --seeds 1 --sections bad.zip",
        "play --pack bad.zip",
    ] {
        let (code, out, err) = run(folder, line);
        assert!(code == 2 && out.is_empty() && err.contains("nested zip"), "{line}: {err}");
    }
    for name in ["home/sections/one.zip", "home/packs/other.zip"] {
        put(folder, name, &nested);
    }
    let (code, _, err) = run(folder, "map --seed 1");
    assert_eq!(
        (code, err.matches("left out").count(), err.matches("nested zip").count()),
        (0, 2, 2)
    );
}

#[test]
fn check_gives_a_verdict_on_each_file_of_a_zip_and_unpacks_nothing() {
    let folder = TempDir::new().unwrap();
    put(folder.path(), "pack.zip", usual_zip());
    let (code, out, _) = run(folder.path(), "check pack.zip --json");
    let sections = serde_json::from_str::<Value>(&out).unwrap()["sections"].take();
    assert_eq!((code, [0, 1, 2].map(|it| sections[it]["ok"] == true)), (1, [true, true, false]));
    assert_eq!(Path::new(sections[2]["path"].as_str().unwrap()), Path::new("pack.zip/pit.ron"));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_room_is_proved_before_it_is_played_alone() {
    let folder = TempDir::new().unwrap();
    let (folder, code) = (folder.path(), share_code::encode(room("Ours", "").as_bytes()));
    let played = |file: &str| run(folder, &format!("script --out now.png --room {file}"));
    put(folder, "trap.ron", TRAP);
    put(folder, "cut.txt", &code[..99]);
    put(folder, "whole.txt", &code);
    assert!(
        matches!(run(folder, "play --room trap.ron"), (1, _, why) if why.contains("To mend it"))
    );
    assert!(matches!(run(folder, "play --room cut.txt"), (2, _, why) if why.contains("cut short")));
    assert_eq!(run(folder, "play --room missing.ron").0, 2);
    assert_eq!(played("whole.txt").0, 0);
    put(folder, "from-notepad.ron.txt", room("Ours", ""));
    assert_eq!(played("from-notepad.ron.txt").0, 0);
    assert!(!folder.join("home").exists());
}
