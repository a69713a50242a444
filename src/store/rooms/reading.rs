//! Finding and reading section files.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::archive;
use crate::{
    content::{
        Draft, MAX_FILE_BYTES, Problem, ProblemKind, Refusal, Section, share_code, too_large,
    },
    store::files::{self, ends_in},
};

#[derive(Debug, thiserror::Error)]
#[error("cannot open {}: {cause}", path.display())]
pub struct StoreError {
    pub path: PathBuf,
    pub cause: archive::Fault,
}

/// A section file, by itself or in a zip.
#[derive(Debug)]
pub struct SectionFile {
    pub path: PathBuf,
    /// `None` if it is yet to be read from its path.
    bytes: Option<Result<Vec<u8>, Refusal>>,
}

impl SectionFile {
    pub fn at(path: PathBuf) -> SectionFile {
        SectionFile { path, bytes: None }
    }

    pub fn holding(path: PathBuf, bytes: Vec<u8>) -> SectionFile {
        SectionFile { path, bytes: Some(Ok(bytes)) }
    }

    /// Those of a folder or a zip, or else the file itself.
    pub fn all_in(path: &Path) -> Result<Vec<SectionFile>, StoreError> {
        let paths = section_files(path)?;
        if paths != [path] || !ends_in(path, "zip") {
            return Ok(paths.into_iter().map(SectionFile::at).collect());
        }
        let entries = archive::bytes_of(path).and_then(|zip| archive::read(&zip));
        let entries = entries.map_err(|cause| StoreError { path: path.to_owned(), cause })?;
        Ok(SectionFile::unpacked(path, entries))
    }

    /// The same, for what nobody has named: what cannot be opened is one file that is left out.
    pub(super) fn found_in(path: &Path) -> Vec<SectionFile> {
        SectionFile::all_in(path).unwrap_or_else(|StoreError { path, cause }| {
            let cause = format!("The zip cannot be used: {cause}");
            let (cause, remedy) =
                cause.rsplit_once(". ").unwrap_or((&cause, "Mend it, or remove it"));
            let problem = Problem::new(ProblemKind::Unreadable, cause, remedy);
            vec![SectionFile { path, bytes: Some(Err(problem.into())) }]
        })
    }

    pub(super) fn unpacked(zip: &Path, entries: Vec<archive::Entry>) -> Vec<SectionFile> {
        let file = |(path, bytes)| SectionFile { path: zip.join(path), bytes: Some(bytes) };
        entries.into_iter().map(file).collect()
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Refusal> {
        self.bytes.clone().unwrap_or_else(|| read_bytes(&self.path))
    }

    pub(super) fn read(&self) -> Result<Section, Refusal> {
        self.bytes().and_then(Section::read)
    }
}

/// The path itself if it is a file, or else the `.ron` files below it.
pub fn section_files(path: &Path) -> Result<Vec<PathBuf>, StoreError> {
    match files::is_folder(path) {
        Ok(true) => Ok(files::below(path, |path| ends_in(path, "ron"))),
        Ok(false) => Ok(vec![path.to_owned()]),
        Err(why) => {
            Err(StoreError { path: path.to_owned(), cause: archive::Fault::Unreadable(why) })
        }
    }
}

/// Refuses a file that is too large to be a section without reading it.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Refusal> {
    files::read(path, MAX_FILE_BYTES).map_err(|error| {
        if error.kind() == io::ErrorKind::FileTooLarge {
            return too_large().into();
        }
        let cause = format!("The file cannot be read: {error}");
        let remedy = "See that it exists and that you may read it";
        Problem::new(ProblemKind::Unreadable, cause, remedy).into()
    })
}

/// The bytes of a section file, or of the one in a `.txt` file's share code. An error gives the cause.
pub fn read_room(path: &Path) -> Result<Vec<u8>, String> {
    let bytes = read_bytes(path).map_err(|why| why.to_string())?;
    // Notepad saves `room.ron` as `room.ron.txt`.
    if !ends_in(path, "txt") || Draft::read(&bytes).is_ok() {
        return Ok(bytes);
    }
    share_code::decode(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|why| why.to_string())
}
