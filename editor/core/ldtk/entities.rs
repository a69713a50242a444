//! Entities as markers, tiles and parts.

use serde::Deserialize;
use twisted_tower::{
    base::{Area, Grid, Side, TilePos},
    content::{Draft, Marker, Part, PartKind, SpawnWish},
};

use super::{
    json::{Entity, Layer},
    level::{glyph_named, set},
};
use crate::core::{edit::AIR, parts::KINDS, remarks::Remarks, tiled::marker_for};

/// Each may fill the room.
const MOST_ENTITIES: usize = 2000;

/// In its layer's grid.
#[derive(Deserialize)]
struct Point {
    cx: i16,
    cy: i16,
}

pub fn place(
    draft: &mut Draft,
    layer: &Layer,
    tile_px: f64,
    remarks: &mut Remarks,
) -> Result<(), String> {
    if layer.entity_instances.len() > MOST_ENTITIES {
        return Err(format!("it has over {MOST_ENTITIES} entities on one layer: delete some"));
    }
    let tile = |[x, y]: [f64; 2]| {
        let along = |px: f64| (px / tile_px).floor().clamp(-99.0, 99.0) as i32;
        TilePos::new(along(x + layer.right_px), along(y + layer.down_px))
    };
    let room = Area::all_of(&draft.glyphs);
    for entity in &layer.entity_instances {
        let (name, size) = (format!("{:.40}", entity.identifier), [entity.width, entity.height]);
        let within = |share: f64, nudge: f64| {
            [0, 1].map(|it| entity.px[it] + (share - entity.pivot[it]) * size[it] + nudge)
        };
        // The tiles whose middles it covers. One that is taller than a tile stands on its lowest.
        let (first, last) = (tile(within(0.0, tile_px / 2.0)), tile(within(1.0, -tile_px / 2.0)));
        let middle = tile(within(0.5, 0.0));
        let (area, feet) =
            (Area::between(first, last), TilePos::new(middle.x, middle.y.max(last.y)));
        let blame = |why| format!("the {name} at {}: {why}", area.first);
        if let Some((kind, ..)) = KINDS.iter().find(|(_, own, _)| own.eq_ignore_ascii_case(&name)) {
            let lever = |it: Point| {
                tile([it.cx, it.cy].map(|along| (f64::from(along) + 0.5) * layer.tile_px))
            };
            draft.parts.push(part(entity, (*kind, area), lever).map_err(blame)?);
            continue;
        }
        let (glyph, wish) = marker(entity, feet).map_err(blame)?;
        let Some(glyph) = glyph else {
            remarks.add_at(
                feet,
                &format!("the entity {name} is left out"),
                "name it for a tile, a marker, a part or an enemy's id",
            );
            continue;
        };
        let area =
            if Marker::from_glyph(glyph).is_some() { Area::between(feet, feet) } else { area };
        if !room.covers(area) {
            remarks.add_at(feet, &format!("the entity {name} is outside the room"), "move it in");
        }
        for at in area.overlap(room).into_iter().flat_map(Area::tiles) {
            let below = std::mem::replace(&mut draft.glyphs[at], glyph);
            // A marker under water stays wet.
            if ![AIR, '~'].contains(&below) {
                remarks.add_at(
                    at,
                    &format!("`{glyph}` covers `{below}`"),
                    "a place holds only one, so move it",
                );
            }
            draft.spawns.retain(|other| other.at != at);
        }
        draft.spawns.extend(wish.filter(|wish| "ef$*".contains(glyph) && room.contains(wish.at)));
    }
    Ok(())
}

/// With its entry of `spawns`, if it needs one.
fn marker(entity: &Entity, at: TilePos) -> Result<(Option<char>, Option<SpawnWish>), String> {
    let (fields, own_name) = (&entity.field_instances, entity.identifier.to_lowercase());
    let (mut kind, mut facing, mut is_always) = (String::new(), String::new(), false);
    let named = glyph_named(&own_name);
    if matches!(named, Some('e' | 'f')) {
        set(&mut kind, fields, "kind", "an enemy's id")?;
    } else if named.is_none() && marker_for(&own_name).is_some() {
        kind = own_name;
    }
    let kind = Some(kind.to_lowercase()).filter(|kind| !kind.is_empty());
    let glyph = kind.as_deref().and_then(marker_for).or(named);
    if glyph.is_some_and(|glyph| "ef$*".contains(glyph)) {
        set(&mut facing, fields, "facing", "Left or Right")?;
        set(&mut is_always, fields, "always", "a boolean")?;
    }
    let side =
        Side::BOTH.into_iter().find(|side| format!("{side:?}").eq_ignore_ascii_case(&facing));
    if side.is_none() && !facing.is_empty() {
        return Err("the field facing must be Left or Right".to_owned());
    }
    let is_named = kind.is_some() || side.is_some() || is_always;
    Ok((glyph, is_named.then_some(SpawnWish { at, kind, facing: side })))
}

fn part(
    entity: &Entity,
    (mut kind, area): (PartKind, Area),
    lever: impl Fn(Point) -> TilePos,
) -> Result<Part, String> {
    let (fields, (width, height)) = (&entity.field_instances, area.size());
    let (mut levers, mut forms) = (Vec::new(), Vec::new());
    match &mut kind {
        PartKind::Wheel { .. } if width != height => {
            return Err(format!("it is {width}x{height}, and must be square"));
        }
        PartKind::Swap { once } => {
            let mut rows = String::new();
            set(once, fields, "once", "a boolean")?;
            set(&mut rows, fields, "rows", "text")?;
            forms.push(rows);
        }
        PartKind::Chance => {
            set(&mut forms, fields, "forms", "an array of texts")?;
            forms.extend(forms.is_empty().then(String::new));
        }
        _ => {}
    }
    if kind.is_pulled() {
        set::<Vec<Option<Point>>>(&mut levers, fields, "levers", "an array of points")?;
    }
    if forms.len() >= twisted_tower::content::MAX_STATES {
        return Err("it has too many forms".to_owned());
    }
    let form = |text: &String| {
        let rows = Vec::from_iter(text.lines().map(|row| Vec::from_iter(row.chars())));
        let glyph = |at: TilePos| rows.get(at.y as usize)?.get(at.x as usize).copied();
        let fits =
            rows.len() <= height as usize && rows.iter().all(|row| row.len() <= width as usize);
        let form = fits.then(|| Grid::from_fn(width, height, |at| glyph(at).unwrap_or(AIR)));
        form.ok_or(format!("one of its forms is larger than its {width}x{height} tiles"))
    };
    let drawn = forms.iter().map(form).collect::<Result<_, _>>()?;
    Ok(Part { kind, area, drawn, levers: levers.into_iter().flatten().map(lever).collect() })
}
