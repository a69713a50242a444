//! Work that is too slow for a frame, done on another thread before it is needed.

/// Gives the same items in the same order, and waits for one that is not ready.
pub(super) type Ahead<T> = Box<dyn Iterator<Item = T>>;

/// It keeps up to `most_ready` in hand, and stops when it is dropped.
#[cfg(not(target_family = "wasm"))]
pub(super) fn ahead<T: Send + 'static>(
    mut items: impl Iterator<Item = T> + Send + 'static,
    most_ready: usize,
) -> Ahead<T> {
    let (sender, ready) = std::sync::mpsc::sync_channel(most_ready);
    std::thread::spawn(move || items.try_for_each(|item| sender.send(item)));
    Box::new(ready.into_iter())
}

/// A page has one thread, so there each item is made when it is asked for.
#[cfg(target_family = "wasm")]
pub(super) fn ahead<T>(items: impl Iterator<Item = T> + 'static, _: usize) -> Ahead<T> {
    Box::new(items)
}

/// No choice comes before a first floor, so all the rooms that one may have are proved at the start.
#[cfg(not(target_family = "wasm"))]
pub fn prove_first_rooms() {
    use crate::{content::Theme, dungeon::Library};

    static BEGUN: std::sync::Once = std::sync::Once::new();
    BEGUN.call_once(|| {
        std::thread::spawn(|| Library::built_in().prove_places(Theme::first(), 1, false));
    });
}
