//! `section-editor convert`.

mod ldtk;
mod maps;
mod parts;
mod real_tiled;

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;
use twisted_tower::content::Draft;

const SAMPLE: &str = include_str!("../formats/section-v1.ron");

/// A folder with `a.ron`, whose texts are as awkward as can be, and `a.tmx` made from it.
fn exported() -> TempDir {
    let folder = TempDir::new().unwrap();
    let awkward =
        SAMPLE.replace("Has every", r#" ]]> &amp; 'two'\n\tlines"#).replace("Café", "../Café");
    fs::write(folder.path().join("a.ron"), awkward).unwrap();
    assert_eq!(convert(folder.path(), "a.ron", "a.tmx"), (0, String::new()));
    folder
}

fn convert(folder: &Path, input: &str, output: &str) -> (i32, String) {
    let mut editor = Command::new(env!("CARGO_BIN_EXE_section-editor"));
    let ran = editor
        .args(["convert", input, output])
        .current_dir(folder)
        .env_remove("DISPLAY")
        .output()
        .unwrap();
    (ran.status.code().unwrap(), String::from_utf8(ran.stderr).unwrap())
}

fn draft(folder: &Path, name: &str) -> Draft {
    Draft::read(&fs::read(folder.join(name)).unwrap()).unwrap()
}

fn change(path: &Path, how: impl Fn(String) -> String) {
    fs::write(path, how(fs::read_to_string(path).unwrap())).unwrap();
}

#[test]
fn a_section_comes_back_from_a_map_and_a_file_that_is_there_keeps_its_comments() {
    let folder = exported();
    assert_eq!(convert(folder.path(), "a.tmx", "b.RON").0, 0);
    assert_eq!(draft(folder.path(), "b.RON"), draft(folder.path(), "a.ron"));
    change(&folder.path().join("a.ron"), |text| format!("// Mine\n{text}"));
    let before = fs::read(folder.path().join("a.ron")).unwrap();
    assert_eq!(convert(folder.path(), "a.tmx", "a.ron").0, 0);
    assert_eq!(fs::read(folder.path().join("a.ron")).unwrap(), before);
}

#[test]
fn a_room_of_another_name_is_copied_before_it_is_replaced() {
    let folder = exported();
    let (folder, other) = (folder.path(), SAMPLE.replace("Café", "Cellar"));
    for (input, copy) in [("a.tmx", "b.old-1.bak"), ("a.ron", "b.old-2.bak")] {
        fs::write(folder.join("b.ron"), &other).unwrap();
        assert!(matches!(convert(folder, input, "b.ron"), (0, said) if said.contains(copy)));
        assert_eq!(fs::read_to_string(folder.join(copy)).unwrap(), other);
        assert_eq!(draft(folder, "b.ron"), draft(folder, "a.ron"));
        assert_eq!(convert(folder, input, "b.ron"), (0, String::new()), "it is the same room now");
    }
}

#[test]
fn a_section_comes_back_from_its_code_which_replaces_no_other_text() {
    let folder = exported();
    let folder = folder.path();
    for _ in 0..2 {
        assert_eq!(convert(folder, "a.ron", "a.TXT"), (0, String::new()));
    }
    let code = fs::read_to_string(folder.join("a.TXT")).unwrap();
    assert_eq!(code.lines().count(), 1);
    let from_notepad = format!("\u{feff} {}\r\n{}", &code[..70], &code[70..]);
    fs::write(
        folder.join("b.txt"),
        Vec::from_iter(from_notepad.encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    assert_eq!(convert(folder, "b.txt", "b.ron").0, 0);
    assert_eq!(draft(folder, "b.ron"), draft(folder, "a.ron"));
    fs::write(folder.join("notes.txt"), "Buy milk").unwrap();
    assert!(
        matches!(convert(folder, "a.ron", "notes.txt"), (2, why) if why.contains("left as it is"))
    );
    fs::write(folder.join("cut.txt"), &code[..70]).unwrap();
    assert!(matches!(convert(folder, "cut.txt", "c.ron"), (2, why) if why.contains("cut short")));
}

#[test]
fn pictures_are_written_for_the_room_and_the_tileset() {
    let folder = exported();
    assert_eq!(convert(folder.path(), "a.tmx", "a.png").0, 0);
    let size = |name| image::image_dimensions(folder.path().join(name)).unwrap();
    assert_eq!([size("a.png"), size("twisted-tower-tiles.png")], [(384, 256), (272, 16)]);
}

#[test]
fn flipped_tiles_and_an_external_tileset_read_alike() {
    let folder = exported();
    change(&folder.path().join("a.tmx"), |map| {
        let tileset = &map
            [map.find("<tileset").unwrap()..map.find("</tileset>").unwrap() + "</tileset>".len()];
        fs::write(folder.path().join("tiles.tsx"), tileset.replace(r#"firstgid="1" "#, ""))
            .unwrap();
        map.replace(tileset, r#"<tileset firstgid="1" source="tiles.tsx"/>"#)
            .replace(",3,", &format!(",{},", 0xe000_0003u32))
    });
    assert_eq!(convert(folder.path(), "a.tmx", "b.ron"), (0, String::new()));
    assert_eq!(draft(folder.path(), "b.ron"), draft(folder.path(), "a.ron"));
}

#[test]
fn a_foreign_tileset_becomes_solid_and_it_says_so() {
    let folder = exported();
    change(&folder.path().join("a.tmx"), |map| {
        map.replace("\"glyph\"", "\"other\"").replace("\"openings\"", "\"doors\"")
    });
    let (code, said) = convert(folder.path(), "a.tmx", "b.ron");
    assert!(code == 0 && said.contains("became solid") && said.contains("[Left, Right]"), "{said}");
    assert_eq!(draft(folder.path(), "b.ron").rows()[12], "........#######.........");
}

#[test]
fn what_cannot_be_converted_is_refused_and_no_file_is_harmed() {
    let folder = exported();
    let map = fs::read_to_string(folder.path().join("a.tmx")).unwrap();
    let files = [
        ("cut.tmx", map[..map.len() / 2].to_owned()),
        ("wide.tmx", map.replacen("width=\"24\"", "width=\"25\"", 1)),
        ("heavy.tmx", map.replace("value=\"20\"", "value=\"lots\"")),
        ("notes.ron", "my shopping list".to_owned()),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let calls = [
        ("cut.tmx", "b.ron", "cut.tmx: "),
        ("wide.tmx", "b.ron", "25x16"),
        ("heavy.tmx", "b.ron", "property `weight`"),
        ("missing.ron", "b.tmx", "missing.ron: "),
        ("a.ron", "b.jpg", "only .ron, .txt, .tmx and .png"),
        ("a.tmx", "notes.ron", "left as it is"),
    ];
    for (input, output, words) in calls {
        let (code, said) = convert(folder.path(), input, output);
        assert!(code == 2 && said.contains(words), "{input}: {said}");
    }
    assert!(!folder.path().join("b.ron").exists());
    assert_eq!(fs::read_to_string(folder.path().join("notes.ron")).unwrap(), "my shopping list");
}

#[test]
#[cfg(unix)]
fn a_write_that_runs_out_of_room_leaves_the_old_file() {
    let folder = exported();
    change(&folder.path().join("a.tmx"), |map| map.replace("value=\"20\"", "value=\"30\""));
    let before = fs::read(folder.path().join("a.ron")).unwrap();
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        r#"trap "" XFSZ; ulimit -f 1; exec "$0" convert a.tmx a.ron"#,
        env!("CARGO_BIN_EXE_section-editor"),
    ]);
    let ran = shell.current_dir(folder.path()).output().unwrap();
    assert!(
        ran.status.code() == Some(2)
            && String::from_utf8(ran.stderr).unwrap().contains("cannot write a.ron")
    );
    assert_eq!(fs::read(folder.path().join("a.ron")).unwrap(), before);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_share_code_replaces_only_a_room_of_its_own_name() {
    let folder = exported();
    let (at, other) = (folder.path(), SAMPLE.replace("Café", "Attic"));
    fs::write(at.join("b.ron"), &other).unwrap();
    assert_eq!([convert(at, "a.ron", "a.txt").0, convert(at, "a.txt", "a.ron").0], [0, 0]);
    let (code, said) = convert(at, "a.txt", "b.ron");
    assert!(code == 2 && said.contains("Attic"), "{said}");
    assert_eq!(fs::read_to_string(at.join("b.ron")).unwrap(), other);
}
