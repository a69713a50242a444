//! Rooms from files that the editor reads and never writes back to.

use std::{io, path::Path};

use twisted_tower::{
    content::Draft,
    store::{SectionFile, files, read_room},
};

use crate::core::{ldtk, source::Source, tiled};

/// A room, with the name that its file should have, less the ending.
pub type Named = (String, Source);

pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The room in a section file, a share code or a Tiled map, and the remarks on it.
/// `before` is the section that it is to replace, if any.
pub fn room(path: &Path, before: Option<&Draft>) -> Result<(Source, Vec<String>), String> {
    let read = match ending(path).as_str() {
        "tmx" => tiled::read(path, before).map(|(draft, remarks)| (Source::fresh(&draft), remarks)),
        "txt" => read_room(path)
            .and_then(|file| of_code(&file))
            .map(|it| (Source::fresh(&it), Vec::new())),
        "ron" => read_room(path)
            .and_then(|file| Source::read(file).map_err(|why| why.to_string()))
            .map(|source| (source, Vec::new())),
        _ => return Err(cannot_read(path)),
    };
    read.map_err(|why| format!("{}: {why}", path.display()))
}

/// `file` is what the code holds.
pub fn of_code(file: &[u8]) -> Result<Draft, String> {
    Draft::read(file)
        .map_err(|why| format!("the code holds no room that this version can read: {why}"))
}

/// The rooms of a zip, a folder or an LDtk world, and the remarks on them.
pub fn rooms(path: &Path) -> Result<(Vec<Named>, Vec<String>), String> {
    if ending(path) == "ldtk" {
        return world(path, &|_| None);
    }
    let (mut rooms, mut remarks) = (Vec::new(), Vec::new());
    for file in SectionFile::all_in(path).map_err(|why| why.to_string())? {
        let name = file.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        match file.bytes().and_then(Source::read) {
            Ok(source) => rooms.push((name, source)),
            Err(why) => remarks.push(format!("{name} is left out: {why}")),
        }
    }
    Ok((rooms, remarks))
}

/// `before` gives the room, if any, that one of this name is to replace.
pub fn world(
    path: &Path,
    before: &dyn Fn(&str) -> Option<Draft>,
) -> Result<(Vec<Named>, Vec<String>), String> {
    ldtk::read(path, before).map_err(|why| format!("{}: {why}", path.display()))
}

pub fn cannot_read(path: &Path) -> String {
    let remedy = match ending(path).as_str() {
        "tmj" | "json" => ". In Tiled, use Save As and choose TMX",
        "tsx" | "tsj" | "tx" | "tj" => ". Name the map that uses this file",
        "ldtkl" => ". Name the world that uses this level",
        _ => "",
    };
    format!("{}: only .ron, .txt, .tmx and .ldtk can be read{remedy}", path.display())
}

/// For a path that another file names, which might be a device or a pipe that never ends.
pub fn read_plain_file(path: &Path, most_bytes: u64, too_large: &str) -> Result<Vec<u8>, String> {
    if path.metadata().is_ok_and(|about| !about.is_file()) {
        return Err("it is not a file".to_owned());
    }
    files::read(path, most_bytes).map_err(|why| match why.kind() {
        io::ErrorKind::FileTooLarge => too_large.to_owned(),
        _ => why.to_string(),
    })
}
