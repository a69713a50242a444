//! Where the commands' output goes: over old files, and into closed pipes.

use std::{
    fs,
    path::Path,
    process::{Command, Output, Stdio},
};

use tempfile::TempDir;

const UNSOUND: &str = "--sections tests/rooms/unsound";
const SHOWING: [&str; 3] = ["map", "route", "island"];

fn command(home: &TempDir, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twisted-tower"));
    command.args(line.split_whitespace()).env("TWISTED_TOWER_HOME", home.path());
    command.env_remove("DISPLAY");
    command
}

fn show(home: &TempDir, what: &str, out: &Path) -> Output {
    command(home, &format!("{what} --seed 1 --format text --out")).arg(out).output().unwrap()
}

fn sample(name: &str) -> String {
    fs::read_to_string(Path::new("tests/formats").join(name)).unwrap()
}

#[test]
fn out_never_replaces_the_players_work() {
    let (section, save) = (sample("section-v1.ron"), sample("save-v2.ron"));
    let utf_16 = format!("\u{feff}{section}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let map = "<?xml version=\"1.0\"?>\n<!-- mine -->\n<map version=\"1.10\" width=\"24\"></map>";
    let works: [(Vec<u8>, &str); 12] = [
        (section.clone().into(), "a section"),
        (utf_16, "a section"),
        (section.replace("rows", "rwos").into(), "a section"),
        (section.replace("Section(", "(").into(), "a section"),
        (sample("code-v1.txt").into(), "share code"),
        (sample("save-v1.ron").into(), "a save"),
        (save.clone().into(), "a save"),
        (save.replacen("version: 2", "version: 99", 1).into(), "the game's own"),
        (sample("settings-v1.ron").into(), "a settings file"),
        ("(shake: false)".into(), "a settings file"),
        (map.into(), "a Tiled map"),
        (r#"{ "tiledversion":"1.10.2", "type":"map" }"#.into(), "a Tiled map"),
    ];
    let home = TempDir::new().unwrap();
    // The name says nothing of what it holds.
    let file = home.path().join("work.txt");
    for ((bytes, kind), what) in works.into_iter().zip(SHOWING.into_iter().cycle()) {
        fs::write(&file, &bytes).unwrap();
        let ran = show(&home, what, &file);
        let said = String::from_utf8(ran.stderr).unwrap();
        assert_eq!(ran.status.code(), Some(2), "{kind}");
        assert!(said.contains("work.txt is ") && said.contains(kind), "{kind}: {said}");
        assert!(fs::read(&file).unwrap() == bytes, "{kind}");
    }
}

#[test]
fn out_replaces_any_other_file() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("room.ron");
    for old in [&b""[..], b"notes (version: 1)", b"\xff\x00", b"<html><map/></html>", b"{}"] {
        fs::write(&file, old).unwrap();
        // Each but the first replaces the output of the one before.
        for what in SHOWING {
            assert!(show(&home, what, &file).status.success());
            let printed = command(&home, &format!("{what} --seed 1")).output().unwrap().stdout;
            assert!(fs::read(&file).unwrap() == printed);
        }
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn out_writes_through_a_link_and_into_a_stream() {
    let home = TempDir::new().unwrap();
    let [file, link] = ["file", "link"].map(|name| home.path().join(name));
    std::os::unix::fs::symlink(&file, &link).unwrap();
    for what in SHOWING {
        assert!(show(&home, what, &link).status.success() && link.is_symlink());
        let streamed = show(&home, what, Path::new("/dev/stdout")).stdout;
        assert!(streamed.starts_with(b"Seed 1") && fs::read(&file).unwrap() == streamed);
    }
}

/// A limit on the size of files ends it in mid-write: by a signal, as Ctrl+C does, or by an error.
#[cfg(unix)]
#[test]
fn out_that_is_cut_short_leaves_the_old_file_and_no_litter() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("old.json");
    for (trap, code) in [("", None), ("trap '' XFSZ;", Some(2))] {
        for what in SHOWING {
            fs::write(&file, "old").unwrap();
            let ran = Command::new("sh")
                .args(["-c", &format!("ulimit -c 0; ulimit -f 64; {trap} exec \"$@\""), "sh"])
                .args([env!("CARGO_BIN_EXE_twisted-tower"), what, "--seed", "1", "--count", "9999"])
                .args(["--out".as_ref(), file.as_os_str()])
                .env("TWISTED_TOWER_HOME", home.path())
                .output();
            assert_eq!(ran.unwrap().status.code(), code, "{what}");
            assert!(fs::read(&file).unwrap() == b"old", "{what}");
            assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1, "{what}");
        }
    }
}

#[test]
fn a_closed_stdout_or_stderr_ends_every_command_quietly_with_its_usual_code() {
    let home = TempDir::new().unwrap();
    let [lines, picture] = ["lines.txt", "now.png"].map(|name| home.path().join(name));
    fs::write(&lines, "wait 1\n").unwrap();
    let mut calls = vec![
        (format!("map --seed 1 --count 3 {UNSOUND}"), 0),
        ("map --seed 1 --sections no/such/folder".to_owned(), 2),
        ("map --no-such-flag".to_owned(), 2),
        ("route --seed 1 --format png".to_owned(), 0),
        ("island --seed 1 --twists 50".to_owned(), 0),
        ("check tests/rooms/unsound".to_owned(), 1),
        (format!("survey --seeds 2 {UNSOUND}"), 0),
        (format!("simulate --runs 1 --timid {UNSOUND}"), 0),
        ("replay tests/formats/replay-v1.replay --verify".to_owned(), 2),
        ("import tests/formats/export-v1.ttprofile".to_owned(), 0),
        ("export no/such/folder/file".to_owned(), 2),
        ("codex".to_owned(), 0),
        ("status".to_owned(), 0),
        (format!("script --seed 1 {UNSOUND} --out"), 0),
        (format!("play --no-built-in {UNSOUND}"), 2),
        ("help map".to_owned(), 0),
        ("--help".to_owned(), 0),
        ("--version".to_owned(), 0),
    ];
    calls.extend(cfg!(unix).then(|| ("map --seed 1 --out /dev/stdout".to_owned(), 0)));
    let help = String::from_utf8(command(&home, "--help").output().unwrap().stdout).unwrap();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    for name in listed.map_while(|line| line.split_whitespace().next()) {
        assert!(calls.iter().any(|(call, _)| call.starts_with(name)), "{name} is not tried");
    }
    // Its reader is dropped at once.
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    for (call, code) in calls {
        for closes_stderr in [false, true] {
            let mut command = command(&home, &call);
            command.args(call.ends_with("--out").then_some(&picture));
            command.stdin(fs::File::open(&lines).unwrap()).stdout(closed());
            command.stderr(if closes_stderr { closed() } else { Stdio::piped() });
            let ran = command.output().unwrap();
            let said = String::from_utf8(ran.stderr).unwrap();
            assert_eq!(ran.status.code(), Some(code), "{call}: {said}");
            assert!(!said.contains("pipe") && !said.contains("panicked"), "{call}: {said}");
        }
    }
}
