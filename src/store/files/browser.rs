//! Files in a browser. `web/files.js` is the other half, and `disk.rs` says what each function does.

use std::{
    hash::BuildHasher,
    io,
    path::{Path, PathBuf},
};

use super::is_hidden;

const MISSING: i32 = -1;
const REFUSED: i32 = -2;
/// The page keeps what was dropped or chosen below this, until it is closed.
const DROPPED: &str = "dropped";

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// These two return the length of their answer, and copy it if there is room.
    fn file_read(path: *const u8, path_length: usize, into: *mut u8, room: usize) -> i32;
    /// The path of each file below a folder, each ended by a zero.
    fn file_list(path: *const u8, path_length: usize, into: *mut u8, room: usize) -> i32;
    fn file_write(path: *const u8, path_length: usize, bytes: *const u8, length: usize) -> i32;
    fn file_remove(path: *const u8, path_length: usize) -> i32;
}

type Question = unsafe extern "C" fn(*const u8, usize, *mut u8, usize) -> i32;

pub fn home() -> Option<PathBuf> {
    Some(PathBuf::new())
}

/// The page has the browser download what is written there.
pub fn downloads() -> PathBuf {
    "downloads".into()
}

pub fn read(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    ask(file_read, path, most_bytes)
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.to_string_lossy();
    // SAFETY: the page only reads the two slices.
    checked(unsafe { file_write(path.as_ptr(), path.len(), bytes.as_ptr(), bytes.len()) }).map(drop)
}

pub fn remove(path: &Path) -> io::Result<()> {
    let path = path.to_string_lossy();
    // SAFETY: the page only reads the path.
    checked(unsafe { file_remove(path.as_ptr(), path.len()) }).map(drop)
}

pub fn exists(path: &Path) -> bool {
    is_folder(path).is_ok()
}

pub fn is_folder(path: &Path) -> io::Result<bool> {
    match read(path, 0) {
        Err(why) if why.kind() != io::ErrorKind::FileTooLarge => {
            if all_below(path).is_empty() {
                Err(why)
            } else {
                Ok(true)
            }
        }
        _ => Ok(false),
    }
}

pub fn is_lasting(path: &Path) -> bool {
    !path.starts_with(DROPPED)
}

pub fn revision(path: &Path) -> Option<(u64, u128)> {
    let bytes = read(path, u64::MAX).ok()?;
    Some((bytes.len() as u64, rustc_hash::FxBuildHasher.hash_one(bytes).into()))
}

pub fn within(folder: &Path) -> Vec<PathBuf> {
    let depth = folder.iter().count() + 1;
    let all = below(folder, |_| true).into_iter();
    let mut paths = Vec::from_iter(all.map(|path| PathBuf::from_iter(path.iter().take(depth))));
    paths.dedup();
    paths
}

pub fn below(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let (mut paths, depth) = (all_below(folder), folder.iter().count());
    paths.retain(|path| {
        is_wanted(path) && !path.iter().skip(depth).any(|name| is_hidden(&name.to_string_lossy()))
    });
    paths.sort();
    paths
}

/// What has been dropped on the page, or chosen in its dialog, since the last call.
pub fn take_dropped() -> Vec<PathBuf> {
    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        fn file_dropped(_: *const u8, _: usize, into: *mut u8, room: usize) -> i32;
    }
    paths_in(file_dropped, Path::new(""))
}

fn all_below(folder: &Path) -> Vec<PathBuf> {
    paths_in(file_list, folder)
}

fn paths_in(question: Question, path: &Path) -> Vec<PathBuf> {
    let list = ask(question, path, u64::MAX).unwrap_or_default();
    String::from_utf8_lossy(&list).split_terminator('\0').map(PathBuf::from).collect()
}

fn ask(question: Question, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let path = path.to_string_lossy();
    // SAFETY: the page reads `path`, and writes no more than the length that it is given.
    let copy = |into: &mut [u8]| {
        checked(unsafe { question(path.as_ptr(), path.len(), into.as_mut_ptr(), into.len()) })
    };
    let mut bytes = match copy(&mut [])? {
        0 => return Ok(Vec::new()),
        length if length as u64 > most_bytes => return Err(io::ErrorKind::FileTooLarge.into()),
        length => vec![0; length],
    };
    copy(&mut bytes)?;
    Ok(bytes)
}

fn checked(result: i32) -> io::Result<usize> {
    match result {
        MISSING => Err(io::ErrorKind::NotFound.into()),
        REFUSED => {
            Err(io::Error::other("the browser's storage has no room for it, or is turned off"))
        }
        length => Ok(length as usize),
    }
}
