//! The player's files, in the browser's storage. `web/storage.js` and `lock.js` are the other half.
//!
//! Those in a folder are not text, and are kept as [`files`] keeps any path.

use std::{io, path::Path};

use super::{Storage, files, player_files::SETTINGS};

const MISSING: i32 = -1;
const REFUSED: i32 = -2;
/// Ends the settings. In those that lack it, `Apostrophe` is the backtick's key, as miniquad has it.
const KEYS_BY_PLACE: &str = "// Keys are named by their place.\n";

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn storage_lock() -> bool;
    /// Returns the item's length, and copies it if there is room.
    fn storage_read(key: *const u8, key_length: usize, into: *mut u8, room: usize) -> i32;
    fn storage_write(key: *const u8, key_length: usize, bytes: *const u8, length: usize) -> i32;
    fn storage_remove(key: *const u8, key_length: usize) -> i32;
    /// How many writes to the database are still on their way.
    safe fn database_pending() -> i32;
}

pub struct Browser;

impl Storage for Browser {
    /// The page holds the lock for as long as it is open. One that was refused waits in line, so
    /// a later call succeeds once the holder has gone.
    fn lock(&mut self) -> io::Result<bool> {
        Ok(storage_lock())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if name.contains('/') {
            return match files::read(name.as_ref(), u64::MAX) {
                Err(why) if why.kind() == io::ErrorKind::NotFound => Ok(None),
                result => result.map(Some),
            };
        }
        let key = key(name);
        // SAFETY: the page reads `key`, and writes no more than the length that it is given.
        let copy = |into: &mut [u8]| {
            checked(unsafe { storage_read(key.as_ptr(), key.len(), into.as_mut_ptr(), into.len()) })
        };
        let mut bytes = match copy(&mut [])? {
            MISSING => return Ok(None),
            length => vec![0; length as usize],
        };
        copy(&mut bytes)?;
        Ok(Some(if name == SETTINGS { with_keys_by_place(&bytes) } else { bytes }))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if name.contains('/') {
            return files::write(name.as_ref(), bytes);
        }
        let key = key(name);
        let ending = if name == SETTINGS { KEYS_BY_PLACE } else { "" };
        // An imported file may be UTF-16, and the page stores text.
        let bytes = encoding_rs::UTF_8.decode(bytes).0.into_owned() + ending;
        // SAFETY: the page only reads the two slices.
        checked(unsafe { storage_write(key.as_ptr(), key.len(), bytes.as_ptr(), bytes.len()) })
            .map(drop)
    }

    /// The old name goes first, so that it needs no room. The page cannot be closed between the two.
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.read(from)?.ok_or(io::ErrorKind::NotFound)?;
        self.remove(from)?;
        self.write(to, &bytes).inspect_err(|_| drop(self.write(from, &bytes)))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if name.contains('/') {
            return files::remove(name.as_ref());
        }
        let key = key(name);
        // SAFETY: the page only reads the key.
        checked(unsafe { storage_remove(key.as_ptr(), key.len()) }).map(drop)
    }

    fn names_below(&self, folder: &str) -> Vec<String> {
        files::below(Path::new(folder), |_| true).iter().map(|it| files::with_slashes(it)).collect()
    }

    fn is_settled(&self) -> io::Result<bool> {
        Ok(checked(database_pending())? == 0)
    }
}

fn with_keys_by_place(settings: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(settings);
    match text.strip_suffix(KEYS_BY_PLACE) {
        Some(text) => text.into(),
        None => text.replace("\"Apostrophe\"", "\"GraveAccent\"").into(),
    }
}

/// Games on one host share its storage.
fn key(name: &str) -> String {
    format!("twisted-tower/{name}")
}

fn checked(result: i32) -> io::Result<i32> {
    if result == REFUSED {
        Err(io::Error::other("the browser's storage is full, or turned off"))
    } else {
        Ok(result)
    }
}
