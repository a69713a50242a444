//! The sections in the open folder, and the built-in ones as templates.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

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
    /// Its first problem, if it has one. It is set in the background, so that no window waits for proofs.
    verdict: Arc<OnceLock<Option<String>>>,
}

impl Entry {
    pub fn is_proved(&self) -> bool {
        self.verdict.get().is_some()
    }

    pub fn fault(&self) -> Option<&str> {
        self.verdict.get()?.as_deref()
    }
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

    /// Reads the folder again, and begins to prove what has changed. One that does not exist yet is empty.
    pub fn refresh(&mut self) {
        let paths = section_files(&self.folder).unwrap_or_default();
        let known = BTreeMap::from_iter(self.entries.iter().map(|entry| (&entry.path, entry)));
        let mut entries: Vec<Entry> =
            paths.into_par_iter().map(|path| entry(known.get(&path).copied(), path)).collect();
        let unproved = entries.iter().filter(|entry| !entry.is_proved());
        let waiting = Vec::from_iter(
            unproved.filter_map(|it| Some((it.draft.clone()?, Arc::downgrade(&it.verdict)))),
        );
        // One thread, which leaves a core for the window. It passes over what has left the shelf.
        std::thread::spawn(move || {
            for (draft, verdict) in
                waiting.iter().filter_map(|(draft, it)| Some((draft, it.upgrade()?)))
            {
                verdict.get_or_init(|| problems_of(draft).first().map(ToString::to_string));
            }
        });
        let template = |(path, bytes)| Entry {
            path,
            is_template: true,
            draft: Draft::read(bytes).ok(),
            verdict: Arc::new(None.into()),
        };
        entries.extend(
            built_in_section_files().into_iter().filter(|_| self.has_templates).map(template),
        );
        self.entries = entries;
    }

    pub fn unproved(&self) -> usize {
        self.entries.iter().filter(|entry| !entry.is_proved()).count()
    }

    /// Sound rooms as drawn, mirror images not counted.
    pub fn count(&self, kit: Kit, openings: Openings) -> usize {
        let sound = self
            .entries
            .iter()
            .filter(|entry| entry.is_proved() && entry.fault().is_none())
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

/// `known` is what the file held when it was last read.
fn entry(known: Option<&Entry>, path: PathBuf) -> Entry {
    let (draft, verdict) = match read_bytes(&path).and_then(|bytes| Draft::read(&bytes)) {
        Err(refusal) => (None, Arc::new(Some(refusal.to_string()).into())),
        Ok(draft) => {
            let unchanged = known.filter(|known| known.draft.as_ref() == Some(&draft));
            (Some(draft), unchanged.map(|known| known.verdict.clone()).unwrap_or_default())
        }
    };
    Entry { path, is_template: false, draft, verdict }
}

#[test]
fn a_shelf_is_listed_at_once_and_its_verdicts_follow() {
    let shelf = Shelf::new("tests/rooms/unsound".into(), false);
    assert!(shelf.entries.len() >= 10 && shelf.entries.iter().all(|entry| entry.draft.is_some()));
    shelf
        .entries
        .iter()
        .for_each(|entry| assert!(entry.verdict.wait().is_some(), "{:?}", entry.path));
    assert_eq!(shelf.unproved(), 0);
}
