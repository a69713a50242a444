//! Starts the game in a web page. `web/page.js` is the other half.

use super::{Launch, window};
use crate::{
    content::load_tables,
    dungeon::Library,
    store::{Collection, files},
};

/// As many letters as the tower's door takes, at four bytes each.
const LONGEST_SEED_BYTES: usize = 800;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Copies the address's `?seed=`, and returns its length: 0 if there is none, or no room for it.
    fn page_seed(into: *mut u8, room: usize) -> usize;
}

pub fn play() {
    load_tables().unwrap_or_else(|error| panic!("{error}"));
    let mut bytes = [0; LONGEST_SEED_BYTES];
    // SAFETY: the page writes no more than the length that it is given.
    let length = unsafe { page_seed(bytes.as_mut_ptr(), bytes.len()) };
    let seed = (length > 0).then(|| String::from_utf8_lossy(&bytes[..length]).as_ref().into());
    let (library, collection) = (Library::built_in().clone(), files::home().map(Collection::at));
    window::play(Launch {
        library,
        collection: collection.unwrap_or_default(),
        seed,
        ..Launch::default()
    })
    .expect("the page has a canvas");
}
