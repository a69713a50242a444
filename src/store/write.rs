//! Writing a file so that it is always whole: the old one, or the new.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

/// How the name of a temporary file begins.
pub(super) const UNFINISHED: &str = ".writing-";

/// Writes a temporary file beside `path`, reads it back, and only then puts it in place.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, to the file that it names.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // Made as any file is, since the library's own temporary files are private to their owner.
    let mut file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    if fs::read(file.path())? != bytes {
        return Err(io::Error::other("what was written did not read back the same"));
    }
    file.persist(&path).map(drop).map_err(|error| error.error)
}
