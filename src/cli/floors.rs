//! The flags of every command that makes floors.

use std::path::PathBuf;

use super::{CliError, report};
use crate::{
    content::{DEPTHS, Theme},
    dungeon::{FloorKind, FloorSpec, Library},
    store::load_library,
};

#[derive(clap::Args, Clone)]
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
    /// The library, and the files that were left out of it.
    pub(super) fn load(&self) -> Result<(Library, Vec<PathBuf>), CliError> {
        let (library, left_out) = load_library(!self.no_built_in, &self.sections)?;
        for checked in &left_out {
            let problem = &checked.problems[0];
            report::tell(format_args!(
                "{}: left out: {}",
                report::location(checked, problem),
                report::printable(&problem.to_string())
            ));
        }
        Ok((library, left_out.into_iter().map(|checked| checked.path).collect()))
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
