//! What outlasts a floor: the run and its replay, the resource bag, the town, the island and the records.

mod bag;
mod chronicle;
pub mod island;
mod next_floor;
mod practice;
mod profile;
pub mod replay;
mod run;
mod town;

pub use bag::{Bag, biomes_of, sources_of, uses_of};
pub use chronicle::{Chronicle, ClimbEnd, Discovery, LastClimb};
pub use next_floor::NextFloor;
pub use practice::practice_hero;
pub use profile::{Grave, Profile, Records};
pub use run::{Ending, Run, Step, Tally};
pub use town::{Availability, Town};
