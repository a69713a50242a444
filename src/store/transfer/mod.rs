//! Moving a profile: its export as one file, and its import.

mod export;
mod import;

pub use export::{EXPORT_ENDING, Export, ExportFault};
pub use import::{Import, Imported};
pub(super) use import::{latest_kept, settle};

/// Where the profiles that imports have replaced are kept.
pub(super) const KEPT_FOLDER: &str = "kept";
