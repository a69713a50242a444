//! The graph of moves, found by running the movement code, and verdicts drawn from it.

mod moves;
mod rooms;

pub use moves::{
    Effort, Envelope, Footing, Footings, Grip, Landing, MARGIN, Move, MoveGraph, Performance,
    Place, Script,
};
pub use rooms::{
    Advice, Chart, PullPlanner, Standing, also_with_up_shut, oddities, open_space, prove,
    prove_form, prove_open_and_shut, reachable_places,
};
pub use stage::Stage;

mod stage;
