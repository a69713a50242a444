//! Putting an export in place of the player's files, all or nothing.
//!
//! Each file is first written under a hidden name beside its place. Renaming the save is the one step that
//! decides: before it [`settle`] clears all away, and after it [`settle`] does the rest of the renaming.

use std::io;

use serde::{Deserialize, Serialize};

use super::{EXPORT_ENDING, Export, KEPT_FOLDER, export::belongs};
use crate::{
    campaign::Profile,
    store::{
        Settings, Storage, encode_save,
        history::{self, CLIMBS},
        player_files::{BACKUP, SAVE, SETTINGS},
    },
};

const PLAN: &str = ".import.json";

/// What is left to do once the save is in its place.
#[derive(Default, Serialize, Deserialize)]
struct Plan {
    renamed: Vec<String>,
    removed: Vec<String>,
    /// The old profile.
    kept: Option<String>,
}

/// One whose files are written, and not yet in their places.
pub struct Import(Imported);

pub struct Imported {
    /// In words.
    pub brought: String,
    /// The path and bytes of the old profile, if there was one.
    pub kept: Option<(String, Vec<u8>)>,
}

impl Import {
    pub(in crate::store) fn begin(storage: &dyn Storage, mut new: Export) -> io::Result<Import> {
        settle(storage)?;
        let (brought, old) = (new.describe().map_err(io::Error::other)?, Export::of(storage)?);
        let kept = (!old.is_empty()).then(|| old.encode()).transpose().map_err(io::Error::other)?;
        let kept = kept.map(|bytes| {
            (kept_name(kept_numbers(storage).max().unwrap_or(0).saturating_add(1)), bytes)
        });
        let save = new.0.remove(SAVE).or_else(|| new.0.get(BACKUP).cloned());
        let save = save.unwrap_or_else(|| encode_save(&Profile::default()).into());
        new.0.entry(BACKUP.to_owned()).or_insert_with(|| save.clone());
        new.0.entry(SETTINGS.to_owned()).or_insert_with(|| Settings::default().encode().into());
        new.0.entry(CLIMBS.to_owned()).or_default();
        // Rooms that the export lacks stay, since they are work and not progress.
        let is_removed =
            |name: &String| name.starts_with(history::FOLDER) && !new.0.contains_key(name);
        let plan = Plan {
            renamed: new.0.keys().cloned().collect(),
            removed: old.0.into_keys().filter(is_removed).collect(),
            kept: kept.as_ref().map(|(name, _)| name.clone()),
        };
        let write = || {
            storage.write(&hidden(SAVE), &save)?;
            storage.write(PLAN, serde_json::json!(plan).to_string().as_bytes())?;
            kept.iter().try_for_each(|(name, bytes)| storage.write(name, bytes))?;
            new.0.iter().try_for_each(|(name, bytes)| storage.write(&hidden(name), bytes))?;
            // A folder in a file's place would stop the renaming half way.
            new.0.keys().try_for_each(|name| storage.read(name).map(drop))
        };
        write().inspect_err(|_| drop(settle(storage)))?;
        Ok(Import(Imported {
            brought,
            kept: kept.map(|(name, bytes)| (storage.path_of(&name), bytes)),
        }))
    }

    /// It comes back as an error while the storage is still writing.
    pub(in crate::store) fn finish(
        self,
        storage: &dyn Storage,
    ) -> Result<io::Result<Imported>, Import> {
        let decided = match storage.is_settled() {
            Ok(false) => return Err(self),
            settled => settled.and_then(|_| storage.rename(&hidden(SAVE), SAVE)),
        };
        // What this cannot do now is done when the files are next opened.
        let _ = settle(storage);
        Ok(decided.map(|()| self.0))
    }
}

/// Ends an import that was cut off, one way or the other. It may be cut off itself, and done again.
pub(in crate::store) fn settle(storage: &dyn Storage) -> io::Result<()> {
    let Some(plan) = storage.read(PLAN)? else { return storage.remove(&hidden(SAVE)) };
    let Plan { renamed, removed, kept } = serde_json::from_slice(&plan).unwrap_or_default();
    let [mut renamed, mut removed] =
        [renamed, removed].map(|it| it.into_iter().filter(|name| belongs(name)));
    if storage.read(&hidden(SAVE))?.is_some() {
        // One that will not go is only litter.
        renamed.map(|name| hidden(&name)).chain(kept).for_each(|name| drop(storage.remove(&name)));
        return storage.remove(PLAN).and_then(|()| storage.remove(&hidden(SAVE)));
    }
    renamed.try_for_each(|name| match storage.rename(&hidden(&name), &name) {
        Err(why) if why.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    })?;
    removed.try_for_each(|name| storage.remove(&name))?;
    if storage.is_settled()? { storage.remove(PLAN) } else { Ok(()) }
}

/// The profile that the last import replaced.
pub(in crate::store) fn latest_kept(storage: &dyn Storage) -> Option<String> {
    kept_numbers(storage).max().map(kept_name)
}

fn kept_name(number: u32) -> String {
    format!("{KEPT_FOLDER}/before-import-{number}.{EXPORT_ENDING}")
}

fn kept_numbers(storage: &dyn Storage) -> impl Iterator<Item = u32> {
    storage.names_below(KEPT_FOLDER).into_iter().filter_map(|name| {
        let number = name.trim_matches(|letter: char| !letter.is_ascii_digit()).parse().ok()?;
        (kept_name(number) == name).then_some(number)
    })
}

fn hidden(name: &str) -> String {
    let (folder, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
    format!("{folder}.new-{file}")
}
