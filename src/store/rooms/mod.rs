//! Sections from outside the game: files, folders, zips and share codes, and the packs that they make.

pub mod archive;
mod batch;
mod checkout;
mod collection;
mod reading;

pub use batch::{Batch, Checked};
pub use checkout::{built_in_library, checkout_sections_folder};
pub use collection::{Collection, Pack, own_sections_folder};
pub(super) use collection::{SECTIONS, holds_sections};
pub use reading::{SectionFile, StoreError, read_bytes, read_room, section_files};
