//! `twisted-tower check`: proves section files.

use std::{io::Write, path::PathBuf};

use serde_json::{Value, json};

use super::{
    CliError, Outcome,
    floors::{Sources, files_in},
    report,
};
use crate::{
    base::Openings,
    content::{Kit, Problem, Role, Section, Theme, built_in_section_files},
    store::{Batch, Checked, SectionFile},
};

#[derive(clap::Args)]
pub struct Check {
    /// Section files, or folders or zips of them. With none: the built-in sections and their coverage
    paths: Vec<PathBuf>,
    /// Print the verdicts as JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub(super) fn run(&self, sources: &Sources, out: &mut impl Write) -> Result<Outcome, CliError> {
        let built_in = self.paths.is_empty();
        let embedded =
            built_in_section_files().into_iter().filter(|_| built_in && !sources.no_built_in);
        let mut files =
            Vec::from_iter(embedded.map(|(path, it)| SectionFile::holding(path, it.into())));
        for path in self.paths.iter().chain(sources.named()) {
            files.extend(files_in(path)?);
        }
        let batch = Batch::of(files);
        let checked = Vec::from_iter(batch.checked());
        let sound: Vec<&Section> = batch.checked().filter_map(Checked::sound).collect();
        let coverage = if built_in { coverage(&sound) } else { Vec::new() };
        let ok = sound.len() == checked.len();
        if self.json {
            let sections: Vec<Value> = batch.checked().map(section_json).collect();
            let coverage: Vec<Value> = coverage.iter().map(Coverage::json).collect();
            writeln!(out, "{}", json!({"ok": ok, "sections": sections, "coverage": coverage}))?;
        } else {
            for file in &checked {
                write!(out, "{}", report::describe(file))?;
            }
            for kit in coverage.chunk_by(|a, b| a.kit == b.kit) {
                writeln!(out, "{:<26}authored  with mirrors", kit[0].kit.to_string())?;
                for Coverage { openings, authored, with_mirrors, .. } in kit {
                    writeln!(out, "  {openings:<24}{authored:>8}{with_mirrors:>14}")?;
                }
                writeln!(out)?;
            }
            writeln!(out, "{} of {} sections are sound.", sound.len(), checked.len())?;
        }
        Ok(if ok { Outcome::Fine } else { Outcome::AtFault })
    }
}

struct Coverage {
    kit: Kit,
    openings: Openings,
    authored: usize,
    with_mirrors: usize,
}

impl Coverage {
    fn json(&self) -> Value {
        let Coverage { kit, openings, authored, with_mirrors } = self;
        let (kit, openings) = (format!("{kit:?}").to_lowercase(), Vec::from_iter(openings.iter()));
        json!({"kit": kit, "openings": openings, "authored": authored, "with_mirrors": with_mirrors})
    }
}

/// A row for each set of openings of each kit that a theme builds from.
fn coverage(sections: &[&Section]) -> Vec<Coverage> {
    let mut rows = Vec::new();
    for kit in Kit::ALL.into_iter().filter(|&kit| Theme::all().iter().any(|theme| theme.kit == kit))
    {
        let of_kit = || {
            sections.iter().filter(move |section| section.kit == kit && section.role == Role::Room)
        };
        for openings in Openings::every_set() {
            let authored = of_kit().filter(|section| section.openings == openings).count();
            let mirrors = of_kit().filter(|s| s.may_mirror && s.openings.mirrored() == openings);
            rows.push(Coverage {
                kit,
                openings,
                authored,
                with_mirrors: authored + mirrors.count(),
            });
        }
    }
    rows
}

fn section_json(checked: &Checked) -> Value {
    let list = |problems: &[Problem]| -> Value {
        let one = |p: &Problem| {
            let mut json =
                json!({"kind": p.kind(), "message": p.to_string(), "at": p.at(), "line": p.line()});
            if let Some(state) = p.state() {
                json["state"] = state.into();
            }
            json
        };
        problems.iter().map(one).collect()
    };
    json!({
        "path": checked.path.to_string_lossy(),
        "name": checked.section.as_ref().map(Section::name),
        "ok": checked.problems.is_empty(),
        "problems": list(&checked.problems),
        "warnings": list(&checked.warnings),
    })
}
