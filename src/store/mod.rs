//! Files: saves, settings, and folders of sections. The web has only the first two.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
mod home;
#[cfg(not(target_family = "wasm"))]
mod library;
mod player_files;
mod save_file;
#[cfg(not(target_family = "wasm"))]
mod sections;
mod settings;
#[cfg(not(target_family = "wasm"))]
mod write;

#[cfg(target_family = "wasm")]
pub use self::browser::home;
#[cfg(not(target_family = "wasm"))]
pub use self::{
    home::{home, own_sections_folder},
    library::{checkout_sections_folder, load_library},
    sections::{Checked, StoreError, check_built_in, check_files, read_bytes, section_files},
    write::write_whole,
};
pub use self::{
    player_files::{Opened, PlayerFiles, has_backup, peek_save},
    save_file::{SaveFault, decode_save, encode_save},
    settings::Settings,
};
