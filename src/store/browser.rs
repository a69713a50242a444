//! The player's files, in the browser's storage under their paths. `web/storage.js` is the other half.

use std::{
    io,
    path::{Path, PathBuf},
};

const MISSING: i32 = -1;
const REFUSED: i32 = -2;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn storage_is_locked_elsewhere() -> bool;
    /// Returns the item's length, and copies it if there is room.
    fn storage_read(key: *const u8, key_length: usize, into: *mut u8, room: usize) -> i32;
    fn storage_write(key: *const u8, key_length: usize, bytes: *const u8, length: usize) -> i32;
    fn storage_remove(key: *const u8, key_length: usize) -> i32;
}

/// The page holds it for as long as it is open.
#[derive(Debug)]
pub struct Lock;

/// Games on one host share its storage, so every key begins with this.
pub fn home() -> Option<PathBuf> {
    Some("twisted-tower".into())
}

pub fn lock(_folder: &Path) -> io::Result<Option<Lock>> {
    Ok((!storage_is_locked_elsewhere()).then_some(Lock))
}

pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let key = key(path);
    // SAFETY: the page reads `key`, and writes no more than the length that it is given.
    let copy = |into: &mut [u8]| {
        checked(unsafe { storage_read(key.as_ptr(), key.len(), into.as_mut_ptr(), into.len()) })
    };
    let mut bytes = match copy(&mut [])? {
        MISSING => return Ok(None),
        length => vec![0; length as usize],
    };
    copy(&mut bytes)?;
    Ok(Some(bytes))
}

/// The browser sets an item whole, or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // SAFETY: the page only reads the two slices.
    checked(unsafe {
        storage_write(key(path).as_ptr(), key(path).len(), bytes.as_ptr(), bytes.len())
    })
    .map(drop)
}

pub fn rename(from: PathBuf, to: PathBuf) -> io::Result<()> {
    write(&to, &read(&from)?.ok_or(io::ErrorKind::NotFound)?)?;
    // SAFETY: the page only reads the key.
    checked(unsafe { storage_remove(key(&from).as_ptr(), key(&from).len()) }).map(drop)
}

pub fn exists(path: PathBuf) -> io::Result<bool> {
    Ok(read(&path)?.is_some())
}

fn key(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

fn checked(result: i32) -> io::Result<i32> {
    if result == REFUSED {
        Err(io::Error::other("the browser's storage is full, or turned off"))
    } else {
        Ok(result)
    }
}
