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
mod save;
#[cfg(not(target_family = "wasm"))]
mod sections;
mod settings;
mod storage;
#[cfg(not(target_family = "wasm"))]
mod write;

#[cfg(not(target_family = "wasm"))]
pub use self::{
    disk::Disk,
    home::{home, own_sections_folder},
    library::{checkout_sections_folder, load_library},
    sections::{Checked, StoreError, check_built_in, check_files, read_bytes, section_files},
    write::{folder_of, write_whole, write_whole_from},
};
pub use self::{
    player_files::{Opened, PlayerFiles},
    save::{Loaded, SaveFault, decode_save, encode_save, without_snapshot},
    settings::Settings,
    storage::{Memory, Storage},
};
