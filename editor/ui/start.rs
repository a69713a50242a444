//! What the editor opens with: a folder, a room, and any work that was left unsaved.

use std::path::{Path, PathBuf};

use twisted_tower::{
    base::{Direction, Openings},
    content::Kit,
    store::{checkout_sections_folder, files, own_sections_folder},
};

use super::{
    editor::{Dialog, Editor},
    exchange::holds_many,
};
use crate::core::{
    document::Document, edit::new_room, recovery::Recovery, shelf::Shelf, source::Source,
};

impl Editor {
    pub fn open(path: Option<PathBuf>) -> Result<Editor, String> {
        let checkout = checkout_sections_folder();
        let usual = || {
            checkout
                .clone()
                .or_else(own_sections_folder)
                .ok_or("there is no home folder: name a folder")
        };
        let (folder, file) = match path.map(|path| (files::is_folder(&path), path)) {
            None => (usual()?, None),
            Some((Err(why), path)) => return Err(format!("cannot open {}: {why}", path.display())),
            Some((Ok(true), path)) => (path, None),
            Some((Ok(false), path)) if holds_many(&path) || cfg!(target_family = "wasm") => {
                (usual()?, Some(path))
            }
            Some((Ok(false), path)) => {
                let folder = path.parent().filter(|folder| *folder != Path::new(""));
                (folder.unwrap_or(".".as_ref()).to_owned(), Some(path))
            }
        };
        let first = new_room(Kit::Halls, Openings::from_iter([Direction::Left, Direction::Right]));
        let mut editor = Editor::new(Document::new(Source::fresh(&first), None), shelf_of(folder));
        editor.home = files::home().unwrap_or_default();
        file.iter().try_for_each(|file| editor.read(file))?;
        editor.put_away = None;
        let recovered =
            files::home().ok_or("there is no home folder".to_owned()).and_then(|home| {
                Recovery::start(&home.join("recovery")).map_err(|why| why.to_string())
            });
        match recovered {
            Ok((recovery, work)) => {
                editor.recovery = Some(recovery);
                match work {
                    // A page is reloaded, where a program is killed.
                    Some(work) if cfg!(target_family = "wasm") => editor.take_up(work),
                    work => {
                        editor.dialogs.extend(work.map(|work| Dialog::Recovered(Box::new(work))))
                    }
                }
            }
            Err(why) => {
                editor.tell(format!("Unsaved work cannot be kept safe from a crash: {why}"))
            }
        }
        Ok(editor)
    }
}

/// Outside the game's own sections, the built-in ones are listed as templates.
pub fn shelf_of(folder: PathBuf) -> Shelf {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let checkout = checkout_sections_folder();
    let has_templates = checkout.is_none_or(|checkout| !real(&folder).starts_with(real(&checkout)));
    Shelf::new(folder, has_templates)
}
