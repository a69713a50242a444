//! What outlasts a floor: the run, and the resource bag.

mod bag;
mod run;

pub use bag::{Bag, sources_of};
pub use run::{Ending, Run, Tally};
