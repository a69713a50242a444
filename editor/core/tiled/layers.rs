//! What a map's layers put where, from the lowest up.

use std::{collections::BTreeMap, path::Path, rc::Rc};

use twisted_tower::base::TilePos;

use super::{
    data::tile_ids,
    element::{Element, SAVE_AGAIN},
    files::Files,
    meaning::Meaning,
    parts::{Drawn, OWNER, owner},
    remarks::Remarks,
    tilesets::{FLAGS, Tilesets},
};

/// Hundreds of layers of one room.
const MOST_TILES: usize = 1 << 18;
/// In tiles. Anything further off counts as this far, so that sums cannot overflow.
const FAR: f64 = 1e8;

/// A rectangle of one glyph.
pub struct Piece {
    pub first: TilePos,
    pub last: TilePos,
    pub meaning: Rc<Meaning>,
    /// For an object, its id.
    pub object: Option<u32>,
}

pub struct Reader<'a> {
    pub folder: &'a Path,
    pub files: &'a mut Files,
    pub remarks: &'a mut Remarks,
    pub tilesets: Tilesets,
    /// The size of a tile of the map, in pixels.
    pub cell: [f64; 2],
    pub pieces: Vec<Piece>,
    pub parts: Drawn,
    meanings: BTreeMap<u32, Rc<Meaning>>,
    is_infinite: bool,
    tiles_read: usize,
    has_tile_layer: bool,
}

pub fn pieces(
    map: &Element,
    folder: &Path,
    files: &mut Files,
    remarks: &mut Remarks,
) -> Result<(Vec<Piece>, Drawn), String> {
    let side = |name| match map.number(name)? {
        Some(pixels @ 1.0..) => Ok(pixels),
        _ => Err(format!("the map has no `{name}` of a pixel or more: {SAVE_AGAIN}")),
    };
    let mut reader = Reader {
        cell: [side("tilewidth")?, side("tileheight")?],
        tilesets: Tilesets::of(map, folder, files)?,
        folder,
        files,
        remarks,
        pieces: Vec::new(),
        parts: Drawn::default(),
        meanings: BTreeMap::new(),
        is_infinite: map.attribute("infinite") == Some("1"),
        tiles_read: 0,
        has_tile_layer: false,
    };
    reader.group(map, [0.0; 2])?;
    if !reader.has_tile_layer {
        return Err("the map has no visible tile layer: show one, or add one".to_owned());
    }
    Ok((reader.pieces, reader.parts))
}

/// The tile with its top left nearest to this point, which is in tiles.
pub fn nearest(point: [f64; 2]) -> TilePos {
    let [x, y] = point.map(|along| (along + 0.5).floor().clamp(-FAR, FAR) as i32);
    TilePos::new(x, y)
}

impl Reader<'_> {
    /// `offset` is that of all the groups around these layers, in pixels.
    fn group(&mut self, group: &Element, offset: [f64; 2]) -> Result<(), String> {
        for layer in &group.children {
            let name = format!("\"{:.40}\"", layer.attribute("name").unwrap_or_default());
            match layer.tag.as_str() {
                "properties" | "tileset" | "editorsettings" => {}
                "imagelayer" => {
                    let cause = format!("the image layer {name} is left out");
                    self.remarks.add(cause, "a room holds only tiles, so trace it with them");
                }
                "layer" | "objectgroup" | "group" if layer.is_hidden() && !is_form(layer) => {
                    let cause = format!("the layer {name} is hidden, and left out");
                    self.remarks.add(cause, "show it, if it is part of the room");
                }
                "layer" | "objectgroup" | "group" => self
                    .layer(layer, &name, offset)
                    .map_err(|why| format!("in the layer {name}: {why}"))?,
                other => {
                    let cause = format!("<{other:.40}> is unknown, and left out");
                    self.remarks.add(cause, "use tile layers, object layers and groups");
                }
            }
        }
        Ok(())
    }

    fn layer(&mut self, layer: &Element, name: &str, [x, y]: [f64; 2]) -> Result<(), String> {
        let own = |name| layer.number(name).map(Option::unwrap_or_default);
        let offset = [x + own("offsetx")?, y + own("offsety")?];
        for property in layer.properties().keys().filter(|&name| name != OWNER || !is_form(layer)) {
            let cause = format!("the property `{property:.40}` of the layer {name} is left out");
            self.remarks.add(cause, "a section's fields go in Map Properties");
        }
        let parallax = [layer.number("parallaxx")?, layer.number("parallaxy")?];
        if parallax.iter().flatten().any(|&factor| factor != 1.0) {
            let cause = format!("the layer {name} has parallax, and was read without it");
            self.remarks.add(cause, "hide it, if it is only scenery");
        }
        if layer.number("opacity")? == Some(0.0) {
            let cause = format!("the layer {name} has an opacity of 0, and was read all the same");
            self.remarks.add(cause, "hide it, to leave it out");
        }
        match layer.tag.as_str() {
            "group" => self.group(layer, offset),
            "objectgroup" => self.objects(layer, offset),
            _ if is_form(layer) => {
                let first = self.pieces.len();
                self.tiles(layer, name, offset)?;
                self.parts
                    .forms
                    .push((owner(&[&layer.properties()]), self.pieces.split_off(first)));
                Ok(())
            }
            _ => self.tiles(layer, name, offset),
        }
    }

    fn tiles(&mut self, layer: &Element, name: &str, offset: [f64; 2]) -> Result<(), String> {
        self.has_tile_layer |= !is_form(layer);
        let shift = [0, 1].map(|axis| offset[axis] / self.cell[axis]);
        if shift.iter().any(|tiles| tiles.fract() != 0.0) {
            let cause = format!("the layer {name} lies between tiles, and went to the nearest");
            self.remarks.add(cause, "make its offset, and its groups', a whole number of tiles");
        }
        let place = |it: &Element| -> Result<TilePos, String> {
            Ok(nearest([it.number("x")?, it.number("y")?].map(Option::unwrap_or_default)))
        };
        let corner = nearest(shift) + place(layer)?;
        let Some(data) = layer.child("data") else { return Ok(()) };
        if self.is_infinite && data.children.is_empty() && data.text.trim().is_empty() {
            return Ok(());
        } else if data.child("chunk").is_none() {
            return self.block(data, data, layer, corner);
        }
        data.all("chunk")
            .try_for_each(|chunk| self.block(data, chunk, chunk, corner + place(chunk)?))
    }

    fn block(
        &mut self,
        data: &Element,
        holder: &Element,
        sized: &Element,
        corner: TilePos,
    ) -> Result<(), String> {
        let side = |name| sized.whole::<usize>(name).map(Option::unwrap_or_default);
        let (width, height) = (side("width")?, side("height")?);
        self.tiles_read = self.tiles_read.saturating_add(width.saturating_mul(height));
        if self.tiles_read > MOST_TILES {
            return Err(format!("{width}x{height} is too many tiles: crop the map to one room"));
        }
        let ids = tile_ids(data, holder, width * height)?;
        for (index, id) in ids.into_iter().enumerate().filter(|(_, id)| id & !FLAGS != 0) {
            let at = corner.offset((index % width) as i32, (index / width) as i32);
            let meaning = self.meanings.entry(id);
            let meaning =
                meaning.or_insert_with(|| Rc::new(meaning_of(id, &self.tilesets, self.cell)));
            self.pieces.push(Piece { first: at, last: at, meaning: meaning.clone(), object: None });
        }
        Ok(())
    }
}

fn is_form(layer: &Element) -> bool {
    layer.tag == "layer" && layer.properties().contains_key(OWNER)
}

fn meaning_of(id: u32, tilesets: &Tilesets, cell: [f64; 2]) -> Meaning {
    let Some((tileset, properties)) = tilesets.find(id) else {
        let mut meaning = Meaning::default();
        meaning.remark("tiles of no tileset are left out".to_owned(), "draw them again");
        return meaning;
    };
    let mut meaning = Meaning::of(&[properties], &[]).drawn_as(id, tileset, cell);
    if meaning.glyph.is_none() {
        meaning.glyph = Some('#');
        let remedy = "draw with Twisted Tower's tileset, or give each a `glyph` such as - or H";
        meaning.remark("tiles that name no glyph became solid".to_owned(), remedy);
    }
    if (0..2).any(|axis| tileset.tile_size[axis].is_some_and(|side| side >= cell[axis] * 1.5)) {
        let remedy = "give the map and its tilesets one tile size";
        meaning.remark("tiles larger than the grid fill one place each".to_owned(), remedy);
    }
    meaning
}
