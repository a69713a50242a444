//! Writing a file so that it is always whole: the old one, or the new.

use std::{
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// How the name of a temporary file begins.
pub(super) const UNFINISHED: &str = ".writing-";

/// Writes a temporary file beside `path`, reads it back, and only then puts it in place.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |file| {
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        if fs::read(file.path())? != bytes {
            return Err(io::Error::other("what was written did not read back the same"));
        }
        Ok(())
    })
}

/// The same for what may not fit in memory, and so is not read back.
pub fn write_whole_from(path: &Path, source: &mut impl Read) -> io::Result<()> {
    replace(path, |file| {
        io::copy(source, file.as_file_mut())?;
        file.as_file().sync_all()
    })
}

/// The folder that a write to `path` lands in.
pub fn folder_of(path: &Path) -> io::Result<PathBuf> {
    Ok(through_links(path)?.parent().ok_or(io::ErrorKind::IsADirectory)?.to_owned())
}

fn through_links(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

fn replace(path: &Path, fill: impl FnOnce(&mut NamedTempFile) -> io::Result<()>) -> io::Result<()> {
    let path = through_links(path)?;
    let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // Made as any file is, since the library's own temporary files are private to their owner.
    let mut file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder_of(&path)?, |path| fs::File::create_new(path))?;
    fill(&mut file)?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.persist(&path).map(drop).map_err(|error| error.error)
}
