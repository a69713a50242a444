//! `twisted-tower replay`: shows a replay, or verifies it.

use std::{io::Write, path::PathBuf};

use serde_json::json;

use super::{CliError, Outcome, play::open_window, report::printable};
use crate::{
    app::Launch,
    base::clock_time,
    campaign::replay::{End, PastClimb, Unverified},
    dungeon::Library,
    store::{decode_replay, replay_bytes},
};

#[derive(clap::Args)]
pub struct ShowReplay {
    file: PathBuf,
    /// Play its inputs with no window. Exit 0 if it ends as it says, 1 if not, 2 if it is damaged or made under other rules
    #[arg(long)]
    verify: bool,
    /// Print the verdict as JSON
    #[arg(long, requires = "verify")]
    json: bool,
}

impl ShowReplay {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome, CliError> {
        let refuse = |cause: String| CliError::Refused { path: self.file.clone(), cause };
        let bytes = replay_bytes(&self.file).map_err(|why| refuse(why.to_string()))?;
        let replay = decode_replay(&bytes).map_err(|why| refuse(why.to_string()))?;
        if !self.verify {
            let library = Library::built_in().clone();
            return open_window(Launch { library, replay: Some(bytes), ..Launch::default() });
        }
        let problem = match replay.verify() {
            Err(why @ (Unverified::OtherRules | Unverified::Floor(..))) => {
                return Err(refuse(why.to_string()));
            }
            verdict => verdict.err().map(|why| why.to_string()),
        };
        let PastClimb { seed, ticks, depth, end, assists, .. } = &replay.climb;
        if self.json {
            let (ok, won, assists) = (problem.is_none(), *end == End::Won, assists.describe());
            writeln!(
                out,
                "{}",
                json!({"ok": ok, "seed": seed, "ticks": ticks, "depth": depth, "won": won, "assists": assists, "problem": problem})
            )?;
        } else {
            let end = match end {
                End::Won => "won".to_owned(),
                End::GaveUp => format!("given up on floor {depth}"),
                End::Fell(cause) => format!("fell on floor {depth} ({cause})"),
            };
            let assists =
                assists.describe().map(|it| format!(" Assists: {it}.")).unwrap_or_default();
            let story =
                printable(&format!("seed {seed}, {end}, in {}.{assists}", clock_time(*ticks)));
            match &problem {
                None => writeln!(out, "Verified: {story}"),
                Some(why) => writeln!(out, "Not verified: {why}.\nIt says: {story}"),
            }?;
        }
        Ok(if problem.is_none() { Outcome::Fine } else { Outcome::AtFault })
    }
}
