//! Files: saves, settings, and folders of sections.

mod home;
mod library;
mod save_file;
mod sections;
mod vault;
mod write;

pub use home::{home, own_sections_folder};
pub use library::{checkout_sections_folder, load_library};
pub use save_file::{SaveFault, decode_save, encode_save};
pub use sections::{Checked, StoreError, check_built_in, check_files, read_bytes, section_files};
pub use vault::{Opened, Vault, has_backup, peek_save};
pub use write::write_whole;
