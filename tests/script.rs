//! Playing with no window, a line at a time.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use tempfile::TempDir;

struct Script {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Script {
    fn start(folder: &TempDir, flags: &[&str]) -> Script {
        let mut child = Command::new(env!("CARGO_BIN_EXE_twisted-tower"))
            .args(["script", "--out", "now.png"])
            .args(flags)
            .current_dir(folder)
            .env("TWISTED_TOWER_HOME", "usual")
            .env_remove("DISPLAY")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        Script { answers: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn ask(&mut self, line: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        answer
    }

    fn exit_code(mut self) -> i32 {
        self.child.wait().unwrap().code().unwrap()
    }
}

#[test]
fn each_line_runs_its_ticks_and_writes_a_picture() {
    let folder = TempDir::new().unwrap();
    let picture = || image::open(folder.path().join("now.png")).unwrap().into_rgba8();
    let mut script = Script::start(&folder, &["--seed", "7"]);
    assert!(script.ask("wait 30").starts_with("Climb; floor 1, tick 30, "));
    let before = picture();
    let answer = script.ask("Right+Jump 20\r");
    assert!(answer.contains("tick 50, ") && answer.contains("jump"), "{answer}");
    assert!(picture().dimensions() == (854, 480) && picture() != before);
    assert!(!script.ask("Right+Jump 60").contains("jump"), "it is still held, not pressed again");
    assert!(script.ask("Pause").starts_with("Pause; "));
    assert!(script.ask("wait 100").contains("tick 111, "), "the pause menu stops the floor");
    assert_eq!(script.exit_code(), 0);
    assert!(!folder.path().join("usual").exists(), "the player's own saves are left alone");
}

#[test]
fn clicks_and_typing_reach_the_menus_and_a_home_keeps_the_save() {
    let folder = TempDir::new().unwrap();
    let mut script = Script::start(&folder, &["--home", "kept"]);
    for line in ["click 254 240", "Up", "Enter", "type my tower", "Enter"] {
        assert!(!script.ask(line).contains("floor"));
    }
    assert!(script.ask("Enter").contains("floor 1"));
    assert_eq!(script.exit_code(), 0);
    assert!(fs::read_to_string(folder.path().join("kept/save.ron")).unwrap().contains("my tower"));
}

#[test]
fn a_bad_line_is_answered_and_costs_no_time() {
    let folder = TempDir::new().unwrap();
    let mut script = Script::start(&folder, &["--depth", "2"]);
    assert!(script.ask("Rihgt 20").starts_with("refused: \"Rihgt\""));
    assert!(script.ask("shot nowhere/copy.png").starts_with("refused: cannot write"));
    assert!(script.ask("# a remark").starts_with("Climb; floor 2, tick 0, "));
    assert!(script.ask("wait 1").starts_with("Climb; floor 2, tick 1, "));
    assert_eq!(script.exit_code(), 2);
}
