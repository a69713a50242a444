//! Writing a save. A disk may take longer than a frame to confirm one, so the game has another thread wait for it.

use std::{cell::Cell, io, thread::JoinHandle};

use super::{BACKUP, PlayerFiles, SAVE};
use crate::{
    campaign::Profile,
    store::{Storage, encode_save, history::HistoryChanges},
};

struct Written {
    result: io::Result<()>,
    /// What could not be entered in the history.
    left_over: Option<HistoryChanges>,
}

/// The save that another thread is writing, and then how that went.
#[derive(Default)]
pub(super) struct SaveUnderWay {
    thread: Cell<Option<JoinHandle<Written>>>,
    written: Cell<Option<Written>>,
}

impl SaveUnderWay {
    pub fn wait(&self) {
        if let Some(thread) = self.thread.take() {
            self.written.set(Some(thread.join().expect("writing a save does not panic")));
        }
    }
}

impl Drop for SaveUnderWay {
    fn drop(&mut self) {
        self.thread.take().map(JoinHandle::join);
    }
}

impl PlayerFiles {
    /// It returns when all is written.
    pub fn save(&mut self, profile: &Profile) -> io::Result<()> {
        let changes = self.prepare_to_save()?;
        let written = write(self.writable()?, changes, profile);
        self.take_in(written)
    }

    /// It may return first, and leave [`PlayerFiles::late_fault`] to tell how it went.
    pub fn save_soon(&mut self, profile: &Profile) -> io::Result<()> {
        #[cfg(not(target_family = "wasm"))]
        if let Some(folder) = self.background_folder.clone() {
            let (changes, profile) = (self.prepare_to_save()?, profile.clone());
            let save = move || write(&crate::store::Disk::at(folder), changes, &profile);
            self.under_way.thread.set(Some(std::thread::spawn(save)));
            return Ok(());
        }
        self.save(profile)
    }

    /// Why a save that has ended since the last call failed. It does not wait for one.
    pub fn late_fault(&mut self) -> Option<io::Error> {
        if self.under_way.thread.get_mut().as_ref().is_some_and(JoinHandle::is_finished) {
            self.under_way.wait();
        }
        self.under_way.written.take().and_then(|written| self.take_in(written).err())
    }

    /// The next save makes good all that the last one failed to write.
    fn prepare_to_save(&mut self) -> io::Result<Option<HistoryChanges>> {
        self.under_way.wait();
        self.late_fault();
        while let Some((name, bytes)) = self.to_keep.last() {
            self.keep_copy(name, bytes)?;
            self.to_keep.pop();
        }
        self.keep_old_save()?;
        self.writable()?;
        Ok(self.history.take_changes())
    }

    fn take_in(&mut self, Written { result, left_over }: Written) -> io::Result<()> {
        left_over.into_iter().for_each(|changes| self.history.put_back(changes));
        result
    }

    /// It comes before the first save in the new format, so a kill at any moment leaves the old one whole.
    fn keep_old_save(&mut self) -> io::Result<()> {
        if let Some((version, bytes)) = &self.old_save {
            let storage = self.writable()?;
            let name = format!("save.v{version}.ron");
            if storage.read(&name)?.is_some_and(|earlier| earlier != *bytes) {
                self.set_aside(&name)?;
            }
            storage.write(&name, bytes)?;
            self.old_save = None;
        }
        Ok(())
    }
}

/// The history comes first, so that a kill loses no climb from it, but its failure does not stop the save.
/// The backup follows the save, so that removing the save cannot undo a death.
fn write(storage: &dyn Storage, changes: Option<HistoryChanges>, profile: &Profile) -> Written {
    let entered = changes.iter().try_for_each(|changes| changes.store(storage));
    let left_over = changes.filter(|_| entered.is_err());
    let (entered, text) = (entered.and(storage.is_settled().map(drop)), encode_save(profile));
    let saved =
        [SAVE, BACKUP].into_iter().try_for_each(|name| storage.write(name, text.as_bytes()));
    Written { result: saved.and(entered), left_over }
}
