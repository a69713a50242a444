//! The player's files, on disk. `browser` has the same functions for the web.

pub use std::fs::{exists, rename};
use std::{
    fs::{self, File, TryLockError},
    io::{self, Read},
    path::Path,
};

use super::write::UNFINISHED;
pub use super::write_whole as write;

/// A hundred times the size of a save on the top floor. What is cut off there reads as damaged.
const MAX_BYTES: u64 = 16 << 20;

pub type Lock = File;

/// `None` if another copy of the game holds it. Clears away what a killed copy was writing.
pub fn lock(folder: &Path) -> io::Result<Option<Lock>> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("lock"))?;
    match lock.try_lock() {
        Ok(()) => {}
        Err(TryLockError::Error(why)) => return Err(why),
        Err(TryLockError::WouldBlock) => return Ok(None),
    }
    let unfinished = fs::read_dir(folder)?
        .flatten()
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(UNFINISHED));
    // One that will not go is only litter.
    unfinished.for_each(|entry| drop(fs::remove_file(entry.path())));
    Ok(Some(lock))
}

pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
        Err(why) if why.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(|_| Some(bytes)),
    }
}
