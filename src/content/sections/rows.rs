//! Checks that a section file's rows are of known glyphs and of a kit's size.

use super::{GLYPHS, Kit, Problem, ProblemKind, Refusal, Tile};
use crate::base::TilePos;

/// More than this many faults in the rows are one mistake made again and again.
const MAX_ROW_PROBLEMS: usize = 8;

pub(super) fn check_rows(rows: &[String], lines: &[usize]) -> Result<Kit, Refusal> {
    if rows.is_empty() {
        return Err(Problem::new(
            ProblemKind::Field,
            "`rows` is empty",
            "Give one string for each row of tiles",
        )
        .into());
    }
    let widths: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
    let mut sorted = widths.clone();
    sorted.sort_unstable();
    let width = sorted[sorted.len() / 2];
    let ragged = (0..rows.len()).filter(|&y| widths[y] != width).map(|y| {
        let cause = format!("Row {y} is {} tiles wide, but most rows are {width}", widths[y]);
        let verb = if widths[y] < width { "Add" } else { "Remove" };
        let remedy = format!("{verb} {}; a space counts as air", widths[y].abs_diff(width));
        Problem::new(ProblemKind::RaggedRow, cause, remedy).on_line(lines[y])
    });
    let unknown = glyphs_of(rows).filter(|&(_, glyph)| Tile::from_glyph(glyph).is_none());
    let unknown = unknown.map(|(at, glyph)| unknown_glyph(at, glyph).on_line(lines[at.y as usize]));
    Refusal::if_any(unknown.chain(ragged).take(MAX_ROW_PROBLEMS).collect())?;
    let size = (width as i32, rows.len() as i32);
    Kit::of_size(size).ok_or_else(|| {
        let cause = format!("The room is {}x{}, which is no kit's size", size.0, size.1);
        let remedy = format!("Make it one of {}", Kit::names());
        Problem::new(ProblemKind::Size, cause, remedy).on_line(lines[0]).into()
    })
}

pub(super) fn unknown_glyph(at: TilePos, glyph: char) -> Problem {
    let cause = format!("{glyph:?} at {at} is not a glyph");
    let glyphs = String::from_iter(GLYPHS.iter().flat_map(|&(glyph, _)| [' ', glyph]));
    let remedy = format!("Use one of .{glyphs} or a space");
    Problem { tiles: vec![at], ..Problem::new(ProblemKind::UnknownGlyph, cause, remedy) }
}

pub(super) fn glyphs_of(rows: &[String]) -> impl Iterator<Item = (TilePos, char)> {
    (0..).zip(rows).flat_map(|(y, row)| {
        (0..).zip(row.chars()).map(move |(x, glyph)| (TilePos::new(x, y), glyph))
    })
}
