//! The player's own sections, which are proved while the title is up, and those that the game goes without.

use std::path::PathBuf;

use super::{Game, Screen};
use crate::{app::menus::Question, dungeon::Library, store::Collection};

/// As many as the notice has room for.
const MOST_NAMED: usize = 4;
/// So that a name with spaces wraps to two lines at most.
const LONGEST_NAME: usize = 60;

pub(super) struct Sections {
    built_in: Library,
    collection: Collection,
    /// The two together, until the collection changes.
    library: Option<Library>,
    is_proved: bool,
    has_told: bool,
}

impl Sections {
    pub fn new(built_in: Library, collection: Collection) -> Sections {
        Sections { built_in, collection, library: None, is_proved: false, has_told: false }
    }

    /// Waits for any proofs, so that a seed gives the same floors however soon it is played.
    pub fn library(&mut self) -> &Library {
        self.library.get_or_insert_with(|| {
            // A game that was started with no built-in sections needs them once a pack is turned off.
            let has_lost_rooms = self.collection.packs().iter().any(|pack| !pack.is_on);
            let is_needed = has_lost_rooms && self.built_in.covers_all().is_err();
            self.collection
                .added_to(if is_needed { Library::built_in() } else { &self.built_in }.clone())
        })
    }

    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    pub fn change(&mut self) -> &mut Collection {
        (self.library, self.is_proved) = (None, false);
        &mut self.collection
    }
}

impl Game {
    /// Once, when the proofs are done. A pack's faults are for its own screen to tell.
    pub(super) fn tell_of_left_out(&mut self) {
        let sections = &mut self.sections;
        sections.is_proved = sections.is_proved || !sections.collection.work();
        let is_due = sections.is_proved && !std::mem::replace(&mut sections.has_told, true);
        // One who went straight into a climb from the command line has read it there.
        if is_due
            && matches!(self.screen, Screen::Title(_) | Screen::Town(_))
            && !self.autosave.is_practice
        {
            let left_out = sections.collection.loose().filter(|it| it.sound().is_none());
            let files = Vec::from_iter(left_out.map(|checked| checked.path.clone()));
            self.autosave.news.extend(notice(&files).as_deref().map(Question::tell));
        }
    }
}

fn notice(files: &[PathBuf]) -> Option<String> {
    let name = |path: &PathBuf| {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        format!("{name:.LONGEST_NAME$}\n")
    };
    let named = files.chunks(MOST_NAMED).next()?;
    let more = match files.len() - named.len() {
        0 => String::new(),
        more => format!("and {more} more\n"),
    };
    Some(format!(
        "These rooms of yours are left out:\n{}{more}Packs, at the tower's door, says why.",
        String::from_iter(named.iter().map(name))
    ))
}

#[test]
fn the_notice_names_the_first_files_and_counts_the_rest() {
    let files = Vec::from_iter((1..=6).map(|number| format!("mine/room-{number}.ron").into()));
    assert_eq!(notice(&[]), None);
    assert!(notice(&files[..1]).unwrap().contains(":\nroom-1.ron\nPacks"));
    assert!(notice(&files).unwrap().contains("\nroom-4.ron\nand 2 more\n"));
}
