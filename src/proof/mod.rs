//! The graph of moves, found by running the movement code, and verdicts drawn from it.

mod chart;
mod graph;
mod oddities;
mod path;
mod place;
mod script;
mod search;
mod stage;
mod verdict;

pub use chart::{Chart, Standing};
pub use graph::MoveGraph;
pub use oddities::oddities;
pub use place::{Footings, Grip, MARGIN, Place};
pub use script::{Landing, Performance, Script};
pub use search::{Effort, Move};
pub use stage::Stage;
pub use verdict::{prove, prove_form, reachable_places};
