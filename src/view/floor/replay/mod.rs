//! What is drawn from a replay's track alone: a ghost, and a climb that was made under other rules.

mod figure;
mod track;

pub use figure::Figure;
pub use track::TrackView;
