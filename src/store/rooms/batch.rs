//! Section files and their verdicts, which are found in the background.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use super::SectionFile;
use crate::{
    content::{Problem, Section},
    proof::{oddities, prove_open_and_shut},
};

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
    pub fn of(file: &SectionFile) -> Checked {
        let (section, verdict) = match file.read() {
            Ok(section) => (Some(section.clone()), prove_open_and_shut(&section)),
            Err(refusal) => (None, Err(refusal)),
        };
        let mut warnings = section.as_ref().map(oddities).unwrap_or_default();
        let fits_turning = matches!(verdict, Ok(None));
        let problems =
            verdict.map(|shut| warnings.extend(shut)).err().map(|it| it.0).unwrap_or_default();
        Checked { path: file.path.clone(), section, problems, warnings, fits_turning }
    }

    pub fn sound(&self) -> Option<&Section> {
        self.section.as_ref().filter(|_| self.problems.is_empty())
    }
}

/// A copy shares the verdicts.
#[derive(Clone, Debug, Default)]
pub struct Batch(Arc<Vec<(SectionFile, OnceLock<Checked>)>>);

impl Batch {
    /// Begins to prove them, on all cores.
    pub fn of(files: impl IntoIterator<Item = SectionFile>) -> Batch {
        let batch =
            Batch(Arc::new(files.into_iter().map(|file| (file, OnceLock::new())).collect()));
        #[cfg(not(target_family = "wasm"))]
        if !batch.0.is_empty() {
            use rayon::prelude::*;
            let (batch, numbers) = (batch.clone(), (0..batch.0.len()).into_par_iter());
            std::thread::spawn(move || numbers.for_each(|number| _ = batch.verdict(number)));
        }
        batch
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn is_below(&self, folder: &Path) -> bool {
        self.0.iter().all(|(file, _)| file.path.starts_with(folder))
    }

    pub fn unproved(&self) -> usize {
        self.0.iter().filter(|(_, verdict)| verdict.get().is_none()).count()
    }

    /// A page has no threads, so there each frame calls this to prove one. Returns whether any is left.
    pub fn work(&self) -> bool {
        let next = self.0.iter().position(|(_, verdict)| verdict.get().is_none());
        next.filter(|_| cfg!(target_family = "wasm")).inspect(|&number| _ = self.verdict(number));
        next.is_some()
    }

    /// Waits for those that are not proved yet.
    pub fn checked(&self) -> impl Iterator<Item = &Checked> {
        (0..self.0.len()).map(|number| self.verdict(number))
    }

    fn verdict(&self, number: usize) -> &Checked {
        let (file, verdict) = &self.0[number];
        verdict.get_or_init(|| Checked::of(file))
    }
}
