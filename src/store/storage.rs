//! Where the player's files are kept: a folder on disk, the browser's storage, or memory.

use std::{cell::RefCell, collections::BTreeMap, io};

/// Files by name. One in a folder has slashes in its name.
pub trait Storage {
    /// Takes it for as long as this lives. Returns false if another copy of the game has it.
    fn lock(&mut self) -> io::Result<bool>;

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Whole, or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// One that is not there is no error.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// The files at any depth in a folder, but for hidden ones.
    fn names_below(&self, folder: &str) -> Vec<String>;

    /// Whether all that has been written will outlast the game. A browser takes a while, and may fail.
    fn is_settled(&self) -> io::Result<bool> {
        Ok(true)
    }

    /// Where a person would look for it.
    fn path_of(&self, name: &str) -> String {
        name.to_owned()
    }
}

/// Files that last only as long as the game runs.
#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<String, Vec<u8>>>);

impl Storage for Memory {
    fn lock(&mut self) -> io::Result<bool> {
        Ok(true)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.borrow_mut().remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn names_below(&self, folder: &str) -> Vec<String> {
        let is_below =
            |name: &&String| name.starts_with(&format!("{folder}/")) && !name.contains("/.");
        self.0.borrow().keys().filter(is_below).cloned().collect()
    }
}
