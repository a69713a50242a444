//! The save, its backup, the settings and the history, wherever they are kept.

mod saving;
mod sharing;

use std::{io, path::PathBuf};

use self::saving::SaveUnderWay;
use super::{
    History, Loaded, SaveFault, Settings, Storage, decode_save, encode_save, history::CLIMBS,
    transfer,
};
use crate::campaign::Profile;

pub(super) const SAVE: &str = "save.ron";
pub(super) const BACKUP: &str = "save.backup.ron";
pub(super) const SETTINGS: &str = "settings.ron";
const MOST_KEPT: u32 = 10_000;

/// It writes only while it holds the storage's lock, so two copies of the game cannot clash.
#[derive(Default)]
pub struct PlayerFiles {
    /// It is dropped first, so the lock is held until it is done.
    under_way: SaveUnderWay,
    storage: Option<Box<dyn Storage>>,
    /// The storage's folder, if saves are written there by another thread.
    #[cfg(not(target_family = "wasm"))]
    background_folder: Option<PathBuf>,
    has_lock: bool,
    /// It is stored with each save.
    pub history: History,
    /// Where a file goes that is to be sent to somebody.
    downloads: Option<PathBuf>,
    /// A save in an older format, with its version, until it has been kept under a name of its own.
    old_save: Option<(u64, Vec<u8>)>,
    /// Copies to be kept before the next save, each with the name of the file that it stands for.
    to_keep: Vec<(&'static str, Vec<u8>)>,
}

#[derive(Debug, Default)]
pub struct Opened {
    pub profile: Profile,
    /// Whether any of `profile` came from a save.
    pub has_save: bool,
    /// To offer in place of a save that is damaged.
    pub backup: Option<Profile>,
    /// What the player must be told.
    pub messages: Vec<String>,
    /// Why nothing can be saved yet.
    pub fault: Option<String>,
}

impl PlayerFiles {
    /// It reads, and writes nothing until it is opened.
    pub fn on(storage: impl Storage + 'static) -> PlayerFiles {
        PlayerFiles { storage: Some(Box::new(storage)), ..PlayerFiles::default() }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn at(folder: impl Into<PathBuf>) -> PlayerFiles {
        let folder = folder.into();
        PlayerFiles {
            downloads: Some(folder.join("downloads")),
            ..PlayerFiles::on(super::Disk::at(folder))
        }
    }

    /// As the game has them: no frame waits for a save.
    #[cfg(not(target_family = "wasm"))]
    pub fn in_background_at(folder: impl Into<PathBuf>) -> PlayerFiles {
        let folder = folder.into();
        PlayerFiles { background_folder: Some(folder.clone()), ..PlayerFiles::at(folder) }
    }

    /// In the player's folder, or the browser's storage.
    pub fn usual() -> PlayerFiles {
        #[cfg(target_family = "wasm")]
        let files = PlayerFiles::on(super::browser::Browser);
        #[cfg(not(target_family = "wasm"))]
        let files = super::files::home().map(PlayerFiles::in_background_at).unwrap_or_default();
        PlayerFiles { downloads: Some(super::files::downloads()), ..files }
    }

    pub fn open(&mut self) -> Opened {
        let mut opened = Opened::default();
        if let Err(why) = self.try_open(&mut opened) {
            self.has_lock = false;
            opened.fault = Some(why.to_string());
        }
        opened
    }

    /// If what stood in the way has gone.
    pub fn reopen(&mut self) -> Option<Opened> {
        let is_free = self.storage.as_mut()?.lock().is_ok_and(|is_ours| is_ours);
        is_free.then(|| self.open()).filter(|opened| opened.fault.is_none())
    }

    pub fn has_home(&self) -> bool {
        self.storage.is_some()
    }

    pub fn is_open(&self) -> bool {
        self.has_lock
    }

    fn try_open(&mut self, opened: &mut Opened) -> io::Result<()> {
        let storage = self.storage.as_mut().ok_or(io::Error::other("there is no home folder"))?;
        match storage.lock() {
            Ok(true) => self.has_lock = true,
            refused => {
                self.read_history().unwrap_or_default();
                let loaded = self.peek().ok().flatten().and_then(Result::ok).unwrap_or_default();
                // A death in the run could not be recorded.
                opened.profile = Profile { run: None, rival: None, storm: None, ..loaded.profile };
                return refused.and(Err(io::Error::other("another copy of the game is running")));
            }
        }
        transfer::settle(self.writable()?)?;
        self.read_history()?;
        let save = self.load(SAVE, "save", &mut opened.messages)?;
        let is_whole = |loaded: &Loaded| loaded.damaged.is_empty();
        if !save.as_ref().is_some_and(is_whole) {
            let backup = self.load(BACKUP, "backup", &mut opened.messages)?;
            let is_better = |backup: &Loaded| save.is_none() || is_whole(backup);
            opened.backup = backup.filter(is_better).map(|backup| backup.profile);
        }
        (opened.has_save, opened.profile) = (save.is_some(), save.unwrap_or_default().profile);
        Ok(())
    }

    fn read_history(&mut self) -> io::Result<()> {
        self.history.follow(History::read(&self.read(CLIMBS)?.unwrap_or_default()));
        Ok(())
    }

    /// A file that cannot be used whole is kept under another name, and a message says so.
    fn load(
        &mut self,
        name: &'static str,
        what: &str,
        messages: &mut Vec<String>,
    ) -> io::Result<Option<Loaded>> {
        let Some(bytes) = self.read(name)? else { return Ok(None) };
        let loaded = match decode_save(&bytes) {
            Ok(loaded) => loaded,
            Err(fault) => {
                messages
                    .push(format!("Your {what} {fault}. It is kept as {}.", self.set_aside(name)?));
                return Ok(None);
            }
        };
        if let Some(losses) = loaded.losses() {
            // The game can go on from it even if there is no room for a copy, but must not write over it.
            let kept = self.keep_copy(name, &bytes).map_or_else(
                |_| {
                    self.to_keep.push((name, bytes.clone()));
                    "A copy will be kept when there is room".to_owned()
                },
                |kept| format!("A copy is kept as {kept}"),
            );
            messages.push(format!("Your {what} {losses}. {kept}."));
        }
        self.old_save = loaded.old_version.map(|version| (version, bytes));
        Ok(Some(loaded))
    }

    /// The save, if there is one, with no lock taken and nothing changed.
    pub fn peek(&self) -> io::Result<Option<Result<Loaded, SaveFault>>> {
        Ok(self.read(SAVE)?.map(|bytes| decode_save(&bytes)))
    }

    pub fn has_backup(&self) -> bool {
        matches!(self.read(BACKUP), Ok(Some(_)))
    }

    /// One that the player turned down is kept under another name, before anything writes over it.
    pub fn keep_backup(&mut self, profile: &Profile) {
        self.to_keep.push((BACKUP, encode_save(profile).into()));
    }

    pub fn keep_save(&mut self, profile: &Profile) {
        self.to_keep.push((SAVE, encode_save(profile).into()));
    }

    /// Settings that cannot be used are set aside, and the message says why.
    pub fn load_settings(&self) -> (Settings, Option<String>) {
        let bytes = match self.read(SETTINGS) {
            // The save has met the same fault, and tells of it.
            Err(_) if !self.has_lock => return (Settings::default(), None),
            bytes => bytes.map_err(|why| why.to_string()),
        };
        let decoded = bytes.and_then(|bytes| bytes.as_deref().map(Settings::decode).transpose());
        match decoded.map(Option::unwrap_or_default) {
            Ok((settings, unknown)) => {
                let complain = |name| format!("In {SETTINGS}, no key is named \"{name:.40}\".");
                (settings, unknown.first().map(complain))
            }
            Err(why) => {
                let whereabouts = match self.set_aside(SETTINGS) {
                    Ok(kept) => format!("They are kept as {kept}"),
                    Err(_) => format!("They are in {}", self.path_of(SETTINGS)),
                };
                let message = format!("Your settings could not be used ({why}). {whereabouts}.");
                (Settings::default(), Some(message))
            }
        }
    }

    pub fn save_settings(&self, settings: &Settings) -> io::Result<()> {
        self.writable()?.write(SETTINGS, settings.encode().as_bytes())
    }

    /// Once no save is being written to it.
    fn storage(&self) -> Option<&dyn Storage> {
        self.under_way.wait();
        self.storage.as_deref()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.storage().map_or(Ok(None), |storage| storage.read(name))
    }

    fn writable(&self) -> io::Result<&dyn Storage> {
        let storage = self.storage().filter(|_| self.has_lock);
        storage.ok_or(io::Error::other("the player's files are not open"))
    }

    fn path_of(&self, name: &str) -> String {
        self.storage.as_ref().map_or(name.to_owned(), |storage| storage.path_of(name))
    }

    /// Returns its new path.
    fn set_aside(&self, name: &str) -> io::Result<String> {
        let kept = self.kept_name(name, None)?;
        self.writable()?.rename(name, &kept)?;
        Ok(self.path_of(&kept))
    }

    /// Returns the copy's path.
    fn keep_copy(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let kept = self.kept_name(name, Some(bytes))?;
        self.writable()?.write(&kept, bytes)?;
        Ok(self.path_of(&kept))
    }

    /// The first that is free, or that holds these very bytes already.
    fn kept_name(&self, name: &str, bytes: Option<&[u8]>) -> io::Result<String> {
        let names =
            (1..=MOST_KEPT).map(|number| name.replace(".ron", &format!(".kept-{number}.ron")));
        let suits = |name: &String| {
            self.read(name).is_ok_and(|held| held.is_none() || held.as_deref() == bytes)
        };
        names
            .into_iter()
            .find(suits)
            .ok_or(io::Error::other("there is no free name to keep it under"))
    }
}
