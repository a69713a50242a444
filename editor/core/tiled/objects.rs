//! Objects, which lie anywhere, as pieces on the grid.

use std::rc::Rc;

use twisted_tower::{
    base::{Area, TilePos},
    content::Marker,
};

use super::{
    element::{Element, Properties},
    layers::{Piece, Reader, nearest},
    meaning::Meaning,
    tilesets::{FLIPPED_OVER, Tilesets},
};

const OTHER_SHAPES: [&str; 5] = ["ellipse", "capsule", "polygon", "polyline", "text"];

/// An object, and after it any template's, which has what the first leaves unsaid.
struct Object<'a>(Vec<&'a Element>);

impl Object<'_> {
    fn saying(&self, name: &str) -> &Element {
        self.0.iter().find(|each| each.attribute(name).is_some()).unwrap_or(&self.0[0])
    }

    fn text(&self, name: &str) -> &str {
        self.saying(name).attribute(name).unwrap_or_default()
    }

    fn number(&self, name: &str) -> Result<f64, String> {
        self.saying(name).number(name).map(Option::unwrap_or_default)
    }

    fn title(&self) -> String {
        match (self.text("id"), self.text("name")) {
            (id, "") => format!("object {id:.10}"),
            (id, name) => format!("object {id:.10} (\"{name:.40}\")"),
        }
    }
}

impl Reader<'_> {
    pub fn objects(&mut self, layer: &Element, offset: [f64; 2]) -> Result<(), String> {
        let height = |object| Ok((Element::number(object, "y")?.unwrap_or_default(), object));
        let mut objects = layer.all("object").map(height).collect::<Result<Vec<_>, String>>()?;
        if layer.attribute("draworder") != Some("index") {
            objects.sort_by(|one, other| one.0.total_cmp(&other.0));
        }
        objects.into_iter().try_for_each(|(_, object)| self.object(object, offset))
    }

    fn object(&mut self, own: &Element, offset: [f64; 2]) -> Result<(), String> {
        let path = own.attribute("template").map(|name| self.folder.join(name));
        let template = path.as_ref().map(|path| self.files.open(path, "template")).transpose()?;
        let inherited = template.as_ref().and_then(|template| template.child("object"));
        let object = Object([own].into_iter().chain(inherited).collect());
        if object.saying("visible").is_hidden() {
            let cause = format!("{} is hidden, and left out", object.title());
            self.remarks.add(cause, "show it, if it is part of the room");
            return Ok(());
        }
        // A template numbers its tile by tilesets of its own.
        let borrowed = match (template.as_ref(), path.as_ref().and_then(|path| path.parent())) {
            (Some(template), Some(folder)) if own.attribute("gid").is_none() => {
                Some(Tilesets::of(template, folder, self.files)?)
            }
            _ => None,
        };
        let id: u32 = object.saying("gid").whole("gid")?.unwrap_or(0);
        let tile = borrowed.as_ref().unwrap_or(&self.tilesets).find(id).filter(|_| id != 0);

        let properties = Vec::from_iter(object.0.iter().map(|each| each.properties()));
        let properties: Vec<&Properties> = properties.iter().chain(tile.map(|it| it.1)).collect();
        let labels = ["class", "type", "name"].map(|it| object.text(it));
        let mut meaning = Meaning::of(&properties, &labels);
        let (mut size, mut anchor) =
            ([object.number("width")?, object.number("height")?], [0.0; 2]);
        let degrees = object.number("rotation")? % 360.0;
        if let Some((tileset, _)) = tile {
            let usual = |axis: usize| tileset.tile_size[axis].unwrap_or(self.cell[axis]);
            size = [0, 1].map(|axis| if size[axis] == 0.0 { usual(axis) } else { size[axis] });
            anchor = tileset.anchor;
            let turned = if degrees == 0.0 { 0 } else { FLIPPED_OVER };
            meaning = meaning.drawn_as(id | turned, tileset, self.cell);
        }
        let origin = [object.number("x")? + offset[0], object.number("y")? + offset[1]];
        let [low, high] = bounds(origin, size, anchor, degrees)
            .map(|corner| [0, 1].map(|axis| corner[axis] / self.cell[axis]));
        let (id, (area, middle)) = (object.text("id").parse().unwrap_or(0), covered(low, high));
        if meaning.glyph.is_some() || !self.parts.take(id, &labels, &properties, area) {
            self.pieces.push(piece(&object, id, meaning, (area, middle), degrees));
        }
        Ok(())
    }
}

/// The top left and bottom right of a rectangle that is turned clockwise about its anchor.
fn bounds(origin: [f64; 2], size: [f64; 2], anchor: [f64; 2], degrees: f64) -> [[f64; 2]; 2] {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let corners = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].map(|corner| {
        let [x, y] = [0, 1].map(|axis| (corner[axis] - anchor[axis]) * size[axis]);
        [origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos]
    });
    [f64::min, f64::max].map(|most| {
        [0, 1].map(|axis| corners.iter().fold(corners[0][axis], |far, it| most(far, it[axis])))
    })
}

/// The tiles between two corners, which are one at least, and the tile under their middle.
fn covered(low: [f64; 2], high: [f64; 2]) -> (Area, TilePos) {
    let middle = nearest([0, 1].map(|axis| (low[axis] + high[axis]) / 2.0 - 0.5));
    let (mut first, mut last) = (nearest(low), nearest(high).offset(-1, -1));
    if last.x <= first.x {
        (first.x, last.x) = (middle.x, middle.x);
    }
    if last.y <= first.y {
        (first.y, last.y) = (middle.y, middle.y);
    }
    (Area { first, last }, middle)
}

/// Terrain fills the tiles that the object covers. A marker goes under its middle.
fn piece(
    object: &Object,
    id: u32,
    mut meaning: Meaning,
    (area, middle): (Area, TilePos),
    degrees: f64,
) -> Piece {
    let Area { mut first, mut last } = area;
    let has = |shape: &&str| object.0.iter().any(|each| each.child(shape).is_some());
    let (title, shape) = (object.title(), OTHER_SHAPES.into_iter().find(has));
    let is_marker = meaning.glyph.and_then(Marker::from_glyph).is_some();
    if meaning.glyph.is_none() {
        let remedy = "use Insert Tile with Twisted Tower's tileset, or give it a `glyph` property";
        meaning.remark(format!("{title} names no glyph, and is left out"), remedy);
    } else if is_marker && first != last {
        meaning
            .remark(format!("{title} is large, and became one marker"), "make it a tile in size");
    } else if !is_marker && (shape.is_some() || degrees % 90.0 != 0.0 && first != last) {
        meaning.glyph = None;
        let cause =
            format!("{title} is left out for its shape ({})", shape.unwrap_or("tilted rectangle"));
        meaning.remark(cause, "draw it with tiles, or upright rectangles");
    }
    if is_marker || meaning.glyph.is_none() {
        (first, last) = (middle, middle);
    }
    Piece { first, last, meaning: Rc::new(meaning), object: Some(id) }
}
