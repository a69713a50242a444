//! Reading one entry of a section file's `parts`.

use serde::Deserialize;

use super::{Kit, Part, PartKind, Problem, ProblemKind, Tile, rows::unknown_glyph};
use crate::base::{Area, Grid, TilePos};

const EXAMPLES: [&str; 5] = [
    "Wheel(at: (8, 2), size: 9, levers: [(3, 13)])",
    r#"Swap(at: (12, 11), rows: [".", "."], levers: [(5, 13)], once: false)"#,
    r#"Chance(at: (18, 9), forms: [["--", ".."], ["..", "--"]])"#,
    "Brittle(at: (19, 4), size: (1, 2))",
    "Ambush(at: (9, 12), size: (6, 2))",
];

/// How to write the kind of part that this text begins with.
pub(super) fn remedy_for(text: &str) -> String {
    let is_meant =
        |example: &&str| example.split('(').next().is_some_and(|kind| text.starts_with(kind));
    match EXAMPLES.into_iter().find(is_meant) {
        Some(example) => format!("Write it as in `{example}`"),
        None => {
            format!("A part is a Wheel, Swap, Chance, Brittle or Ambush, as in `{}`", EXAMPLES[0])
        }
    }
}

/// Wide, so that a huge number gets a message about the room and not about a type.
type Pair = (i128, i128);

#[derive(Deserialize)]
#[serde(rename = "Part", deny_unknown_fields)]
pub(super) enum PartFields {
    #[serde(alias = "swap")]
    Swap {
        at: Pair,
        rows: Vec<String>,
        #[serde(default)]
        levers: Vec<Pair>,
        #[serde(default)]
        once: bool,
    },
    #[serde(alias = "wheel")]
    Wheel {
        at: Pair,
        size: i128,
        #[serde(default)]
        levers: Vec<Pair>,
    },
    #[serde(alias = "chance")]
    Chance { at: Pair, forms: Vec<Vec<String>> },
    #[serde(alias = "brittle")]
    Brittle { at: Pair, size: Pair },
    #[serde(alias = "ambush")]
    Ambush { at: Pair, size: Pair },
}

impl PartFields {
    /// Refuses only what cannot be drawn in the room. The other rules are the proof's to check.
    pub fn into_part(self, kit: Kit) -> Result<Part, Problem> {
        let (kind, at, size, forms, levers) = match self {
            PartFields::Swap { at, rows, levers, once } => {
                (PartKind::Swap { once }, at, size_of(&rows), vec![rows], levers)
            }
            PartFields::Wheel { at, size, levers } => {
                (PartKind::CLOCKWISE_WHEEL, at, (size, size), Vec::new(), levers)
            }
            PartFields::Chance { at, forms } => {
                let size = forms.first().map_or((0, 0), |rows| size_of(rows));
                (PartKind::Chance, at, size, forms, Vec::new())
            }
            PartFields::Brittle { at, size } => (PartKind::Brittle, at, size, vec![], vec![]),
            PartFields::Ambush { at, size } => (PartKind::Ambush, at, size, vec![], vec![]),
        };
        let area = area_in(kit, at, size)?;
        let drawn = (1..)
            .zip(&forms)
            .map(|(number, rows)| form_of(rows, number, area))
            .collect::<Result<_, _>>()?;
        let mut part = Part { kind, area, drawn, levers: Vec::new() };
        for (x, y) in levers {
            let lever = tile_in(kit, (x, y)).ok_or_else(|| {
                refused(format!("The lever at [{x}, {y}] is outside the room"), bounds_of(kit))
            })?;
            if !part.levers.contains(&lever) {
                part.levers.push(lever);
            }
        }
        Ok(part)
    }
}

fn refused(cause: String, remedy: impl Into<String>) -> Problem {
    Problem::new(ProblemKind::Part, cause, remedy)
}

fn bounds_of(kit: Kit) -> String {
    let (width, height) = kit.size();
    format!("Keep it between [1, 1] and [{}, {}]", width - 2, height - 2)
}

fn size_of(rows: &[String]) -> Pair {
    (rows.first().map_or(0, |row| row.chars().count() as i128), rows.len() as i128)
}

fn tile_in(kit: Kit, (x, y): Pair) -> Option<TilePos> {
    let at = TilePos::new(x.try_into().ok()?, y.try_into().ok()?);
    Area::at(TilePos::default(), kit.size()).contains(at).then_some(at)
}

fn area_in(kit: Kit, (x, y): Pair, (width, height): Pair) -> Result<Area, Problem> {
    if width < 1 || height < 1 {
        let remedy = "Give it a size, or a form, of one tile or more";
        return Err(refused(format!("The part at [{x}, {y}] has no tiles"), remedy));
    }
    let last = (x.saturating_add(width - 1), y.saturating_add(height - 1));
    let corners = tile_in(kit, (x, y)).zip(tile_in(kit, last));
    corners.map(|(first, last)| Area { first, last }).ok_or_else(|| {
        let cause = format!("The part at [{x}, {y}] is {width}x{height}, and hangs off the room");
        refused(cause, bounds_of(kit))
    })
}

fn form_of(rows: &[String], number: usize, area: Area) -> Result<Grid<char>, Problem> {
    let (width, height) = area.size();
    let odd_row = rows.iter().find(|row| row.chars().count() != width as usize);
    if rows.len() != height as usize || odd_row.is_some() {
        let fault = odd_row.map_or(format!("{} rows", rows.len()), |row| {
            format!("a row {} wide", row.chars().count())
        });
        let cause = format!("The part at {} is ragged: form {number} has {fault}", area.first);
        let remedy = format!("Make each form {width} wide and {height} high, in every row");
        return Err(refused(cause, remedy));
    }
    let form = Grid::of_lines(rows, '#');
    let unknown = form.iter().find(|&(_, &glyph)| Tile::from_glyph(glyph).is_none());
    match unknown.map(|(at, &glyph)| unknown_glyph(area.first + at, glyph)) {
        Some(problem) => Err(Problem { kind: ProblemKind::Part, ..problem }),
        None => Ok(form),
    }
}
