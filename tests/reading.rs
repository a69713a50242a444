//! Section files as people save them, and as they get them wrong.

use rand::{RngExt, seq::IndexedRandom};
use twisted_tower::{ProblemKind, Section, Seed, prove};

const CLEAN: &str = include_str!("formats/section-v1.ron");

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect()
}

fn changed(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from), "{from}");
    CLEAN.replacen(from, to, 1)
}

#[test]
fn every_way_of_saving_reads_alike() {
    let clean = Section::read(CLEAN).unwrap();
    assert_eq!((clean.name(), prove(&clean)), ("Café <\"steps\">", Ok(())));
    let forms = [
        format!("\u{feff}{CLEAN}").into_bytes(),
        utf16(CLEAN, u16::to_le_bytes),
        utf16(&CLEAN.replace('\n', "\r\n"), u16::to_be_bytes),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace("    ", "\t").into(),
        CLEAN.replace("\",\n", "\", // a \"comment\"\n").into(),
        CLEAN.replace("\",\n", "\" /* before the comma */,\n").into(),
        format!("{} // and no new line", CLEAN.trim_end()).into(),
        format!("// a line before\n{CLEAN}").into(),
        changed("Section(", "(").into(),
        changed("[Left, Right]", "[RIGHT, left,]").into(),
        changed("\",\n    ],\n)", "\"\n    ]\n)").into(),
        changed("version: 1,", "").replace("    ],", "    ], version: 1 // last\n").into(),
        changed("\"#.....", "\"#     ").into(),
    ];
    for (number, form) in forms.iter().enumerate() {
        assert_eq!(Section::read(form).as_ref(), Ok(&clean), "form {number}");
    }
}

#[test]
fn each_mistake_gets_its_kind_line_and_cause() {
    use ProblemKind::*;
    let row = "\"#......................#\"";
    let mistakes = [
        (changed(row, "\"#.....................#\""), RaggedRow, 12, "23 tiles wide"),
        (changed(row, "\"#..........O...........#\""), UnknownGlyph, 12, "'O' at [11, 1]"),
        (changed(row, "\"#..........\t...........#\""), UnknownGlyph, 12, "'\\t'"),
        (changed(row, "\".......................#\""), Border, 12, "hole at [0, 1]"),
        (changed(&format!("{row},"), ""), Size, 11, "24x15"),
        (changed(row, "24"), Syntax, 12, "not text"),
        (changed(&format!("{row},"), row), Syntax, 13, "comma"),
        (changed("openings", "opennings"), Syntax, 4, "`opennings`"),
        (changed("Right]", "Rihgt]"), Syntax, 4, "`Rihgt`"),
        (changed("Right]", "\"Right\"]"), Syntax, 4, "without quotes"),
        (changed("[Left, Right]", "[]"), Field, 4, "`openings` is empty"),
        (changed("Right]", "Right, Down]"), Door, 26, "Down door"),
        (changed("weight: 20", "weight: 0"), Field, 5, "`weight` is 0"),
        (changed("(2, 9)", "(9, 2)"), Field, 8, "`depths`"),
        (changed("version: 1", "version: 3, lava: true"), Version, 2, "newer"),
        (changed("version: 1", "version: \"1\""), Version, 2, "`version: 1`"),
        (changed("(2, 9)", "[2, 9]"), Syntax, 8, "round brackets"),
        (changed(row, &row[..row.len() - 1]), Syntax, 12, "no closing quote"),
        (include_str!("formats/code-v1.txt").to_owned(), Syntax, 1, "a share code"),
        (include_str!("formats/map-v1.tmx").to_owned(), Syntax, 1, "section-editor convert"),
        (String::new(), Syntax, 1, "is empty"),
    ];
    for (text, kind, line, words) in mistakes {
        let refusal = Section::read(&text).and_then(|section| prove(&section)).unwrap_err();
        let problem = &refusal.problems()[0];
        assert_eq!((problem.kind(), problem.line()), (kind, Some(line)), "{problem}");
        assert!(problem.to_string().contains(words), "{problem}");
    }
}

#[test]
fn an_old_code_page_is_named_and_not_guessed_at() {
    let latin1: Vec<u8> = CLEAN.chars().map(|letter| letter as u8).collect();
    let refusal = Section::read(latin1).unwrap_err();
    assert!(refusal.to_string().starts_with("line 3: The file is neither UTF-8"), "{refusal}");
}

#[test]
fn huge_and_deeply_nested_files_are_refused() {
    let kind = |text: String| Section::read(text).unwrap_err().problems()[0].kind();
    let padded = |length: usize| CLEAN.to_owned() + &" ".repeat(length - CLEAN.len());
    assert!(Section::read(padded(1 << 20)).is_ok());
    assert_eq!(kind(padded((1 << 20) + 1)), ProblemKind::TooLarge);
    for opening in ["", "(rows: ", "(version: ", "(version: 1, other: "] {
        for bracket in ["[", "(", "{", "Some("] {
            assert_eq!(kind(opening.to_owned() + &bracket.repeat(100_000)), ProblemKind::Syntax);
        }
    }
}

#[test]
fn mutated_files_never_panic() {
    let mut random = Seed::from(1).stream(0, "mutation");
    let mut verdicts = [0; 2];
    for _ in 0..4000 {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..bytes.len());
            match random.random_range(0..5) {
                0 => drop(bytes.remove(at)),
                1 => bytes.insert(at, random.random()),
                2 => bytes.truncate(at + 1),
                _ => bytes[at] = *b"#.-H^@$*?\"\\/,()[]:r'\n9".choose(&mut random).unwrap(),
            }
            bytes.push(b' ');
        }
        verdicts[usize::from(Section::read(bytes).and_then(|section| prove(&section)).is_ok())] +=
            1;
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}
