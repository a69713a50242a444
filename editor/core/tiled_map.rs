//! Sections as maps for Tiled, and back.

use std::path::Path;

use image::{RgbaImage, imageops};
use quick_xml::escape::escape;
use tiled::{Layer, LayerTile, LayerType, PropertyValue, TileLayer};
use twisted_tower::{
    base::{Direction, TILE_PX, TilePos},
    content::{Draft, GLYPHS, Kit, Theme, Tile, door_tiles},
    view::glyph_picture,
};

use crate::core::{
    edit::AIR,
    source::{fields, quoted},
};

pub const TILESET_FILE: &str = "twisted-tower-tiles.png";
/// These properties hold plain text. The others hold RON, as in a section file.
const TEXT_FIELDS: [&str; 2] = ["name", "notes"];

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

pub fn write(draft: &Draft) -> Result<String, String> {
    let mut properties = String::new();
    for (field, ron) in fields(draft) {
        let value = if TEXT_FIELDS.contains(&field) {
            ron::from_str(&ron).unwrap_or_default()
        } else {
            ron
        };
        if let Some(bad) = value
            .chars()
            .find(|&c| c < ' ' && !"\t\n\r".contains(c) || ['\u{fffe}', '\u{ffff}'].contains(&c))
        {
            return Err(format!("`{field}` holds {bad:?}, which XML cannot: take it out"));
        }
        // An XML reader would turn these into spaces.
        let value =
            escape(&value).replace('\t', "&#9;").replace('\n', "&#10;").replace('\r', "&#13;");
        properties += &format!("  <property name=\"{field}\" value=\"{value}\"/>\n");
    }
    let tile = |(id, (glyph, name))| {
        format!(
            "  <tile id=\"{id}\" type=\"{name}\"><properties><property name=\"glyph\" value=\"{glyph}\"/></properties></tile>\n"
        )
    };
    let tiles: String = GLYPHS.into_iter().enumerate().map(tile).collect();
    let id = |glyph: &char| {
        GLYPHS.iter().position(|(known, _)| known == glyph).map_or(0, |index| index + 1).to_string()
    };
    let data =
        Vec::from_iter(draft.glyphs.rows().map(|row| Vec::from_iter(row.iter().map(id)).join(",")))
            .join(",\n");
    let ((width, height), count, strip_px) =
        (draft.kit.size(), GLYPHS.len(), GLYPHS.len() as i32 * TILE_PX);
    Ok(format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{TILE_PX}" tileheight="{TILE_PX}" infinite="0" backgroundcolor="#232240">
 <properties>
{properties} </properties>
 <tileset firstgid="1" name="Twisted Tower" tilewidth="{TILE_PX}" tileheight="{TILE_PX}" tilecount="{count}" columns="{count}">
  <image source="{TILESET_FILE}" width="{strip_px}" height="{TILE_PX}"/>
{tiles} </tileset>
 <layer id="1" name="Room" width="{width}" height="{height}">
  <data encoding="csv">
{data}
</data>
 </layer>
</map>
"##
    ))
}

/// The section, and what its author should know about how it was read.
pub fn read(path: &Path) -> Result<(Draft, Vec<String>), String> {
    let map = tiled::Loader::new().load_tmx_map(path).map_err(|why| why.to_string())?;
    let size = (map.width as i32, map.height as i32);
    let kit = Kit::ALL.into_iter().find(|kit| kit.size() == size).ok_or_else(|| {
        format!(
            "the map is {}x{} tiles: resize it to one of {}",
            map.width,
            map.height,
            Kit::ALL.map(|kit| kit.to_string()).join(", ")
        )
    })?;
    let (mut draft, mut foreign, mut remarks) = (Draft::of_rock(kit), 0, Vec::new());
    let layers = tile_layers(map.layers());
    if layers.is_empty() {
        return Err("the map has no visible tile layer".to_owned());
    }
    if layers.iter().any(|layer| has_tiles_outside(layer, &draft)) {
        return Err(format!(
            "the map has tiles outside its {}x{}: move them in, or erase them",
            size.0, size.1
        ));
    }
    for at in draft.glyphs.positions() {
        let topmost = layers.iter().rev().find_map(|layer| layer.get_tile(at.x, at.y));
        foreign += usize::from(topmost.is_some_and(|tile| glyph_of(tile).is_none()));
        draft.glyphs[at] = topmost.map_or(AIR, |tile| glyph_of(tile).unwrap_or('#'));
    }
    if foreign > 0 {
        remarks.push(format!(
            "{foreign} tiles are not from Twisted Tower's tileset, and became solid"
        ));
    }
    if !map.properties.contains_key("openings") {
        let is_cut =
            |&way: &Direction| door_tiles(kit, way).iter().all(|&at| draft.glyphs[at] != '#');
        draft.openings = Direction::ALL.into_iter().filter(is_cut).collect();
        remarks.push(format!(
            "the map names no openings, so they were taken from its border: {}",
            draft.openings
        ));
    }
    draft.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    // Each property is tried by itself, so that a message can name the one at fault.
    for (field, _) in fields(&draft) {
        let value = match map.properties.get(field) {
            None => continue,
            Some(PropertyValue::StringValue(text)) if TEXT_FIELDS.contains(&field) => quoted(text),
            Some(PropertyValue::StringValue(ron)) => ron.clone(),
            Some(PropertyValue::IntValue(number)) => number.to_string(),
            Some(PropertyValue::BoolValue(truth)) => truth.to_string(),
            Some(_) => return Err(format!("the property `{field}` must be a string")),
        };
        let all = fields(&draft)
            .map(|(name, old)| format!("{name}: {},", if name == field { &value } else { &old }))
            .concat();
        let read = Draft::read(format!("(version: 1, {all} rows: {:?})", draft.rows()).as_bytes());
        draft = read.map_err(|why| format!("in the property `{field}`: {}", why.problems()[0]))?;
    }
    Ok((draft, remarks))
}

/// The visible ones, lowest first, with groups opened.
fn tile_layers<'map>(layers: impl Iterator<Item = Layer<'map>>) -> Vec<TileLayer<'map>> {
    let inner = |layer: Layer<'map>| match layer.layer_type() {
        LayerType::Tiles(tiles) => vec![tiles],
        LayerType::Group(group) => tile_layers(group.layers()),
        LayerType::Objects(_) | LayerType::Image(_) => Vec::new(),
    };
    layers.filter(|layer| layer.visible).flat_map(inner).collect()
}

fn has_tiles_outside(layer: &TileLayer, draft: &Draft) -> bool {
    let TileLayer::Infinite(layer) = layer else { return false };
    let side = tiled::ChunkData::WIDTH as i32;
    layer.chunks().any(|((column, row), chunk)| {
        let mut filled = (0..side * side)
            .map(|index| (index % side, index / side))
            .filter(|&(x, y)| chunk.get_tile(x, y).is_some());
        filled.any(|(x, y)| !draft.glyphs.contains(TilePos::new(column * side + x, row * side + y)))
    })
}

fn glyph_of(tile: LayerTile) -> Option<char> {
    let PropertyValue::StringValue(text) = tile.get_tile()?.properties.get("glyph")?.clone() else {
        return None;
    };
    text.parse().ok().filter(|&glyph| Tile::from_glyph(glyph).is_some())
}
