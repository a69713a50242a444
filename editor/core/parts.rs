//! The commands that change a room's parts, and drawing on a form that is not the first.

use twisted_tower::{
    base::{Area, Grid, Side, TilePos},
    content::{Draft, Marker, Part, PartKind, turned},
};

use crate::core::edit::{AIR, Axis, flipped, inside};

/// Each with its name, and what it is for.
pub const KINDS: [(PartKind, &str, &str); 5] = [
    (PartKind::CLOCKWISE_WHEEL, "Wheel", "A square that a pull turns by a quarter"),
    (PartKind::Swap { once: false }, "Swap", "Two forms, between which a pull changes it"),
    (PartKind::Chance, "Chance", "Several forms, of which the seed picks one"),
    (PartKind::Brittle, "Brittle", "Rock that a blow clears"),
    (PartKind::Ambush, "Ambush", "Standing in it bars the doors, and brings the room's foes"),
];

pub fn kind_name(kind: PartKind) -> &'static str {
    KINDS.into_iter().find(|(own, ..)| own.id() == kind.id()).map_or("", |(_, name, _)| name)
}

/// Adds the part that a drag from one tile to another means. It keeps off the border, and a wheel is square.
pub fn add_part(draft: &mut Draft, kind: PartKind, from: TilePos, to: TilePos) {
    let inside = inside(draft);
    let (from, mut to) = (inside.nearest(from), inside.nearest(to));
    if kind.is_wheel() {
        let span = to - from;
        let way = TilePos::new(if span.x < 0 { -1 } else { 1 }, if span.y < 0 { -1 } else { 1 });
        let corners = (0..=span.x.abs().max(span.y.abs())).map(|side| from + way * side);
        to = corners.take_while(|&corner| inside.contains(corner)).last().unwrap_or(from);
    }
    let mut part =
        Part { kind, area: Area::between(from, to), drawn: Vec::new(), levers: Vec::new() };
    if matches!(kind, PartKind::Swap { .. } | PartKind::Chance) {
        part.drawn.push(first_form_unmarked(draft, part.area));
    }
    draft.parts.push(part);
}

/// To begin a new form from.
pub fn first_form_unmarked(draft: &Draft, area: Area) -> Grid<char> {
    draft
        .glyphs
        .cropped(area)
        .map(|&glyph| if Marker::from_glyph(glyph).is_some() { AIR } else { glyph })
}

/// The middle of a wheel is its hub. Anywhere else, the lever drops to the ground.
pub fn toggle_lever(draft: &mut Draft, index: usize, at: TilePos) {
    let terrain = draft.to_section().terrain().clone();
    let Some(part) =
        draft.parts.get_mut(index).filter(|part| part.kind.is_pulled() && terrain.contains(at))
    else {
        return;
    };
    let is_hub = part.kind.is_wheel() && part.area.middle() == at;
    let stays = is_hub
        || part.levers.contains(&at)
        || terrain.tile(at) == twisted_tower::content::Tile::Hub;
    let lever = if stays { at } else { terrain.ground_below(at) };
    match part.levers.iter().position(|&own| own == lever) {
        Some(known) => _ = part.levers.remove(known),
        None => part.levers.push(lever),
    }
}

/// As much of a move as keeps the parts of an area, and its levers, inside the border.
pub fn keeping_parts_in(draft: &Draft, area: Area, by: TilePos) -> TilePos {
    let inside = inside(draft);
    let whole = draft.parts.iter().filter(|part| area.covers(part.area));
    let corners = whole.flat_map(|part| [part.area.first, part.area.last]);
    let levers = draft.parts.iter().flat_map(|part| &part.levers).copied();
    let carried = corners.chain(levers).filter(|&at| area.contains(at) && inside.contains(at));
    carried.fold(by, |by, at| inside.nearest(at + by) - at)
}

/// Takes along the parts and levers that lie within an area, unless they would leave the room.
pub fn carry_parts(draft: &mut Draft, area: Area, by: TilePos, flip: Option<Axis>) {
    let room = Area::all_of(&draft.glyphs);
    let carried = |at: TilePos| match flip {
        None => at + by,
        Some(Axis::X) => TilePos::new(area.first.x + area.last.x - at.x, at.y),
        Some(Axis::Y) => TilePos::new(at.x, area.first.y + area.last.y - at.y),
    };
    let goes = |at: TilePos| area.contains(at) && room.contains(carried(at));
    for part in &mut draft.parts {
        if goes(part.area.first) && goes(part.area.last) {
            part.area = Area::between(carried(part.area.first), carried(part.area.last));
            part.drawn
                .iter_mut()
                .for_each(|form| *form = flip.map_or(form.clone(), |axis| flipped(form, axis)));
        }
        let mut levers = Vec::new();
        for lever in part.levers.iter().map(|&at| if goes(at) { carried(at) } else { at }) {
            levers.extend((!levers.contains(&lever)).then_some(lever));
        }
        part.levers = levers;
    }
}

/// A part and its levers, where `to` puts their tiles. `None` if it has no place there, or one of another size.
pub fn placed(part: &Part, to: impl Fn(TilePos) -> Option<TilePos>) -> Option<Part> {
    let area = Area::between(to(part.area.first)?, to(part.area.last)?);
    let levers = part.levers.iter().filter_map(|&lever| to(lever)).collect();
    (area.size() == part.area.size()).then(|| Part { area, levers, ..part.clone() })
}

/// The room with the forms of this state in place of the first.
pub fn shown(draft: &Draft, state: &[u8]) -> Draft {
    let mut shown = draft.clone();
    (0..draft.parts.len())
        .zip(state)
        .for_each(|(index, &form)| exchange(&mut shown, index, form, Side::Right));
    shown
}

/// Makes a change to the room as it is [`shown`], so that what is drawn on a part goes to its form in this state.
pub fn change_shown(draft: &mut Draft, state: &[u8], change: impl FnOnce(&mut Draft)) {
    let is_hidden = |at: TilePos| {
        draft.parts.iter().zip(state).any(|(part, &form)| form > 0 && part.area.contains(at))
    };
    let hidden_wishes =
        Vec::from_iter(draft.spawns.iter().filter(|wish| is_hidden(wish.at)).cloned());
    *draft = shown(draft, state);
    change(draft);
    for (index, &form) in state.iter().enumerate().take(draft.parts.len()).rev() {
        exchange(draft, index, form, Side::Left);
    }
    for wish in hidden_wishes {
        if draft.can_spawn_at(wish.at) && draft.spawns.iter().all(|other| other.at != wish.at) {
            draft.spawns.push(wish);
        }
    }
}

/// Done again with the other `way`, it is undone.
fn exchange(draft: &mut Draft, index: usize, form: u8, way: Side) {
    let part = &mut draft.parts[index];
    let mut glyphs = draft.glyphs.cropped(part.area);
    if part.kind.is_wheel() {
        let upended = |&glyph: &char| match glyph {
            '-' => 'H',
            'H' => '-',
            other => other,
        };
        glyphs = (0..form).fold(glyphs, |square, _| turned(&square, way).map(upended));
    } else if let Some(drawn) =
        form.checked_sub(1).and_then(|later| part.drawn.get_mut(usize::from(later)))
    {
        std::mem::swap(drawn, &mut glyphs);
    }
    draft.glyphs.paste(&glyphs, part.area.first);
}

#[cfg(test)]
mod tests {
    use twisted_tower::{base::Direction, content::Kit, prove};

    use super::*;
    use crate::core::edit::{Edit, new_room};

    fn at(x: i32, y: i32) -> TilePos {
        TilePos::new(x, y)
    }

    fn hall() -> Draft {
        new_room(Kit::Halls, [Direction::Left, Direction::Right].into_iter().collect())
    }

    #[test]
    fn what_is_drawn_on_a_later_form_goes_to_that_form() {
        let mut draft = hall();
        add_part(&mut draft, PartKind::CLOCKWISE_WHEEL, at(4, 4), at(6, 5));
        add_part(&mut draft, PartKind::Chance, at(9, 4), at(10, 4));
        let stroke = Edit::Paint(Area::between(at(4, 4), at(9, 4)).tiles().collect(), '-');
        change_shown(&mut draft, &[1, 1], |shown| stroke.apply(shown));
        assert_eq!(&shown(&draft, &[1, 1]).rows()[4][3..12], ".------..");
        assert_eq!(
            draft.glyphs.cropped(Area::between(at(4, 4), at(10, 6))).lines(),
            ["H..--..", "H......", "H......"]
        );
        assert_eq!(draft.parts[1].drawn[0].lines(), ["-."]);
    }

    #[test]
    fn a_move_stops_where_a_part_meets_the_border() {
        let mut draft = hall();
        add_part(&mut draft, PartKind::CLOCKWISE_WHEEL, at(8, 4), at(14, 10));
        let moved = |first, by| keeping_parts_in(&draft, Area::between(first, at(14, 10)), by);
        assert_eq!(moved(at(8, 4), at(12, -9)), at(8, -3));
        assert_eq!(moved(at(9, 4), at(12, -9)), at(12, -9));
    }

    #[test]
    fn a_gate_keeps_its_forms_and_levers_when_moved_and_flipped() {
        let mut draft = hall();
        Edit::Paint(Area::between(at(8, 1), at(8, 13)).tiles().collect(), '#').apply(&mut draft);
        add_part(&mut draft, PartKind::Swap { once: false }, at(8, 11), at(9, 13));
        change_shown(&mut draft, &[1], |shown| {
            Edit::Paint(vec![at(8, 12), at(8, 13)], AIR).apply(shown)
        });
        toggle_lever(&mut draft, 0, at(5, 9));
        assert!(prove(&draft.to_section()).is_err(), "the right side has no lever");
        toggle_lever(&mut draft, 0, at(12, 13));
        Edit::Move(Area::between(at(4, 1), at(13, 13)), at(2, 0)).apply(&mut draft);
        Edit::FlipRoom(Axis::X).apply(&mut draft);
        let gate = &draft.parts[0];
        assert_eq!((gate.area.first, &gate.levers[..]), (at(12, 11), &[at(16, 13), at(9, 13)][..]));
        assert_eq!(gate.drawn[0].lines(), [".#", "..", ".."]);
        assert_eq!(prove(&draft.to_section()), Ok(()));
    }
}
