//! Finding, reading and proving section files.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use walkdir::WalkDir;

use crate::{
    content::{
        MAX_FILE_BYTES, Problem, ProblemKind, Refusal, Section, built_in_section_files, too_large,
    },
    proof::{oddities, prove_open_and_shut},
};

#[derive(Debug, thiserror::Error)]
#[error("cannot open {}: {cause}", path.display())]
pub struct StoreError {
    pub path: PathBuf,
    pub cause: io::Error,
}

/// A section file and the verdict on it.
#[derive(Debug)]
pub struct Checked {
    pub path: PathBuf,
    /// Present if the file could be read, sound or not.
    pub section: Option<Section>,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// It is sound with its Up door shut too.
    pub fits_turning: bool,
}

impl Checked {
    fn judge(path: PathBuf, read: Result<Section, Refusal>) -> Checked {
        let (section, verdict) = match read {
            Ok(section) => (Some(section.clone()), prove_open_and_shut(&section)),
            Err(refusal) => (None, Err(refusal)),
        };
        let mut warnings = section.as_ref().map(oddities).unwrap_or_default();
        let fits_turning = matches!(verdict, Ok(None));
        let problems =
            verdict.map(|shut| warnings.extend(shut)).err().map(|it| it.0).unwrap_or_default();
        Checked { path, section, problems, warnings, fits_turning }
    }

    pub fn sound(&self) -> Option<&Section> {
        self.section.as_ref().filter(|_| self.problems.is_empty())
    }
}

/// The path itself if it is a file, or else the `.ron` files below it, in order of name.
/// Hidden ones are passed over: editors and archivers leave their own files under such names.
pub fn section_files(path: &Path) -> Result<Vec<PathBuf>, StoreError> {
    let metadata = path.metadata().map_err(|cause| StoreError { path: path.to_owned(), cause })?;
    if !metadata.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_ron = |path: &Path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"));
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let shown = walk.filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let files = shown.filter_map(|entry| match entry {
        Ok(entry) => Some(entry)
            .filter(|e| e.file_type().is_file())
            .map(|e| e.into_path())
            .filter(|p| is_ron(p)),
        Err(error) if error.loop_ancestor().is_some() => None,
        // Listed, so that reading it reports the cause and the other files are still checked.
        Err(error) => error.path().filter(|p| p.is_dir() || is_ron(p)).map(Path::to_owned),
    });
    Ok(files.collect())
}

/// Reads and proves the files, on all cores.
pub fn check_files(paths: Vec<PathBuf>) -> Vec<Checked> {
    paths
        .into_par_iter()
        .map(|path| Checked::judge(path.clone(), read_bytes(&path).and_then(Section::read)))
        .collect()
}

pub fn check_built_in() -> Vec<Checked> {
    let files = built_in_section_files().into_par_iter();
    files.map(|(path, bytes)| Checked::judge(path, Section::read(bytes))).collect()
}

/// Refuses a file that is too large to be a section without reading it.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Refusal> {
    let unreadable = |error: io::Error| {
        let cause = format!("The file cannot be read: {error}");
        Problem::new(ProblemKind::Unreadable, cause, "See that it exists and that you may read it")
    };
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > MAX_FILE_BYTES {
        return Err(too_large().into());
    }
    let mut bytes = Vec::new();
    // A pipe has no length to ask for.
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}
