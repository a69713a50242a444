//! `section-editor convert`.

use std::{
    io::{self, Cursor, Write},
    path::Path,
};

use image::RgbaImage;
use twisted_tower::{
    content::{Draft, Theme},
    store::write_whole,
    view::section_picture,
};

use crate::core::{document::Document, source::Source, tiled};

pub fn convert(input: &Path, output: &Path) -> Result<(), String> {
    let draft = match ending(input).as_str() {
        "ron" => Document::open(input)?.draft,
        "tmx" => {
            let before = (ending(output) == "ron").then(|| Document::open(output).ok()).flatten();
            let (draft, remarks) = import(input, before.as_ref().map(|before| &before.draft))?;
            tell(input, &remarks);
            draft
        }
        _ => return Err(cannot_read(input)),
    };
    match ending(output).as_str() {
        "ron" => write(output, &section_file(&draft, output)?),
        "png" => write(
            output,
            &png(&section_picture(&draft.to_section(), &[], Theme::for_kit(draft.kit)))?,
        ),
        "tmx" => {
            let (map, remarks) = tiled::write(&draft)?;
            tell(input, &remarks);
            // One that is there may have been painted over.
            let tileset = output.with_file_name(tiled::TILESET_FILE);
            if !tileset.exists() {
                write(&tileset, &png(&tiled::tileset_picture())?)?;
            }
            keep_work_from_tiled(output)?;
            write(output, map.as_bytes())
        }
        _ => Err(format!("{}: only .ron, .tmx and .png can be written", output.display())),
    }
}

pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The section in a Tiled map, and the remarks on it.
pub fn import(path: &Path, before: Option<&Draft>) -> Result<(Draft, Vec<String>), String> {
    tiled::read(path, before).map_err(|why| format!("{}: {why}", path.display()))
}

pub fn cannot_read(path: &Path) -> String {
    let remedy = match ending(path).as_str() {
        "tmj" | "json" => ". In Tiled, use Save As and choose TMX",
        "tsx" | "tsj" | "tx" | "tj" => ". Name the map that uses this file",
        _ => "",
    };
    format!("{}: only .ron and .tmx can be read{remedy}", path.display())
}

fn tell(path: &Path, remarks: &[String]) {
    // A closed pipe means that nobody is listening, which is no reason to stop.
    remarks.iter().for_each(|remark| _ = writeln!(io::stderr(), "{}: {remark}", path.display()));
}

/// A map that Tiled has saved may hold what no section does, so it is set aside and not replaced.
fn keep_work_from_tiled(map: &Path) -> Result<(), String> {
    if !tiled::is_saved_by_tiled(map) {
        return Ok(());
    }
    let mut names = (1..).map(|number| map.with_extension(format!("old-{number}.tmx")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    std::fs::copy(map, &kept).map_err(|why| format!("cannot write {}: {why}", kept.display()))?;
    tell(map, &[format!("it was saved by Tiled, and is kept as {}", kept.display())]);
    Ok(())
}

/// A section that is there already keeps its comments. Any other file is left alone.
fn section_file(draft: &Draft, path: &Path) -> Result<Vec<u8>, String> {
    if !path.exists() {
        return Ok(Source::fresh(draft).bytes);
    }
    let old = Document::open(path).map_err(|why| format!("{why}\nThat file is left as it is."))?;
    if old.draft.kit != draft.kit {
        return Err(format!(
            "{} holds a room of another size, and is left as it is",
            path.display()
        ));
    }
    Ok(old.saved().holding(draft).bytes)
}

fn png(picture: &RgbaImage) -> Result<Vec<u8>, String> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Png).map_err(|why| why.to_string())?;
    Ok(bytes.into_inner())
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    write_whole(path, bytes).map_err(|why| format!("cannot write {}: {why}", path.display()))
}
