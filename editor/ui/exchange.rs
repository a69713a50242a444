//! What comes into the editor and goes out of it, other than by saving, and changes to the list's files.

use std::{
    io,
    path::{Path, PathBuf},
};

use twisted_tower::{
    content::share_code,
    store::{archive, files},
};

use crate::{
    core::{
        document::Document,
        filing::Change,
        import::{self, ending},
        source::Source,
    },
    ui::{
        editor::{Editor, Switch},
        start::shelf_of,
    },
};

/// In the player's folder.
const DELETED: &str = "deleted";
const MOST_REMARKS: usize = 200;

pub fn holds_many(path: &Path) -> bool {
    ["zip", "ldtk"].contains(&ending(path).as_str())
}

/// A browser's folders are not to be found by its user.
pub fn shown_path(path: &Path) -> String {
    let name = path.file_name().filter(|_| cfg!(target_family = "wasm"));
    name.unwrap_or(path.as_os_str()).display().to_string()
}

impl Editor {
    /// Of files that come together, such as a map and its tileset, it opens the first that holds rooms.
    pub fn take_dropped(&mut self, paths: Vec<PathBuf>) {
        let is_folder = |path: &Path| files::is_folder(path).unwrap_or(false);
        let holds_one = |path: &Path| ["ron", "txt", "tmx"].contains(&ending(path).as_str());
        let usable = paths.iter().find(|path| holds_many(path) || holds_one(path));
        let Some(path) = usable.or(paths.first()) else { return };
        self.trial = None;
        if is_folder(path) && files::is_lasting(path) {
            self.shelf = shelf_of(path.clone());
        } else if is_folder(path) || holds_many(path) {
            self.list_guests(path).unwrap_or_else(|why| self.tell(why));
        } else {
            self.request(Switch::Open(path.clone()));
        }
    }

    /// Any file but a section of the user's own gives a room that has no file yet.
    pub fn read(&mut self, path: &Path) -> Result<(), String> {
        if holds_many(path) {
            return self.list_guests(path);
        }
        let is_foreign = ["tmx", "txt", "tmj", "json", "tsx", "tsj", "tx", "tj", "png", "ldtkl"]
            .contains(&ending(path).as_str());
        if !is_foreign && files::is_lasting(path) {
            return Document::open(path).map(|document| self.take_up(document));
        }
        let (source, remarks) = import::room(path, None)?;
        self.take_up(Document::new(source, None));
        self.document.origin = Some(path.to_owned());
        self.status = "The file that was read is left as it is. Ctrl+S saves a section.".to_owned();
        self.tell_remarks(remarks);
        Ok(())
    }

    fn list_guests(&mut self, path: &Path) -> Result<(), String> {
        let (rooms, remarks) = import::rooms(path)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        self.status = format!("Rooms of {name}, at the top of the list: {}", rooms.len());
        self.shelf.take_in(rooms);
        self.tell_remarks(remarks);
        Ok(())
    }

    fn tell_remarks(&mut self, mut remarks: Vec<String>) {
        if remarks.len() > MOST_REMARKS {
            let more = remarks.split_off(MOST_REMARKS).len();
            remarks.push(format!("And {more} more."));
        }
        if !remarks.is_empty() {
            self.tell(remarks.join("\n\n"));
        }
    }

    /// It writes over nothing, and passes over a room that is there already.
    pub fn keep_guests(&mut self) {
        let folder = &self.shelf.folder;
        let kept = self.shelf.guests.iter().try_for_each(|(name, Source { bytes, .. })| {
            files::write(&files::place_for(folder, (name, "ron"), bytes), bytes)
        });
        match kept {
            Ok(()) => self.shelf.take_in(Vec::new()),
            Err(why) => self.tell(format!("Not all of them could be saved: {why}.")),
        }
        self.shelf.refresh();
    }

    /// A share code, or else tiles.
    pub fn paste(&mut self, text: &str) {
        if !share_code::is_in(text) {
            return self.tools.paste(text);
        }
        let file = share_code::decode(text).map_err(|why| why.to_string());
        match file.and_then(|file| import::of_code(&file)) {
            Ok(draft) => self.request(Switch::Shared(Source::fresh(&draft))),
            Err(why) => self.tell(format!("That room cannot be opened: {why}.")),
        }
    }

    /// Of the folder's sound rooms. It is never written over another file.
    pub fn write_pack(&mut self, typed: &str) -> Result<(), String> {
        let paths = Vec::from_iter(self.shelf.own_sound().map(|entry| entry.path.clone()));
        let zip = archive::of_folder(&self.shelf.folder, &paths)
            .map_err(|why| format!("The pack cannot be made: {why}."))?;
        let typed = Path::new(typed.trim());
        let name =
            if files::ends_in(typed, "zip") { typed.with_extension("") } else { typed.to_owned() };
        self.hand_over(&name.to_string_lossy(), "zip", &zip)
    }

    /// To the folder of downloads.
    pub fn hand_over(&mut self, name: &str, ending: &str, bytes: &[u8]) -> Result<(), String> {
        let path = files::place_for(&self.downloads, (name, ending), bytes);
        files::write(&path, bytes)
            .map_err(|why| format!("Could not write {}: {why}.", path.display()))?;
        self.status = format!("Wrote {}", shown_path(&path));
        Ok(())
    }

    pub fn delete(&mut self, path: &Path) {
        self.file(Change::delete(path, &self.home.join(DELETED)));
    }

    pub fn file(&mut self, change: io::Result<Change>) {
        match change.and_then(|change| self.apply(&change).map(|()| change)) {
            Ok(change) => {
                self.status = format!("Done with {change}. Undo, over the list, takes it back.");
                self.filed.push(change);
            }
            Err(why) => self.tell(format!("That could not be done: {why}.")),
        }
    }

    pub fn undo_filing(&mut self) {
        let Some(change) = self.filed.pop() else { return };
        match self.apply(&change.reversed()) {
            Ok(()) => self.status = format!("Took back {change}."),
            Err(why) => self.tell(format!("That cannot be undone: {why}.")),
        }
    }

    fn apply(&mut self, change: &Change) -> io::Result<()> {
        change.apply()?;
        let bin = self.home.join(DELETED);
        for document in [&mut self.document].into_iter().chain(&mut self.put_away) {
            let is_its_file = change.from.as_ref().is_some_and(|from| match &document.path {
                Some(path) => *path == from.path,
                None => from.path.starts_with(&bin) && from.bytes == document.saved().bytes,
            });
            let saved = change.to.as_ref().and_then(|to| Source::read(to.bytes.clone()).ok());
            let path =
                change.to.as_ref().map(|to| to.path.clone()).filter(|it| !it.starts_with(&bin));
            if is_its_file {
                document.follow(path, saved.unwrap_or_else(|| document.saved().clone()));
            }
        }
        change.to.iter().for_each(|to| self.shelf.forget(&to.path));
        self.shelf.refresh();
        Ok(())
    }
}
