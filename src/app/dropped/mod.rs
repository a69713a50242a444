//! Files that are dropped on the window, or chosen in the system's dialog. Either way they come as paths.

#[cfg(windows)]
mod windows;

use std::path::PathBuf;
#[cfg(not(target_family = "wasm"))]
use std::sync::Mutex;

use super::Wanted;

#[cfg(not(target_family = "wasm"))]
static WAITING: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The window must be open.
pub(super) fn listen() {
    #[cfg(windows)]
    windows::listen();
}

/// Those that have come since the last frame.
pub fn take() -> Vec<PathBuf> {
    #[cfg(target_family = "wasm")]
    return crate::store::files::take_dropped();
    #[cfg(not(target_family = "wasm"))]
    {
        add(macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path));
        WAITING.lock().map(|mut waiting| std::mem::take(&mut *waiting)).unwrap_or_default()
    }
}

#[cfg(not(target_family = "wasm"))]
fn add(paths: impl IntoIterator<Item = PathBuf>) {
    if let Ok(mut waiting) = WAITING.lock() {
        waiting.extend(paths);
    }
}

/// Opens the dialog. What is chosen comes from a later [`take`].
#[cfg(not(target_family = "wasm"))]
pub fn choose(wanted: Wanted) {
    let dialog = rfd::FileDialog::new();
    add(match wanted {
        Wanted::File => dialog.pick_file(),
        Wanted::Folder => dialog.pick_folder(),
    });
}

#[cfg(target_family = "wasm")]
pub fn choose(wanted: Wanted) {
    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        safe fn file_choose(is_folder: bool);
    }
    file_choose(wanted == Wanted::Folder);
}
