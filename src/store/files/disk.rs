//! Files on disk.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use directories::{ProjectDirs, UserDirs};
use walkdir::{DirEntry, WalkDir};

use super::is_hidden;
use crate::store::write_whole;

/// The player's own folder. `None` on a system with no home folder.
pub fn home() -> Option<PathBuf> {
    match std::env::var_os("TWISTED_TOWER_HOME").filter(|folder| !folder.is_empty()) {
        Some(folder) => Some(folder.into()),
        None => Some(ProjectDirs::from("", "", "twisted-tower")?.data_dir().to_owned()),
    }
}

/// Where a person would look for a file to send to a friend.
pub fn downloads() -> PathBuf {
    let folders = UserDirs::new();
    folders.map(|it| it.download_dir().unwrap_or(it.home_dir()).to_owned()).unwrap_or_default()
}

/// A file of over `most_bytes` is refused as `FileTooLarge`.
pub fn read(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A pipe has no length to ask for.
    if file.metadata()?.len() > most_bytes
        || file.take(most_bytes + 1).read_to_end(&mut bytes)? as u64 > most_bytes
    {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// Whole or not at all, and with any folders that it needs.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_whole(path, bytes)
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// An error says why there is nothing to be found there.
pub fn is_folder(path: &Path) -> io::Result<bool> {
    Ok(path.metadata()?.is_dir())
}

/// Whether it will still be there when the program is next started.
pub fn is_lasting(_: &Path) -> bool {
    true
}

/// What changes when the file does.
pub fn revision(path: &Path) -> Option<(u64, u128)> {
    let about = path.metadata().ok()?;
    Some((
        about.len(),
        about.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?.as_nanos(),
    ))
}

/// The files and folders in a folder, in order of name, but for hidden ones.
pub fn within(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name().into_iter();
    entries.flatten().filter(is_shown).map(DirEntry::into_path).collect()
}

/// The files at any depth, in order of name, but for hidden ones.
pub fn below(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let files = walk.filter_entry(is_shown).filter_map(|entry| match entry {
        Ok(entry) => {
            (entry.file_type().is_file() && is_wanted(entry.path())).then(|| entry.into_path())
        }
        Err(error) if error.loop_ancestor().is_some() => None,
        // Listed, so that reading it reports the cause and the other files are still checked.
        Err(error) => error.path().filter(|it| it.is_dir() || is_wanted(it)).map(Path::to_owned),
    });
    files.collect()
}

fn is_shown(entry: &DirEntry) -> bool {
    entry.depth() == 0 || !is_hidden(&entry.file_name().to_string_lossy())
}
