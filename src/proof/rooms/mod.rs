//! What can be reached in a room, over all its states.

mod chart;
mod faults;
mod goal;
mod hardest;
mod leads;
mod markers;
mod memo;
mod odd_parts;
mod oddities;
mod pulls;
mod states;
mod steady;
mod verdict;
mod ways;

use super::{
    Stage,
    moves::{
        Aim, Effort, Envelope, Footing, Footings, Grip, JumpKey, Move, MoveGraph, Performance,
        Place, Span, Wanted, extend,
    },
};
pub use chart::{Chart, Standing};
pub use hardest::HardestMove;
pub use oddities::{never_chosen, oddities};
pub use pulls::{Advice, PullPlanner};
pub use states::open_space;
pub use steady::{also_with_up_shut, reachable_places};
pub use verdict::{prove, prove_form, prove_open_and_shut};
