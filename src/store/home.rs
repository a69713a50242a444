//! Where the player's own files are kept.

use std::path::PathBuf;

use directories::ProjectDirs;

/// `None` on a system with no home folder.
pub fn home() -> Option<PathBuf> {
    match std::env::var_os("TWISTED_TOWER_HOME").filter(|folder| !folder.is_empty()) {
        Some(folder) => Some(folder.into()),
        None => Some(ProjectDirs::from("", "", "twisted-tower")?.data_dir().to_owned()),
    }
}

pub fn own_sections_folder() -> Option<PathBuf> {
    Some(home()?.join("sections"))
}
