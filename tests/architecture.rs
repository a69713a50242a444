//! Rules about the source itself.

use std::{fs, path::Path};

use walkdir::WalkDir;

const LAYERS: [&str; 16] = [
    "base", "content", "motion", "proof", "dungeon", "sim", "campaign", "pilot", "input", "store",
    "audio", "render", "ui", "view", "app", "cli",
];

/// The name and text of each file, less its comments.
fn sources(folder: impl AsRef<Path>, extension: &str) -> Vec<(String, String)> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: std::path::PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let code: Vec<&str> =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (path.display().to_string(), code.join("\n"))
    };
    let files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|e| e == extension)).map(read).collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    for (level, layer) in LAYERS.iter().enumerate() {
        for (path, code) in sources(Path::new("src").join(layer), "rs") {
            for below in &LAYERS[level + 1..] {
                let names_it = |(at, _): (usize, &str)| {
                    !code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
                };
                assert!(
                    !code.match_indices(&format!("{below}::")).any(names_it),
                    "{path} uses {below}"
                );
            }
        }
    }
    assert_eq!(
        fs::read_dir("src")
            .unwrap()
            .filter(|entry| entry.as_ref().unwrap().path().is_dir())
            .count(),
        LAYERS.len()
    );
}

#[test]
fn the_rules_know_no_window_clock_file_or_float() {
    let banned = [
        "macroquad",
        "fs::",
        "time::",
        "env::",
        "f32",
        "f64",
        " HashMap",
        " HashSet",
        ":HashMap",
        ":HashSet",
    ];
    for layer in LAYERS.iter().take_while(|&&layer| layer != "input") {
        for (path, code) in sources(Path::new("src").join(layer), "rs") {
            assert_eq!(banned.iter().find(|word| code.contains(**word)), None, "{path}");
        }
    }
}

#[test]
fn the_game_changes_a_run_only_by_steps() {
    for (path, code) in sources("src", "rs") {
        let stages = code.contains(".stage()") || code.contains("Run::stage");
        let holds_a_world =
            code.contains("&mut World") && !path.contains("sim") && !path.ends_with("run.rs");
        assert!(!stages && !holds_a_world, "{path}");
    }
}

#[test]
fn no_folder_holds_over_20_source_files() {
    for folder in ["src", "editor"].into_iter().flat_map(WalkDir::new).map(Result::unwrap) {
        let entries = fs::read_dir(folder.path()).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.path().is_file()).count();
        assert!(files <= 20, "{}", folder.path().display());
    }
}

#[test]
fn every_table_is_loaded_and_checked() {
    let loading = fs::read_to_string("src/content/tables/loading.rs").unwrap();
    for (_, code) in sources("src/content/tables", "rs") {
        for (row, _) in code.split("rows_of!(").skip(1).filter_map(|rest| rest.split_once(',')) {
            assert!(loading.split("in_three_passes!(").last().unwrap().contains(row), "{row}");
        }
    }
}
