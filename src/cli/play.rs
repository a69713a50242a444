//! `twisted-tower play`: opens the window.

use super::{
    CliError, Outcome,
    floors::{Sources, Which},
};
use crate::{app::Launch, base::Seed};

#[derive(clap::Args, Default)]
pub struct Play {
    /// Go straight into a run on this seed: a number or any text
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<Seed>,
    #[command(flatten)]
    which: Which,
    /// Watch the pilot play. This, --depth and --theme are practice, and save nothing
    #[arg(long)]
    autoplay: bool,
}

impl Play {
    pub(super) fn run(self, sources: &Sources) -> Result<Outcome, CliError> {
        open_window(self.launch(sources)?)
    }

    pub(super) fn launch(self, sources: &Sources) -> Result<Launch, CliError> {
        let (library, sections_left_out) = sources.load()?;
        library.covers_all()?;
        let Play { seed, which: Which { depth, theme }, autoplay } = self;
        Ok(Launch { library, sections_left_out, seed, depth, theme, autoplay })
    }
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
