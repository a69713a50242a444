//! The sections that a player has added: loose ones, which join the mix, and packs, which come first.

use std::{
    io,
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;

use super::{Batch, Checked, SectionFile, archive, section_files};
use crate::{
    content::MAX_FILE_BYTES,
    dungeon::Library,
    store::files::{self, ends_in},
};

pub(in crate::store) const SECTIONS: &str = "sections";
const PACKS: &str = "packs";
/// In the folder of packs: the file name of each that is turned off, a line each.
const TURNED_OFF: &str = "off.txt";

pub fn own_sections_folder() -> Option<PathBuf> {
    Some(files::home()?.join(SECTIONS))
}

/// Whether the game reads such a file in the player's own folder of sections.
pub(in crate::store) fn holds_sections(path: &Path) -> bool {
    ends_in(path, "ron") || ends_in(path, "zip")
}

#[derive(Clone, Debug)]
pub struct Pack {
    pub path: PathBuf,
    pub is_on: bool,
    pub rooms: Batch,
}

impl Pack {
    pub fn name(&self) -> String {
        let name =
            if ends_in(&self.path, "zip") { self.path.file_stem() } else { self.path.file_name() };
        name.unwrap_or(self.path.as_os_str()).to_string_lossy().nfc().collect()
    }

    fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Collection {
    /// The player's folder. With none, what is added lasts only as long as the game runs.
    home: Option<PathBuf>,
    loose: Vec<Batch>,
    packs: Vec<Pack>,
}

impl Collection {
    pub fn at(home: PathBuf) -> Collection {
        let mut collection = Collection { home: Some(home), ..Collection::default() };
        collection.read_own();
        collection.look_for_packs();
        collection
    }

    /// Reads the player's own sections, in place of what was read of them before.
    pub fn read_own(&mut self) {
        let Some(home) = &self.home else { return };
        let read = |path: PathBuf| match ends_in(&path, "zip") {
            true => SectionFile::found_in(&path),
            false => vec![SectionFile::at(path)],
        };
        let own = Batch::of(
            files::below(&home.join(SECTIONS), holds_sections).into_iter().flat_map(read),
        );
        self.loose.retain(|batch| !batch.is_below(&home.join(SECTIONS)));
        self.loose.insert(0, own);
    }

    /// The folder in which packs are kept.
    pub fn folder(&self) -> Option<PathBuf> {
        Some(self.home.as_ref()?.join(PACKS))
    }

    /// Takes up those that have come into the folder since it last looked.
    pub fn look_for_packs(&mut self) {
        let Some(folder) = self.folder() else { return };
        let off = files::read(&folder.join(TURNED_OFF), MAX_FILE_BYTES).unwrap_or_default();
        let off = encoding_rs::UTF_8.decode(&off).0;
        for path in files::within(&folder) {
            let is_pack = ends_in(&path, "zip") || files::is_folder(&path).unwrap_or(false);
            if is_pack && self.packs.iter().all(|known| known.path != path) {
                let mut pack =
                    Pack { rooms: Batch::of(SectionFile::found_in(&path)), path, is_on: true };
                pack.is_on = !off.lines().any(|line| line == pack.file_name());
                self.take_up(pack);
            }
        }
    }

    pub fn add_loose(&mut self, files: Vec<SectionFile>) {
        self.loose.push(Batch::of(files));
    }

    /// For as long as the game runs. Returns its number.
    pub fn add_pack(&mut self, path: PathBuf, files: Vec<SectionFile>) -> usize {
        self.take_up(Pack { path, is_on: true, rooms: Batch::of(files) })
    }

    fn take_up(&mut self, pack: Pack) -> usize {
        self.packs.retain(|known| known.path != pack.path);
        let place = |it: &Pack| (counting_order(&it.name()), it.path.clone());
        let number = self.packs.partition_point(|known| place(known) < place(&pack));
        self.packs.insert(number, pack);
        number
    }

    pub fn packs(&self) -> &[Pack] {
        &self.packs
    }

    /// Copies a zip, or the sections of a folder, to the folder of packs, and turns it on.
    /// Returns its number, and why it could not be kept, if so.
    pub fn install(&mut self, from: &Path) -> Result<(usize, io::Result<()>), archive::Fault> {
        let zip = match files::is_folder(from).map_err(archive::Fault::Unreadable)? {
            true => archive::of_folder(from, &section_files(from).map_err(|why| why.cause)?)?,
            false => archive::bytes_of(from)?,
        };
        let entries = archive::read(&zip)?;
        let name = Pack { path: from.to_owned(), is_on: true, rooms: Batch::default() }.name();
        let place = self.folder().map(|folder| files::place_for(&folder, (&name, "zip"), &zip));
        let kept = place.as_ref().map_or(Err(no_folder()), |place| files::write(place, &zip));
        let path = place.unwrap_or_else(|| from.to_owned());
        let number = self.add_pack(path.clone(), SectionFile::unpacked(&path, entries));
        Ok((number, kept.and_then(|()| self.turn(number, true))))
    }

    /// It holds for this game even if it cannot be stored.
    pub fn turn(&mut self, number: usize, is_on: bool) -> io::Result<()> {
        self.packs[number].is_on = is_on;
        self.store_turned_off()
    }

    fn store_turned_off(&self) -> io::Result<()> {
        let Some(folder) = self.folder() else { return Ok(()) };
        let off = self.packs.iter().filter(|pack| !pack.is_on && pack.path.starts_with(&folder));
        let lines = String::from_iter(off.map(|pack| pack.file_name() + "\n"));
        files::write(&folder.join(TURNED_OFF), lines.as_bytes())
    }

    /// Only a zip in the folder of packs is the game's to delete.
    pub fn can_remove(&self, pack: &Pack) -> bool {
        self.folder().is_some_and(|folder| pack.path.starts_with(folder))
            && files::is_folder(&pack.path).is_ok_and(|is_folder| !is_folder)
    }

    pub fn remove(&mut self, path: &Path) -> io::Result<()> {
        files::remove(path)?;
        self.packs.retain(|pack| pack.path != path);
        self.store_turned_off()
    }

    /// Writes a section file among the player's own, unless it is there already.
    pub fn keep_room(&mut self, name: &str, file: &[u8]) -> io::Result<()> {
        let folder = self.home.as_ref().ok_or_else(no_folder)?.join(SECTIONS);
        let path = files::place_for(&folder, (name, "ron"), file);
        if !files::exists(&path) {
            files::write(&path, file)?;
            self.add_loose(vec![SectionFile::at(path)]);
        }
        Ok(())
    }

    /// Returns whether any proof is still to come. See [`Batch::work`].
    pub fn work(&self) -> bool {
        self.loose.iter().chain(self.packs.iter().map(|pack| &pack.rooms)).any(Batch::work)
    }

    /// How many there are, and how many of them are still to be proved.
    pub fn count_loose(&self) -> (usize, usize) {
        let sum = |count: fn(&Batch) -> usize| self.loose.iter().map(count).sum();
        (sum(Batch::count), sum(Batch::unproved))
    }

    /// This and the next two wait for the proofs.
    pub fn loose(&self) -> impl Iterator<Item = &Checked> {
        self.loose.iter().flat_map(Batch::checked)
    }

    /// Of the packs that are on.
    pub fn packed(&self) -> impl Iterator<Item = &Checked> {
        let mut packs = Vec::from_iter(self.packs.iter().filter(|pack| pack.is_on));
        // A seed's floors turn on this order, so it does not follow the list's.
        packs.sort_by_cached_key(|pack| (pack.name(), pack.path.clone()));
        packs.into_iter().flat_map(|pack| pack.rooms.checked())
    }

    pub fn added_to(&self, mut library: Library) -> Library {
        let sound = |checked: &Checked| Some((checked.sound()?.clone(), checked.fits_turning));
        for (section, fits_turning) in self.loose().filter_map(sound) {
            library.add_proved(section, fits_turning);
        }
        for (section, fits_turning) in self.packed().filter_map(sound) {
            library.add_from_pack(section, fits_turning);
        }
        library
    }
}

/// Letter by letter, but with "pack 2" before "pack 10".
fn counting_order(name: &str) -> Vec<(u8, usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let first = |run: &[u8]| if run[0].is_ascii_digit() { b'0' } else { run[0] };
    runs.map(|run| (first(run), run.len(), run.to_vec())).collect()
}

fn no_folder() -> io::Error {
    io::Error::other("there is no folder to keep it in")
}

#[test]
fn packs_are_listed_by_their_numbers_and_give_their_rooms_by_their_letters() {
    let mut collection = Collection::default();
    for name in ["pack 10", "pack b", "pack 2", "pack"] {
        collection.add_pack(name.into(), vec![SectionFile::holding(name.into(), Vec::new())]);
    }
    let listed = Vec::from_iter(collection.packs().iter().map(Pack::name));
    assert_eq!(listed, ["pack", "pack 2", "pack 10", "pack b"]);
    let given = Vec::from_iter(collection.packed().map(|room| room.path.display().to_string()));
    assert_eq!(given, ["pack", "pack 10", "pack 2", "pack b"]);
}
