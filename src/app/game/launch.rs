//! What a game is started with.

use crate::{
    base::Seed,
    content::{Section, Theme},
    dungeon::Library,
    store::{Collection, PlayerFiles},
};

/// What the command line asked for. The sections must cover the theme at every depth.
#[derive(Default)]
pub struct Launch {
    pub library: Library,
    /// Added to the library, once they are proved.
    pub collection: Collection,
    /// A sound one, to play by itself.
    pub room: Option<Section>,
    /// The file of one to watch.
    pub replay: Option<Vec<u8>>,
    pub seed: Option<Seed>,
    pub depth: Option<u32>,
    pub theme: Option<&'static Theme>,
    pub is_turning: bool,
    pub autoplay: bool,
}

impl Launch {
    /// With none asked for, the lowest that has such a floor.
    pub fn practice_depth(asked: Option<u32>, is_turning: bool) -> u32 {
        asked.unwrap_or(if is_turning { 2 } else { 1 })
    }
}

/// What the game needs from outside. By default it has no files.
#[derive(Default)]
pub struct Host {
    pub files: PlayerFiles,
    /// Picks the seeds that the player does not.
    pub entropy: u64,
}
