//! The command line, as scripts use it.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

const SOUND: &str = "tests/formats/section-v1.ron";
const TRAP: &str = "tests/rooms/unsound/oubliette.ron";

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

fn run_at(home: &Path, words: &[&str]) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twisted-tower"));
    let output =
        command.args(words).env("TWISTED_TOWER_HOME", home).env_remove("DISPLAY").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(line: &str) -> Ran {
    run_at(TempDir::new().unwrap().path(), &line.split_whitespace().collect::<Vec<_>>())
}

#[test]
fn map_prints_one_json_object_for_each_seed() {
    let ran = run("map --seed 18446744073709551615 --count 2 --depth 3 --format json");
    let floors: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    assert_eq!([&floors[0]["seed"], &floors[1]["seed"]], ["18446744073709551615", "0"]);
    let floor = &floors[1];
    let built = twisted_tower::Floor::build(0, 3).unwrap();
    let expected = json!({"depth": 3, "theme": "catacombs", "section_size": [24, 16],
        "start": built.start(), "exit": built.exit(), "rows": built.rows()});
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&floor[field], value, "{field}");
    }
    let (cell, room) = (&floor["cells"][0], &built.rooms()[0]);
    assert_eq!((&cell["col"], &cell["row"]), (&json!(room.cell.x), &json!(room.cell.y)));
    assert_eq!(cell["section"], room.section().name());
    assert!(["right", "down"].contains(&cell["openings"][0].as_str().unwrap()));
}

#[test]
fn map_draws_text_and_pictures() {
    let text = run("map --seed tower").out;
    assert!(text.starts_with("Seed tower, depth 1, catacombs."));
    let tiles: String = text.lines().skip(1).take(112).collect();
    assert_eq!(
        (tiles.len(), tiles.matches('S').count(), tiles.matches('X').count()),
        (144 * 112, 1, 1)
    );

    let folder = TempDir::new().unwrap();
    let picture = |extra: &[&str]| {
        let file = folder.path().join("floor.png");
        let words = [&["map", "--seed", "7", "--out", file.to_str().unwrap()], extra].concat();
        assert_eq!(run_at(folder.path(), &words).code, 0);
        image::open(file).unwrap().into_rgba8()
    };
    let (plain, with_path) = (picture(&[]), picture(&["--path"]));
    assert_eq!(plain.dimensions(), (144 * 16, 112 * 16));
    assert!(plain.pixels().zip(with_path.pixels()).filter(|(a, b)| a != b).count() > 5000);
}

#[test]
fn check_goes_on_past_bad_files_and_shows_the_fault() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("below")).unwrap();
    fs::File::create(folder.path().join("a-huge.ron")).unwrap().set_len(50 << 20).unwrap();
    fs::copy(TRAP, folder.path().join("b-trap.ron")).unwrap();
    fs::copy(SOUND, folder.path().join("below/SOUND.RON")).unwrap();
    fs::write(folder.path().join("notes.txt"), "not a section").unwrap();
    let ran = run_at(folder.path(), &["check", "--json", folder.path().to_str().unwrap()]);
    let sections = ran.json()["sections"].as_array().unwrap().clone();
    let verdicts: Value =
        sections.iter().map(|file| json!([file["ok"], file["problems"][0]["kind"]])).collect();
    assert_eq!(verdicts, json!([[false, "too_large"], [false, "trap"], [true, null]]));
    assert_eq!((ran.code, &ran.json()["ok"]), (1, &json!(false)));

    let text = run(&format!("check {TRAP}")).out;
    assert!(
        text.starts_with(&format!("{TRAP}:"))
            && text.contains("XX")
            && text.contains("To mend it: Add a ladder"),
        "{text}"
    );
}

#[test]
fn check_with_no_path_gives_the_coverage() {
    let ran = run("check");
    assert_eq!(ran.code, 0);
    assert!(ran.out.contains("Halls (24x16)") && ran.out.contains("[Left, Right, Up, Down]"));
}

#[test]
fn codex_lists_the_tables() {
    let codex = run("codex --json").json();
    assert_eq!(codex["spells"][0]["name"], "Thunderstream");
    for list in ["weapons", "bonuses", "spells", "enemies", "guardians", "resources", "recipes"] {
        assert!(codex[list].as_array().unwrap().iter().all(|entry| entry["name"].is_string()));
    }
    assert!(run("codex").out.contains("+50% MP drop rate"));
}

#[test]
fn survey_walks_floors_and_counts_them() {
    let ran = run("survey --seeds 13 --first 100 --walk --json");
    assert_eq!(
        (ran.code, &ran.json()["floors"], &ran.json()["failed"]),
        (0, &json!(13), &json!([]))
    );
    assert_eq!(ran.json()["spreads"]["cells"]["14"], 2);
}

#[test]
fn the_players_sections_join_the_game_unless_they_are_unsound() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("sections")).unwrap();
    fs::copy(SOUND, home.path().join("sections/mine.ron")).unwrap();
    fs::copy(TRAP, home.path().join("sections/trap.ron")).unwrap();
    let names_at =
        |depth| run_at(home.path(), &["map", "--seed", "0", "--count", "200", "--depth", depth]);
    let ran = names_at("2");
    assert_eq!(ran.code, 0);
    assert!(ran.out.contains(r#"Café <\"steps\">"#) && !names_at("1").out.contains("Café"));
    assert!(ran.err.contains("trap.ron:") && ran.err.contains("left out"), "{}", ran.err);
}

#[test]
fn in_a_checkout_a_saved_section_is_played_with_no_rebuild() {
    let checkout = TempDir::new().unwrap();
    fs::copy("Cargo.toml", checkout.path().join("Cargo.toml")).unwrap();
    for (path, bytes) in twisted_tower::content::built_in_section_files() {
        fs::create_dir_all(checkout.path().join(&path).parent().unwrap()).unwrap();
        fs::write(checkout.path().join(path), bytes).unwrap();
    }
    let floors = || {
        let mut map = Command::new(env!("CARGO_BIN_EXE_twisted-tower"));
        map.args(["map", "--seed", "0", "--count", "200", "--depth", "2"])
            .env("TWISTED_TOWER_HOME", checkout.path().join("home"));
        String::from_utf8(map.current_dir(checkout.path()).output().unwrap().stdout).unwrap()
    };
    assert!(floors() == run("map --seed 0 --count 200 --depth 2").out);
    fs::copy(SOUND, checkout.path().join("sections/new.ron")).unwrap();
    assert!(floors().contains("Café"));
}

#[test]
fn a_call_that_cannot_be_used_says_why_and_exits_2() {
    let mut calls = vec![
        ("map --seed 1 --theme moon", "The themes are: catacombs"),
        ("map --seed 1 --depth 13", "1..=12"),
        ("map --seed 1 --sections no/such/folder", "cannot open no/such/folder"),
        ("map --seed 1 --out no/such/folder/map.txt", "cannot write no/such/folder/map.txt"),
        ("map --seed 1 --count 2 --format png", "leave out --count"),
        ("check no-such-file.ron", "cannot open no-such-file.ron"),
        ("map --seed 1 --out no/such/room.ron", "give --format"),
        ("check src", "no .ron files in src"),
        ("survey --seeds 0", "--seeds"),
        ("survey --seeds 9 --no-built-in --sections tests/rooms/tight", "with these openings: "),
        ("play --no-built-in --sections tests/rooms/tight", "with these openings: "),
    ];
    if cfg!(all(target_os = "linux", feature = "window")) {
        calls.extend([("", "there is no display"), ("play --seed 7", "there is no display")]);
    }
    for (call, words) in calls {
        let ran = run(call);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{call}");
        assert!(ran.err.contains(words) && !ran.err.contains("panicked"), "{call}: {}", ran.err);
    }
}

#[test]
fn island_prints_each_seeds_lands_in_turn() {
    let ran = run("island --seed 7 --count 2 --twists 2");
    let lands: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let names = Value::from_iter(lands.iter().map(|land| json!([land["seed"], land["twist"]])));
    assert_eq!(names, json!([["7", 0], ["7", 1], ["7", 2], ["8", 0], ["8", 1], ["8", 2]]));
    let [x, y] = [0, 1].map(|axis| lands[1]["origin"][axis].as_u64().unwrap() as usize);
    assert_eq!(&lands[1]["rows"][y].as_str().unwrap()[x..=x], ".");
    assert_eq!(run("island --seed 7 --twists 100001").code, 2);
}

#[test]
fn route_and_island_draw_pictures() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("picture.png");
    for (command, size) in [("route", (256, 704)), ("island", (640, 360))] {
        assert_eq!(
            run_at(folder.path(), &[command, "--seed", "7", "--out", file.to_str().unwrap()]).code,
            0
        );
        assert_eq!(image::image_dimensions(&file).unwrap(), size);
    }
}

#[test]
fn simulate_accounts_for_every_run_and_repeats_itself() {
    let [report, again] = [(); 2].map(|()| run("simulate --runs 2 --timid --json").json());
    let died: u64 =
        report["legs"].as_array().unwrap().iter().map(|leg| leg["died"].as_u64().unwrap()).sum();
    assert_eq!(
        json!([report["runs"], report["won"], report["died"], report["stuck"]]),
        json!([2, 2 - died, died, 0])
    );
    assert_eq!(report, again);
    assert_ne!(run("simulate --runs 2 --timid --json --hero automaton").json(), report);
    assert_eq!(run("simulate --runs 0").code, 2);
    assert_eq!(run("simulate --runs 1 --hero nobody").code, 2);
}

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = Command::new(env!("CARGO_BIN_EXE_twisted-tower"))
        .args(["check", TRAP])
        .stdout(writer)
        .status();
    assert_eq!(status.unwrap().code(), Some(1));
}

#[test]
fn status_shows_what_is_left_of_a_save_that_is_damaged_in_part() {
    let home = TempDir::new().unwrap();
    let save = fs::read_to_string("tests/formats/save-v2.ron").unwrap();
    fs::write(
        home.path().join("save.ron"),
        save.replace("island: Part(checksum: ", "island: Part(checksum: 1"),
    )
    .unwrap();
    let ran = run_at(home.path(), &["status"]);
    assert_eq!(ran.code, 1);
    assert!(ran.out.contains("Town: ") && ran.out.contains("has lost its island"), "{}", ran.out);
    assert!(!ran.out.contains("backup"), "there is none to offer");
}

#[test]
fn survey_ranks_only_the_sections_that_its_floors_could_hold() {
    let names = |line: &str| {
        let sections = run(line).json()["sections"].as_array().unwrap().clone();
        Vec::from_iter(sections.iter().map(|it| it["name"].as_str().unwrap().to_owned()))
    };
    let mine = "--sections tests/formats/section-v1.ron";
    let has = |flags: &str, name: &str| {
        names(&format!("survey --seeds 1 --json {mine} {flags}")).iter().any(|it| it.contains(name))
    };
    assert!(has("", "Dry well") && !has("--theme ocean", "Dry well"));
    assert!(has("--depth 2", "Café") && !has("--depth 1", "Café"));
    let text = run("survey --seeds 600 --theme ocean").out;
    let least = text.lines().find(|line| line.starts_with("Least:")).unwrap();
    assert!(!least.contains("(0)"), "{least}");
}
