//! Past climbs: a line of JSON for each, and the replays of some.

use std::{
    collections::{BTreeMap, BTreeSet},
    io, mem,
    path::Path,
};

use serde::{Deserialize, Serialize};

use super::{REPLAY_ENDING, Storage, files};
use crate::{base::hash_text, campaign::replay::PastClimb};

pub(super) const FOLDER: &str = "history";
pub(super) const CLIMBS: &str = "history/climbs.jsonl";
/// Some 400,000 climbs.
pub(super) const MOST_BYTES: u64 = 256 << 20;
/// Of those that are not marked, so many of the newest keep their replays.
pub const REPLAYS_KEPT: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistoryEntry {
    pub id: u32,
    /// Among the player's own climbs. One that came as a file has none.
    pub number: Option<u32>,
    /// Since 1970, in UTC.
    pub day: u32,
    pub is_marked: bool,
    pub has_replay: bool,
    pub climb: PastClimb,
}

#[derive(Default)]
pub struct History {
    /// The newest is last.
    entries: Vec<HistoryEntry>,
    /// Lines that could not be read. They are written back as they were.
    unread: Vec<u8>,
    /// Replays that are still to be written or, with no bytes, removed.
    unstored: BTreeMap<String, Option<Vec<u8>>>,
    is_changed: bool,
}

impl HistoryEntry {
    pub(super) fn file(&self) -> String {
        let owner = self.number.map_or("received".to_owned(), |number| number.to_string());
        format!("{FOLDER}/{owner}-{:08x}.{REPLAY_ENDING}", self.id)
    }
}

impl History {
    pub(super) fn read(bytes: &[u8]) -> History {
        let (mut history, (text, ..)) = (History::default(), encoding_rs::UTF_8.decode(bytes));
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            match serde_json::from_str(line) {
                Ok(entry) => history.entries.push(entry),
                Err(_) => history.unread.extend([line.as_bytes(), b"\n"].concat()),
            }
        }
        history
    }

    pub fn is_at(path: &Path) -> bool {
        files::read(path, MOST_BYTES).is_ok_and(|bytes| !History::read(&bytes).entries.is_empty())
    }

    pub fn entries(&self) -> &[HistoryEntry] {
        &self.entries
    }

    pub fn count_unread(&self) -> usize {
        self.unread.iter().filter(|&&byte| byte == b'\n').count()
    }

    pub fn find(&self, id: u32) -> Option<&HistoryEntry> {
        self.entries.iter().rfind(|entry| entry.id == id)
    }

    /// Returns its id. The replay of `spared` is not thinned.
    pub fn add(
        &mut self,
        climb: PastClimb,
        number: Option<u32>,
        day: u32,
        replay: Option<Vec<u8>>,
        spared: Option<u32>,
    ) -> u32 {
        // A kill just after a climb was entered leaves it in the save, to be ended again.
        let is_superseded = |last: &HistoryEntry| {
            number.is_some()
                && (last.number, &last.climb.seed) == (number, &climb.seed)
                && !last.is_marked
        };
        if let Some(last) = self.entries.pop_if(|last| is_superseded(last)) {
            self.unstored.insert(last.file(), None);
        }
        let known = self.entries.iter().position(|it| number.is_none() && it.climb == climb);
        let at = known.unwrap_or_else(|| {
            let id = hash_text(&serde_json::json!((number, day, &climb)).to_string()) as u32;
            self.entries.push(HistoryEntry {
                id,
                number,
                day,
                is_marked: false,
                has_replay: false,
                climb,
            });
            self.entries.len() - 1
        });
        let entry = &mut self.entries[at];
        if replay.is_some() && !mem::replace(&mut entry.has_replay, true) {
            self.unstored.insert(entry.file(), replay);
        }
        let id = entry.id;
        self.thin([Some(id), spared]);
        self.is_changed = true;
        id
    }

    fn thin(&mut self, spared: [Option<u32>; 2]) {
        let unmarked = self.entries.iter_mut().rev().filter(|it| it.has_replay && !it.is_marked);
        for entry in unmarked.skip(REPLAYS_KEPT).filter(|it| !spared.contains(&Some(it.id))) {
            entry.has_replay = false;
            self.unstored.insert(entry.file(), None);
        }
    }

    pub fn mark(&mut self, id: u32, is_marked: bool) {
        self.entries.iter_mut().filter(|it| it.id == id).for_each(|it| it.is_marked = is_marked);
        self.is_changed = true;
    }

    /// Puts what is stored before what was added while it could not be written.
    pub(super) fn follow(&mut self, stored: History) {
        let known = BTreeSet::from_iter(stored.entries.iter().map(|entry| entry.id));
        self.entries.retain(|entry| self.is_changed && !known.contains(&entry.id));
        self.entries.splice(..0, stored.entries);
        self.unread = stored.unread;
    }

    pub(super) fn unstored(&self, name: &str) -> Option<&Vec<u8>> {
        self.unstored.get(name)?.as_ref()
    }

    pub(super) fn text(&self) -> Vec<u8> {
        let mut text = self.unread.clone();
        for entry in &self.entries {
            serde_json::to_writer(&mut text, entry).expect("it is plain data");
            text.push(b'\n');
        }
        text
    }

    /// If they cannot be stored, they are to be put back.
    pub(super) fn take_changes(&mut self) -> Option<HistoryChanges> {
        mem::take(&mut self.is_changed)
            .then(|| HistoryChanges { replays: mem::take(&mut self.unstored), list: self.text() })
    }

    pub(super) fn put_back(&mut self, changes: HistoryChanges) {
        let newer = mem::replace(&mut self.unstored, changes.replays);
        self.unstored.extend(newer);
        self.is_changed = true;
    }
}

/// What the storage lacks of a history.
pub(super) struct HistoryChanges {
    replays: BTreeMap<String, Option<Vec<u8>>>,
    list: Vec<u8>,
}

impl HistoryChanges {
    /// In an order that never lists a replay which is not there.
    pub fn store(&self, storage: &dyn Storage) -> io::Result<()> {
        for (name, replay) in &self.replays {
            replay.iter().try_for_each(|bytes| storage.write(name, bytes))?;
        }
        storage.write(CLIMBS, &self.list)?;
        let mut thinned = self.replays.iter().filter(|(_, replay)| replay.is_none());
        thinned.try_for_each(|(name, _)| storage.remove(name))
    }
}
