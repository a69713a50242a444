//! Renaming, copying and deleting files, each of which can be undone.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use twisted_tower::{
    content::{Draft, MAX_FILE_BYTES},
    store::files,
};

use crate::core::source::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// One file goes, and another comes.
#[derive(Clone, Debug)]
pub struct Change {
    /// As in "renaming".
    pub what: &'static str,
    pub from: Option<File>,
    pub to: Option<File>,
}

impl File {
    fn at(path: &Path) -> io::Result<File> {
        Ok(File { path: path.to_owned(), bytes: files::read(path, 4 * MAX_FILE_BYTES)? })
    }

    /// The same room under another name, in a file of that name beside this one. With `is_kept`, never in this one.
    fn named(&self, name: impl Fn(&str) -> String, is_kept: bool) -> io::Result<File> {
        let old = Source::read(self.bytes.clone()).map_err(io::Error::other)?;
        let new = old.holding(&Draft { name: name(&old.draft.name), ..old.draft.clone() });
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let is_free = |path: &PathBuf| !files::exists(path) || *path == self.path && !is_kept;
        let path = files::numbered(folder, &file_stem_for(&new.draft.name), "ron").find(is_free);
        Ok(File { path: path.unwrap_or_default(), bytes: new.bytes })
    }
}

/// As the built-in rooms are named.
pub fn file_stem_for(name: &str) -> String {
    files::safe_name(&Vec::from_iter(name.to_lowercase().split_whitespace()).join("-"))
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.from.as_ref().or(self.to.as_ref()).and_then(|it| it.path.file_stem());
        write!(f, "{} {}", self.what, file.unwrap_or_default().display())
    }
}

impl Change {
    /// Of the room, and of its file.
    pub fn rename(path: &Path, name: &str) -> io::Result<Change> {
        let from = File::at(path)?;
        Ok(Change {
            what: "renaming",
            to: Some(from.named(|_| name.to_owned(), false)?),
            from: Some(from),
        })
    }

    pub fn copy(path: &Path) -> io::Result<Change> {
        let copy = File::at(path)?.named(|name| format!("{name} (copy)"), true)?;
        Ok(Change { what: "copying", from: None, to: Some(copy) })
    }

    /// It goes to `bin`, so that it outlasts the editor's memory of this.
    pub fn delete(path: &Path, bin: &Path) -> io::Result<Change> {
        let from = File::at(path)?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let path =
            files::numbered(bin, &name, "ron").find(|it| !files::exists(it)).unwrap_or_default();
        Ok(Change { what: "deleting", to: Some(File { path, ..from.clone() }), from: Some(from) })
    }

    pub fn reversed(&self) -> Change {
        Change { what: self.what, from: self.to.clone(), to: self.from.clone() }
    }

    /// It touches no file that has changed since it was planned.
    pub fn apply(&self) -> io::Result<()> {
        let refused =
            |file: &File, why| Err(io::Error::other(format!("{} {why}", file.path.display())));
        let is_in_place =
            self.from.as_ref().map(|it| &it.path) == self.to.as_ref().map(|it| &it.path);
        match (&self.from, &self.to) {
            (Some(from), _) if File::at(&from.path)? != *from => {
                return refused(from, "has changed since");
            }
            (_, Some(to)) if !is_in_place && files::exists(&to.path) => {
                return refused(to, "is in the way");
            }
            _ => {}
        }
        self.to.iter().try_for_each(|to| files::write(&to.path, &to.bytes))?;
        self.from.iter().filter(|_| !is_in_place).try_for_each(|from| files::remove(&from.path))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const ROOM: &str = include_str!("../../tests/formats/section-v1.ron");

    fn listing(folder: &Path) -> Vec<String> {
        let paths = files::below(folder, |_| true);
        paths
            .iter()
            .map(|it| it.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/"))
            .collect()
    }

    #[test]
    fn each_change_can_be_undone_and_a_name_stays_in_its_folder() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, name) = (folder.path(), "../<b>\"Pit\"/x");
        let (path, renamed) = (folder.join("a.ron"), folder.join("b__pit__x.ron"));
        fs::write(&path, ROOM).unwrap();
        let done = |change: io::Result<Change>| change.inspect(|it| it.apply().unwrap()).unwrap();
        let changes = [
            done(Change::rename(&path, name)),
            done(Change::copy(&renamed)),
            done(Change::delete(&renamed, &folder.join("bin"))),
        ];
        assert_eq!(listing(folder), ["b__pit__x-(copy).ron", "bin/b__pit__x.ron"]);
        assert_eq!(Draft::read(&changes[0].to.as_ref().unwrap().bytes).unwrap().name, name);
        changes.iter().rev().for_each(|change| change.reversed().apply().unwrap());
        assert_eq!(
            (listing(folder), fs::read_to_string(path).unwrap()),
            (vec!["a.ron".to_owned()], ROOM.to_owned())
        );
    }

    #[test]
    fn an_undo_never_takes_away_later_work() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        fs::write(&path, ROOM).unwrap();
        for change in [
            Change::copy(&path).unwrap(),
            Change::delete(&path, &folder.path().join("bin")).unwrap(),
        ] {
            change.apply().unwrap();
            let later = &change.from.as_ref().or(change.to.as_ref()).unwrap().path;
            fs::write(later, "later").unwrap();
            assert!(change.reversed().apply().is_err());
            assert_eq!(fs::read(later).unwrap(), b"later");
            fs::write(later, ROOM).unwrap();
        }
    }
}
