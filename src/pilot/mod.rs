//! A player made of inputs.

mod errands;
mod fighter;
mod guide;
mod outfitter;
mod reflexes;
mod retreat;
mod walker;
mod whole_run;

pub use guide::{Manner, Pilot, walk};
pub use walker::Walker;
pub use whole_run::{Fate, Leg, Logbook, choose_way, play_run};
