//! The save, its backup and the settings, in the player's folder.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{SaveFault, Settings, decode_save, encode_save};
use crate::campaign::Profile;

#[cfg(target_family = "wasm")]
use super::browser as files;
#[cfg(not(target_family = "wasm"))]
use super::disk as files;

const SAVE: &str = "save.ron";
const BACKUP: &str = "save.backup.ron";
const SETTINGS: &str = "settings.ron";

/// It writes only while it holds the folder's lock, so two copies of the game cannot clash.
#[derive(Debug, Default)]
pub struct PlayerFiles {
    folder: Option<PathBuf>,
    lock: Option<files::Lock>,
}

#[derive(Debug, Default)]
pub struct Opened {
    pub profile: Profile,
    /// To offer in place of a save that could not be used.
    pub backup: Option<Profile>,
    /// What the player must be told.
    pub messages: Vec<String>,
}

impl PlayerFiles {
    /// It reads settings, and writes nothing until it is opened.
    pub fn at(folder: Option<PathBuf>) -> PlayerFiles {
        PlayerFiles { folder, lock: None }
    }

    pub fn open(&mut self) -> Opened {
        let mut opened = Opened::default();
        if let Err(why) = self.try_open(&mut opened) {
            self.lock = None;
            opened.messages.push(format!("Nothing will be saved: {why}."));
        }
        opened
    }

    fn try_open(&mut self, opened: &mut Opened) -> io::Result<()> {
        let folder =
            self.folder.clone().ok_or_else(|| io::Error::other("there is no home folder"))?;
        let lock = files::lock(&folder).and_then(|lock| {
            lock.ok_or_else(|| io::Error::other("another copy of the game is running"))
        });
        if lock.is_err() {
            opened.profile = peek_save(&folder)?.and_then(Result::ok).unwrap_or_default();
            // A death in the run could not be recorded.
            (opened.profile.run, opened.profile.storm) = (None, None);
        }
        self.lock = Some(lock?);
        let mut load = |name: &str, what: &str| match files::read(&folder.join(name))?
            .map(|bytes| decode_save(&bytes))
        {
            Some(Err(fault)) => {
                opened
                    .messages
                    .push(format!("Your {what} {fault}. It is kept as {}.", self.set_aside(name)?));
                Ok::<_, io::Error>(None)
            }
            found => Ok(found.and_then(Result::ok)),
        };
        match load(SAVE, "save")? {
            Some(profile) => opened.profile = profile,
            None => opened.backup = load(BACKUP, "backup")?,
        }
        Ok(())
    }

    /// Keeps a backup that the player turned down from being written over.
    pub fn decline_backup(&self) -> io::Result<()> {
        self.set_aside(BACKUP).map(drop)
    }

    /// The backup follows the save, so that removing the save cannot undo a death.
    pub fn save(&self, profile: &Profile) -> io::Result<()> {
        let Some(folder) = self.writable() else { return Ok(()) };
        let text = encode_save(profile);
        [SAVE, BACKUP]
            .into_iter()
            .try_for_each(|name| files::write(&folder.join(name), text.as_bytes()))
    }

    /// Settings that cannot be used are set aside, and the message says why.
    pub fn load_settings(&self) -> (Settings, Option<String>) {
        let bytes =
            self.folder.as_ref().map_or(Ok(None), |folder| files::read(&folder.join(SETTINGS)));
        let decoded = bytes
            .map_err(|why| why.to_string())
            .and_then(|bytes| bytes.as_deref().map(Settings::decode).transpose());
        match decoded.map(Option::unwrap_or_default) {
            Ok((settings, unknown)) => {
                let complain = |name| format!("In {SETTINGS}, no key is named \"{name:.40}\".");
                (settings, unknown.first().map(complain))
            }
            Err(why) => {
                let kept = self.set_aside(SETTINGS).unwrap_or(SETTINGS.to_owned());
                let message =
                    format!("Your settings could not be used ({why}). They are kept as {kept}.");
                (Settings::default(), Some(message))
            }
        }
    }

    pub fn save_settings(&self, settings: &Settings) -> io::Result<()> {
        let Some(folder) = self.writable() else { return Ok(()) };
        files::write(&folder.join(SETTINGS), settings.encode().as_bytes())
    }

    fn writable(&self) -> Option<&Path> {
        self.folder.as_deref().filter(|_| self.lock.is_some())
    }

    /// Returns the new name.
    fn set_aside(&self, name: &str) -> io::Result<String> {
        let folder = self.writable().ok_or(io::ErrorKind::WouldBlock)?;
        let mut names = (1..).map(|number| name.replace(".ron", &format!(".kept-{number}.ron")));
        let free = names
            .find(|name| !files::exists(folder.join(name)).unwrap_or(false))
            .unwrap_or_default();
        files::rename(folder.join(name), folder.join(&free))?;
        Ok(free)
    }
}

/// The save in a folder, if there is one, with no lock taken and nothing changed.
pub fn peek_save(folder: &Path) -> io::Result<Option<Result<Profile, SaveFault>>> {
    Ok(files::read(&folder.join(SAVE))?.map(|bytes| decode_save(&bytes)))
}

pub fn has_backup(folder: &Path) -> bool {
    files::exists(folder.join(BACKUP)).unwrap_or(false)
}
