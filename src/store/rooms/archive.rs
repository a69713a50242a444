//! Zips of section files. They are read in memory, and never unpacked.

use std::{
    io::{self, Cursor, Read, Write},
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;
use zip::{
    CompressionMethod::{Deflated, Stored},
    ZipArchive, ZipWriter,
    result::ZipError,
    write::SimpleFileOptions,
};

use crate::{
    content::{MAX_FILE_BYTES, Problem, ProblemKind, Refusal, too_large},
    store::files::{self, ends_in, is_hidden},
};

pub const MOST_FILES: usize = 10_000;
pub const MOST_BYTES: u64 = 64 << 20;
/// With room for the names and headers of that many files.
const MOST_PACKED_BYTES: u64 = MOST_BYTES + (8 << 20);

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it is damaged, cut short or not a zip. Get it again")]
    Damaged,
    #[error("it is encrypted. Zip the rooms again, with no password")]
    Encrypted,
    #[error(
        "it holds another zip, and a nested zip is not opened. Unpack it, and use the inner one"
    )]
    Nested,
    #[error("it is compressed by another method than Deflate. Zip the rooms again, as is usual")]
    Method,
    #[error("it holds over 10,000 files, which is past the limit")]
    TooManyFiles,
    #[error("it comes to over 64 MiB unpacked, which is past the limit")]
    TooLarge,
    #[error("there are no .ron files in it")]
    NoSections,
    #[error(transparent)]
    Unreadable(io::Error),
}

impl From<ZipError> for Fault {
    fn from(_: ZipError) -> Fault {
        Fault::Damaged
    }
}

/// A file's path in its zip, and its bytes.
pub type Entry = (PathBuf, Result<Vec<u8>, Refusal>);

pub fn bytes_of(path: &Path) -> Result<Vec<u8>, Fault> {
    files::read(path, MOST_PACKED_BYTES).map_err(|why| match why.kind() {
        io::ErrorKind::FileTooLarge => Fault::TooLarge,
        _ => Fault::Unreadable(why),
    })
}

/// Its section files, in the order that their folder would give.
pub fn read(zip: &[u8]) -> Result<Vec<Entry>, Fault> {
    let mut zip = ZipArchive::new(Cursor::new(zip))?;
    let (wanted, inner_zips) = listed(&zip)?;
    if wanted.is_empty() {
        return Err(if inner_zips.is_empty() { Fault::NoSections } else { Fault::Nested });
    }
    let mut entries = Vec::new();
    for (index, path) in wanted {
        let file = zip.by_index(index)?;
        let size = file.size();
        if size > MAX_FILE_BYTES {
            entries.push((path, Err(too_large().into())));
            continue;
        }
        entries.push((path, Ok(read_entry(file, size).ok_or(Fault::Damaged)?)));
    }
    let nested = Problem::new(ProblemKind::Unreadable, "A nested zip is not opened", "Unpack it");
    entries.extend(inner_zips.into_iter().map(|path| (path, Err(nested.clone().into()))));
    entries.sort_by(|(one, _), (other, _)| one.cmp(other));
    Ok(entries)
}

/// `None` unless it is of the size that its zip gives, since the limits were held against that.
pub(in crate::store) fn read_entry(file: impl Read, size: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = file.take(size + 1).read_to_end(&mut bytes).ok()?;
    (read as u64 == size).then_some(bytes)
}

/// The section files, each with its index, and the zips within it.
type Listing = (Vec<(usize, PathBuf)>, Vec<PathBuf>);

fn listed(zip: &ZipArchive<Cursor<&[u8]>>) -> Result<Listing, Fault> {
    let (mut wanted, mut inner_zips, mut count, mut size) = (Vec::new(), Vec::new(), 0, 0u64);
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index)?;
        (count, size) = (count + usize::from(!entry.is_dir()), size.saturating_add(entry.size()));
        if count > MOST_FILES {
            return Err(Fault::TooManyFiles);
        } else if size > MOST_BYTES {
            return Err(Fault::TooLarge);
        }
        // macOS writes an accent apart from its letter, and some tools on Windows write backslashes.
        let name = String::from_iter(entry.name()?.nfc());
        let steps = name.split(['/', '\\']).filter(|step| !["", ".", ".."].contains(step));
        let path = PathBuf::from_iter(steps.clone());
        if !entry.is_file() || steps.into_iter().any(is_hidden) {
            continue;
        } else if ends_in(&path, "zip") {
            inner_zips.push(path);
        } else if ends_in(&path, "ron") {
            if entry.encrypted() {
                return Err(Fault::Encrypted);
            } else if ![Stored, Deflated].contains(&entry.compression()) {
                return Err(Fault::Method);
            }
            wanted.push((index, path));
        }
    }
    Ok((wanted, inner_zips))
}

/// A zip of these files of a folder, which [`read`] will take.
pub fn of_folder(folder: &Path, paths: &[PathBuf]) -> Result<Vec<u8>, Fault> {
    if paths.is_empty() {
        return Err(Fault::NoSections);
    } else if paths.len() > MOST_FILES {
        return Err(Fault::TooManyFiles);
    }
    let (mut zip, mut left) = (ZipWriter::new(Cursor::new(Vec::new())), MOST_BYTES);
    for path in paths {
        let bytes = files::read(path, left).map_err(|why| match why.kind() {
            io::ErrorKind::FileTooLarge => Fault::TooLarge,
            kind => Fault::Unreadable(io::Error::new(kind, format!("{}: {why}", path.display()))),
        })?;
        left -= bytes.len() as u64;
        let name = files::with_slashes(path.strip_prefix(folder).unwrap_or(path));
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes).map_err(Fault::Unreadable)?;
    }
    Ok(zip.finish()?.into_inner())
}
