//! A copy of unsaved work, to offer back after the editor is killed.

#[cfg(test)]
use std::fs;
use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use twisted_tower::{content::Draft, store::files};

use crate::core::{document::Document, source::Source};

const SLOTS: u32 = 64;
/// It holds two files of up to 1 MiB, one of them as a list of numbers.
const MOST_BYTES: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Kept {
    version: u32,
    path: Option<PathBuf>,
    /// The file as it was opened, so that a later change to it is still noticed.
    saved: Vec<u8>,
    work: String,
}

/// Each running editor locks a slot of its own. A copy in a slot with no lock was left by a kill.
pub struct Recovery {
    copy: PathBuf,
    _lock: Lock,
    kept: Option<Draft>,
}

struct Lock {
    #[cfg(not(target_family = "wasm"))]
    _file: std::fs::File,
}

impl Lock {
    #[cfg(not(target_family = "wasm"))]
    fn take(folder: &Path, slot: u32) -> io::Result<Option<Lock>> {
        std::fs::create_dir_all(folder)?;
        let file = std::fs::File::create(folder.join(format!("{slot}.lock")))?;
        Ok(file.try_lock().is_ok().then_some(Lock { _file: file }))
    }

    /// `web/editor.js` has locked one for its tab.
    #[cfg(target_family = "wasm")]
    fn take(_: &Path, slot: u32) -> io::Result<Option<Lock>> {
        #[link(wasm_import_module = "env")]
        unsafe extern "C" {
            safe fn editor_slot() -> u32;
        }
        Ok((slot == editor_slot()).then_some(Lock {}))
    }
}

impl Recovery {
    /// Takes a slot, one with work left in it if there is any, and returns that work.
    pub fn start(folder: &Path) -> io::Result<(Recovery, Option<Document>)> {
        let copy = |slot: u32| folder.join(format!("{slot}.ron"));
        let read =
            |slot| files::read(&copy(slot), MOST_BYTES).ok().and_then(|bytes| restore(&bytes));
        // A copy that cannot be read is neither offered nor written over.
        let (left, empty) = (
            (0..SLOTS).filter(|&slot| read(slot).is_some()),
            (0..SLOTS).filter(|&slot| !files::exists(&copy(slot))),
        );
        for slot in left.chain(empty) {
            if let Some(lock) = Lock::take(folder, slot)? {
                let work = read(slot);
                return Ok((
                    Recovery {
                        copy: copy(slot),
                        _lock: lock,
                        kept: work.as_ref().map(|work| work.draft.clone()),
                    },
                    work,
                ));
            }
        }
        Err(io::Error::other("too many editors are open"))
    }

    /// Brings the copy up to date, or removes it if nothing is unsaved. What fails is tried again.
    pub fn keep(&mut self, document: Option<&Document>) -> io::Result<()> {
        let unsaved = document.filter(|document| document.is_changed());
        if self.kept.as_ref() != unsaved.map(|document| &document.draft) {
            self.write(unsaved)?;
            self.kept = unsaved.map(|document| document.draft.clone());
        }
        Ok(())
    }

    fn write(&self, unsaved: Option<&Document>) -> io::Result<()> {
        let Some(document) = unsaved else {
            return if files::exists(&self.copy) { files::remove(&self.copy) } else { Ok(()) };
        };
        let kept = Kept {
            version: 1,
            path: document.path.clone().map(|path| std::path::absolute(&path).unwrap_or(path)),
            saved: document.saved().bytes.clone(),
            work: String::from_utf8_lossy(&Source::fresh(&document.draft).bytes).into_owned(),
        };
        files::write(&self.copy, ron::to_string(&kept).map_err(io::Error::other)?.as_bytes())
    }
}

fn restore(bytes: &[u8]) -> Option<Document> {
    let Kept { version: 1, path, saved, work } = ron::de::from_bytes(bytes).ok()? else {
        return None;
    };
    let mut document = Document::new(Source::read(saved).ok()?, path);
    document.draft = Draft::read(work.as_bytes()).ok()?;
    document.settle();
    Some(document)
}

#[cfg(test)]
fn changed_document() -> Document {
    let mut document = Document::open("tests/formats/section-v1.ron".as_ref()).unwrap();
    document.draft.name = "Unsaved".to_owned();
    document
}

#[test]
fn work_is_offered_back_after_a_kill_but_not_to_a_second_editor() {
    let (folder, document) = (tempfile::tempdir().unwrap(), changed_document());
    let (mut first, nothing) = Recovery::start(folder.path()).unwrap();
    first.keep(Some(&document)).unwrap();
    assert!(nothing.is_none() && Recovery::start(folder.path()).unwrap().1.is_none());

    drop(first);
    let (mut next, work) = Recovery::start(folder.path()).unwrap();
    let work = work.unwrap();
    assert!(work.draft == document.draft && work.is_changed() && !work.is_changed_on_disk());
    next.keep(None).unwrap();
    drop(next);
    assert!(Recovery::start(folder.path()).unwrap().1.is_none());
}

#[test]
fn a_copy_that_failed_is_tried_again_without_another_edit() {
    let (folder, document) = (tempfile::tempdir().unwrap(), changed_document());
    let (mut recovery, _) = Recovery::start(folder.path()).unwrap();
    fs::create_dir(&recovery.copy).unwrap();
    assert!(recovery.keep(Some(&document)).is_err());
    fs::remove_dir(&recovery.copy).unwrap();
    recovery.keep(Some(&document)).unwrap();
    assert!(restore(&fs::read(&recovery.copy).unwrap()).unwrap().draft == document.draft);
}

#[test]
fn a_copy_in_format_1_is_restored() {
    let work = restore(include_bytes!("../../tests/formats/recovery-v1.ron")).unwrap();
    assert!(work.draft.name == "Unsaved hall" && work.is_changed());
}
