//! `twisted-tower play`: opens the window.

use std::path::PathBuf;

use super::{
    CliError, Outcome,
    floors::{Sources, Which, tell_left_out},
    report,
};
use crate::{
    app::Launch,
    base::Seed,
    dungeon::Library,
    store::{Checked, SectionFile, files, read_room},
};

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
    /// Play one room alone, as practice: a section file, or a .txt with its share code
    #[arg(long, value_name = "FILE", conflicts_with_all = ["turning", "autoplay"])]
    room: Option<PathBuf>,
}

impl Play {
    pub(super) fn run(self, sources: &Sources) -> Result<Outcome, CliError> {
        let Some(launch) = self.launch(sources, files::home())? else {
            return Ok(Outcome::AtFault);
        };
        let collection = launch.collection.clone();
        std::thread::spawn(move || tell_left_out(&collection));
        open_window(launch)
    }

    /// `None`, once it has said why, if the room to be played is not sound.
    pub(super) fn launch(
        self,
        sources: &Sources,
        home: Option<PathBuf>,
    ) -> Result<Option<Launch>, CliError> {
        let Play { seed, which, turning: is_turning, autoplay, room } = self;
        let (library, collection) = sources.open(home)?;
        let covers = |library: &Library| {
            library.covers_all()?;
            library.covers(
                which.theme(),
                Launch::practice_depth(which.depth, is_turning),
                is_turning,
            )
        };
        // Only then must the window wait for proofs.
        if covers(&library).is_err() {
            covers(&collection.added_to(library.clone()))
                .inspect_err(|_| tell_left_out(&collection))?;
        }
        let room = match room.map(read_and_prove).transpose()? {
            Some(checked) if checked.sound().is_none() => {
                report::tell(report::describe(&checked).trim_end());
                return Ok(None);
            }
            checked => checked.and_then(|it| it.section),
        };
        let Which { depth, theme } = which;
        Ok(Some(Launch {
            library,
            collection,
            room,
            replay: None,
            seed,
            depth,
            theme,
            is_turning,
            autoplay,
        }))
    }
}

fn read_and_prove(path: PathBuf) -> Result<Checked, CliError> {
    match read_room(&path) {
        Ok(bytes) => Ok(Checked::of(&SectionFile::holding(path, bytes))),
        Err(cause) => Err(CliError::Refused { path, cause }),
    }
}

#[cfg(feature = "window")]
pub(super) fn open_window(launch: Launch) -> Result<Outcome, CliError> {
    crate::app::window::play(launch).map_err(CliError::Unusable)?;
    Ok(Outcome::Fine)
}

#[cfg(not(feature = "window"))]
pub(super) fn open_window(_: Launch) -> Result<Outcome, CliError> {
    Err(CliError::Unusable("this build has no window: build it with the `window` feature"))
}
