//! The tilesets and templates that a map keeps in files of their own.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    rc::Rc,
};

use twisted_tower::content::MAX_FILE_BYTES;

use super::{element::Element, json};
use crate::core::import::read_plain_file;

/// Between them, however often each is named.
const MOST_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct Files {
    read: BTreeMap<PathBuf, (Rc<Element>, usize)>,
    bytes_used: usize,
}

impl Files {
    /// `tag` is what it must hold: `tileset` or `template`.
    pub fn open(&mut self, path: &Path, tag: &str) -> Result<Rc<Element>, String> {
        let blame = |why| format!("the {tag} {:.200}: {why}", path.display().to_string());
        if !self.read.contains_key(path) {
            let remedy = |why| blame(format!("{why}. Put it there, or have Tiled locate it"));
            let bytes = bytes(path).map_err(remedy)?;
            let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
            let is_json = text.trim_start().starts_with('{');
            let root = if is_json { json::element(&text) } else { Element::of_xml(&bytes) };
            self.read.insert(path.to_owned(), (Rc::new(root.map_err(blame)?), bytes.len()));
        }
        let (root, size) = &self.read[path];
        self.bytes_used += size;
        if self.bytes_used > MOST_BYTES {
            return Err("its tilesets and templates come to over 16 MiB: remove some".to_owned());
        } else if root.tag != tag {
            return Err(blame(format!("it holds a <{:.40}>. Name a {tag}'s file", root.tag)));
        }
        Ok(root.clone())
    }
}

pub fn bytes(path: &Path) -> Result<Vec<u8>, String> {
    read_plain_file(path, MAX_FILE_BYTES, "the file is over 1 MiB, which no map of one room needs")
}
