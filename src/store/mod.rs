//! Files: saves, settings, replays, sections and packs, on disk or in a browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;
pub mod files;
mod history;
mod player_files;
mod replay;
mod rooms;
mod save;
mod settings;
mod storage;
mod transfer;
#[cfg(not(target_family = "wasm"))]
mod write;

#[cfg(not(target_family = "wasm"))]
pub use self::{
    disk::Disk,
    write::{folder_of, write_whole, write_whole_from},
};
pub use self::{
    history::{History, HistoryEntry, REPLAYS_KEPT},
    player_files::{Opened, PlayerFiles},
    replay::{REPLAY_ENDING, ReplayFault, decode_replay, encode_replay, is_replay, replay_bytes},
    rooms::{
        Batch, Checked, Collection, Pack, SectionFile, StoreError, archive, built_in_library,
        checkout_sections_folder, own_sections_folder, read_bytes, read_room, section_files,
    },
    save::{Loaded, SaveFault, decode_save, encode_save, without_snapshot},
    settings::Settings,
    storage::{Memory, Storage},
    transfer::{EXPORT_ENDING, Export, ExportFault, Import, Imported},
};

/// A hash of the rules' code, tables and sections, from `build.rs`.
const RULES_HASH: u64 = include!(concat!(env!("OUT_DIR"), "/rules_hash.rs"));
