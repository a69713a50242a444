//! The flags of every command that makes floors.

use std::path::{Path, PathBuf};

use super::{CliError, report};
use crate::{
    content::{DEPTHS, Theme},
    dungeon::{FloorKind, FloorSpec, Library},
    store::{Collection, SectionFile, built_in_library, files},
};

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Sections")]
pub struct Sources {
    /// Add a folder or a zip of sections. Those that are not sound are left out, with a message
    #[arg(long, global = true, value_name = "DIR")]
    pub sections: Vec<PathBuf>,
    /// The same, but a cell takes one of its rooms whenever one fits
    #[arg(long, global = true, value_name = "PATH")]
    pub pack: Vec<PathBuf>,
    /// Use only the sections of --sections and --pack
    #[arg(long, global = true)]
    pub no_built_in: bool,
}

impl Sources {
    pub(super) fn named(&self) -> impl Iterator<Item = &PathBuf> {
        self.sections.iter().chain(&self.pack)
    }

    /// The built-in sections, and the rest, whose proofs have only begun.
    pub(super) fn open(&self, home: Option<PathBuf>) -> Result<(Library, Collection), CliError> {
        let (mut library, mut collection) = (Library::default(), Collection::default());
        if !self.no_built_in {
            let unsound;
            (library, unsound) = built_in_library()?;
            collection = home.map(Collection::at).unwrap_or_default();
            collection.add_loose(unsound);
        }
        for path in &self.sections {
            match files_in(path) {
                Err(none @ CliError::NoSections(_)) => report::tell(format_args!("{none}")),
                files => collection.add_loose(files?),
            }
        }
        for path in &self.pack {
            collection.add_pack(path.clone(), files_in(path)?);
        }
        Ok((library, collection))
    }

    pub(super) fn load(&self) -> Result<Library, CliError> {
        let (library, collection) = self.open(files::home())?;
        tell_left_out(&collection);
        Ok(collection.added_to(library))
    }
}

/// A path with none is a mistake.
pub(super) fn files_in(path: &Path) -> Result<Vec<SectionFile>, CliError> {
    Some(SectionFile::all_in(path)?)
        .filter(|files| !files.is_empty())
        .ok_or_else(|| CliError::NoSections(path.to_owned()))
}

pub(super) fn tell_left_out(collection: &Collection) {
    for checked in collection.loose().chain(collection.packed()) {
        if let Some(problem) = checked.problems.first() {
            report::tell(format_args!(
                "{}: left out: {}",
                report::location(checked, problem),
                report::printable(&problem.to_string())
            ));
        }
    }
}

#[derive(clap::Args, Default)]
pub struct Which {
    /// The floor of the tower, from 1 to 12
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=i64::from(*DEPTHS.end())))]
    pub depth: Option<u32>,
    /// The biome [default: catacombs]
    #[arg(long, value_parser = theme)]
    pub theme: Option<&'static Theme>,
}

#[derive(clap::Args)]
pub struct Sort {
    /// Make hollows: caves, with no sections
    #[arg(long)]
    pub hollow: bool,
    /// Make floors whose rings turn
    #[arg(long, conflicts_with = "hollow")]
    pub turning: bool,
}

impl Sort {
    pub fn spec(&self) -> FloorSpec {
        let kind = if self.hollow { FloorKind::Hollow } else { FloorKind::Floor };
        FloorSpec { is_turning: self.turning, ..kind.into() }
    }

    pub fn flag(&self) -> &'static str {
        match self {
            Sort { hollow: true, .. } => " --hollow",
            Sort { turning: true, .. } => " --turning",
            _ => "",
        }
    }
}

impl Which {
    pub fn theme(&self) -> &'static Theme {
        self.theme.unwrap_or(Theme::first())
    }
}

fn theme(name: &str) -> Result<&'static Theme, String> {
    Theme::named(name)
        .ok_or_else(|| format!("there is no such theme. The themes are: {}", Theme::names()))
}
