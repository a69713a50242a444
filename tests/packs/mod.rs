//! Packs and share codes: from the command line, and in the game.

mod codes;
mod commands;
mod screens;
mod zips;

use std::{
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use zip::{ZipWriter, write::SimpleFileOptions};

const SOUND: &str = include_str!("../formats/section-v1.ron");
const TRAP: &str = include_str!("../rooms/unsound/oubliette.ron");

/// A sound Hall with a Left and a Right door, that any floor of that kit may use.
fn room(name: &str, author: &str) -> String {
    let rows = &SOUND[SOUND.find("    rows:").unwrap()..];
    let rows = &rows[..rows.find("],").unwrap()];
    format!(
        "Section(\n    version: 2, name: {name:?}, author: {author:?}, openings: [Left, Right],\n{rows}],\n)\n"
    )
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Two sound rooms, and a trap.
fn usual_zip() -> Vec<u8> {
    let rooms = [room("Ours", "Ada"), room("Ours too", "Bo")];
    zip_of(&[
        ("a.ron", rooms[0].as_bytes()),
        ("b.ron", rooms[1].as_bytes()),
        ("pit.ron", TRAP.as_bytes()),
    ])
}

fn put(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}
