//! `twisted-tower status`: where the saves are, and what they hold. It changes nothing.

use std::{io::Write, path::PathBuf};

use serde_json::{Value, json};

use super::{CliError, Outcome, report::printable};
use crate::{
    campaign::{Profile, Records},
    store::{PlayerFiles, StoreError, archive, files::home},
};

#[derive(clap::Args)]
pub struct Status {
    /// Print it as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn home_folder() -> Result<PathBuf, CliError> {
    home().ok_or(CliError::Unusable("there is no home folder: set TWISTED_TOWER_HOME"))
}

impl Status {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<Outcome, CliError> {
        let folder = home_folder()?;
        let files = PlayerFiles::at(&folder);
        let save = files.peek().map_err(|cause| StoreError {
            path: folder.clone(),
            cause: archive::Fault::Unreadable(cause),
        })?;
        let offer = if files.has_backup() { ", and offer the backup if that is good" } else { "" };
        let (problem, is_ok) = match &save {
            Some(Err(fault)) => {
                (Some(format!("The save {fault}. The game will set it aside{offer}.")), false)
            }
            Some(Ok(loaded)) => {
                let is_whole = loaded.damaged.is_empty();
                let offer = if is_whole { "" } else { offer };
                (
                    loaded.losses().map(|losses| {
                        format!("The save {losses}. The game will keep a copy{offer}.")
                    }),
                    is_whole,
                )
            }
            None => (None, true),
        };
        let absence = match files.has_backup() {
            true => "There is no save, but there is a backup, which the game will offer.",
            false => "There is no save yet.",
        };
        let is_usable = matches!(save, Some(Ok(_)));
        let profile @ Profile { bag, town, records, .. } =
            &save.and_then(Result::ok).unwrap_or_default().profile;
        let run = profile
            .in_progress()
            .map(|run| (run.world().level().seed.to_string(), run.world().level().depth));
        if self.json {
            let bag = Value::from_iter(
                bag.contents().map(|(resource, count)| (resource.as_str(), count)),
            );
            let run = run.map(|(seed, depth)| json!({"seed": seed, "depth": depth}));
            let status = json!({"ok": is_ok, "problem": problem, "folder": folder.to_string_lossy(),
                "run": run, "bag": bag, "gold": town.gold, "crafted": town.crafted, "records": records});
            writeln!(out, "{status}")?;
        } else if !is_usable {
            writeln!(
                out,
                "Folder:  {}\n{}",
                folder.display(),
                problem.as_deref().unwrap_or(absence)
            )?;
        } else {
            let Records { climbs, wins, highest_floor, kills, .. } = records;
            let run = run.map_or("none".to_owned(), |(seed, depth)| {
                format!("seed {}, floor {depth}", printable(&seed))
            });
            let bag = Vec::from_iter(
                bag.contents().map(|(resource, count)| format!("{count} {}", resource.name)),
            );
            writeln!(out, "Folder:  {}\nRun:     {run}", folder.display())?;
            writeln!(
                out,
                "Bag:     {}",
                if bag.is_empty() { "empty".to_owned() } else { bag.join(", ") }
            )?;
            writeln!(out, "Town:    {} gold, {} things made", town.gold, town.crafted.len())?;
            writeln!(
                out,
                "Records: climbs {climbs}, wins {wins}, highest floor {highest_floor}, foes slain {kills}"
            )?;
            problem.iter().try_for_each(|problem| writeln!(out, "{problem}"))?;
        }
        Ok(if is_ok { Outcome::Fine } else { Outcome::AtFault })
    }
}
