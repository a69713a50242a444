//! The room that is open: its history, and its file.

use std::{
    io,
    path::{Path, PathBuf},
};

use twisted_tower::{
    content::{Draft, Part, State},
    store::{files, read_bytes},
};

use crate::core::{edit::Edit, parts, source::Source};

pub struct Document {
    /// Change it freely. All that changes between two calls of `settle` is one step to undo.
    pub draft: Draft,
    pub path: Option<PathBuf>,
    /// The map, code or other file that it was read from, which is never written.
    pub origin: Option<PathBuf>,
    /// The file as last read or written; for a new room, as it began.
    saved: Source,
    settled: Draft,
    /// The form of each part that is shown, and drawn on. It is no part of the room, or of its history.
    forms_shown: State,
    past: Vec<Draft>,
    future: Vec<Draft>,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the file is not as it was when it was opened")]
    ChangedOnDisk,
    #[error("{0}")]
    Io(#[from] io::Error),
}

impl Document {
    pub fn new(source: Source, path: Option<PathBuf>) -> Document {
        let (draft, settled) = (source.draft.clone(), source.draft.clone());
        Document {
            draft,
            path,
            origin: None,
            saved: source,
            settled,
            forms_shown: State::new(),
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    pub fn open(path: &Path) -> Result<Document, String> {
        let source = read_bytes(path)
            .and_then(Source::read)
            .map_err(|why| format!("{}: {why}", path.display()))?;
        Ok(Document::new(source, Some(path.to_owned())))
    }

    pub fn saved(&self) -> &Source {
        &self.saved
    }

    pub fn is_changed(&self) -> bool {
        self.draft != self.saved.draft
    }

    pub fn state(&self) -> State {
        let asked = self.forms_shown.iter().copied().chain(std::iter::repeat(0));
        let shown =
            |(part, form): (&Part, u8)| if usize::from(form) < part.forms() { form } else { 0 };
        self.draft.parts.iter().zip(asked).map(shown).collect()
    }

    pub fn show_state(&mut self, state: &[u8]) {
        self.forms_shown = state.to_vec();
    }

    pub fn show_form(&mut self, part: usize, form: u8) {
        self.forms_shown = self.state();
        self.forms_shown.get_mut(part).into_iter().for_each(|shown| *shown = form);
    }

    pub fn remove_part(&mut self, index: usize) {
        self.forms_shown = self.state();
        self.forms_shown.remove(index);
        self.draft.parts.remove(index);
    }

    /// The room with the forms that are shown in place of the first.
    pub fn shown(&self) -> Draft {
        parts::shown(&self.draft, &self.state())
    }

    /// To the room as it is shown.
    pub fn apply(&mut self, edit: Edit) {
        let state = self.state();
        parts::change_shown(&mut self.draft, &state, |shown| edit.apply(shown));
    }

    /// Ends a gesture.
    pub fn settle(&mut self) {
        if self.draft != self.settled {
            self.past.push(std::mem::replace(&mut self.settled, self.draft.clone()));
            self.future.clear();
        }
    }

    /// Takes back what the gesture in hand has done so far.
    pub fn revert(&mut self) {
        self.draft = self.settled.clone();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.settle();
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.settled, earlier));
            self.revert();
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.settled, later));
            self.revert();
        }
    }

    /// A file that is gone counts as unchanged, since writing it again harms nobody.
    pub fn is_changed_on_disk(&self) -> bool {
        self.path.as_ref().is_some_and(|path| {
            files::exists(path) && read_bytes(path).ok().as_ref() != Some(&self.saved.bytes)
        })
    }

    /// Takes what is on disk now, as a step that can be undone.
    pub fn reload(&mut self) -> Result<(), String> {
        let Some(path) = &self.path else { return Ok(()) };
        let fresh = Document::open(path)?;
        self.settle();
        (self.draft, self.saved) = (fresh.draft, fresh.saved);
        self.settle();
        Ok(())
    }

    /// Its file has been renamed, deleted or put back, and now holds this. Unsaved work stays.
    pub fn follow(&mut self, path: Option<PathBuf>, saved: Source) {
        if saved.draft.name != self.saved.draft.name {
            for draft in [&mut self.draft, &mut self.settled]
                .into_iter()
                .chain(&mut self.past)
                .chain(&mut self.future)
            {
                draft.name.clone_from(&saved.draft.name);
            }
        }
        (self.path, self.saved) = (path, saved);
    }

    /// Makes what is on disk now the step before this one, so that Undo outlives replacing it.
    pub fn remember_disk(&mut self) {
        self.settle();
        let theirs = self.path.as_deref().and_then(|path| Document::open(path).ok());
        self.past.extend(theirs.map(|theirs| theirs.draft));
    }

    /// Writes over no file but this document's own, and that only if nobody else has changed it.
    pub fn save(&mut self, path: &Path) -> Result<(), SaveError> {
        let is_own = self.path.as_deref() == Some(path);
        if if is_own { self.is_changed_on_disk() } else { files::exists(path) } {
            return Err(SaveError::ChangedOnDisk);
        }
        self.overwrite(path)
    }

    pub fn overwrite(&mut self, path: &Path) -> Result<(), SaveError> {
        let source = self.saved.holding(&self.draft);
        if !Draft::read(&source.bytes).is_ok_and(|read| read == self.draft) {
            return Err(io::Error::other("it would not open again: is it over 1 MiB?").into());
        }
        files::write(path, &source.bytes)?;
        (self.saved, self.path) = (source, Some(path.to_owned()));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use rand::{RngExt, seq::IndexedRandom};
    use twisted_tower::{
        Seed,
        base::{Area, Direction, Openings, Side, Stream, TilePos},
        content::{GLYPHS, Kit, SpawnWish, share_code},
    };

    use super::*;
    use crate::core::{
        edit::{Axis, Clip, line, new_room},
        parts::{KINDS, add_part, toggle_lever},
        source::share_code_of,
    };

    fn change_at_random(draft: &mut Draft, random: &mut Stream) {
        let mut tile = || TilePos::new(random.random_range(-3..36), random.random_range(-3..25));
        let (a, b, c) = (tile(), tile(), tile());
        let (glyph, axis) =
            (GLYPHS.choose(random).unwrap().0, [Axis::X, Axis::Y][random.random_range(0..2)]);
        let text: String = (0..6)
            .map(|_| {
                *['"', '\\', '<', '\n', '\0', '/', '*', 'é', ')', '\u{feff}']
                    .choose(random)
                    .unwrap()
            })
            .collect();
        match random.random_range(0..17) {
            0 => Edit::Fill(a, glyph).apply(draft),
            1 => Edit::Paste(Clip::with_parts(draft, Area::between(a, b)), c).apply(draft),
            2 => Edit::Move(Area::between(a, b), c - a).apply(draft),
            3 => Edit::Flip(Area::between(a, b), axis).apply(draft),
            4 => Edit::FlipRoom(axis).apply(draft),
            5 => Edit::ToggleOpening(*Direction::ALL.choose(random).unwrap()).apply(draft),
            6 => {
                (draft.name, draft.weight, draft.mirror) =
                    (text, random.random_range(0..2000), random.random())
            }
            7 => {
                (draft.themes, draft.notes, draft.depths) =
                    (vec![text.clone()], text, (random.random_range(0..14), 5))
            }
            8 => draft.spawns.push(SpawnWish {
                at: TilePos::new(5, 5),
                kind: Some(text),
                facing: Side::of(a.x - 9),
            }),
            9 => add_part(draft, KINDS.choose(random).unwrap().0, a, b),
            10 => toggle_lever(draft, random.random_range(0..3), a),
            11 => drop(draft.parts.pop()),
            12 => *draft = crate::core::resize::resized(draft, *Kit::ALL.choose(random).unwrap()),
            13 => draft.author = if random.random() { text } else { String::new() },
            _ => Edit::Paint(line(a, b), glyph).apply(draft),
        }
    }

    #[test]
    fn any_changes_can_be_undone_redone_saved_and_opened() {
        let folder = tempfile::tempdir().unwrap();
        for seed in 0..60 {
            let (mut random, path) =
                (Seed::from(seed).stream(0, "edits"), folder.path().join(format!("{seed}.ron")));
            let first = new_room(Kit::ALL[seed as usize % 3], Openings::NONE.with(Direction::Left));
            let mut document = Document::new(Source::fresh(&first), None);
            for step in 0..40 {
                change_at_random(&mut document.draft, &mut random);
                document.settle();
                if step % 10 == 9 {
                    document.save(&path).unwrap();
                    assert_eq!(Document::open(&path).unwrap().draft, document.draft, "seed {seed}");
                    let file = share_code::decode(&share_code_of(&document.draft)).unwrap();
                    assert_eq!(Draft::read(&file).unwrap(), document.draft, "seed {seed}");
                }
            }
            let last = document.draft.clone();
            (0..40).for_each(|_| document.undo());
            assert_eq!((&document.draft, document.can_undo()), (&first, false), "seed {seed}");
            (0..40).for_each(|_| document.redo());
            assert_eq!((&document.draft, document.is_changed()), (&last, false), "seed {seed}");
        }
    }

    #[test]
    fn a_file_changed_by_another_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let (path, other) = (folder.path().join("a.ron"), folder.path().join("b.ron"));
        let mut document =
            Document::new(Source::fresh(&new_room(Kit::Halls, Openings::NONE)), None);
        document.save(&path).unwrap();
        let theirs = fs::read_to_string(&path).unwrap().replace("New room", "Theirs");
        [&path, &other].iter().for_each(|path| fs::write(path, &theirs).unwrap());
        document.draft.name = "Mine".to_owned();
        for path in [&path, &other] {
            assert!(matches!(document.save(path), Err(SaveError::ChangedOnDisk)));
            assert_eq!(fs::read_to_string(path).unwrap(), theirs);
        }
        document.reload().unwrap();
        assert_eq!(document.draft.name, "Theirs");
        document.undo();
        assert_eq!(document.draft.name, "Mine");

        document.remember_disk();
        document.overwrite(&path).unwrap();
        document.undo();
        assert_eq!(document.draft.name, "Theirs");
    }

    #[test]
    fn a_save_that_fails_leaves_the_old_file_and_the_work() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        let mut document =
            Document::new(Source::fresh(&new_room(Kit::Halls, Openings::NONE)), None);
        document.save(&path).unwrap();
        let (before, mut locked) =
            (fs::read(&path).unwrap(), fs::metadata(&path).unwrap().permissions());
        locked.set_readonly(true);
        fs::set_permissions(&path, locked).unwrap();
        document.draft.name = "Changed".to_owned();
        for target in [path.clone(), path.join("below-a-file.ron")] {
            assert!(matches!(document.save(&target), Err(SaveError::Io(_))));
        }
        assert!(document.is_changed() && fs::read(&path).unwrap() == before);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
