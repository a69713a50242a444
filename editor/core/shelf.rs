//! The rooms that are listed: those of the open folder, of a zip or a world, and the built-in ones.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use twisted_tower::{
    base::Openings,
    content::{Draft, Kit, Role, built_in_section_files},
    proof::never_chosen,
    store::{files, read_bytes, section_files},
};

use crate::core::{import::Named, verdict::problems_of};

/// Opening one that is not of the folder starts a new room from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// A zip or an LDtk world that has been opened.
    Guest,
    Folder,
    BuiltIn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Soundness {
    Sound,
    NeverChosen(String),
    Unsound(String),
}

pub struct Entry {
    pub path: PathBuf,
    pub origin: Origin,
    /// `None` if the file cannot be read.
    pub draft: Option<Draft>,
    revision: Option<(u64, u128)>,
    /// It is set in the background, so that no window waits for proofs.
    soundness: Arc<OnceLock<Soundness>>,
}

impl Entry {
    fn new(path: PathBuf, origin: Origin, draft: Option<Draft>) -> Entry {
        Entry { path, origin, draft, revision: None, soundness: Arc::default() }
    }

    fn read(path: PathBuf) -> Entry {
        let (revision, read) =
            (files::revision(&path), read_bytes(&path).and_then(|it| Draft::read(&it)));
        let entry = Entry { revision, ..Entry::new(path, Origin::Folder, read.clone().ok()) };
        read.err()
            .into_iter()
            .for_each(|why| _ = entry.soundness.set(Soundness::Unsound(why.to_string())));
        entry
    }

    /// `None` until it is proved.
    pub fn soundness(&self) -> Option<&Soundness> {
        self.soundness.get()
    }
}

pub struct Shelf {
    pub folder: PathBuf,
    /// By origin, and then by path.
    pub entries: Vec<Entry>,
    pub guests: Vec<Named>,
}

impl Shelf {
    pub fn new(folder: PathBuf, has_templates: bool) -> Shelf {
        let template = |(path, bytes)| Entry {
            soundness: Arc::new(Soundness::Sound.into()),
            ..Entry::new(path, Origin::BuiltIn, Draft::read(bytes).ok())
        };
        let entries =
            built_in_section_files().into_iter().filter(|_| has_templates).map(template).collect();
        let mut shelf = Shelf { folder, entries, guests: Vec::new() };
        shelf.refresh();
        shelf
    }

    /// Reads what has changed in the folder, and begins to prove it. One that does not exist yet is empty.
    pub fn refresh(&mut self) {
        let known = self.entries.extract_if(.., |entry| entry.origin == Origin::Folder);
        let mut known = BTreeMap::from_iter(known.map(|entry| (entry.path.clone(), entry)));
        let mut changed = Vec::new();
        for path in section_files(&self.folder).unwrap_or_default() {
            match known.remove(&path).filter(|entry| entry.revision == files::revision(&path)) {
                Some(entry) => self.entries.push(entry),
                None => changed.push(Entry::read(path)),
            }
        }
        self.add(changed);
    }

    /// For a file that may have changed within one tick of the file system's clock.
    pub fn forget(&mut self, path: &Path) {
        self.entries.retain(|entry| entry.origin != Origin::Folder || entry.path != path);
    }

    /// In place of any earlier ones.
    pub fn take_in(&mut self, guests: Vec<Named>) {
        self.entries.retain(|entry| entry.origin != Origin::Guest);
        let entry = |(name, source): &Named| {
            Entry::new(format!("{name}.ron").into(), Origin::Guest, Some(source.draft.clone()))
        };
        self.add(guests.iter().map(entry).collect());
        self.guests = guests;
    }

    fn add(&mut self, entries: Vec<Entry>) {
        let waiting = Vec::from_iter(
            entries
                .iter()
                .filter_map(|it| Some((it.draft.clone()?, Arc::downgrade(&it.soundness)))),
        );
        // One thread, which leaves a core for the window. It passes over what has left the shelf.
        if !waiting.is_empty() && !cfg!(target_family = "wasm") {
            std::thread::spawn(move || {
                for (draft, soundness) in
                    waiting.iter().filter_map(|(draft, it)| Some((draft, it.upgrade()?)))
                {
                    soundness.get_or_init(|| soundness_of(draft));
                }
            });
        }
        self.entries.extend(entries);
        self.entries
            .sort_by(|one, other| (one.origin, &one.path).cmp(&(other.origin, &other.path)));
    }

    /// A page has no threads, so there each frame proves one.
    #[cfg(target_family = "wasm")]
    pub fn prove_one(&self) {
        let next = self.entries.iter().find(|entry| entry.soundness().is_none());
        if let Some(Entry { draft: Some(draft), soundness, .. }) = next {
            soundness.get_or_init(|| soundness_of(draft));
        }
    }

    pub fn unproved(&self) -> usize {
        self.entries.iter().filter(|entry| entry.soundness().is_none()).count()
    }

    /// Those of the folder.
    pub fn own(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.origin == Origin::Folder)
    }

    pub fn own_sound(&self) -> impl Iterator<Item = &Entry> {
        self.own().filter(|entry| entry.soundness() == Some(&Soundness::Sound))
    }

    /// The folder's sound rooms that fit such a cell, as drawn or mirrored.
    pub fn count(&self, kit: Kit, openings: Openings) -> usize {
        let fits = |draft: &&Draft| {
            (draft.role, draft.kit) == (Role::Room, kit)
                && (draft.openings == openings
                    || draft.mirror && draft.openings.mirrored() == openings)
        };
        self.own_sound().filter_map(|entry| entry.draft.as_ref()).filter(fits).count()
    }

    /// A file name, below the folder, that is not taken. `stem` must be safe as a file's name.
    pub fn free_name(&self, kit: Kit, stem: Option<String>) -> String {
        let kit_folder = format!("{kit:?}").to_lowercase();
        let is_sorted = files::is_folder(&self.folder.join(&kit_folder)).unwrap_or(false);
        let below = if is_sorted { kit_folder + "/" } else { String::new() };
        let numbered =
            (1..).map(|number| format!("{}-{number}", stem.as_deref().unwrap_or("room")));
        let mut names =
            stem.clone().into_iter().chain(numbered).map(|it| format!("{below}{it}.ron"));
        names.find(|name| !files::exists(&self.folder.join(name))).unwrap_or_default()
    }

    /// The file that a typed name means. It ends in `.ron`, or the game would not load it.
    pub fn path_for(&self, typed: &str) -> PathBuf {
        let typed = typed.trim();
        let name = if files::ends_in(Path::new(typed), "ron") {
            typed.to_owned()
        } else {
            format!("{typed}.ron")
        };
        // A page has no other folder in which it could be found again.
        let name = if cfg!(target_family = "wasm") {
            files::safe_name(&name[..name.len() - 4]) + ".ron"
        } else {
            name
        };
        self.folder.join(name)
    }
}

fn soundness_of(draft: &Draft) -> Soundness {
    match (problems_of(draft).first(), never_chosen(&draft.to_section())) {
        (Some(problem), _) => Soundness::Unsound(problem.to_string()),
        (None, Some(why)) => Soundness::NeverChosen(why.to_string()),
        (None, None) => Soundness::Sound,
    }
}

#[test]
fn a_shelf_is_listed_at_once_and_its_verdicts_follow() {
    let shelf = Shelf::new("tests/rooms/unsound".into(), false);
    assert!(shelf.entries.len() >= 10 && shelf.entries.iter().all(|entry| entry.draft.is_some()));
    for entry in &shelf.entries {
        assert!(matches!(entry.soundness.wait(), Soundness::Unsound(_)), "{:?}", entry.path);
    }
    assert_eq!(shelf.unproved(), 0);
}

#[test]
fn a_shelf_follows_its_folder_and_knows_a_room_that_is_never_chosen() {
    let (folder, room) =
        (tempfile::tempdir().unwrap(), include_str!("../../tests/formats/section-v1.ron"));
    let (mut shelf, path) =
        (Shelf::new(folder.path().to_owned(), false), folder.path().join("a.ron"));
    let mut soundness_after = |draft: Draft| {
        std::fs::write(&path, crate::core::source::Source::fresh(&draft).bytes).unwrap();
        shelf.refresh();
        shelf.entries[0].soundness.wait().clone()
    };
    let draft =
        Draft { themes: Vec::new(), depths: (1, 12), ..Draft::read(room.as_bytes()).unwrap() };
    assert_eq!(soundness_after(draft.clone()), Soundness::Sound);
    for (theme, depths) in
        [("ocean", (1, 12)), ("desert", (1, 1)), ("catacombs", (4, 4)), ("moon", (1, 9))]
    {
        let draft = Draft { themes: vec![theme.into()], depths, ..draft.clone() };
        assert!(matches!(soundness_after(draft), Soundness::NeverChosen(_)), "{theme}");
    }
    std::fs::remove_file(&path).unwrap();
    shelf.refresh();
    assert!(shelf.entries.is_empty());
}
