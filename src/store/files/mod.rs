//! Files by path. A browser has none, so there they are in its storage, or were dropped on the page.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;

use std::path::{Path, PathBuf};

use sanitise_file_name::{Options, sanitise_with_options};
use unicode_normalization::UnicodeNormalization;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use disk::*;

/// It leaves room for a number and an ending, and for the folders above it on Windows.
const LONGEST_NAME_BYTES: usize = 120;

/// `ending` has no dot, and capitals make no difference.
pub fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// Editors and archivers leave their own files under such names.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// As a zip or a [`Storage`](super::Storage) names it, on any system.
pub fn with_slashes(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|step| step.to_string_lossy())).join("/")
}

/// Any text as the name of one file that every system allows, and that is not hidden.
pub fn safe_name(text: &str) -> String {
    let options = Options {
        length_limit: LONGEST_NAME_BYTES,
        extension_cleverness: false,
        ..Options::DEFAULT
    };
    let name = sanitise_with_options(&String::from_iter(text.nfc()), &options);
    // A dot in front would hide it.
    let name = name.trim_start_matches(['.', '_', ' ']);
    if name.is_empty() { "room" } else { name }.to_owned()
}

/// A file of `folder` to keep these bytes in: one that is free, or that holds them already.
pub fn place_for(folder: &Path, (name, ending): (&str, &str), bytes: &[u8]) -> PathBuf {
    let suits = |path: &PathBuf| {
        !exists(path) || read(path, bytes.len() as u64).is_ok_and(|held| held == bytes)
    };
    numbered(folder, name, ending).find(suits).unwrap_or_default()
}

/// `name.ending`, then `name 2.ending`, and so on.
pub fn numbered(folder: &Path, name: &str, ending: &str) -> impl Iterator<Item = PathBuf> {
    let name = safe_name(name);
    (1u32..).map(move |number| match number {
        1 => folder.join(format!("{name}.{ending}")),
        _ => folder.join(format!("{name} {number}.{ending}")),
    })
}

#[test]
fn any_text_names_one_visible_file_in_its_folder() {
    let names = ["../../a", "<b>\"x\"</b>", "C:\\x", ".hidden", "con", "..", "", "e\u{301}\n"];
    let safe = ["a", "b__x___b", "C__x", "hidden", "con_", "room", "room", "é"];
    assert_eq!(names.map(safe_name), safe);
    assert_eq!(safe_name(&"𝄞".repeat(999)).len(), LONGEST_NAME_BYTES);
}
