//! A profile as one file: a zip of the player's files as they are, and a list of them.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Write},
    path::Path,
};

use serde::{Deserialize, Serialize};
use zip::{ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

use crate::store::{
    History, REPLAY_ENDING, SaveFault, Storage, decode_save, files,
    history::{self, CLIMBS},
    player_files::{BACKUP, SAVE, SETTINGS},
    rooms::{SECTIONS, archive::read_entry, holds_sections},
};

/// Not `zip`, which some browsers unpack as they download it.
pub const EXPORT_ENDING: &str = "ttprofile";
const LIST: &str = "twisted-tower-profile.json";
const VERSION: u64 = 1;
const MOST_FILES: usize = 50_000;
const MOST_BYTES: u64 = 256 << 20;
/// A reader looks for a zip's end all through a file that has none, so it is known by its start.
const ZIP_MAGIC: &[u8] = b"PK";

#[derive(Debug, thiserror::Error)]
pub enum ExportFault {
    #[error("it is not a profile that the game has exported")]
    NoExport,
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it is past the limit of an export, which is 50,000 files and 256 MiB")]
    TooLarge,
    #[error("its save {0}")]
    Save(SaveFault),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

impl From<ZipError> for ExportFault {
    fn from(_: ZipError) -> ExportFault {
        ExportFault::Damaged
    }
}

/// A zip has no checksum of its names, so they are given twice.
#[derive(Serialize, Deserialize)]
struct List {
    version: u64,
    #[serde(default)]
    files: Vec<String>,
}

/// Files, by their names in the player's folder.
#[derive(Debug, Default)]
pub struct Export(pub(in crate::store) BTreeMap<String, Vec<u8>>);

impl Export {
    pub(in crate::store) fn of(storage: &dyn Storage) -> io::Result<Export> {
        let in_folders =
            [history::FOLDER, SECTIONS].into_iter().flat_map(|it| storage.names_below(it));
        let mut export = Export::default();
        for name in [SAVE, BACKUP, SETTINGS].map(String::from).into_iter().chain(in_folders) {
            if belongs(&name)
                && let Some(bytes) = storage.read(&name)?
            {
                export.0.insert(name, bytes);
            }
        }
        if export.0.get(BACKUP) == export.0.get(SAVE) {
            export.0.remove(BACKUP);
        }
        Ok(export)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn encode(&self) -> Result<Vec<u8>, ExportFault> {
        let list =
            serde_json::json!(List { version: VERSION, files: self.0.keys().cloned().collect() });
        let list = (LIST.to_owned(), list.to_string().into_bytes());
        let all = || [(&list.0, &list.1)].into_iter().chain(&self.0);
        if self.0.len() >= MOST_FILES
            || all().map(|(_, it)| it.len() as u64).sum::<u64>() > MOST_BYTES
        {
            return Err(ExportFault::TooLarge);
        }
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in all() {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// Whether it was meant as one, whole or not.
    pub fn is_at(path: &Path) -> bool {
        let has_list =
            |bytes: Vec<u8>| open(&bytes).is_ok_and(|zip| zip.index_for_name(LIST).is_some());
        files::ends_in(path, EXPORT_ENDING) || files::read(path, MOST_BYTES).is_ok_and(has_list)
    }

    pub fn read(path: &Path) -> Result<Export, ExportFault> {
        match files::read(path, MOST_BYTES) {
            Err(why) if why.kind() == io::ErrorKind::FileTooLarge => Err(ExportFault::TooLarge),
            bytes => Export::decode(&bytes?),
        }
    }

    pub fn decode(bytes: &[u8]) -> Result<Export, ExportFault> {
        let mut zip = open(bytes)?;
        zip.index_for_name(LIST).ok_or(ExportFault::NoExport)?;
        if zip.len() > MOST_FILES || zip.decompressed_size().is_none_or(|it| it > MOST_BYTES.into())
        {
            return Err(ExportFault::TooLarge);
        }
        let count = zip.len();
        let mut read = |name: &str| {
            let file = zip.by_name(name)?;
            let size = file.size();
            read_entry(file, size).ok_or(ExportFault::Damaged)
        };
        let list: List = serde_json::from_slice(&read(LIST)?).map_err(|_| ExportFault::Damaged)?;
        if list.version > VERSION {
            return Err(ExportFault::Newer);
        } else if list.files.len() >= count
            || !list.files.iter().all(|name| belongs(name))
            || !list.files.is_sorted_by(|one, next| one < next)
        {
            return Err(ExportFault::Damaged);
        }
        let file = |name: String| Ok((fit_for_this_system(&name), read(&name)?));
        let export = Export(list.files.into_iter().map(file).collect::<Result<_, ExportFault>>()?);
        export.describe().map(|_| export)
    }

    /// What it holds, in words. An error if it has a save that the game could not use.
    pub fn describe(&self) -> Result<String, ExportFault> {
        let saves =
            [SAVE, BACKUP].into_iter().filter_map(|name| Some(decode_save(self.0.get(name)?)));
        let save = saves.reduce(|save, backup| save.or_else(|fault| backup.or(Err(fault))));
        let save =
            save.transpose().map_err(ExportFault::Save)?.map_or("no save".to_owned(), |loaded| {
                let profile = loaded.profile;
                let run = profile
                    .run
                    .map(|run| format!(", a climb on floor {}", run.world().level().depth));
                format!(
                    "a save ({} ended, {} gold{})",
                    counted(profile.records.climbs as usize, "climb"),
                    profile.town.gold,
                    run.unwrap_or_default()
                )
            });
        let settings = if self.0.contains_key(SETTINGS) { "settings" } else { "default settings" };
        let climbs = self.0.get(CLIMBS).map_or(0, |text| History::read(text).entries().len());
        let count = |folder: &str| {
            self.0.keys().filter(|it| it.starts_with(folder) && *it != CLIMBS).count()
        };
        Ok(format!(
            "{save}, {settings}, a history of {} with {}, and {}",
            counted(climbs, "climb"),
            counted(count(history::FOLDER), "replay"),
            counted(count(SECTIONS), "room file"),
        ))
    }
}

fn open(bytes: &[u8]) -> Result<ZipArchive<Cursor<&[u8]>>, ExportFault> {
    bytes.starts_with(ZIP_MAGIC).then_some(()).ok_or(ExportFault::NoExport)?;
    Ok(ZipArchive::new(Cursor::new(bytes))?)
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// No other name is written, so nothing lands outside the player's folder.
pub(super) fn belongs(name: &str) -> bool {
    let is_plain = name.split('/').all(|step| !step.is_empty() && !files::is_hidden(step));
    is_plain
        && match name.split_once('/') {
            None => [SAVE, BACKUP, SETTINGS].contains(&name),
            Some((history::FOLDER, _)) => {
                name == CLIMBS || files::ends_in(name.as_ref(), REPLAY_ENDING)
            }
            Some((folder, _)) => folder == SECTIONS && holds_sections(name.as_ref()),
        }
}

/// Windows refuses some letters that the others allow, and takes a backslash for a slash.
fn fit_for_this_system(name: &str) -> String {
    name.replace(
        |letter: char| cfg!(windows) && (letter.is_control() || r#"\:*?"<>|"#.contains(letter)),
        "_",
    )
}
