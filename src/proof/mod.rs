//! The graph of moves, found by running the movement code, and verdicts drawn from it.

mod moves;
mod rooms;
mod shortcuts;
mod stage;

pub use moves::{
    Attempt, Effort, Envelope, Feat, Footing, Footings, Grip, Landing, MARGIN, Move, MoveGraph,
    Performance, Place, Script,
};
pub use rooms::{
    Advice, Chart, HardestMove, PullPlanner, Standing, also_with_up_shut, never_chosen, oddities,
    open_space, prove, prove_form, prove_open_and_shut, reachable_places,
};
pub use shortcuts::Shortcut;
pub use stage::Stage;
