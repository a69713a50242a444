//! The built-in sections, for a game that is started in its own source.

use std::{collections::BTreeMap, path::PathBuf};

use super::{Checked, SectionFile, StoreError, read_bytes, section_files};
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

/// In a checkout they are as on disk now, so that an edit shows with no rebuild. With those that an edit has made unsound.
pub fn built_in_library() -> Result<(Library, Vec<SectionFile>), StoreError> {
    let Some(folder) = checkout_sections_folder() else {
        return Ok((Library::built_in().clone(), Vec::new()));
    };
    let built_in: BTreeMap<PathBuf, &[u8]> = built_in_section_files().into_iter().collect();
    let (mut library, mut unsound) = (Library::default(), Vec::new());
    for path in section_files(&folder)? {
        let unchanged =
            read_bytes(&path).ok().filter(|bytes| built_in.get(&path) == Some(&bytes.as_slice()));
        if let Some(section) = unchanged.and_then(|bytes| Section::read(bytes).ok()) {
            library.add(section);
            continue;
        }
        let file = SectionFile::at(path);
        let checked = Checked::of(&file);
        match checked.sound() {
            Some(section) => library.add_proved(section.clone(), checked.fits_turning),
            None => unsound.push(file),
        }
    }
    Ok((library, unsound))
}
