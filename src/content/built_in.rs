//! The sections and assets that are embedded in the binaries.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use include_dir::{Dir, File, include_dir};
use serde::de::DeserializeOwned;

static SECTIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/sections");
static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Red, green and blue, by the letter that art and tables use.
pub static PALETTE: LazyLock<BTreeMap<char, u32>> = LazyLock::new(|| read_asset("palette.ron"));

/// The path and bytes of each built-in section, in the order of the paths.
pub fn built_in_section_files() -> Vec<(PathBuf, &'static [u8])> {
    files_below(&SECTIONS, "ron")
        .iter()
        .map(|file| (Path::new("sections").join(file.path()), file.contents()))
        .collect()
}

/// The name of each sheet in `assets/sprites`.
pub fn sprite_sheets() -> Vec<&'static str> {
    let sheets = ASSETS.get_dir("sprites").map(|dir| files_below(dir, "png")).unwrap_or_default();
    sheets.iter().filter_map(|file| file.path().file_stem()?.to_str()).collect()
}

/// # Panics
/// If there is no such file: assets are part of the build, and the tests load each one.
pub fn asset(path: &str) -> &'static [u8] {
    ASSETS.get_file(path).unwrap_or_else(|| panic!("assets/{path} is missing")).contents()
}

/// Empty if there is no such file, or it is not text.
pub fn asset_text(path: &str) -> &'static str {
    ASSETS.get_file(path).and_then(File::contents_utf8).unwrap_or_default()
}

/// The palette, a sheet's index or a sound's recipe.
///
/// # Panics
/// With the line and cause, if the file is malformed.
pub fn read_asset<T: DeserializeOwned>(path: &str) -> T {
    ron::de::from_bytes(asset(path)).unwrap_or_else(|error| panic!("assets/{path}:{error}"))
}

fn files_below(dir: &Dir<'static>, extension: &str) -> Vec<&'static File<'static>> {
    let wanted = |file: &&File| {
        file.path().extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
    };
    let mut files: Vec<_> = dir.files().filter(wanted).collect();
    files.extend(dir.dirs().flat_map(|below| files_below(below, extension)));
    files.sort_by_key(|file| file.path());
    files
}
