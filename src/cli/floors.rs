//! The flags of every command that makes floors.

use std::path::PathBuf;

use super::{CliError, report};
use crate::{
    content::{DEPTHS, Theme},
    dungeon::Library,
    store::{check_files, own_sections_folder, section_files},
};

#[derive(clap::Args)]
#[command(next_help_heading = "Sections")]
pub struct Sources {
    /// Add a folder of sections. Those that are not sound are left out, with a message
    #[arg(long, global = true, value_name = "DIR")]
    pub sections: Vec<PathBuf>,
    /// Use only the sections of --sections
    #[arg(long, global = true, requires = "sections")]
    pub no_built_in: bool,
}

impl Sources {
    /// The library, and how many files were left out of it.
    pub(super) fn load(&self) -> Result<(Library, usize), CliError> {
        let own = own_sections_folder().filter(|folder| !self.no_built_in && folder.is_dir());
        let mut files = Vec::new();
        for folder in own.iter().chain(&self.sections) {
            files.extend(section_files(folder)?);
        }
        let mut library =
            if self.no_built_in { Library::default() } else { Library::built_in().clone() };
        let mut left_out = 0;
        for checked in check_files(files) {
            if let Some(problem) = checked.problems.first() {
                let (location, why) = (report::location(&checked, problem), problem.to_string());
                eprintln!("{location}: left out: {}", report::printable(&why));
                left_out += 1;
            } else if let Some(section) = checked.section {
                library.add(section);
            }
        }
        Ok((library, left_out))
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

impl Which {
    pub fn theme(&self) -> &'static Theme {
        self.theme.unwrap_or(Theme::first())
    }
}

fn theme(name: &str) -> Result<&'static Theme, String> {
    Theme::named(name)
        .ok_or_else(|| format!("there is no such theme. The themes are: {}", Theme::names()))
}
