//! A section as a map. Each enemy of `spawns` is an object, so that its kind moves with it.

use std::path::Path;

use image::{RgbaImage, imageops};
use quick_xml::escape::escape;
use twisted_tower::{
    base::{Area, Grid, TILE_PX, TilePos},
    content::{Draft, GLYPHS, PartKind, SpawnWish, Theme},
    view::glyph_picture,
};

use super::{
    TEXT_FIELDS,
    element::Element,
    files,
    parts::{LEVER, OWNER},
    remarks::Remarks,
};
use crate::core::{edit::AIR, parts::kind_name, source::fields};

pub const TILESET_FILE: &str = "twisted-tower-tiles.png";
/// On the enemies' tiles, so that Tiled offers them for each object made of one.
const ENEMY_PROPERTIES: &str = concat!(
    r#"<property name="always" type="bool" value="false"/>"#,
    r#"<property name="facing" value=""/><property name="kind" value=""/>"#
);

pub fn is_saved_by_tiled(path: &Path) -> bool {
    let map = files::bytes(path).and_then(|bytes| Element::of_xml(&bytes));
    map.is_ok_and(|map| map.attribute("tiledversion").is_some())
}

pub fn tileset_picture() -> RgbaImage {
    let mut strip = RgbaImage::new(TILE_PX as u32 * GLYPHS.len() as u32, TILE_PX as u32);
    for (column, (glyph, _)) in (0..).zip(GLYPHS) {
        imageops::replace(
            &mut strip,
            &glyph_picture(glyph, Theme::first()),
            column * i64::from(TILE_PX),
            0,
        );
    }
    strip
}

/// With remarks on what a map cannot hold.
pub fn write(draft: &Draft) -> Result<(String, Vec<String>), String> {
    let mut properties = String::new();
    // Only an enemy is an object, and not one that only a later form has.
    let is_listed = |wish: &SpawnWish| {
        draft.can_spawn_at(wish.at) && !matches!(draft.glyphs[wish.at], 'e' | 'f')
    };
    let (listed, placed): (Vec<_>, Vec<_>) = draft.spawns.iter().cloned().partition(is_listed);
    let is_said = |(field, ron): &(&str, String)| *field != "spawns" || ron != "[]";
    for (field, ron) in
        fields(&Draft { spawns: listed, ..draft.clone() }).into_iter().filter(is_said)
    {
        let is_text = TEXT_FIELDS.contains(&field);
        let value = if is_text { ron::from_str(&ron).unwrap_or_default() } else { ron };
        properties += &format!("  {}\n", property(field, &value)?);
    }
    let tile = |(id, (glyph, name))| {
        let more = if matches!(glyph, 'e' | 'f') { ENEMY_PROPERTIES } else { "" };
        format!(
            "  <tile id=\"{id}\" type=\"{name}\"><properties><property name=\"glyph\" value=\"{glyph}\"/>{more}</properties></tile>\n"
        )
    };
    let tiles: String = GLYPHS.into_iter().enumerate().map(tile).collect();
    let (mut glyphs, mut objects, mut remarks) =
        (draft.glyphs.clone(), Vec::new(), Remarks::default());
    for wish in &placed {
        if draft.has_enemy(wish.at) && glyphs[wish.at] != AIR {
            objects.push(object(objects.len() + 1, wish, glyphs[wish.at])?);
            glyphs[wish.at] = AIR;
        } else {
            let cause = "an entry of `spawns` with no `e` or `f` to itself is left out";
            remarks.add_at(wish.at, cause, "mend its `at`, or remove it");
        }
    }
    let (parts, [next_layer, next_object]) = part_layers(draft, [3, objects.len() + 1]);
    let (room, objects) = (tile_layer(1, "Room", &glyphs, None), objects.concat());
    let ((width, height), count, strip_px) =
        (draft.kit.size(), GLYPHS.len(), GLYPHS.len() as i32 * TILE_PX);
    let map = format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{TILE_PX}" tileheight="{TILE_PX}" infinite="0" backgroundcolor="#232240" nextlayerid="{next_layer}" nextobjectid="{next_object}">
 <properties>
{properties} </properties>
 <tileset firstgid="1" name="Twisted Tower" tilewidth="{TILE_PX}" tileheight="{TILE_PX}" tilecount="{count}" columns="{count}">
  <image source="{TILESET_FILE}" width="{strip_px}" height="{TILE_PX}"/>
{tiles} </tileset>
{room} <objectgroup id="2" name="Enemies">
{objects} </objectgroup>
{parts}</map>
"##
    );
    Ok((map, remarks.into_lines()))
}

/// The layers that hold a room's parts, with ids from these. Returns the next free ids too.
fn part_layers(
    draft: &Draft,
    [mut next_layer, mut next_object]: [usize; 2],
) -> (String, [usize; 2]) {
    let (mut forms, mut objects) = (String::new(), String::new());
    let mut object = |name: &str, area: Area, properties: &str| {
        let (TilePos { x, y }, (width, height)) = (area.first * TILE_PX, area.size());
        let size = format!(r#"width="{}" height="{}""#, width * TILE_PX, height * TILE_PX);
        objects += &format!(
            "  <object id=\"{next_object}\" name=\"{name}\" type=\"{name}\" x=\"{x}\" y=\"{y}\" {size}><properties>{properties}</properties></object>\n"
        );
        next_object += 1;
        next_object - 1
    };
    for part in &draft.parts {
        let once = match part.kind {
            PartKind::Swap { once } => {
                format!(r#"<property name="once" type="bool" value="{once}"/>"#)
            }
            _ => String::new(),
        };
        let id = object(kind_name(part.kind), part.area, &once);
        let owner = format!(r#"<property name="{OWNER}" type="object" value="{id}"/>"#);
        part.levers.iter().for_each(|&at| _ = object(LEVER, Area::between(at, at), &owner));
        for (number, form) in (1..).zip(&part.drawn) {
            let mut glyphs = draft.glyphs.map(|_| AIR);
            glyphs.paste(form, part.area.first);
            let name = format!("{} {}, form {number}", kind_name(part.kind), part.area.first);
            forms += &tile_layer(next_layer, &name, &glyphs, Some(&owner));
            next_layer += 1;
        }
    }
    if draft.parts.is_empty() {
        return (forms, [next_layer, next_object]);
    }
    let layers = format!(
        "{forms} <objectgroup id=\"{next_layer}\" name=\"Parts\" color=\"#f0b73a\">\n{objects} </objectgroup>\n"
    );
    (layers, [next_layer + 1, next_object])
}

/// One with `properties` is a form of a part, and is hidden so that the room shows.
fn tile_layer(id: usize, name: &str, glyphs: &Grid<char>, properties: Option<&str>) -> String {
    let row =
        |row: &[char]| Vec::from_iter(row.iter().map(|&it| tile_id(it).to_string())).join(",");
    let (data, width, height) =
        (Vec::from_iter(glyphs.rows().map(row)).join(",\n"), glyphs.width(), glyphs.height());
    let rest = properties
        .map_or(">".to_owned(), |it| format!(" visible=\"0\">\n  <properties>{it}</properties>"));
    format!(
        " <layer id=\"{id}\" name=\"{name}\" width=\"{width}\" height=\"{height}\"{rest}\n  <data encoding=\"csv\">\n{data}\n</data>\n </layer>\n"
    )
}

/// Air has no tile, which is 0.
fn tile_id(glyph: char) -> usize {
    GLYPHS.iter().position(|&(known, _)| known == glyph).map_or(0, |index| index + 1)
}

fn object(id: usize, wish: &SpawnWish, glyph: char) -> Result<String, String> {
    let mut properties = String::new();
    if let Some(side) = wish.facing {
        properties += &property("facing", &format!("{side:?}"))?;
    }
    match wish.kind.as_deref().filter(|kind| !kind.is_empty()) {
        Some(kind) => properties += &property("kind", kind)?,
        None => properties += r#"<property name="always" type="bool" value="true"/>"#,
    }
    // A tile object is placed by its bottom left.
    let TilePos { x, y } = wish.at.below();
    let (tile, x, y) = (tile_id(glyph), x * TILE_PX, y * TILE_PX);
    Ok(format!(
        "  <object id=\"{id}\" gid=\"{tile}\" x=\"{x}\" y=\"{y}\" width=\"{TILE_PX}\" height=\"{TILE_PX}\"><properties>{properties}</properties></object>\n"
    ))
}

fn property(name: &str, value: &str) -> Result<String, String> {
    let is_barred =
        |&c: &char| c < ' ' && !"\t\n\r".contains(c) || ['\u{fffe}', '\u{ffff}'].contains(&c);
    if let Some(bad) = value.chars().find(is_barred) {
        return Err(format!("`{name}` holds {bad:?}, which XML cannot: take it out"));
    }
    // An XML reader would turn these into spaces.
    let value = escape(value).replace('\t', "&#9;").replace('\n', "&#10;").replace('\r', "&#13;");
    Ok(format!("<property name=\"{name}\" value=\"{value}\"/>"))
}
