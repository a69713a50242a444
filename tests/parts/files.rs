//! Parts that break a rule get a message with their line.

use twisted_tower::{ProblemKind, Section, proof::oddities};

use super::{WORKS, first_problem, hall};

#[test]
fn a_file_with_every_kind_of_part_is_sound_and_needs_version_2() {
    assert_eq!(first_problem(WORKS), None);
    assert_eq!(Section::read(WORKS).unwrap().parts().len(), 5);
    let problem = first_problem(&WORKS.replace("version: 2", "version: 1")).unwrap();
    assert_eq!((problem.kind(), problem.line()), (ProblemKind::Version, Some(3)));
}

#[test]
fn each_rule_of_a_part_is_kept() {
    let rows = [
        "....$.................",
        "......................",
        "......................",
        "...~~......!..........",
    ];
    for (part, words) in [
        (r###"Swap(at: (8, 5), rows: ["##", "#"], levers: [(2, 13)])"###, "is ragged"),
        (r##"Chance(at: (8, 5), forms: [["#"], ["#", "#"]])"##, "is ragged"),
        (r#"Chance(at: (8, 5), forms: [["Z"]])"#, "is not a glyph"),
        ("Chance(at: (8, 5), forms: [])", "has no tiles"),
        ("Wheel(at: (8, 5), size: 0, levers: [(2, 13)])", "has no tiles"),
        ("Wheel(at: (20, 5), size: 5, levers: [(2, 13)])", "hangs off the room"),
        ("Wheel(at: (-1, 5), size: 5, levers: [(2, 13)])", "hangs off the room"),
        ("Wheel(at: (8, 5), size: 18446744073709551616, levers: [])", "hangs off the room"),
        ("Brittle(at: (8, 5), size: (2147483647, 2147483647))", "hangs off the room"),
        ("Wheel(at: (8, 5), size: 3, levers: [(2, 99999999999)])", "outside the room"),
        ("Wheel(at: (8, 0), size: 3, levers: [(2, 13)])", "lies on the border"),
        ("Wheel(at: (16, 3), size: 3, levers: [(2, 13)])", "overlaps the wheel at [17, 2]"),
        ("Wheel(at: (8, 5), size: 3)", "has no lever"),
        ("Wheel(at: (8, 5), size: 3, levers: [(2, 9)])", "not on firm ground"),
        ("Wheel(at: (8, 5), size: 3, levers: [(12, 13)])", "not on firm ground"),
        ("Wheel(at: (7, 10), size: 3, levers: [(8, 13)])", "covers"),
        ("Wheel(at: (8, 5), size: 4, levers: [(9, 6)])", "covers"),
        ("Wheel(at: (8, 5), size: 1, levers: [(8, 5)])", "no room round its hub"),
        ("Wheel(at: (3, 11), size: 3, levers: [(9, 13)])", "holds `~`"),
        (r#"Swap(at: (5, 10), rows: ["."], levers: [(9, 13)])"#, "holds `$`"),
        (r#"Swap(at: (8, 5), rows: ["e"], levers: [(9, 13)])"#, "holds `e`"),
        (r#"Chance(at: (8, 5), forms: [["@"]])"#, "holds `@`"),
        ("Brittle(at: (8, 5), size: (2, 2))", "holds no rock"),
        ("Brittle(at: (8, 5), size: 2)", "size: (1, 2)"),
        ("Wheel(at: (8, 5), size: 3, levers: [(2, 14)])", "such as [2, 13]"),
        ("Whee(at: (8, 5))", "`Whee`"),
        ("Wheel(at: (8, 5), size: 3, lever: (2, 13))", "`lever`"),
    ] {
        let file =
            hall(&rows, &format!("Wheel(at: (17, 2), size: 3, levers: [(20, 13)]),\n{part}"));
        let problem = first_problem(&file).unwrap_or_else(|| panic!("{part} passes"));
        assert_eq!((problem.kind(), problem.line()), (ProblemKind::Part, Some(4)), "{problem}");
        assert!(problem.to_string().contains(words), "{part}: {problem}");
    }
}

#[test]
fn a_part_keeps_off_the_rows_over_a_hatch() {
    let with_hatch = |y| {
        let file = hall(&[], &format!("Chance(at: (13, {y}), forms: [[\"-\"]])"))
            .replace("[Left, Right]", "[Left, Right, Down]");
        let [rock, pit, hatch] =
            ["####", "....", "----"].map(|middle| format!("{0}{middle}{0}", "#".repeat(10)));
        file.replace(&format!("{rock:?}, {rock:?}]"), &format!("{pit:?}, {hatch:?}]"))
    };
    assert_eq!(first_problem(&with_hatch(11)), None);
    assert!(first_problem(&with_hatch(12)).unwrap().to_string().contains("lies over the hatch"));
}

#[test]
fn over_64_states_are_refused_before_any_is_tried() {
    let wheels = |count| {
        String::from_iter((0..count).map(|it| {
            format!("Wheel(at: ({}, 3), size: 2, levers: [({}, 13)]),", 2 + it % 7 * 3, 2 + it % 7)
        }))
    };
    assert_eq!(first_problem(&hall(&[], &wheels(3))), None);
    for count in [4, 5000] {
        assert_eq!(
            first_problem(&hall(&[], &wheels(count))).unwrap().kind(),
            ProblemKind::TooManyStates
        );
    }
}

#[test]
fn a_part_that_does_nothing_or_spoils_a_marker_gets_a_warning() {
    let rows = ["......###.............", "......#.#.............", "..$...#e#............."];
    for (part, words) in [
        (r#"Swap(at: (15, 5), rows: ["."], levers: [(18, 13)])"#, "is the same after a pull"),
        (r#"Swap(at: (15, 5), rows: ["-"], levers: [(8, 13)])"#, "levers that are walled in"),
        (r#"Swap(at: (15, 5), rows: ["-"], levers: [(3, 13)])"#, "is on a lever"),
        ("Ambush(at: (15, 5), size: (2, 2))", "has no place to stand"),
        ("Ambush(at: (15, 12), size: (2, 2))", "cannot be won"),
    ] {
        let warnings = oddities(&Section::read(hall(&rows, part)).unwrap());
        assert!(warnings.iter().any(|it| it.to_string().contains(words)), "{part}: {warnings:?}");
    }
}
