//! `section-editor convert`.

use std::{io::Cursor, path::Path};

use image::RgbaImage;
use twisted_tower::{
    content::{Draft, MAX_FILE_BYTES, Theme},
    store::write_whole,
    view::section_picture,
};

use crate::core::{document::Document, source::Source, tiled_map};

pub fn convert(input: &Path, output: &Path) -> Result<(), String> {
    let draft = match ending(input).as_str() {
        "ron" => Document::open(input)?.draft,
        "tmx" => import(input).map_err(|why| format!("{}: {why}", input.display()))?,
        _ => return Err(format!("{}: only .ron and .tmx can be read", input.display())),
    };
    match ending(output).as_str() {
        "ron" => write(output, &section_file(&draft, output)?),
        "png" => {
            write(output, &png(&section_picture(&draft.to_section(), Theme::for_kit(draft.kit)))?)
        }
        "tmx" => {
            let map = tiled_map::write(&draft)?;
            write(
                &output.with_file_name(tiled_map::TILESET_FILE),
                &png(&tiled_map::tileset_picture())?,
            )?;
            write(output, map.as_bytes())
        }
        _ => Err(format!("{}: only .ron, .tmx and .png can be written", output.display())),
    }
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn import(path: &Path) -> Result<Draft, String> {
    if path.metadata().map_err(|why| why.to_string())?.len() > MAX_FILE_BYTES {
        return Err("the file is over 1 MiB, which no map of one room is".to_owned());
    }
    let (draft, remarks) = tiled_map::read(path)?;
    remarks.iter().for_each(|remark| eprintln!("{}: {remark}", path.display()));
    Ok(draft)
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
