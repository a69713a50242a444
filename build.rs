//! Lists the names of the sprites and sounds, so that code which names one that is not there does
//! not compile, and hashes the rules, so that a save or a replay can tell whether this build made it.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
};

use serde::de::IgnoredAny;

/// What a snapshot of a floor in play, and the steps of a replay, depend on.
const RULES: [&str; 10] = [
    "src/base",
    "src/content",
    "src/motion",
    "src/proof",
    "src/dungeon",
    "src/sim",
    "src/campaign/replay",
    "src/campaign/run.rs",
    "assets/tables",
    "sections",
];

fn main() {
    // `include_dir!` cannot tell Cargo that a file was added to a folder that it embeds.
    for folder in ["assets", "art"].iter().chain(&RULES) {
        println!("cargo::rerun-if-changed={folder}");
    }
    write("rules_hash.rs", rules_hash().to_string());
    write_names("sprites", sprite_names());
    let effects: BTreeMap<String, IgnoredAny> = ron::from_str(&read("assets/sound/effects.ron"))
        .unwrap_or_else(|why| panic!("assets/sound/effects.ron:{why}"));
    write_names("sounds", effects.into_keys().collect());
    let piece =
        |path: &PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(".music.ron")?.to_owned());
    write_names("music", files_below("assets/sound").iter().filter_map(piece).collect());
}

/// FNV-1a, since the standard hashers may differ from one compiler to the next.
fn rules_hash() -> u64 {
    let is_source = |path: &PathBuf| path.extension().is_some_and(|it| it == "rs" || it == "ron");
    let text: String = RULES.iter().flat_map(files_below).filter(is_source).map(read).collect();
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().filter(|byte| !byte.is_ascii_whitespace()).fold(0xcbf2_9ce4_8422_2325, step)
}

/// From the grids and not the baked sheets, or the baker could not be built to bake a new one.
fn sprite_names() -> Vec<String> {
    let is_grid = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "txt");
    let grids = Vec::from_iter(files_below("art").into_iter().filter(is_grid).map(read));
    let headings = grids.iter().flat_map(|grid| grid.lines());
    headings
        .filter_map(|line| Some(line.strip_prefix("= ")?.split_whitespace().next()?.to_owned()))
        .collect()
}

fn write_names(list: &str, mut names: Vec<String>) {
    names.sort();
    write(&format!("{list}.rs"), format!("&{names:?}"));
}

fn write(name: &str, code: String) {
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join(name), code).unwrap();
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(&path).unwrap_or_else(|why| panic!("{}: {why}", path.as_ref().display()))
}

/// In order of path. A file gives itself.
fn files_below(path: impl AsRef<Path>) -> Vec<PathBuf> {
    if !path.as_ref().is_dir() {
        return vec![path.as_ref().to_owned()];
    }
    let mut paths = Vec::from_iter(fs::read_dir(path).unwrap().map(|it| it.unwrap().path()));
    paths.sort();
    paths.into_iter().flat_map(files_below).collect()
}
