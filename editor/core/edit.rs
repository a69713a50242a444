//! The commands that change a room's tiles.

use twisted_tower::{
    base::{Area, Direction, Grid, Openings, Side, TilePos},
    content::{Draft, HATCH_HEADROOM, Kit, Part, SpawnWish, Tile, door_tiles},
};

use crate::core::parts::{carry_parts, placed};

pub const AIR: char = '.';
pub const NEW_NAME: &str = "New room";

/// A piece of a room, with the wishes for its markers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    pub glyphs: Grid<char>,
    pub spawns: Vec<SpawnWish>,
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Clip {
    pub fn of(draft: &Draft, area: Area) -> Clip {
        let size = (area.last - area.first).offset(1, 1);
        let glyphs = Grid::from_fn(size.x, size.y, |at| {
            draft.glyphs.get(area.first + at).copied().unwrap_or(AIR)
        });
        let inside = draft.spawns.iter().filter(|wish| area.contains(wish.at));
        Clip {
            glyphs,
            spawns: inside
                .map(|wish| SpawnWish { at: wish.at - area.first, ..wish.clone() })
                .collect(),
            parts: Vec::new(),
        }
    }

    /// With the parts that lie wholly within it, and those of their levers that do.
    pub fn with_parts(draft: &Draft, area: Area) -> Clip {
        let inside = draft.parts.iter().filter(|part| area.covers(part.area));
        let parts =
            inside.map(|part| placed(part, |at| area.contains(at).then(|| at - area.first)));
        Clip { parts: parts.flatten().collect(), ..Clip::of(draft, area) }
    }

    /// Rows of glyphs, as [`Clip::to_text`] gives them.
    pub fn from_text(text: &str) -> Option<Clip> {
        let rows: Vec<Vec<char>> = text.lines().take(64).map(|row| row.chars().collect()).collect();
        let width = rows.first()?.len();
        let is_row = |row: &Vec<char>| {
            row.len() == width && row.iter().all(|&glyph| Tile::from_glyph(glyph).is_some())
        };
        ((1..64).contains(&width) && rows.iter().all(is_row)).then(|| {
            let glyphs = Grid::from_fn(width as i32, rows.len() as i32, |at| {
                rows[at.y as usize][at.x as usize]
            });
            Clip { glyphs, spawns: Vec::new(), parts: Vec::new() }
        })
    }

    pub fn to_text(&self) -> String {
        self.glyphs.rows().flat_map(|row| row.iter().chain(&['\n'])).collect()
    }

    pub fn flipped(&self, axis: Axis) -> Clip {
        let turn = |side: Side| if axis == Axis::X { side.opposite() } else { side };
        let wish = |wish: &SpawnWish| SpawnWish {
            at: across(&self.glyphs, wish.at, axis),
            facing: wish.facing.map(turn),
            kind: wish.kind.clone(),
        };
        let part = |part: &Part| {
            let drawn = part.drawn.iter().map(|form| flipped(form, axis)).collect();
            Some(Part { drawn, ..placed(part, |at| Some(across(&self.glyphs, at, axis)))? })
        };
        Clip {
            glyphs: flipped(&self.glyphs, axis),
            spawns: self.spawns.iter().map(wish).collect(),
            parts: self.parts.iter().filter_map(part).collect(),
        }
    }
}

pub fn flipped(glyphs: &Grid<char>, axis: Axis) -> Grid<char> {
    Grid::from_fn(glyphs.width(), glyphs.height(), |at| glyphs[across(glyphs, at, axis)])
}

fn across(glyphs: &Grid<char>, at: TilePos, axis: Axis) -> TilePos {
    if axis == Axis::X { glyphs.mirror(at) } else { TilePos::new(at.x, glyphs.height() - 1 - at.y) }
}

/// Whatever falls outside the room is dropped.
#[derive(Clone, Debug)]
pub enum Edit {
    Paint(Vec<TilePos>, char),
    Fill(TilePos, char),
    Paste(Clip, TilePos),
    Move(Area, TilePos),
    Flip(Area, Axis),
    FlipRoom(Axis),
    ToggleOpening(Direction),
}

impl Edit {
    pub fn apply(&self, draft: &mut Draft) {
        match self {
            Edit::Paint(tiles, glyph) => tiles.iter().for_each(|&at| set(draft, at, *glyph)),
            Edit::Fill(from, glyph) => {
                let Some(&old) = draft.glyphs.get(*from) else { return };
                let is_alike = |at: TilePos, way| same(draft.glyphs[at.step(way)], old);
                let region = Grid::distances(draft.kit.size(), [*from], is_alike);
                region
                    .iter()
                    .filter(|(_, steps)| steps.is_some())
                    .for_each(|(at, _)| set(draft, at, *glyph));
            }
            Edit::Paste(clip, corner) => {
                let area = Area::all_of(&clip.glyphs).moved(*corner);
                draft.spawns.retain(|wish| !area.contains(wish.at));
                clip.glyphs.iter().for_each(|(at, &glyph)| set(draft, *corner + at, glyph));
                let wishes = clip
                    .spawns
                    .iter()
                    .map(|wish| SpawnWish { at: wish.at + *corner, ..wish.clone() });
                draft.spawns.extend(wishes.filter(|wish| draft.glyphs.contains(wish.at)));
                let to = |at: TilePos| Some(at + *corner).filter(|&at| draft.glyphs.contains(at));
                let is_free =
                    |part: &Part| draft.parts.iter().all(|it| it.area.overlap(part.area).is_none());
                let parts = Vec::from_iter(
                    clip.parts.iter().filter_map(|it| placed(it, to)).filter(is_free),
                );
                draft.parts.extend(parts);
            }
            Edit::Move(_, by) if *by == TilePos::default() => {}
            Edit::Move(area, by) => {
                let clip = Clip::of(draft, *area);
                Edit::Paint(area.tiles().collect(), AIR).apply(draft);
                Edit::Paste(clip, area.first + *by).apply(draft);
                carry_parts(draft, *area, *by, None);
            }
            Edit::Flip(area, axis) => {
                Edit::Paste(Clip::of(draft, *area).flipped(*axis), area.first).apply(draft);
                carry_parts(draft, *area, TilePos::default(), Some(*axis));
            }
            Edit::FlipRoom(Axis::X) => {
                Edit::Flip(Area::all_of(&draft.glyphs), Axis::X).apply(draft);
                draft.openings = draft.openings.mirrored();
            }
            // Doors have fixed heights, so the border stays as it is.
            Edit::FlipRoom(Axis::Y) => Edit::Flip(inside(draft), Axis::Y).apply(draft),
            Edit::ToggleOpening(way) => toggle_opening(draft, *way),
        }
    }
}

/// An empty room with a floor at the height of the side doors.
pub fn new_room(kit: Kit, openings: Openings) -> Draft {
    let mut draft = Draft { name: NEW_NAME.to_owned(), ..Draft::of_rock(kit) };
    let Area { first, last } = inside(&draft);
    Edit::Paint(Area::between(first, last.above()).tiles().collect(), AIR).apply(&mut draft);
    openings.iter().for_each(|way| toggle_opening(&mut draft, way));
    draft
}

/// Those whose doors are cut, for a room that was drawn in another program.
pub fn openings_in_border(draft: &Draft) -> Openings {
    let is_cut =
        |&way: &Direction| door_tiles(draft.kit, way).iter().all(|&at| draft.glyphs[at] != '#');
    Direction::ALL.into_iter().filter(is_cut).collect()
}

/// Every tile that a straight stroke touches, each sharing a side or a corner with the last.
pub fn line(from: TilePos, to: TilePos) -> Vec<TilePos> {
    let span = to - from;
    let steps = span.x.abs().max(span.y.abs()).max(1);
    let part = |length: i32, step: i32| (2 * length * step + steps).div_euclid(2 * steps);
    (0..=steps).map(|step| from.offset(part(span.x, step), part(span.y, step))).collect()
}

/// All but the border.
pub fn inside(draft: &Draft) -> Area {
    Area::all_of(&draft.glyphs).grown(-1)
}

fn same(one: char, other: char) -> bool {
    one == other || [one, other].iter().all(|glyph| [AIR, ' '].contains(glyph))
}

fn set(draft: &mut Draft, at: TilePos, glyph: char) {
    if draft.glyphs.get(at).is_some_and(|&old| !same(old, glyph)) {
        draft.glyphs[at] = glyph;
        draft.spawns.retain(|wish| wish.at != at);
    }
}

/// Seals the door, or cuts it and digs inward until it meets the room.
fn toggle_opening(draft: &mut Draft, way: Direction) {
    draft.openings = draft.openings.toggled(way);
    let mut tiles = door_tiles(draft.kit, way);
    let is_open = draft.openings.has(way);
    let glyph = if !is_open {
        '#'
    } else if way == Direction::Down {
        '-'
    } else {
        AIR
    };
    Edit::Paint(tiles.clone(), glyph).apply(draft);
    for depth in (1..=draft.glyphs.height() / 2).take_while(|_| is_open) {
        tiles.iter_mut().for_each(|at| *at = at.step(way.opposite()));
        let rock: Vec<TilePos> =
            tiles.iter().copied().filter(|&at| ['#', '^'].contains(&draft.glyphs[at])).collect();
        if rock.len() < tiles.len() && (way != Direction::Down || depth > HATCH_HEADROOM) {
            return;
        }
        Edit::Paint(rock, AIR).apply(draft);
    }
}

#[cfg(test)]
mod tests {
    use twisted_tower::{ProblemKind, prove};

    use super::*;

    #[test]
    fn a_new_room_has_its_doors_in_order_and_sealing_them_leaves_none() {
        for (kit, openings) in
            Kit::ALL.into_iter().flat_map(|kit| Openings::every_set().map(move |set| (kit, set)))
        {
            let mut draft = new_room(kit, openings);
            let problems = prove(&draft.to_section())
                .err()
                .map(|refusal| refusal.problems().to_vec())
                .unwrap_or_default();
            assert!(problems.iter().all(|problem| {
                [ProblemKind::Unreachable, ProblemKind::Trap].contains(&problem.kind())
            }));
            assert_eq!(problems.is_empty(), !openings.has(Direction::Up), "{kit} {openings}");
            openings.iter().for_each(|way| Edit::ToggleOpening(way).apply(&mut draft));
            assert!(
                draft.glyphs.iter().all(|(at, &glyph)| glyph == '#' || inside(&draft).contains(at))
            );
        }
    }

    #[test]
    fn an_enemy_keeps_its_kind_and_turns_round_when_moved_and_flipped() {
        let (mut draft, at) =
            (new_room(Kit::Halls, Openings::NONE.with(Direction::Left)), TilePos::new(5, 13));
        Edit::Paint(vec![at], 'e').apply(&mut draft);
        draft.spawns.push(SpawnWish { at, kind: Some("archer".into()), facing: Some(Side::Left) });
        Edit::Move(Area::between(at, at), TilePos::new(2, 0)).apply(&mut draft);
        Edit::FlipRoom(Axis::X).apply(&mut draft);
        assert_eq!(
            draft.spawns,
            [SpawnWish {
                at: TilePos::new(16, 13),
                kind: Some("archer".into()),
                facing: Some(Side::Right)
            }]
        );
        assert_eq!(
            (draft.rows()[13].as_str(), draft.openings.to_string().as_str()),
            ("#...............e.......", "[Right]")
        );
    }
}
