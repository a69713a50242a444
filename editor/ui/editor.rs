//! The editor's state, and all that a button or a key can ask of it.

use std::path::{Path, PathBuf};

use twisted_tower::{
    Seed,
    app::Playtest,
    base::{Direction, Openings, TilePos},
    content::{Draft, Kit, Theme},
    store::{checkout_sections_folder, files::home, own_sections_folder},
};

use crate::core::{
    convert::{cannot_read, ending, import},
    document::{Document, SaveError},
    edit::new_room,
    play,
    recovery::Recovery,
    shelf::Shelf,
    source::Source,
    tools::Tools,
};

/// What would take the open room away.
#[derive(Clone)]
pub enum Switch {
    Open(PathBuf),
    Start(Draft),
    /// To the room that was last put away.
    Back,
    Quit,
}

/// A question that must be answered before work goes on.
pub enum Dialog {
    Unsaved(Switch),
    SaveAs { name: String, then: Option<Switch> },
    ChangedOnDisk,
    Recovered(Box<Document>),
    New(Kit, Openings),
    Error(String),
    Keys,
    Coverage,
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
    recovery: Option<Recovery>,
    trials_begun: u64,
}

impl Editor {
    pub fn new(document: Document, shelf: Shelf) -> Editor {
        Editor {
            theme: Theme::for_kit(document.draft.kit),
            document,
            put_away: None,
            tools: Tools::new(),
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

    pub fn open(path: Option<PathBuf>) -> Result<Editor, String> {
        let checkout = checkout_sections_folder();
        let path = path
            .map(|path| {
                path.metadata()
                    .map(|_| path.clone())
                    .map_err(|why| format!("cannot open {}: {why}", path.display()))
            })
            .transpose()?;
        let ((document, remarks), folder) = match path
            .or(checkout.clone())
            .or_else(own_sections_folder)
            .ok_or("there is no home folder: name a folder")?
        {
            file if file.is_file() => (
                open_file(&file)?,
                file.parent()
                    .filter(|folder| *folder != Path::new(""))
                    .unwrap_or(".".as_ref())
                    .to_owned(),
            ),
            folder => (
                (
                    Document::new(
                        Source::fresh(&new_room(
                            Kit::Halls,
                            Openings::from_iter([Direction::Left, Direction::Right]),
                        )),
                        None,
                    ),
                    Vec::new(),
                ),
                folder,
            ),
        };
        let recovered = home().ok_or("there is no home folder".to_owned()).and_then(|home| {
            Recovery::start(&home.join("recovery")).map_err(|why| why.to_string())
        });
        let (recovery, dialog) = match recovered {
            Ok((recovery, work)) => {
                (Some(recovery), work.map(|work| Dialog::Recovered(Box::new(work))))
            }
            Err(why) => (
                None,
                Some(Dialog::Error(format!(
                    "Unsaved work cannot be kept safe from a crash: {why}"
                ))),
            ),
        };
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let has_templates =
            checkout.is_none_or(|checkout| !real(&folder).starts_with(real(&checkout)));
        let mut editor = Editor::new(document, Shelf::new(folder, has_templates));
        if editor.document.map.is_some() {
            editor.status =
                "Read from a Tiled map, which is left as it is. Ctrl+S saves a section.".to_owned();
        }
        let remarks = (!remarks.is_empty()).then(|| Dialog::Error(remarks.join("\n\n")));
        Ok(Editor { dialogs: remarks.into_iter().chain(dialog).collect(), recovery, ..editor })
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
            Switch::Open(path) => match Document::open(&path) {
                Ok(document) => self.take_up(document),
                Err(why) => {
                    self.dialogs.push(Dialog::Error(format!("{why}\n\nThe file is left as it is.")))
                }
            },
        }
    }

    pub fn take_up(&mut self, document: Document) {
        if document.draft.kit != self.theme.kit {
            self.theme = Theme::for_kit(document.draft.kit);
        }
        self.put_away = Some(std::mem::replace(&mut self.document, document));
        (self.tools.selection, self.tools.focus) = (None, None);
    }

    pub fn save(&mut self, then: Option<Switch>) {
        match self.document.path.clone() {
            Some(path) => self.save_to(&path, then),
            None => self.ask_name(then),
        }
    }

    pub fn ask_name(&mut self, then: Option<Switch>) {
        let beside_map = self.document.map.as_ref().map(|map| map.with_extension("ron"));
        let name = match beside_map.filter(|path| !path.exists()) {
            Some(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            None => self.shelf.free_name(self.document.draft.kit),
        };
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
                self.status = format!("Saved {}", path.display());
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

/// With any remarks on how it was read. A Tiled map gives a room that has no file yet.
pub fn open_file(path: &Path) -> Result<(Document, Vec<String>), String> {
    match ending(path).as_str() {
        "tmx" => {
            let (draft, remarks) = import(path, None)?;
            let mut document = Document::new(Source::fresh(&draft), None);
            document.map = Some(path.to_owned());
            Ok((document, remarks))
        }
        "tmj" | "json" | "tsx" | "tsj" | "tx" | "tj" | "png" => Err(cannot_read(path)),
        _ => Ok((Document::open(path)?, Vec::new())),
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
    let path = editor.shelf.path_for(&editor.shelf.free_name(Kit::Halls));
    editor.save_to(&path, Some(Switch::Quit));
    assert!(
        editor.has_quit
            && path == folder.path().join("room-1.ron")
            && editor.shelf.entries.len() == 1
    );
}
