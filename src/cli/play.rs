//! `twisted-tower play`: opens the window.

use std::sync::mpsc;

use super::{
    CliError, Outcome,
    floors::{Sources, Which},
};
use crate::{app::Launch, base::Seed, dungeon::Library, store::section_files};

#[derive(clap::Args, Default)]
pub struct Play {
    /// Go straight into a run on this seed: a number or any text
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<Seed>,
    #[command(flatten)]
    which: Which,
    /// Begin on a floor whose rings turn [default depth: 2]
    #[arg(long)]
    turning: bool,
    /// Watch the pilot play. This, --depth, --theme and --turning are practice, and save nothing
    #[arg(long)]
    autoplay: bool,
}

impl Play {
    pub(super) fn run(self, sources: &Sources) -> Result<Outcome, CliError> {
        open_window(self.launch(sources, !sources.no_built_in)?)
    }

    /// `in_background` is only for sources that need no proof to know that they cover every floor.
    pub(super) fn launch(self, sources: &Sources, in_background: bool) -> Result<Launch, CliError> {
        let (sender, proving) = mpsc::channel();
        if in_background {
            sources.sections.iter().try_for_each(|folder| section_files(folder).map(drop))?;
            let sources = sources.clone();
            std::thread::spawn(move || match covering(&sources) {
                Ok(proved) => _ = sender.send(proved),
                Err(why) => {
                    super::report::tell(format_args!("{why}: only the built-in sections are used"))
                }
            });
        } else {
            let proved = covering(sources)?;
            let depth = Launch::practice_depth(self.which.depth, self.turning);
            proved.0.covers(self.which.theme(), depth, self.turning)?;
            _ = sender.send(proved);
        }
        let library = Library::built_in().clone();
        let Play { seed, which: Which { depth, theme }, turning: is_turning, autoplay } = self;
        Ok(Launch { library, proving: Some(proving), seed, depth, theme, is_turning, autoplay })
    }
}

fn covering(sources: &Sources) -> Result<(Library, Vec<std::path::PathBuf>), CliError> {
    let (library, left_out) = sources.load()?;
    library.covers_all()?;
    Ok((library, left_out))
}

#[cfg(feature = "window")]
fn open_window(launch: Launch) -> Result<Outcome, CliError> {
    crate::app::window::play(launch).map_err(CliError::Unusable)?;
    Ok(Outcome::Fine)
}

#[cfg(not(feature = "window"))]
fn open_window(_: Launch) -> Result<Outcome, CliError> {
    Err(CliError::Unusable("this build has no window: build it with the `window` feature"))
}
