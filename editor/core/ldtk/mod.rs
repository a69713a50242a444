//! Sections from the levels of an LDtk world. What cannot be carried over is named in a remark.

mod entities;
mod json;
mod level;

use std::{collections::BTreeSet, path::Path};

use serde::de::DeserializeOwned;
use twisted_tower::content::Draft;

use self::json::{Level, Project};
use crate::core::{
    filing::file_stem_for,
    import::{Named, read_plain_file},
    remarks::Remarks,
    source::Source,
};

/// Of the world and its levels' files together.
const MOST_BYTES: u64 = 64 << 20;
const TOO_LARGE: &str = "the world and its levels come to over 64 MiB, which is past the limit";
const MOST_LEVELS: usize = 10_000;

type Before<'a> = &'a dyn Fn(&str) -> Option<Draft>;

/// `before` gives the room, if any, that one of this name is to replace.
pub fn read(path: &Path, before: Before) -> Result<(Vec<Named>, Vec<String>), String> {
    read_bytes(
        &read_plain_file(path, MOST_BYTES, TOO_LARGE)?,
        path.parent().unwrap_or(Path::new("")),
        before,
    )
}

/// Levels that have files of their own are looked for from `folder`.
pub fn read_bytes(
    bytes: &[u8],
    folder: &Path,
    before: Before,
) -> Result<(Vec<Named>, Vec<String>), String> {
    let Project { defs, mut levels, worlds } = parse(bytes)?;
    levels.extend(worlds.into_iter().flat_map(|world| world.levels));
    if levels.len() > MOST_LEVELS {
        return Err("the world has over 10,000 levels, which is past the limit".to_owned());
    }
    let mut left = MOST_BYTES.saturating_sub(bytes.len() as u64);
    let (mut rooms, mut lines, mut taken) = (Vec::new(), Vec::new(), BTreeSet::new());
    for mut level in levels {
        if let (None, Some(name)) = (&level.layer_instances, &level.external_rel_path) {
            let blame = |why| format!("the level's file {name:.200}: {why}");
            let bytes = read_plain_file(&folder.join(name), left, TOO_LARGE).map_err(blame)?;
            left -= bytes.len() as u64;
            level = parse::<Level>(&bytes).map_err(blame)?;
        }
        let (mut remarks, name) = (Remarks::default(), format!("{:.60}", level.identifier));
        // Two worlds may each have a level of this name.
        let stem = file_stem_for(&name.replace('_', " "));
        let numbered = (taken.len() + 1..).map(|number| format!("{stem}-{number}"));
        let stem = [stem.clone()]
            .into_iter()
            .chain(numbered)
            .find(|it| !taken.contains(it))
            .unwrap_or_default();
        match level::read(&level, &defs, before(&stem), &mut remarks) {
            Ok(draft) => {
                taken.insert(stem.clone());
                rooms.push((stem, Source::fresh(&draft)));
                lines
                    .extend(remarks.into_lines().into_iter().map(|line| format!("{name}: {line}")));
            }
            Err(why) => lines.push(format!("{name} is left out: {why}")),
        }
    }
    if rooms.is_empty() {
        return Err(["no level makes a section".to_owned()]
            .into_iter()
            .chain(lines)
            .collect::<Vec<_>>()
            .join("\n"));
    }
    Ok((rooms, lines))
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).map_err(|why| match why.is_eof() {
        true => "the file is empty, or cut short".to_owned(),
        false => format!("it is not as LDtk saves one: {:.200}", why.to_string()),
    })
}
