//! The command line.

// Those macros panic on a closed pipe.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod check;
mod codex;
mod floors;
mod island;
mod map;
mod out_file;
mod play;
mod replay;
mod report;
mod route;
mod script;
mod showing;
mod simulate;
mod status;
mod survey;
mod transfer;

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::{
    app::sample_play,
    base::Seed,
    content::{TableError, load_tables},
    dungeon::BuildError,
    store::StoreError,
};

/// A platformer dungeon crawler whose floors are proved winnable by its own physics.
///
/// With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "twisted-tower", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    sources: floors::Sources,
}

#[derive(Subcommand)]
enum Command {
    /// Play, or watch the pilot play
    Play(play::Play),
    /// Show a floor as text, JSON or a picture
    Map(map::Map),
    /// Show the ways up the tower
    Route(showing::Showing),
    /// Show an island, and what the Twists make of it
    Island(island::ShowIsland),
    /// Prove that section files are sound
    Check(check::Check),
    /// Test many floors for connectivity, and report their shapes
    Survey(survey::Survey),
    /// Have the pilot play whole runs, and report how they went
    Simulate(simulate::Simulate),
    /// Watch a replay, or verify it
    Replay(replay::ShowReplay),
    /// List the weapons, spells, enemies and other content
    Codex(codex::Codex),
    /// Say where the saves are, and what they hold
    Status(status::Status),
    /// Write the save, settings, history and own sections as one file
    Export { file: PathBuf },
    /// Take up such a file, and keep what it replaces
    Import { file: PathBuf },
    /// Play with no window, a line of stdin at a time
    #[command(hide = true, after_help = script::LINES)]
    Script(script::Script),
    /// Print digests of a stretch of play, to compare with another build's
    #[command(hide = true)]
    SamplePlay { seed: Seed },
}

enum Outcome {
    Fine,
    /// The thing that was checked is at fault.
    AtFault,
}

/// The call or its input could not be used.
#[derive(Debug, thiserror::Error)]
enum CliError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Build(#[from] BuildError),
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("cannot write {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{} is {what}, and is left as it is: give another name", path.display())]
    Precious { path: PathBuf, what: &'static str },
    #[error("there are no .ron files in {}", .0.display())]
    NoSections(PathBuf),
    #[error("{}: {}", path.display(), report::printable(cause))]
    Refused { path: PathBuf, cause: String },
    #[error("{0}")]
    Unusable(&'static str),
}

pub fn main() -> ExitCode {
    // Before the arguments, since a theme is looked up as they are read.
    match load_tables().map_err(CliError::from).and_then(|()| run(Cli::parse())) {
        Ok(Outcome::Fine) => ExitCode::SUCCESS,
        Ok(Outcome::AtFault) => ExitCode::from(1),
        // A reader such as `head` has seen enough.
        Err(CliError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            report::tell(format_args!("error: {error}"));
            ExitCode::from(2)
        }
    }
}

fn run(Cli { command, sources }: Cli) -> Result<Outcome, CliError> {
    if sources.no_built_in && sources.named().next().is_none() {
        return Err(CliError::Unusable("--no-built-in needs --sections or --pack"));
    }
    // What has a verdict is written whole at the end, so that a closed pipe cannot lose the verdict.
    let (mut stream, mut report) = (BufWriter::new(io::stdout()), Vec::new());
    let outcome = match command.unwrap_or(Command::Play(play::Play::default())) {
        Command::Play(play) => play.run(&sources),
        Command::Map(map) => map.run(&sources, &mut stream),
        Command::Route(showing) => route::run(&showing, &mut stream),
        Command::Island(island) => island.run(&mut stream),
        Command::Check(check) => check.run(&sources, &mut report),
        Command::Survey(survey) => survey.run(&sources, &mut report),
        Command::Simulate(simulate) => simulate.run(&sources, &mut report),
        Command::Codex(codex) => codex.run(&mut report),
        Command::Status(status) => status.run(&mut report),
        Command::Replay(replay) => replay.run(&mut report),
        Command::Export { file } => transfer::export(&file, &mut report),
        Command::Import { file } => transfer::import(&file, &mut report),
        Command::Script(script) => script.run(&sources, &mut stream),
        Command::SamplePlay { seed } => {
            report.extend(sample_play(&seed)?.bytes());
            Ok(Outcome::Fine)
        }
    }?;
    match stream.write_all(&report).and_then(|()| stream.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(outcome),
    }
}
