//! What goes out of the player's files, and comes into them: replays, and whole profiles.

use std::{io, path::PathBuf};

use super::{BACKUP, PlayerFiles, SAVE, SETTINGS};
use crate::{
    campaign::Profile,
    store::{
        Export, ExportFault, History, Import, Imported, Settings, encode_save, files,
        history::CLIMBS, transfer::latest_kept,
    },
};

impl PlayerFiles {
    /// The file of a climb in the history.
    pub fn replay(&self, id: u32) -> io::Result<Vec<u8>> {
        let name = self.history.find(id).ok_or(io::ErrorKind::NotFound)?.file();
        let stored = self
            .history
            .unstored(&name)
            .cloned()
            .map_or_else(|| self.read(&name), |it| Ok(Some(it)))?;
        stored.ok_or_else(|| io::Error::other(format!("{} is missing", self.path_of(&name))))
    }

    /// Writes a file where a person would look for it, and returns its path.
    pub fn download(&self, name_and_ending: (&str, &str), bytes: &[u8]) -> io::Result<PathBuf> {
        let folder =
            self.downloads.as_ref().ok_or(io::Error::other("there is no folder for it"))?;
        let path = files::place_for(folder, name_and_ending, bytes);
        files::write(&path, bytes).map(|()| path)
    }

    /// As it is stored. It takes no lock, and changes nothing.
    pub fn export(&self) -> io::Result<Export> {
        self.storage().map_or(Ok(Export::default()), Export::of)
    }

    /// As it is being played, so that a game which cannot save can still be rescued.
    pub fn export_in_play(&self, profile: &Profile, settings: &Settings) -> io::Result<Export> {
        let mut export = self.export()?;
        export.0.remove(BACKUP);
        let texts = [encode_save(profile).into(), settings.encode().into(), self.history.text()];
        export.0.extend([SAVE, SETTINGS, CLIMBS].map(String::from).into_iter().zip(texts));
        for name in self.history.entries().iter().filter(|it| it.has_replay).map(|it| it.file()) {
            export
                .0
                .extend(self.history.unstored(&name).map(|bytes| (name.clone(), bytes.clone())));
        }
        Ok(export)
    }

    /// The profile that the last import replaced.
    pub fn kept_export(&self) -> Option<Result<Export, ExportFault>> {
        let name = latest_kept(self.storage()?)?;
        Some(
            self.read(&name)
                .map_err(Into::into)
                .and_then(|it| Export::decode(&it.unwrap_or_default())),
        )
    }

    pub fn has_kept_export(&self) -> bool {
        self.storage().and_then(latest_kept).is_some()
    }

    /// Nothing is replaced until [`PlayerFiles::finish_import`].
    pub fn begin_import(&mut self, export: Export) -> io::Result<Import> {
        self.under_way.wait();
        let storage =
            self.storage.as_deref_mut().ok_or(io::Error::other("there is no home folder"))?;
        if !storage.lock()? {
            return Err(io::Error::other("another copy of the game is running"));
        }
        Import::begin(storage, export)
    }

    /// It comes back as an error if it must wait. After an import, the files are to be opened anew.
    pub fn finish_import(&mut self, import: Import) -> Result<io::Result<Imported>, Import> {
        let imported = import.finish(self.storage().expect("the import began on it"))?;
        if imported.is_ok() {
            (self.history, self.old_save, self.has_lock) = (History::default(), None, false);
        }
        Ok(imported)
    }
}
