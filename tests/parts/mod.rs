//! Rooms with parts: their files and verdicts, how they play, and how floors use them.

mod files;
mod floors;
mod play;
mod verdicts;

use twisted_tower::{Problem, Section, prove};

/// Has every kind of part.
const WORKS: &str = include_str!("../formats/section-v2.ron");

/// The file of a hall between two doors, with a floor in row 14. `lowest` are the rows over that, less the border.
fn hall(lowest: &[&str], parts: &str) -> String {
    let air = ".".repeat(22);
    let inner = std::iter::repeat_n(air.as_str(), 13 - lowest.len()).chain(lowest.iter().copied());
    let walled = (1..)
        .zip(inner)
        .map(|(y, row)| if y < 11 { format!("#{row}#") } else { format!(".{row}.") });
    let rock = || "#".repeat(24);
    let rows = Vec::from_iter([rock()].into_iter().chain(walled).chain([rock(), rock()]));
    format!(
        "(version: 2, name: \"\", openings: [Left, Right], rows: {rows:?},\nparts: [\n{parts}\n])"
    )
}

fn first_problem(file: &str) -> Option<Problem> {
    Section::read(file).and_then(|section| prove(&section)).err().map(|it| it.problems()[0].clone())
}
