//! One level as a room: its size, its tiles and its fields.

use serde_json::Value;
use twisted_tower::{
    base::{Grid, TilePos},
    content::{Draft, GLYPHS, Kit, Role},
};

use super::{
    entities,
    json::{Definitions, Field, Layer, Level, field},
};
use crate::core::{
    edit::{AIR, openings_in_border},
    remarks::Remarks,
    source::Source,
};

/// What people call things in other games.
const OTHER_NAMES: [(char, &[&str]); 8] = [
    ('#', &["wall", "rock", "stone", "ground", "dirt"]),
    (AIR, &["air", "empty"]),
    ('-', &["one way", "one way platform"]),
    ('^', &["spike"]),
    ('@', &["player", "start", "player start", "exit"]),
    ('e', &["enemy", "mob"]),
    ('i', &["torch"]),
    ('T', &["spring"]),
];
const FIELDS: [&str; 9] =
    ["name", "author", "notes", "role", "weight", "mirror", "themes", "first_depth", "last_depth"];

/// A field that the level leaves unset stays as it was `before`.
pub fn read(
    level: &Level,
    definitions: &Definitions,
    before: Option<Draft>,
    remarks: &mut Remarks,
) -> Result<Draft, String> {
    let (shown, hidden): (Vec<&Layer>, Vec<_>) =
        level.layer_instances.iter().flatten().partition(|layer| layer.visible != Some(false));
    let mut grids = shown.iter().filter(|layer| layer.kind == "IntGrid").peekable();
    let first = **grids.peek().ok_or("it shows no IntGrid layer: draw its tiles on one")?;
    let of_kit = |layer: &&Layer| {
        let kit = Kit::of_size((layer.columns, layer.rows))?;
        (layer.tile_px >= 1.0).then_some((kit, layer.tile_px))
    };
    let (kit, tile_px) = grids.find_map(of_kit).ok_or_else(|| {
        let kits = Kit::names();
        format!("it is {}x{} tiles: resize it to one of {kits}", first.columns, first.rows)
    })?;
    let (width, height) = kit.size();
    let fields =
        before.unwrap_or(Draft { name: level.identifier.replace('_', " "), ..Draft::of_rock(kit) });
    let glyphs = Grid::filled(width, height, AIR);
    let mut draft = Draft { kit, glyphs, spawns: Vec::new(), parts: Vec::new(), ..fields };
    let mut leave_out = |layer: &Layer, why: &str, remedy: &str| {
        remarks.add(format!("the layer {:.40} {why}, and is left out", layer.identifier), remedy)
    };
    hidden
        .iter()
        .for_each(|layer| leave_out(layer, "is hidden", "show it, if it belongs to the room"));
    let mut used = Vec::new();
    for &layer in shown.iter().rev() {
        match layer.kind.as_str() {
            "IntGrid" if (layer.columns, layer.rows) != kit.size() => {
                leave_out(layer, "has another grid size", "give all IntGrid layers the same")
            }
            "IntGrid" if layer.int_grid_csv.len() != (width * height) as usize => {
                return Err(format!(
                    "the layer {:.40} has not one value for each tile: save the world with LDtk 1.0 or later",
                    layer.identifier
                ));
            }
            "IntGrid" | "Entities" => used.push(layer),
            _ => leave_out(layer, "holds only pictures", "the game dresses a room itself"),
        }
    }
    // Entities go over all tiles, whatever the order of the layers.
    used.iter().for_each(|layer| paint(&mut draft, layer, definitions, remarks));
    used.iter().try_for_each(|layer| entities::place(&mut draft, layer, tile_px, remarks))?;
    draft.openings = openings_in_border(&draft);
    set_fields(&mut draft, &level.field_instances, remarks)?;
    // The reader holds the rules that a part must keep to be drawn at all.
    Draft::read(&Source::fresh(&draft).bytes).map_err(|why| why.problems()[0].to_string())
}

/// Whatever its capitals, with `_` for a space, and singular or plural.
pub fn glyph_named(identifier: &str) -> Option<char> {
    let name = identifier.to_lowercase().replace('_', " ");
    let others = OTHER_NAMES
        .into_iter()
        .flat_map(|(glyph, names)| names.iter().map(move |&name| (glyph, name)));
    let is_meant =
        |known: &str| [Some(&*name), name.strip_suffix('s')].contains(&Some(&known.to_lowercase()));
    GLYPHS.into_iter().chain(others).find(|(_, known)| is_meant(known)).map(|(glyph, _)| glyph)
}

fn paint(draft: &mut Draft, layer: &Layer, definitions: &Definitions, remarks: &mut Remarks) {
    let values = definitions
        .layers
        .iter()
        .find(|it| it.uid == layer.layer_def_uid)
        .map_or(&[][..], |it| &it.int_grid_values);
    let tiles = |px: f64| (px / layer.tile_px).round().clamp(-99.0, 99.0) as i32;
    let offset = TilePos::new(tiles(layer.right_px), tiles(layer.down_px));
    for (at, &value) in
        draft.glyphs.positions().zip(&layer.int_grid_csv).filter(|(_, value)| **value != 0)
    {
        let known = (1..).zip(values).find(|(number, it)| it.value.unwrap_or(*number) == value);
        let name = known.and_then(|(_, it)| it.identifier.as_deref());
        let glyph = name.and_then(glyph_named).unwrap_or_else(|| {
            let name = name.map_or("has no name".to_owned(), |name| format!("is named {name:.40}"));
            let cause =
                format!("value {value} of {:.40} {name}, and was taken as Solid", layer.identifier);
            remarks.add(cause, "name it for a tile, such as Solid, Platform, Ladder or Spikes");
            '#'
        });
        if draft.glyphs.contains(at + offset) {
            draft.glyphs[at + offset] = glyph;
        } else {
            remarks.add_at(
                at + offset,
                "a tile outside the room is left out",
                "mend its layer's offset",
            );
        }
    }
}

fn set_fields(draft: &mut Draft, fields: &[Field], remarks: &mut Remarks) -> Result<(), String> {
    let is_unknown = |it: &&Field| {
        !it.value.is_null() && !FIELDS.iter().any(|name| name.eq_ignore_ascii_case(&it.identifier))
    };
    for unknown in fields.iter().filter(is_unknown) {
        let remedy = format!("a level's fields are {}", FIELDS.join(", "));
        remarks.add(format!("the field {:.40} is left out", unknown.identifier), &remedy);
    }
    set(&mut draft.name, fields, "name", "text")?;
    set(&mut draft.author, fields, "author", "text")?;
    set(&mut draft.notes, fields, "notes", "text")?;
    set::<Role>(&mut draft.role, fields, "role", "Room, Arena or Camp")?;
    set(&mut draft.weight, fields, "weight", "a whole number")?;
    set(&mut draft.mirror, fields, "mirror", "a boolean")?;
    set(&mut draft.themes, fields, "themes", "an array of names")?;
    set(&mut draft.depths.0, fields, "first_depth", "a whole number")?;
    set(&mut draft.depths.1, fields, "last_depth", "a whole number")
}

/// Leaves it as it is, if there is no such field.
pub fn set<T: serde::de::DeserializeOwned>(
    own: &mut T,
    fields: &[Field],
    name: &str,
    wanted: &str,
) -> Result<(), String> {
    let read = |value: &Value| {
        T::deserialize(value).map_err(|_| format!("the field {name} must be {wanted}"))
    };
    field(fields, name)
        .map(read)
        .transpose()
        .map(|value| value.into_iter().for_each(|it| *own = it))
}
