//! The editor's command line.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use twisted_tower::content::load_tables;

use crate::{core::convert::convert, ui};

/// Draw a room for Twisted Tower, see it proved as you draw, and play it with one key.
#[derive(Parser)]
#[command(name = "section-editor", version, args_conflicts_with_subcommands = true)]
struct Cli {
    /// A section or a folder of them; or a zip, share code, Tiled map or LDtk world to start from [default: sections/ in a checkout, or else your own folder]
    path: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Convert by ending: .ron, a share code's .txt and Tiled's .tmx both ways, .png out, and .ldtk to a folder
    Convert {
        #[arg(value_name = "IN")]
        input: PathBuf,
        #[arg(value_name = "OUT")]
        output: PathBuf,
    },
}

pub fn main() -> ExitCode {
    let Cli { path, command } = Cli::parse();
    let result = load_tables().map_err(|error| error.to_string()).and_then(|()| match command {
        Some(Command::Convert { input, output }) => convert(&input, &output),
        None => ui::editor::Editor::open(path).and_then(ui::window::run),
    });
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            // It may be a closed pipe.
            _ = writeln!(io::stderr(), "error: {why}");
            ExitCode::from(2)
        }
    }
}
