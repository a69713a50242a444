//! The player's own sections, which are proved while the title is up, and those that the game goes without.

use std::{path::PathBuf, sync::mpsc::Receiver};

use super::{Game, Screen};
use crate::{app::menus::Question, dungeon::Library};

type Proved = (Library, Vec<PathBuf>);

/// As many as the notice has room for.
const MOST_NAMED: usize = 4;
/// So that a name with spaces wraps to two lines at most.
const LONGEST_NAME: usize = 60;

impl Game {
    /// Waits for any proofs, so that a seed gives the same floors however soon it is played.
    pub(super) fn library(&mut self) -> &Library {
        self.take_proved_sections(|proving| proving.recv().ok());
        &self.library
    }

    pub(super) fn take_proved_sections(
        &mut self,
        receive: impl Fn(&Receiver<Proved>) -> Option<Proved>,
    ) {
        let Some((library, left_out)) = self.proving.as_ref().and_then(receive) else { return };
        (self.library, self.proving) = (library, None);
        // One who went straight into a climb from the command line has read it there.
        if matches!(self.screen, Screen::Title(_) | Screen::Town(_)) && !self.autosave.is_practice {
            self.autosave.news.extend(notice(&left_out).as_deref().map(Question::tell));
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
        "Left out, as not sound:\n{}{more}The editor, or `twisted-tower check` on their folder, says why.",
        String::from_iter(named.iter().map(name))
    ))
}

#[test]
fn the_notice_names_the_first_files_and_counts_the_rest() {
    let files = Vec::from_iter((1..=6).map(|number| format!("mine/room-{number}.ron").into()));
    assert_eq!(notice(&[]), None);
    assert!(notice(&files[..1]).unwrap().contains(":\nroom-1.ron\nThe editor"));
    assert!(notice(&files).unwrap().contains("\nroom-4.ron\nand 2 more\n"));
}
