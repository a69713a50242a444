//! A map's pieces, stacked into a room.

use twisted_tower::{
    base::{Grid, TilePos},
    content::{Draft, Kit, Marker, SpawnWish},
};

use super::{element::Element, layers::Piece, remarks::Remarks};
use crate::core::edit::AIR;

/// Objects may each fill the room, so their number is bounded apart from the tiles'.
const MOST_OBJECTS: usize = 2000;

/// With the wishes of the enemies that say who they are, and the tile of the map that is its top left.
pub fn assemble(
    map: &Element,
    pieces: &[Piece],
    remarks: &mut Remarks,
) -> Result<(Draft, Vec<SpawnWish>, TilePos), String> {
    if pieces.iter().filter(|piece| piece.object.is_some()).count() > MOST_OBJECTS {
        return Err(format!("the map has over {MOST_OBJECTS} objects: delete or hide some"));
    }
    let (kit, origin) = frame(map, pieces, remarks)?;
    let (width, height) = kit.size();
    let mut topmost: Grid<Option<&Piece>> = Grid::filled(width, height, None);
    for piece in pieces {
        let (first, last) = (piece.first - origin, piece.last - origin);
        for (cause, remedy) in &piece.meaning.remarks {
            remarks.add_at(first, cause, remedy);
        }
        let Some(glyph) = piece.meaning.glyph else { continue };
        if !topmost.contains(first) || !topmost.contains(last) {
            let remedy = "move it in, or mend its layer's offset";
            let at = if topmost.contains(first) { last } else { first };
            remarks.add_at(at, &format!("`{glyph}` outside the room is left out"), remedy);
        }
        for y in first.y.max(0)..=last.y.min(height - 1) {
            for at in (first.x.max(0)..=last.x.min(width - 1)).map(|x| TilePos::new(x, y)) {
                if let Some(below) = topmost[at].replace(piece).filter(|it| is_lost(it, piece)) {
                    let cause =
                        format!("`{glyph}` covers `{}`", below.meaning.glyph.unwrap_or(AIR));
                    remarks.add_at(at, &cause, "a place holds only the topmost, so move one");
                }
            }
        }
    }
    let mut draft = Draft::of_rock(kit);
    let glyph = |at| topmost[at].and_then(|piece| piece.meaning.glyph).unwrap_or(AIR);
    draft.glyphs = Grid::from_fn(width, height, glyph);
    // By id, which gives back the order in which a section listed them.
    let mut placed = Vec::from_iter(topmost.iter().filter_map(|(at, piece)| Some((at, (*piece)?))));
    placed.sort_by_key(|(_, piece)| piece.object);
    let wish = |(at, piece): (TilePos, &Piece)| {
        let (kind, facing) = piece.meaning.wish.clone()?;
        Some(SpawnWish { at, kind: kind.map(|kind| kind.to_string()), facing })
    };
    Ok((draft, placed.into_iter().filter_map(wish).collect(), origin))
}

/// Terrain over terrain hides it in Tiled too. A marker is small, so both would show.
fn is_lost(below: &Piece, above: &Piece) -> bool {
    let [lower, upper] = [below, above].map(|piece| piece.meaning.glyph.unwrap_or(AIR));
    let is_marker = |glyph| Marker::from_glyph(glyph).is_some();
    if lower == upper {
        is_marker(lower) && below.object.is_some()
    } else {
        // A marker under water stays wet.
        is_marker(lower) || is_marker(upper) && ![AIR, ' ', '~'].contains(&lower)
    }
}

/// The room's kit, and the tile of the map that is its top left.
fn frame(map: &Element, pieces: &[Piece], remarks: &mut Remarks) -> Result<(Kit, TilePos), String> {
    let kits = Kit::names();
    let side = |name| map.whole(name).map(Option::unwrap_or_default);
    let (width, height) = (side("width")?, side("height")?);
    let tiles = pieces.iter().filter(|piece| piece.object.is_none()).map(|piece| piece.first);
    let corner = |most: fn(i32, i32) -> i32| {
        let further = |a: TilePos, b: TilePos| TilePos::new(most(a.x, b.x), most(a.y, b.y));
        tiles.clone().reduce(further).unwrap_or_default()
    };
    let (first, last) = (corner(i32::min), corner(i32::max));
    let is_inside = first.x >= 0 && first.y >= 0 && last.x < width && last.y < height;
    let is_infinite = map.attribute("infinite") == Some("1");
    let drawn = (last.x - first.x + 1, last.y - first.y + 1);
    match (Kit::of_size((width, height)), Kit::of_size(drawn)) {
        (Some(kit), _) if is_inside || !is_infinite => Ok((kit, TilePos::default())),
        (_, Some(kit)) if is_infinite => {
            let cause = format!("the map is infinite, so the room was taken to begin at {first}");
            remarks.add(cause, "untick Infinite in Map Properties, to see its edges");
            Ok((kit, first))
        }
        _ if is_infinite => Err(format!(
            "the map is infinite, and its tiles span {}x{} from {first}: \
             move or erase some, until they span one of {kits}",
            drawn.0, drawn.1
        )),
        _ => Err(format!("the map is {width}x{height} tiles: resize it to one of {kits}")),
    }
}
