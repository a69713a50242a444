//! Gives a room another kit's size, by repeating or dropping its plainest columns and rows.

use std::ops::Range;

use twisted_tower::{
    base::{Grid, TilePos},
    content::{Draft, Kit, Marker, SpawnWish, Theme},
};

use crate::core::{edit::AIR, parts::placed};

/// What it costs to drop or repeat a line, beside one for each tile in which it differs from its neighbour.
const MARKER_COST: usize = 30;
const PART_COST: usize = 200;
/// So that growth is spread over the room.
const REPEAT_COST: usize = 2;
/// Half the width of an Up door or a hatch.
const DOOR_HALF_TILES: i32 = 2;
/// From the top of a side door down.
const DOOR_ROWS: i32 = 5;

/// Its doors stay whole. A part is lost only if no other line could go.
pub fn resized(draft: &Draft, kit: Kit) -> Draft {
    let ((width, height), (new_width, new_height)) = (draft.kit.size(), kit.size());
    let (column, row) = (TilePos::new, |y, x| TilePos::new(x, y));
    let (left, right) = (width / 2 - DOOR_HALF_TILES, width / 2 + DOOR_HALF_TILES);
    let columns = |range, by| lines(draft, &column, range, by);
    let half = (new_width - width) / 2;
    let columns = [
        vec![0],
        columns(1..left, half),
        (left..right).collect(),
        columns(right..width - 1, half),
        vec![width - 1],
    ]
    .concat();
    let upper = lines(draft, &row, 1..height - DOOR_ROWS, new_height - height);
    let rows = [vec![0], upper, (height - DOOR_ROWS..height).collect()].concat();
    // Of a line and its repeats, the last keeps the markers, since that is the row over the ground.
    let place =
        |lines: &[i32], old| lines.iter().rposition(|&line| line == old).map(|new| new as i32);
    let to = |at: TilePos| Some(TilePos::new(place(&columns, at.x)?, place(&rows, at.y)?));
    let glyphs = Grid::from_fn(new_width, new_height, |at| {
        let from = TilePos::new(columns[at.x as usize], rows[at.y as usize]);
        let is_repeat = to(from) != Some(at);
        Some(draft.glyphs[from]).filter(|&it| !is_repeat || !is_marker(it)).unwrap_or(AIR)
    });
    let wish = |wish: &SpawnWish| Some(SpawnWish { at: to(wish.at)?, ..wish.clone() });
    let is_native = |name: &&String| Theme::named(name).is_some_and(|theme| theme.kit == kit);
    Draft {
        kit,
        glyphs,
        spawns: draft.spawns.iter().filter_map(wish).collect(),
        parts: draft.parts.iter().filter_map(|part| placed(part, to)).collect(),
        themes: draft.themes.iter().filter(is_native).cloned().collect(),
        ..draft.clone()
    }
}

/// The old number of each line of `range`, once it has `change` more. `tile` takes a line, and a place along it.
fn lines(
    draft: &Draft,
    tile: &dyn Fn(i32, i32) -> TilePos,
    range: Range<i32>,
    change: i32,
) -> Vec<i32> {
    let tiles = |line| {
        (0..).map(move |along| tile(line, along)).take_while(|&at| draft.glyphs.contains(at))
    };
    let difference = |one, other| {
        let pairs = tiles(one).zip(tiles(other));
        pairs.filter(|&(a, b)| draft.glyphs[a] != draft.glyphs[b]).count()
    };
    let loss = |line| {
        let is_lever = |at| draft.parts.iter().any(|part| part.levers.contains(&at));
        let markers = tiles(line).filter(|&at| is_marker(draft.glyphs[at]) || is_lever(at));
        let parts = draft.parts.iter().filter(|part| tiles(line).any(|at| part.area.contains(at)));
        MARKER_COST * markers.count() + PART_COST * parts.count()
    };
    let mut lines = Vec::from_iter(range.clone());
    for _ in 0..change.abs() {
        let cost = |&index: &usize| {
            let line = lines[index];
            let before = lines[..index]
                .iter()
                .rfind(|&&it| it != line)
                .unwrap_or(&(range.start - 1))
                .to_owned();
            let after =
                lines[index..].iter().find(|&&it| it != line).unwrap_or(&range.end).to_owned();
            let repeats = lines.iter().filter(|&&it| it == line).count();
            difference(line, before).min(difference(line, after))
                + loss(line)
                + REPEAT_COST * repeats
        };
        let Some(plainest) = (0..lines.len()).min_by_key(cost) else { break };
        if change > 0 {
            lines.insert(plainest, lines[plainest])
        } else {
            _ = lines.remove(plainest)
        }
    }
    lines
}

fn is_marker(glyph: char) -> bool {
    Marker::from_glyph(glyph).is_some()
}

#[cfg(test)]
mod tests {
    use twisted_tower::{ProblemKind, base::Direction, content::built_in_section_files, prove};

    use super::*;
    use crate::core::{edit::new_room, parts::add_part};

    #[test]
    fn any_room_keeps_its_doors_in_any_size() {
        for (path, bytes) in built_in_section_files().into_iter().step_by(9) {
            let draft = Draft::read(bytes).unwrap();
            assert_eq!(resized(&draft, draft.kit), draft);
            for kit in Kit::ALL {
                let other = resized(&draft, kit);
                assert_eq!((other.glyphs.width(), other.glyphs.height()), kit.size());
                let problems = prove(&other.to_section()).err().map(|it| it.problems().to_vec());
                let is_of_shape = |kind| [ProblemKind::Border, ProblemKind::Door].contains(&kind);
                assert!(
                    !problems.iter().flatten().any(|it| is_of_shape(it.kind())),
                    "{path:?} {kit}"
                );
            }
        }
    }

    #[test]
    fn markers_and_parts_stay_on_their_ground_where_there_are_plain_lines_to_spare() {
        let mut draft =
            new_room(Kit::Halls, [Direction::Left, Direction::Right].into_iter().collect());
        let chest = TilePos::new(18, 13);
        draft.glyphs[chest] = '$';
        draft.spawns.push(SpawnWish { at: chest, kind: None, facing: None });
        let wheel = twisted_tower::content::PartKind::CLOCKWISE_WHEEL;
        add_part(&mut draft, wheel, TilePos::new(7, 5), TilePos::new(11, 9));
        draft.parts[0].levers.push(TilePos::new(3, 13));
        for kit in [Kit::Shafts, Kit::Galleries] {
            let other = resized(&draft, kit);
            assert_eq!(other.rows().concat().matches('$').count(), 1);
            assert_eq!(other.glyphs[other.spawns[0].at], '$');
            assert_eq!(other.parts[0].area.size(), (5, 5));
            assert_eq!(prove(&other.to_section()), Ok(()));
        }
    }
}
