//! `twisted-tower export` and `import`: the player's files, as one file.

use std::{io::Write, path::Path};

use super::{CliError, Outcome, out_file, status::home_folder};
use crate::store::{Export, History, Imported, PlayerFiles, is_replay};

pub(super) fn export(file: &Path, out: &mut impl Write) -> Result<Outcome, CliError> {
    let folder = home_folder()?;
    let refuse = |cause: String| CliError::Refused { path: folder.clone(), cause };
    let export = PlayerFiles::at(&folder).export().map_err(|why| refuse(why.to_string()))?;
    if export.is_empty() {
        return Err(refuse("there is nothing in it to export".to_owned()));
    }
    let whole = export.describe().and_then(|held| Ok((held, export.encode()?)));
    let (held, bytes) = whole.map_err(|why| refuse(why.to_string()))?;
    if is_replay_or_history(file) {
        return Err(CliError::Precious { path: file.to_owned(), what: "a replay or the history" });
    }
    out_file::write(file, |to| Ok(to.write_all(&bytes)?))?;
    writeln!(out, "Exported {held} to {}", file.display())?;
    Ok(Outcome::Fine)
}

/// Slips that `--out` does not guard against, and that are likely here.
fn is_replay_or_history(file: &Path) -> bool {
    file.is_file() && (is_replay(file) || History::is_at(file))
}

pub(super) fn import(file: &Path, out: &mut impl Write) -> Result<Outcome, CliError> {
    let refuse = |why: &dyn std::fmt::Display| CliError::Refused {
        path: file.to_owned(),
        cause: format!("{why}. Nothing was imported, and your profile is as it was"),
    };
    if file.is_file() && is_replay(file) {
        return Err(refuse(&"it is a replay, which `replay` shows"));
    }
    let (export, mut files) =
        (Export::read(file).map_err(|why| refuse(&why))?, PlayerFiles::at(home_folder()?));
    let import = files.begin_import(export).map_err(|why| refuse(&why))?;
    let imported = files.finish_import(import).ok().expect("a disk is always settled");
    let Imported { brought, kept } = imported.map_err(|why| refuse(&why))?;
    writeln!(out, "Imported {brought}.")?;
    match kept {
        Some((path, _)) => {
            writeln!(out, "The old profile is kept as {path}\nImport that to go back.")
        }
        None => writeln!(out, "There was no profile here before."),
    }?;
    Ok(Outcome::Fine)
}
