//! Files: saves, settings, sections and packs, on disk or in a browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;
pub mod files;
mod player_files;
mod rooms;
mod save;
mod settings;
mod storage;
#[cfg(not(target_family = "wasm"))]
mod write;

#[cfg(not(target_family = "wasm"))]
pub use self::{
    disk::Disk,
    write::{folder_of, write_whole, write_whole_from},
};
pub use self::{
    player_files::{Opened, PlayerFiles},
    rooms::{
        Batch, Checked, Collection, Pack, SectionFile, StoreError, archive, built_in_library,
        checkout_sections_folder, own_sections_folder, read_bytes, read_room, section_files,
    },
    save::{Loaded, SaveFault, decode_save, encode_save, without_snapshot},
    settings::Settings,
    storage::{Memory, Storage},
};
