//! The sections in the open folder, and the built-in ones as templates.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use twisted_tower::{
    base::Openings,
    content::{Draft, Kit, Role, built_in_section_files},
    store::{read_bytes, section_files},
};

use crate::core::verdict::problems_of;

pub struct Entry {
    pub path: PathBuf,
    /// Built in: opening it starts a new room from it.
    pub is_template: bool,
    /// `None` if the file cannot be read.
    pub draft: Option<Draft>,
    pub fault: Option<String>,
}

pub struct Shelf {
    pub folder: PathBuf,
    pub entries: Vec<Entry>,
    has_templates: bool,
}

impl Shelf {
    pub fn new(folder: PathBuf, has_templates: bool) -> Shelf {
        let mut shelf = Shelf { folder, entries: Vec::new(), has_templates };
        shelf.refresh();
        shelf
    }

    /// Reads the folder again, and proves what has changed. One that does not exist yet is empty.
    pub fn refresh(&mut self) {
        let paths = section_files(&self.folder).unwrap_or_default();
        let mut entries: Vec<Entry> = paths.into_par_iter().map(|path| self.entry(path)).collect();
        let template = |(path, bytes)| Entry {
            path,
            is_template: true,
            draft: Draft::read(bytes).ok(),
            fault: None,
        };
        entries.extend(
            built_in_section_files().into_iter().filter(|_| self.has_templates).map(template),
        );
        self.entries = entries;
    }

    fn entry(&self, path: PathBuf) -> Entry {
        let (draft, fault) = match read_bytes(&path).and_then(|bytes| Draft::read(&bytes)) {
            Err(refusal) => (None, Some(refusal.to_string())),
            Ok(draft) => {
                let known = self
                    .entries
                    .iter()
                    .find(|entry| entry.path == path && entry.draft.as_ref() == Some(&draft));
                let fault = known.map_or_else(
                    || problems_of(&draft).first().map(ToString::to_string),
                    |known| known.fault.clone(),
                );
                (Some(draft), fault)
            }
        };
        Entry { path, is_template: false, draft, fault }
    }

    /// Sound rooms as drawn, mirror images not counted.
    pub fn count(&self, kit: Kit, openings: Openings) -> usize {
        let sound = self
            .entries
            .iter()
            .filter(|entry| entry.fault.is_none())
            .filter_map(|entry| entry.draft.as_ref());
        sound
            .filter(|draft| (draft.role, draft.kit, draft.openings) == (Role::Room, kit, openings))
            .count()
    }

    /// A file name, below the folder, that is not taken. It never comes from the room's name.
    pub fn free_name(&self, kit: Kit) -> String {
        let kit_folder = format!("{kit:?}/").to_lowercase();
        let below = if self.folder.join(&kit_folder).is_dir() { kit_folder.as_str() } else { "" };
        let mut names = (1..).map(|number| format!("{below}room-{number}.ron"));
        names.find(|name| !self.folder.join(name).exists()).unwrap_or_default()
    }

    /// The file that a typed name means. It ends in `.ron`, or the game would not load it.
    pub fn path_for(&self, typed: &str) -> PathBuf {
        let typed = typed.trim();
        let has_ending =
            Path::new(typed).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"));
        self.folder.join(if has_ending { typed.to_owned() } else { format!("{typed}.ron") })
    }
}
