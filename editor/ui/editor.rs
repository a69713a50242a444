//! The editor's state, and all that a button or a key can ask of it.

use std::path::{Path, PathBuf};

use twisted_tower::{
    Seed,
    app::{Playtest, Wanted},
    base::{Direction, Openings, TilePos},
    content::{Draft, Kit, Theme},
    store::files,
};

use crate::core::{
    document::{Document, SaveError},
    edit::NEW_NAME,
    filing::{Change, file_stem_for},
    play,
    recovery::Recovery,
    shelf::Shelf,
    source::Source,
    stamps::Stamp,
    tools::Tools,
};
use crate::ui::exchange::shown_path;

/// What would take the open room away.
#[derive(Clone)]
pub enum Switch {
    Open(PathBuf),
    Start(Draft),
    /// A room that a friend has sent, which is not the user's work until it is changed.
    Shared(Source),
    /// To the room that was last put away.
    Back,
    Quit,
}

/// A question that must be answered before work goes on.
pub enum Dialog {
    Unsaved(Switch),
    SaveAs {
        name: String,
        then: Option<Switch>,
    },
    ChangedOnDisk,
    Recovered(Box<Document>),
    New(Kit, Openings),
    Error(String),
    Keys,
    /// With its name.
    Pack(String),
    Share {
        code: String,
        is_sound: bool,
    },
    /// With the name for a new one.
    Stamps(Vec<Stamp>, String),
    Rename {
        path: PathBuf,
        name: String,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Play {
    Room,
    Floor,
    Pilot,
}

pub struct Editor {
    pub document: Document,
    /// The room that was last left or discarded, with its history.
    pub put_away: Option<Document>,
    pub tools: Tools,
    pub shelf: Shelf,
    /// The topmost is last.
    pub dialogs: Vec<Dialog>,
    pub status: String,
    pub theme: &'static Theme,
    pub pilot_doors: [Direction; 2],
    pub trial: Option<Playtest>,
    pub has_quit: bool,
    /// The player's folder, which has those of the stamps and the deleted rooms.
    pub home: PathBuf,
    /// Where a pack's zip, or a room to be sent, is written.
    pub downloads: PathBuf,
    /// The renamings, copies and deletions that can be undone. The latest is last.
    pub filed: Vec<Change>,
    /// The window takes it, and opens the system's dialog.
    pub wanted: Option<Wanted>,
    pub recovery: Option<Recovery>,
    trials_begun: u64,
}

impl Editor {
    pub fn new(document: Document, shelf: Shelf) -> Editor {
        Editor {
            theme: Theme::for_kit(document.draft.kit),
            document,
            put_away: None,
            tools: Tools::new(),
            home: shelf.folder.join(".editor"),
            downloads: files::downloads(),
            filed: Vec::new(),
            wanted: None,
            shelf,
            dialogs: Vec::new(),
            status: "Draw with the left button, erase with the right. F1 lists the keys."
                .to_owned(),
            pilot_doors: [Direction::Left, Direction::Right],
            trial: None,
            has_quit: false,
            recovery: None,
            trials_begun: 0,
        }
    }

    pub fn tell(&mut self, text: String) {
        self.dialogs.push(Dialog::Error(text));
    }

    /// Asks first if there is unsaved work.
    pub fn request(&mut self, switch: Switch) {
        if self.document.is_changed() {
            self.dialogs.push(Dialog::Unsaved(switch))
        } else {
            self.switch(switch)
        }
    }

    pub fn switch(&mut self, switch: Switch) {
        match switch {
            Switch::Quit => self.has_quit = true,
            Switch::Back => self.put_away.take().into_iter().for_each(|last| self.take_up(last)),
            Switch::Start(draft) => self.take_up(Document::new(Source::fresh(&draft), None)),
            Switch::Shared(source) => {
                self.take_up(Document::new(source, None));
                self.status =
                    "This room is not among yours until you save it, with Ctrl+S.".to_owned();
            }
            Switch::Open(path) => self
                .read(&path)
                .unwrap_or_else(|why| self.tell(format!("{why}\n\nThe file is left as it is."))),
        }
    }

    pub fn take_up(&mut self, document: Document) {
        self.put_away = Some(std::mem::replace(&mut self.document, document));
        (self.tools.selection, self.tools.focus) = (None, None);
        self.follow_kit();
    }

    /// The room's size may have changed, by an undo or on disk too.
    pub fn follow_kit(&mut self) {
        if self.document.draft.kit != self.theme.kit {
            self.theme = Theme::for_kit(self.document.draft.kit);
            (self.tools.selection, self.tools.focus) = (None, None);
        }
    }

    pub fn save(&mut self, then: Option<Switch>) {
        match self.document.path.clone() {
            Some(path) => self.save_to(&path, then),
            None => self.ask_name(then),
        }
    }

    pub fn ask_name(&mut self, then: Option<Switch>) {
        let Document { origin, draft, .. } = &self.document;
        let stem = match origin.as_ref().and_then(|path| path.file_stem()) {
            Some(stem) => Some(stem.to_string_lossy().into_owned()),
            None => (draft.name != NEW_NAME).then(|| file_stem_for(&draft.name)),
        };
        let name = self.shelf.free_name(draft.kit, stem);
        self.dialogs.push(Dialog::SaveAs { name, then });
    }

    pub fn save_to(&mut self, path: &Path, then: Option<Switch>) {
        let result = self.document.save(path);
        self.report_save(result, path, then);
    }

    pub fn overwrite(&mut self) {
        if let Some(path) = self.document.path.clone() {
            self.document.remember_disk();
            let result = self.document.overwrite(&path);
            self.report_save(result, &path, None);
        }
    }

    fn report_save(&mut self, result: Result<(), SaveError>, path: &Path, then: Option<Switch>) {
        let dialog = match result {
            Ok(()) => {
                self.status = format!("Saved {}", shown_path(path));
                self.shelf.forget(path);
                self.shelf.refresh();
                return then.into_iter().for_each(|switch| self.switch(switch));
            }
            Err(SaveError::ChangedOnDisk) if self.document.path.as_deref() == Some(path) => {
                Dialog::ChangedOnDisk
            }
            Err(SaveError::ChangedOnDisk) => {
                self.ask_name(then);
                Dialog::Error(format!("{} exists already. Choose another name.", path.display()))
            }
            Err(why) => Dialog::Error(format!(
                "Could not save {}: {why}.\n\nYour work is still open, and any old file is as it was.",
                path.display()
            )),
        };
        self.dialogs.push(dialog);
    }

    /// Follows a change that another program made, unless that would replace unsaved work.
    pub fn watch_file(&mut self) {
        if !self.document.is_changed_on_disk() || self.tools.is_busy() {
            return;
        }
        self.status = match (!self.document.is_changed()).then(|| self.document.reload()) {
            None => "The file has changed on disk. Saving will ask what to do.".to_owned(),
            Some(Ok(())) => {
                "The file changed on disk, and was read again. Ctrl+Z goes back.".to_owned()
            }
            Some(Err(_)) => {
                "The file changed on disk, and cannot be read now. It is left alone.".to_owned()
            }
        };
    }

    /// Keeps the copy that a kill leaves behind.
    pub fn keep_copy(&mut self) {
        let is_offering = self.dialogs.iter().any(|dialog| matches!(dialog, Dialog::Recovered(_)));
        let work = Some(&self.document).filter(|_| !self.has_quit);
        if let Some(Err(why)) =
            self.recovery.as_mut().filter(|_| !is_offering).map(|recovery| recovery.keep(work))
        {
            self.status = format!("Could not keep a safety copy: {why}");
        }
    }

    pub fn play(&mut self, how: Play, cursor: Option<TilePos>) {
        self.trials_begun += 1;
        let (draft, seed) = (&self.document.draft, Seed::from(self.trials_begun * 10_000));
        let state = &self.document.state();
        let trial = match how {
            Play::Room => play::room(
                (draft, state),
                self.theme,
                &seed,
                cursor.unwrap_or(TilePos::new(1, draft.glyphs.height() - 3)),
            ),
            Play::Floor => play::floor(draft, self.theme, &seed),
            Play::Pilot => play::pilot((draft, state), self.theme, self.pilot_doors),
        };
        self.trial = trial.map_err(|why| self.dialogs.push(Dialog::Error(why))).ok();
    }
}

#[test]
fn unsaved_work_is_asked_about_before_it_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (document, shelf) = (
        Document::open("tests/formats/section-v1.ron".as_ref()).unwrap(),
        Shelf::new(folder.path().to_owned(), false),
    );
    let mut editor = Editor::new(document, shelf);
    editor.document.draft.name = "../../escape".to_owned();
    editor.request(Switch::Quit);
    assert!(matches!(editor.dialogs[..], [Dialog::Unsaved(_)]) && !editor.has_quit);
    editor.save_to("Cargo.toml/cannot-be.ron".as_ref(), Some(Switch::Quit));
    assert!(matches!(editor.dialogs.last(), Some(Dialog::Error(_))) && !editor.has_quit);
    editor.ask_name(None);
    let Some(Dialog::SaveAs { name, .. }) = editor.dialogs.last() else {
        panic!("no name is asked")
    };
    let path = editor.shelf.path_for(name);
    editor.save_to(&path, Some(Switch::Quit));
    assert!(
        editor.has_quit
            && path == folder.path().join("escape.ron")
            && editor.shelf.entries.len() == 1
    );
}
