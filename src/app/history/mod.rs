//! Past climbs: the book's chapter of them, and the screen on which one is watched.

mod chapter;
mod page;
mod playback;
mod timeline;
mod watch;

pub(super) use self::{chapter::ClimbsChapter, watch::ReplayScreen};

/// Each names a climb by its id in the history.
#[derive(Clone, Copy)]
pub(super) enum Deed {
    Watch(u32),
    Race(u32),
    Mark(u32, bool),
    Download(u32),
    Verify(u32),
    /// Opens the system's dialog, for a replay's file.
    Choose,
}
