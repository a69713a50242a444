//! Soundness over all the states that can arise.

use std::process::Command;

use serde_json::{Value, json};
use twisted_tower::{
    ProblemKind::{self, Part, Trap, Unreachable},
    Section,
    proof::prove_open_and_shut,
};

use super::{first_problem, hall};
use crate::common::rooms;

fn fault(lowest: &[&str], parts: &str) -> Option<(ProblemKind, Vec<u8>)> {
    first_problem(&hall(lowest, parts)).map(|it| (it.kind(), it.state().unwrap().to_vec()))
}

/// A wall from the floor to the roof, at column 12.
const WALL: [&str; 13] = ["...........#.........."; 13];

#[test]
fn the_samples_get_the_verdicts_that_they_state() {
    assert_eq!(rooms("parts").len(), 4);
    for path in rooms("parts") {
        let text = std::fs::read_to_string(&path).unwrap();
        assert_eq!(first_problem(&text).is_none(), text.starts_with("// Sound"), "{path:?}");
    }
}

#[test]
fn check_names_the_state_and_its_pulls_and_draws_it() {
    let check = |flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_twisted-tower"));
        let ran = command
            .args(["check", "tests/rooms/parts/wheel-trap.ron"])
            .args(flags)
            .output()
            .unwrap();
        assert_eq!(ran.status.code(), Some(1));
        String::from_utf8(ran.stdout).unwrap()
    };
    let text = check(&[]);
    assert!(text.contains("the wheel at [7, 5] turned once, after pulling [3, 13]"), "{text}");
    assert!(text.contains("...L...........#.......X"), "{text}");
    let verdict: Value = serde_json::from_str(&check(&["--json"])).unwrap();
    assert_eq!(verdict["sections"][0]["problems"][0]["state"], json!([1]));
}

#[test]
fn a_gate_that_shuts_for_good_is_a_trap_and_one_that_opens_for_good_is_not() {
    let gate =
        |rows| format!("Swap(at: (12, 12), rows: {rows}, levers: [(5, 13), (18, 13)], once: true)");
    assert_eq!(fault(&WALL, &gate(r#"[".", "."]"#)), None);
    let open = [&WALL[2..], &["......................"; 2]].concat();
    assert_eq!(fault(&open, &gate(r##"["#", "#"]"##)), Some((Unreachable, vec![1])));
}

/// No jump reaches the shelf, but a blow might put the hero there.
#[test]
fn a_lever_in_the_open_space_counts_though_no_jump_reaches_it() {
    let shelf = |cover: &'static str| {
        let mut rows = [&WALL[2..], &["......................"; 2]].concat();
        (rows[0], rows[1], rows[2], rows[3]) = (cover, cover, cover, "####.......#..........");
        fault(&rows, r##"Swap(at: (12, 12), rows: ["#", "#"], levers: [(2, 3)])"##)
    };
    assert_eq!(shelf("...........#.........."), Some((Unreachable, vec![1])));
    assert_eq!(shelf("...#.......#.........."), None, "walled in, it can never be pulled");
}

#[test]
fn the_open_space_is_also_measured_from_the_lever_that_was_pulled() {
    let cell = [
        "......#####...........",
        "......#...#...........",
        "......#...............",
        "......#...............",
    ];
    let door = |once| {
        format!(r##"Swap(at: (11, 12), rows: ["#", "#"], levers: [(9, 13)], once: {once})"##)
    };
    assert_eq!(fault(&[&cell[..1], &cell[2..]].concat(), &door(false)), None);
    assert_eq!(fault(&[&cell[..1], &cell[2..]].concat(), &door(true)), Some((Trap, vec![1])));
}

#[test]
fn every_chance_form_is_proved_and_its_markers_count_in_it_alone() {
    assert_eq!(fault(&[], r#"Chance(at: (5, 11), forms: [["$", "-"], [".", "."]])"#), None);
    assert_eq!(
        fault(&[], r#"Chance(at: (5, 5), forms: [[".", "-"], ["$", "-"]])"#),
        Some((Unreachable, vec![2]))
    );
}

#[test]
fn the_ground_of_a_marker_may_not_change() {
    let rows = ["....$.................", "......................", "......................"];
    assert_eq!(
        fault(&rows, r#"Swap(at: (5, 12), rows: ["-"], levers: [(9, 13)])"#),
        Some((Part, vec![1]))
    );
    assert_eq!(fault(&rows, r#"Chance(at: (5, 12), forms: [["-"]])"#), Some((Part, vec![1])));
}

#[test]
fn a_brittle_wall_is_never_counted_on_and_may_hide_no_trap() {
    assert_eq!(fault(&WALL, "Brittle(at: (12, 12), size: (1, 2))"), Some((Unreachable, vec![0])));
    let mut well = vec!["......................"; 3];
    well.push("..H###................");
    well.extend(["..H#.#................"; 6]);
    well.extend(["..H###................", "..H...................", "..H..................."]);
    assert_eq!(fault(&well, r#"Chance(at: (15, 5), forms: [["."]])"#), None);
    assert_eq!(fault(&well, "Brittle(at: (5, 4), size: (1, 1))"), Some((Trap, vec![1])));
}

#[test]
fn a_room_that_needs_the_hatch_above_it_is_sound_with_a_warning() {
    let file = |top: &str| {
        let mut rows = vec!["##########H..H##########", top];
        rows.extend(["##########H##H##########"; 9]);
        rows.extend(["..........H##H.........."; 3]);
        rows.extend(["########################"; 2]);
        (rows[2], rows[3]) = (top, "##########H##H##########");
        Section::read(format!(
            "(version: 1, name: \"\", openings: [Left, Right, Up], rows: {rows:?})"
        ))
        .unwrap()
    };
    assert_eq!(prove_open_and_shut(&file("##########H..H##########")), Ok(None));
    let warning = prove_open_and_shut(&file("##########H##H##########")).unwrap().unwrap();
    assert!(warning.to_string().starts_with("Only with its Up door shut"), "{warning}");
}

#[test]
fn a_fault_in_a_turned_wheel_is_also_placed_as_it_is_drawn() {
    let (side, open) = (".......#######........", ".......#..............");
    let lowest = [
        side,
        open,
        open,
        open,
        open,
        open,
        side,
        &".".repeat(22),
        &".".repeat(22),
        &".".repeat(22),
    ];
    let file = hall(&lowest, "wheel(at: (8, 4), size: 7, levers: [(4, 13)])");
    let said = first_problem(&file).unwrap().to_string();
    assert!(
        said.contains("turned three times") && said.contains("[13, 9] is drawn at [9, 9]"),
        "{said}"
    );
}
