//! `section-editor convert`.

use std::{
    io::{self, Cursor, Write},
    path::Path,
};

use image::RgbaImage;
use twisted_tower::{
    content::{Draft, Theme, share_code},
    proof::oddities,
    store::{read_bytes, write_whole},
    view::section_picture,
};

use crate::core::{
    document::Document,
    import::{self, ending},
    source::{Source, share_code_of},
    tiled,
    verdict::problems_of,
};

pub fn convert(input: &Path, output: &Path) -> Result<(), String> {
    if ending(input) == "ldtk" {
        return convert_world(input, output);
    }
    let before = (ending(output) == "ron").then(|| room_in(output)).flatten();
    let (Source { draft, .. }, remarks) = import::room(input, before.as_ref())?;
    let other_room = before.filter(|old| old.name != draft.name);
    // Codes come from other people, so a file's name says nothing of the room.
    if let Some(old) = other_room.as_ref().filter(|_| ending(input) == "txt") {
        return Err(format!(
            "{} holds another room, {:?}, and is left as it is: give another name",
            output.display(),
            old.name
        ));
    }
    tell(input, &remarks);
    match ending(output).as_str() {
        "ron" => {
            let file = section_file(&draft, output)?;
            if let Some(old) = &other_room {
                keep_other_room(output, old)?;
            }
            write(output, &file)
        }
        "txt" => write(output, code_file(&draft, output)?.as_bytes()),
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
        _ => Err(format!("{}: only .ron, .txt, .tmx and .png can be written", output.display())),
    }
}

/// A section that is there already is changed as any is. Nothing is written unless all can be.
fn convert_world(world: &Path, folder: &Path) -> Result<(), String> {
    if ["ron", "tmx", "png", "txt", "zip"].contains(&ending(folder).as_str()) && !folder.is_dir() {
        return Err(format!(
            "{}: an LDtk world gives many sections, so name a folder",
            folder.display()
        ));
    }
    let path_of = |name: &str| folder.join(format!("{name}.ron"));
    let before = |name: &str| room_in(&path_of(name));
    let (rooms, mut remarks) = import::world(world, &before)?;
    let mut files = Vec::new();
    for (name, Source { draft, .. }) in &rooms {
        files.push((path_of(name), section_file(draft, &path_of(name))?));
        let fault = problems_of(draft).into_iter().chain(oddities(&draft.to_section())).next();
        remarks.extend(fault.map(|fault| format!("{name}.ron needs mending: {fault}")));
    }
    tell(world, &remarks);
    std::fs::create_dir_all(folder)
        .map_err(|why| format!("cannot make {}: {why}", folder.display()))?;
    for (name, room) in &rooms {
        if let Some(old) = before(name).filter(|old| old.name != room.draft.name) {
            keep_other_room(&path_of(name), &old)?;
        }
    }
    files.iter().try_for_each(|(path, bytes)| {
        write(path, bytes).map(|()| _ = writeln!(io::stdout(), "{}", path.display()))
    })
}

fn room_in(section: &Path) -> Option<Draft> {
    Document::open(section).ok().map(|it| it.draft)
}

/// Any other text is left alone.
fn code_file(draft: &Draft, path: &Path) -> Result<String, String> {
    let is_replaceable = |old: Vec<u8>| match str::from_utf8(old.trim_ascii()) {
        Ok(text) => text.is_empty() || share_code::opens(text),
        Err(_) => false,
    };
    if path.is_file() && !read_bytes(path).is_ok_and(is_replaceable) {
        return Err(format!(
            "{} holds other text than a share code, and is left as it is",
            path.display()
        ));
    }
    Ok(share_code_of(draft) + "\n")
}

fn tell(path: &Path, remarks: &[String]) {
    // A closed pipe means that nobody is listening, which is no reason to stop.
    remarks.iter().for_each(|remark| _ = writeln!(io::stderr(), "{}: {remark}", path.display()));
}

/// A map that Tiled has saved may hold what no section does, so it is set aside and not replaced.
fn keep_work_from_tiled(map: &Path) -> Result<(), String> {
    match tiled::is_saved_by_tiled(map) {
        true => keep_copy(map, "tmx", "it was saved by Tiled"),
        false => Ok(()),
    }
}

/// Another name may mean that the room was renamed, or that the wrong file was given.
fn keep_other_room(section: &Path, old: &Draft) -> Result<(), String> {
    // As a `.ron`, the game would play the copy too.
    keep_copy(section, "bak", &format!("it held {:?}", old.name))
}

fn keep_copy(path: &Path, ending: &str, reason: &str) -> Result<(), String> {
    let mut names = (1..).map(|number| path.with_extension(format!("old-{number}.{ending}")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    std::fs::copy(path, &kept).map_err(|why| format!("cannot write {}: {why}", kept.display()))?;
    tell(path, &[format!("{reason}, and is kept as {}", kept.display())]);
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
