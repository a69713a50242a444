//! Parts in a map. A part is a rectangle object, and a lever an object that refers to one. Each later
//! form is a tile layer that refers to one, and may be hidden.

use twisted_tower::{
    base::{Area, Grid, TilePos},
    content::{Draft, Part, PartKind},
};

use super::{element::Properties, layers::Piece, remarks::Remarks};
use crate::core::{
    edit::AIR,
    parts::{KINDS, first_form_unmarked},
};

/// The property by which a lever or a layer refers to its part's object.
pub const OWNER: &str = "part";
pub const LEVER: &str = "Lever";
/// Far more than any sound room has.
const MOST: usize = 500;

/// By the map's own tiles, each with the id of its object or its owner's.
#[derive(Default)]
pub struct Drawn {
    parts: Vec<(u32, PartKind, Area)>,
    /// With its own id first.
    levers: Vec<(u32, Option<u32>, TilePos)>,
    pub forms: Vec<(Option<u32>, Vec<Piece>)>,
}

pub fn owner(properties: &[&Properties]) -> Option<u32> {
    properties.iter().find_map(|each| each.get(OWNER))?.as_ref()?.parse().ok().filter(|&id| id != 0)
}

impl Drawn {
    /// Takes an object, and returns `true`, if one of its `labels` names a part or a lever.
    pub fn take(
        &mut self,
        id: u32,
        labels: &[&str],
        properties: &[&Properties],
        area: Area,
    ) -> bool {
        let is_named = |name: &str| labels.iter().any(|label| label.eq_ignore_ascii_case(name));
        let once = properties
            .iter()
            .find_map(|each| each.get("once"))
            .is_some_and(|it| it.as_deref() == Some("true"));
        match KINDS.into_iter().find(|(_, name, _)| is_named(name)) {
            _ if is_named(LEVER) => self.levers.push((id, owner(properties), area.middle())),
            Some((PartKind::Swap { .. }, ..)) => {
                self.parts.push((id, PartKind::Swap { once }, area))
            }
            Some((kind, ..)) => self.parts.push((id, kind, area)),
            None => return false,
        }
        true
    }

    /// `origin` is the tile of the map that is the room's top left.
    pub fn into_parts(
        mut self,
        draft: &Draft,
        origin: TilePos,
        remarks: &mut Remarks,
    ) -> Result<Vec<Part>, String> {
        if self.parts.len() + self.levers.len() + self.forms.len() > MOST {
            return Err(format!("the map has over {MOST} parts, levers and forms: delete some"));
        }
        self.parts.sort_by_key(|&(id, ..)| id);
        self.levers.sort_by_key(|&(id, ..)| id);
        let (room, mut parts) = (Area::all_of(&draft.glyphs), Vec::new());
        for (id, kind, area) in
            self.parts.into_iter().map(|(id, kind, area)| (id, kind, area.moved(-origin)))
        {
            // To go on without it would lose its forms and levers too.
            let (part, (width, height)) =
                (Part { kind, area, drawn: Vec::new(), levers: Vec::new() }, area.size());
            if !room.covers(area) {
                return Err(format!("the {} hangs off the room: move it in", part.name()));
            } else if kind.is_wheel() && width != height {
                return Err(format!(
                    "the {} is {width}x{height}, and not square: make it as wide as it is high",
                    part.name()
                ));
            }
            parts.push((id, part));
        }
        for (_, owner, at) in self.levers {
            add_lever(&mut parts, owner, at - origin, room, remarks);
        }
        for (owner, pieces) in self.forms {
            add_form(&mut parts, owner, &pieces, origin, remarks);
        }
        for (_, part) in &mut parts {
            if matches!(part.kind, PartKind::Swap { .. } | PartKind::Chance)
                && part.drawn.is_empty()
            {
                let remedy =
                    format!("draw one on a tile layer, and give that an object property `{OWNER}`");
                remarks.add_at(
                    part.area.first,
                    "a part has no second form, and was given a copy of its first",
                    &remedy,
                );
                part.drawn.push(first_form_unmarked(draft, part.area));
            }
        }
        Ok(parts.into_iter().map(|(_, part)| part).collect())
    }
}

fn add_lever(
    parts: &mut [(u32, Part)],
    owner: Option<u32>,
    at: TilePos,
    room: Area,
    remarks: &mut Remarks,
) {
    let pulled = parts
        .iter_mut()
        .filter(|(id, part)| part.kind.is_pulled() && owner.is_none_or(|owner| owner == *id));
    let nearest = pulled.min_by_key(|(_, part)| part.area.nearest(at).steps_to(at));
    let remedy = format!("set its object property `{OWNER}` to a wheel or a swap");
    match nearest {
        _ if !room.contains(at) => {
            remarks.add_at(at, "a lever outside the room is left out", "move it in")
        }
        None => remarks.add_at(at, "a lever that works nothing is left out", &remedy),
        Some((_, part)) => {
            if owner.is_none() {
                remarks.add_at(at, "a lever that names no part was linked to the nearest", &remedy);
            }
            part.levers.extend((!part.levers.contains(&at)).then_some(at));
        }
    }
}

fn add_form(
    parts: &mut [(u32, Part)],
    owner: Option<u32>,
    pieces: &[Piece],
    origin: TilePos,
    remarks: &mut Remarks,
) {
    let has_room = |part: &Part| match part.kind {
        PartKind::Swap { .. } => part.drawn.is_empty(),
        kind => kind == PartKind::Chance,
    };
    let Some((_, part)) = parts.iter_mut().find(|(id, part)| Some(*id) == owner && has_room(part))
    else {
        let remedy =
            format!("set its `{OWNER}` to a chance part, or to a swap that has no other layer");
        return remarks.add("a layer that is a form of no part is left out".to_owned(), &remedy);
    };
    let (width, height) = part.area.size();
    let mut form = Grid::filled(width, height, AIR);
    for piece in pieces {
        let at = piece.first - origin;
        piece.meaning.remarks.iter().for_each(|(cause, remedy)| remarks.add_at(at, cause, remedy));
        if part.area.contains(at) {
            form[at - part.area.first] = piece.meaning.glyph.unwrap_or(AIR);
        } else {
            remarks.add_at(
                at,
                "tiles of a form that lie outside its part are left out",
                "move them with the part, or enlarge it",
            );
        }
    }
    part.drawn.push(form);
}
