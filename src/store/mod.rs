//! Files: the player's folder, and folders of sections.

mod home;
mod library;
mod sections;
mod write;

pub use home::{home, own_sections_folder};
pub use library::{checkout_sections_folder, load_library};
pub use sections::{Checked, StoreError, check_built_in, check_files, read_bytes, section_files};
pub use write::write_whole;
