//! From a tile's number to what its tileset says of it.

use std::{collections::BTreeMap, path::Path};

use super::{
    element::{Element, Properties},
    files::Files,
};

/// The top bits of a tile's number.
pub const FLIPPED_SIDEWAYS: u32 = 1 << 31;
pub const FLIPPED_OVER: u32 = 1 << 30 | 1 << 29;
pub const FLAGS: u32 = 0xf << 28;

pub struct Tileset {
    /// In pixels.
    pub tile_size: [Option<f64>; 2],
    /// How far from its place a tile is drawn.
    pub drawing_offset: [f64; 2],
    /// Where a tile object's position lies in it, as shares of its width and height.
    pub anchor: [f64; 2],
    tiles: BTreeMap<u32, Properties>,
}

/// By the number of each one's first tile.
pub struct Tilesets(BTreeMap<u32, Tileset>);

impl Tilesets {
    /// Those of a map or a template, which is in `folder`.
    pub fn of(owner: &Element, folder: &Path, files: &mut Files) -> Result<Tilesets, String> {
        let read = |named: &Element| {
            let tileset = match named.attribute("source") {
                Some(source) => Tileset::read(&*files.open(&folder.join(source), "tileset")?),
                None => Tileset::read(named),
            };
            Ok((named.whole("firstgid")?.unwrap_or(1), tileset?))
        };
        owner.all("tileset").map(read).collect::<Result<_, _>>().map(Tilesets)
    }

    pub fn find(&self, id: u32) -> Option<(&Tileset, &Properties)> {
        const NONE: &Properties = &Properties::new();
        let (first, tileset) = self.0.range(..=id & !FLAGS).next_back()?;
        Some((tileset, tileset.tiles.get(&((id & !FLAGS) - first)).unwrap_or(NONE)))
    }
}

impl Tileset {
    fn read(tileset: &Element) -> Result<Tileset, String> {
        let tile = |tile: &Element| Ok((tile.whole("id")?.unwrap_or(0), tile.properties()));
        let offset = |axis| tileset.child("tileoffset").map_or(Ok(None), |it| it.number(axis));
        Ok(Tileset {
            tile_size: [tileset.number("tilewidth")?, tileset.number("tileheight")?],
            drawing_offset: [offset("x")?, offset("y")?].map(Option::unwrap_or_default),
            anchor: match tileset.attribute("objectalignment").unwrap_or_default() {
                "topleft" => [0.0, 0.0],
                "top" => [0.5, 0.0],
                "topright" => [1.0, 0.0],
                "left" => [0.0, 0.5],
                "center" => [0.5, 0.5],
                "right" => [1.0, 0.5],
                "bottom" => [0.5, 1.0],
                "bottomright" => [1.0, 1.0],
                _ => [0.0, 1.0],
            },
            tiles: tileset.all("tile").map(tile).collect::<Result<_, String>>()?,
        })
    }
}
