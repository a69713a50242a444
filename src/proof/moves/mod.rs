//! The moves of one map of tiles.

mod aim;
mod envelope;
mod feat;
mod graph;
mod path;
mod place;
mod script;
mod search;
mod swim;

use super::Stage;
pub use aim::Aim;
pub use envelope::{Envelope, JumpKey};
pub use feat::{Attempt, Feat};
pub use graph::MoveGraph;
pub use place::{Footing, Footings, Grip, MARGIN, Place, Span};
pub use script::{Landing, Performance, Script};
pub use search::{Effort, Move};
pub(super) use search::{Wanted, extend};
