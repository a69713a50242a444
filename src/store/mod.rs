//! Files: the player's folder, and folders of sections.

mod home;
mod sections;

pub use home::own_sections_folder;
pub use sections::{Checked, StoreError, check_built_in, check_files, section_files};
