//! The player's files, on disk.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{Storage, files, history, transfer, write::UNFINISHED, write_whole};

/// Thirty times the size of a save on the top floor. What is cut off there reads as damaged.
const MAX_BYTES: u64 = 16 << 20;

pub struct Disk {
    folder: PathBuf,
    lock: Option<File>,
}

impl Disk {
    pub fn at(folder: PathBuf) -> Disk {
        Disk { folder, lock: None }
    }

    /// The system's own messages name no file.
    fn about(&self, name: &str) -> impl Fn(io::Error) -> io::Error {
        let path = self.path_of(name);
        move |why| io::Error::new(why.kind(), format!("{path}: {why}"))
    }
}

impl Drop for Disk {
    /// Closing is not enough while a child process that is just starting has the file too.
    fn drop(&mut self) {
        self.lock.iter().for_each(|lock| drop(lock.unlock()));
    }
}

impl Storage for Disk {
    /// It also clears away what a killed copy was writing.
    fn lock(&mut self) -> io::Result<bool> {
        if self.lock.is_some() {
            return Ok(true);
        }
        fs::create_dir_all(&self.folder).map_err(|why| {
            io::Error::new(
                why.kind(),
                format!("the folder {} cannot be made: {why}", self.folder.display()),
            )
        })?;
        let lock = File::create(self.folder.join("lock")).map_err(self.about("lock"))?;
        match lock.try_lock() {
            Ok(()) => self.lock = Some(lock),
            Err(TryLockError::Error(why)) => return Err(why),
            Err(TryLockError::WouldBlock) => return Ok(false),
        }
        let folders = ["", history::FOLDER, transfer::KEPT_FOLDER];
        let unfinished = folders
            .iter()
            .flat_map(|it| fs::read_dir(self.folder.join(it)))
            .flatten()
            .flatten()
            .filter(|entry| entry.file_name().to_string_lossy().starts_with(UNFINISHED));
        // One that will not go is only litter.
        unfinished.for_each(|entry| drop(fs::remove_file(entry.path())));
        Ok(true)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let (path, mut bytes) = (self.folder.join(name), Vec::new());
        let read = match name.contains('/') {
            // The history and rooms have no checksum, so they are refused rather than cut off.
            true => files::read(&path, history::MOST_BYTES),
            false => File::open(path)
                .and_then(|it| it.take(MAX_BYTES).read_to_end(&mut bytes))
                .map(|_| bytes),
        };
        match read {
            Err(why) if why.kind() == io::ErrorKind::NotFound => Ok(None),
            result => result.map(Some).map_err(self.about(name)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let write = if name.contains('/') { files::write } else { write_whole };
        write(&self.folder.join(name), bytes).map_err(self.about(name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.folder.join(name)) {
            Err(why) if why.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result.map_err(self.about(name)),
        }
    }

    fn names_below(&self, folder: &str) -> Vec<String> {
        let paths = files::below(&self.folder.join(folder), Path::is_file);
        paths
            .iter()
            .map(|path| files::with_slashes(path.strip_prefix(&self.folder).unwrap_or(path)))
            .collect()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.folder.join(from), self.folder.join(to)).map_err(self.about(from))
    }

    fn path_of(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }
}

#[test]
fn the_lock_ends_with_its_owner_though_the_file_is_open_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Disk::at(folder.path().into()));
    assert!(first.lock().unwrap() && !second.lock().unwrap());
    let _inherited = first.lock.as_ref().unwrap().try_clone().unwrap();
    drop(first);
    assert!(second.lock().unwrap());
}
