//! The editor in a web page. `web/editor.js` is the other half.

use std::path::{Path, PathBuf};

use twisted_tower::{content::load_tables, store::files};

use super::{editor::Editor, window};

/// It holds the path of the room to open after a reload.
const LAST_OPENED: &str = "last-opened.txt";
const LONGEST_ADDRESS_BYTES: usize = 4096;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn page_is_editor() -> bool;
    fn editor_report(
        title: *const u8,
        title_length: usize,
        status: *const u8,
        status_length: usize,
    );
    /// Returns its length, and copies it if there is room.
    fn editor_game_address(into: *mut u8, room: usize) -> usize;
    fn editor_open_tab(address: *const u8, length: usize);
}

/// One program serves both pages, so that the site holds the pictures and sounds once.
pub fn main() {
    if !page_is_editor() {
        return twisted_tower::app::page::play();
    }
    load_tables().unwrap_or_else(|error| panic!("{error}"));
    let last = files::read(Path::new(LAST_OPENED), 1 << 10).ok();
    let last = last.map(|bytes| PathBuf::from(&*String::from_utf8_lossy(&bytes)));
    let editor = Editor::open(last.filter(|path| !path.as_os_str().is_empty()))
        .or_else(|_| Editor::open(None));
    editor.and_then(window::run).expect("the page has a canvas");
}

/// What the page has been told.
#[derive(Default)]
pub struct Page {
    path: Option<PathBuf>,
    report: (String, String),
}

impl Page {
    /// `status` is for a screen reader, which sees nothing on a canvas.
    pub fn follow(&mut self, editor: &Editor, status: String) {
        editor.shelf.prove_one();
        if self.path != editor.document.path {
            self.path.clone_from(&editor.document.path);
            let path = self.path.clone().unwrap_or_default();
            // The room is only not opened by itself next time.
            _ = files::write(Path::new(LAST_OPENED), path.to_string_lossy().as_bytes());
        }
        let report = (format!("{:.60}", editor.document.draft.name), status);
        if self.report != report {
            self.report = report;
            let (title, status) = &self.report;
            // SAFETY: the page only reads the two slices.
            unsafe { editor_report(title.as_ptr(), title.len(), status.as_ptr(), status.len()) };
        }
    }
}

pub fn link_to(code: &str) -> String {
    let mut bytes = vec![0; LONGEST_ADDRESS_BYTES];
    // SAFETY: the page writes no more than the length that it is given.
    let length = unsafe { editor_game_address(bytes.as_mut_ptr(), bytes.len()) };
    format!("{}#room={code}", String::from_utf8_lossy(bytes.get(..length).unwrap_or_default()))
}

pub fn open_tab(address: &str) {
    // SAFETY: the page only reads the address.
    unsafe { editor_open_tab(address.as_ptr(), address.len()) }
}

/// It only seeds egui's hash maps, which hold nothing secret.
#[unsafe(no_mangle)]
unsafe extern "Rust" fn __getrandom_v03_custom(
    into: *mut u8,
    length: usize,
) -> Result<(), getrandom::Error> {
    // SAFETY: getrandom gives a buffer of this length.
    (0..length).for_each(|at| unsafe { into.add(at).write(macroquad::rand::rand() as u8) });
    Ok(())
}
