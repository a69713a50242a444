//! Sections as maps for Tiled, and back. What a map holds is carried over, or named in a remark.
//!
//! Reading goes from `element` (a file's tree) through `layers` (what lies where) to `room`.

mod data;
mod element;
mod enemies;
mod files;
mod json;
mod layers;
mod meaning;
mod objects;
mod parts;
mod room;
mod tilesets;
// Only `convert` writes maps.
#[cfg(not(target_family = "wasm"))]
mod write;

use std::path::Path;

use twisted_tower::content::Draft;

pub use self::meaning::marker_for;
#[cfg(not(target_family = "wasm"))]
pub use self::write::{TILESET_FILE, is_saved_by_tiled, tileset_picture, write};
use self::{
    element::{Element, Properties},
    files::Files,
};
use crate::core::{
    edit::openings_in_border,
    remarks::{self, Remarks},
    source::{fields, quoted},
};

/// These properties hold plain text. The others hold RON, as in a section file.
const TEXT_FIELDS: [&str; 3] = ["name", "author", "notes"];

/// The section, and what its author should know about how it was read. `before` is the section
/// that it is to replace, if any, which tells an enemy that has moved from one that has not.
pub fn read(path: &Path, before: Option<&Draft>) -> Result<(Draft, Vec<String>), String> {
    read_bytes(&files::bytes(path)?, path, before)
}

/// The files that it names are looked for beside `path`.
pub fn read_bytes(
    bytes: &[u8],
    path: &Path,
    before: Option<&Draft>,
) -> Result<(Draft, Vec<String>), String> {
    let (map, mut remarks) = (Element::of_xml(bytes)?, Remarks::default());
    if map.tag != "map" {
        return Err(format!("the file holds a <{:.40}>: name the map that uses it", map.tag));
    }
    if let Some(other) = map.attribute("orientation").filter(|&shape| shape != "orthogonal") {
        let cause = format!("the map is {other:.40}, and was read as if its tiles were square");
        remarks.add(cause, "set its Orientation to Orthogonal, in Map Properties");
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    let (pieces, parts) = layers::pieces(&map, folder, &mut Files::default(), &mut remarks)?;
    let (mut draft, wishes, origin) = room::assemble(&map, &pieces, &mut remarks)?;
    draft.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let properties = map.properties();
    if let Some(before) = before {
        // What the map leaves unsaid stays as it was. An exported map has its enemies as objects.
        let spawns = if properties.is_empty() && wishes.is_empty() {
            before.spawns.clone()
        } else {
            Vec::new()
        };
        draft = Draft {
            kit: draft.kit,
            glyphs: draft.glyphs,
            spawns,
            parts: Vec::new(),
            ..before.clone()
        };
    }
    let mut draft = with_fields(draft, &properties, &mut remarks)?;
    draft.parts = parts.into_parts(&draft, origin, &mut remarks)?;
    enemies::settle(&mut draft, wishes, before, &mut remarks);
    Ok((draft, remarks.into_lines()))
}

fn with_fields(
    mut draft: Draft,
    properties: &Properties,
    remarks: &mut Remarks,
) -> Result<Draft, String> {
    if !properties.contains_key("openings") {
        draft.openings = openings_in_border(&draft);
        let cause = format!(
            "the map names no openings, so they were taken from its border, as {}",
            draft.openings
        );
        remarks.add(cause, "to choose others, give it an `openings` property");
    }
    let known = fields(&draft).map(|(field, _)| field);
    for name in properties.keys().filter(|name| !known.contains(&name.as_str())) {
        let remedy = format!("a section's fields are {}", known.join(", "));
        remarks.add(format!("the map's property `{name:.40}` is left out"), &remedy);
    }
    // Each property is tried by itself, so that a message can name the one at fault.
    for field in known {
        let value = match properties.get(field) {
            None => continue,
            Some(Some(text)) if TEXT_FIELDS.contains(&field) => quoted(text),
            Some(Some(ron)) => ron.to_string(),
            Some(None) => return Err(format!("the property `{field}` must be a string")),
        };
        let all = fields(&draft)
            .map(|(name, old)| format!("{name}: {}\n,", if name == field { &value } else { &old }))
            .concat();
        let read = Draft::read(format!("(version: 1, {all} rows: {:?})", draft.rows()).as_bytes());
        draft = read.map_err(|_| {
            format!(
                "the property `{field}` cannot be `{value:.60}`: write it as {}",
                example(field)
            )
        })?;
    }
    Ok(draft)
}

fn example(field: &str) -> &'static str {
    match field {
        "openings" => "a list of Left, Right, Up and Down, such as [Left, Up]",
        "role" => "Room, Arena or Camp",
        "weight" => "a whole number from 1 to 1000",
        "mirror" => "true or false",
        "themes" => r#"a list, such as ["desert"]"#,
        "depths" => "the first and the last, such as (3, 8)",
        "spawns" => r#"a list, such as [(at: (21, 13), kind: "archer", facing: Left)]"#,
        _ => "shorter text",
    }
}
