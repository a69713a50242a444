//! A player made of inputs.

mod climber;
mod companion;
mod crossing;
mod draft;
mod duel;
mod errands;
mod events;
mod fighter;
mod guide;
mod navigator;
mod outfitter;
mod reflexes;
mod retreat;
mod turns;
mod walker;
mod whole_run;

pub use draft::Draft;
pub use duel::Pulling;
pub use guide::{Pilot, PlayStyle, play_floor, walk};
pub use navigator::Navigator;
pub use walker::Walker;
pub use whole_run::{Fate, Leg, Party, RunLog, choose_way, play_run};
