//! Gathering the sections that floors are made from.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use super::{
    Checked, StoreError, check_files, own_sections_folder, section_files, sections::read_bytes,
};
use crate::{
    content::{Section, built_in_section_files},
    dungeon::Library,
};

/// `sections`, if the program was started at the top of the game's own source.
pub fn checkout_sections_folder() -> Option<PathBuf> {
    let manifest = std::fs::read_to_string("Cargo.toml").ok()?;
    let is_ours =
        manifest.lines().any(|line| line == concat!("name = \"", env!("CARGO_PKG_NAME"), "\""));
    Some(PathBuf::from("sections")).filter(|folder| is_ours && folder.is_dir())
}

/// The library, and the files that were left out of it. With `usual`, the built-in sections and
/// the player's own come before those of `folders`.
pub fn load_library(
    usual: bool,
    folders: &[PathBuf],
) -> Result<(Library, Vec<Checked>), StoreError> {
    let mut left_out = Vec::new();
    let mut library = match checkout_sections_folder() {
        _ if !usual => Library::default(),
        Some(folder) => as_in_checkout(&folder, &mut left_out)?,
        None => Library::built_in().clone(),
    };
    let own = own_sections_folder().filter(|folder| usual && folder.is_dir());
    for folder in own.iter().chain(folders) {
        add_sound(&mut library, check_files(section_files(folder)?), &mut left_out);
    }
    Ok((library, left_out))
}

/// The built-in sections as they are on disk now, so that an edit shows with no rebuild.
fn as_in_checkout(folder: &Path, left_out: &mut Vec<Checked>) -> Result<Library, StoreError> {
    let built_in: BTreeMap<PathBuf, &[u8]> = built_in_section_files().into_iter().collect();
    let mut library = Library::default();
    for path in section_files(folder)? {
        let unchanged =
            read_bytes(&path).ok().filter(|bytes| built_in.get(&path) == Some(&bytes.as_slice()));
        match unchanged.and_then(|bytes| Section::read(bytes).ok()) {
            Some(section) => library.add(section),
            None => add_sound(&mut library, check_files(vec![path]), left_out),
        }
    }
    Ok(library)
}

fn add_sound(library: &mut Library, files: Vec<Checked>, left_out: &mut Vec<Checked>) {
    for checked in files {
        match checked.sound() {
            Some(section) => library.add_proved(section.clone(), checked.fits_turning),
            None => left_out.push(checked),
        }
    }
}
