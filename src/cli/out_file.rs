//! The file of `--out`. It is replaced whole or not at all, and never if it holds the player's work.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Seek, Write},
    path::Path,
};

use super::CliError;
use crate::{
    content::{Draft, share_code},
    store::{Settings, decode_save, folder_of, write_whole_from},
};

/// More than any save. A longer file is judged by how it begins.
const MOST_READ_BYTES: u64 = 16 << 20;

pub fn write(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), CliError>,
) -> Result<(), CliError> {
    replace(path, fill).map_err(|error| match error {
        CliError::Output(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            CliError::File { path: path.to_owned(), cause }
        }
        other => other,
    })
}

fn replace(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), CliError>,
) -> Result<(), CliError> {
    if path.is_file() {
        let mut old = Vec::new();
        File::open(path)?.take(MOST_READ_BYTES).read_to_end(&mut old)?;
        if let Some(what) = players_work(&old) {
            return Err(CliError::Precious { path: path.to_owned(), what });
        }
    }
    // A file with no name leaves no litter, however the program ends.
    let is_stream = is_stream(path);
    let file = if is_stream { File::create(path) } else { tempfile::tempfile_in(folder_of(path)?) };
    let mut out = BufWriter::new(file?);
    fill(&mut out)?;
    let mut file = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    if !is_stream {
        file.rewind()?;
        write_whole_from(path, &mut file)?;
    }
    Ok(())
}

/// A device, a pipe or the like is written to, since a rename would put a file in its place.
fn is_stream(path: &Path) -> bool {
    let is_already_open = ["/dev/stdout", "/dev/stderr", "/dev/fd"].map(|it| path.starts_with(it));
    is_already_open.contains(&true) || path.symlink_metadata().is_ok() && !path.is_file()
}

/// What the file is, if somebody would miss it. One that is damaged or newer is known by its opening.
fn players_work(bytes: &[u8]) -> Option<&'static str> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let opening = String::from_iter(code.flat_map(str::split_whitespace).take(4));
    let is_tiled_xml = opening.starts_with('<') && first_element(&text) == Some("map");
    let is_tiled_json = opening.starts_with('{') && text.contains("\"tiledversion\":");
    if opening.starts_with("Section(") || Draft::read(bytes).is_ok() {
        Some("a section")
    } else if share_code::opens(&text) {
        Some("a section's share code")
    } else if is_tiled_xml || is_tiled_json {
        Some("a Tiled map")
    } else if ron::from_str::<Settings>(&text).is_ok() {
        Some("a settings file")
    } else if decode_save(bytes).is_ok() {
        Some("a save")
    } else {
        opening.starts_with("(version:").then_some("one of the game's own files")
    }
}

fn first_element(xml: &str) -> Option<&str> {
    let tag = xml.split('<').skip(1).find(|tag| !tag.starts_with(['?', '!']))?;
    tag.split(|letter: char| !letter.is_alphanumeric()).next()
}
