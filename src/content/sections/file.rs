//! Reading a section file.

use std::borrow::Cow;

use ron::{
    error::{Span, SpannedError},
    value::RawValue,
};
use serde::Deserialize;

use super::{
    DEPTHS, Draft, Kit, Part, Problem, ProblemKind, Refusal, Role, Section, SpawnWish,
    draft::USUAL_WEIGHT,
    part_file::{PartFields, remedy_for},
    rows::{check_rows, glyphs_of},
    section::Origin,
    share_code,
};
use crate::base::{Direction, Side, TilePos};

pub const MAX_FILE_BYTES: u64 = 1 << 20;
const FORM: &str =
    r#"A section has the form `Section(version: 1, name: "…", openings: [Left], rows: ["…", …])`"#;
const NEWEST_VERSION: u64 = 2;
const MAX_WEIGHT: u32 = 1000;

#[derive(Deserialize)]
#[serde(rename = "Section", deny_unknown_fields)]
struct Fields<'text> {
    #[serde(borrow)]
    version: &'text RawValue,
    name: String,
    openings: Vec<Direction>,
    /// Raw, since where a value lies in the text gives its line.
    rows: Vec<&'text RawValue>,
    #[serde(default)]
    author: String,
    #[serde(default)]
    role: Role,
    #[serde(default = "usual_weight")]
    weight: u32,
    #[serde(default = "mirrored_by_default")]
    mirror: bool,
    #[serde(default)]
    themes: Vec<String>,
    #[serde(default = "every_depth")]
    depths: (u32, u32),
    #[serde(default)]
    notes: String,
    #[serde(default)]
    spawns: Vec<SpawnFields>,
    #[serde(default)]
    parts: Vec<&'text RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpawnFields {
    at: (u8, u8),
    #[serde(default)]
    kind: Option<String>,
    #[serde(default)]
    facing: Option<Side>,
}

#[derive(Deserialize)]
#[serde(rename = "Section")]
struct VersionOnly<'text> {
    #[serde(borrow)]
    version: &'text RawValue,
}

fn usual_weight() -> u32 {
    USUAL_WEIGHT
}

fn mirrored_by_default() -> bool {
    true
}

fn every_depth() -> (u32, u32) {
    DEPTHS.into_inner()
}

pub fn too_large() -> Problem {
    let remedy = "A section is under 1 KiB: see whether this is the right file";
    Problem::new(ProblemKind::TooLarge, "The file is over 1 MiB", remedy)
}

pub(super) fn read(bytes: &[u8]) -> Result<Section, Refusal> {
    let text = decode(bytes)?;
    let (draft, origin) = read_draft(&text)?;
    check_values(&text, &draft)?;
    Ok(Section { origin: Origin { file: bytes.into(), ..origin }, ..draft.to_section() })
}

impl Draft {
    pub fn read(bytes: &[u8]) -> Result<Draft, Refusal> {
        Ok(read_draft(&decode(bytes)?)?.0)
    }
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(too_large().into());
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        let first_bad = text.find(['\0', char::REPLACEMENT_CHARACTER]).unwrap_or(0);
        let cause = "The file is neither UTF-8 nor UTF-16 with a byte-order mark";
        let problem = Problem::new(ProblemKind::Unreadable, cause, "Save it as UTF-8");
        return Err(problem.on_line(line_at(&text, first_bad)).into());
    }
    Ok(text)
}

fn read_draft(text: &str) -> Result<(Draft, Origin), Refusal> {
    let options =
        ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    let fields: Fields = options.from_str(text).map_err(|error| explain(text, &error))?;
    if check_version(text, fields.version)? == 1 && !fields.parts.is_empty() {
        let problem =
            Problem::new(ProblemKind::Version, "Version 1 has no `parts`", "Write `version: 2`");
        return Err(problem.on_line(line_at(text, offset_of(text, fields.version))).into());
    }
    let lines = Origin {
        rows: lines_of(text, &fields.rows),
        parts: lines_of(text, &fields.parts),
        ..Origin::default()
    };
    let rows = fields.rows.iter().zip(&lines.rows).map(|(raw, &line)| read_row(raw, line));
    let rows: Vec<String> = rows.collect::<Result<_, _>>()?;
    let kit = check_rows(&rows, &lines.rows)?;
    let parts = fields.parts.iter().zip(&lines.parts).map(|(raw, &line)| read_part(raw, line, kit));
    let parts = parts.collect::<Result<_, _>>()?;
    let mut glyphs = Draft::of_rock(kit).glyphs;
    glyphs_of(&rows).for_each(|(at, glyph)| glyphs[at] = glyph);
    let Fields { name, author, role, weight, mirror, themes, depths, notes, .. } = fields;
    let wish = |SpawnFields { at: (x, y), kind, facing }| SpawnWish {
        at: TilePos::new(x.into(), y.into()),
        kind,
        facing,
    };
    let (openings, spawns) =
        (fields.openings.into_iter().collect(), fields.spawns.into_iter().map(wish).collect());
    Ok((
        Draft {
            name,
            author,
            kit,
            openings,
            glyphs,
            role,
            weight,
            mirror,
            themes,
            depths,
            notes,
            spawns,
            parts,
        },
        lines,
    ))
}

fn explain(text: &str, error: &SpannedError) -> Problem {
    // A newer file will have fields that are unknown here. Its version is the real cause.
    if let Ok(VersionOnly { version }) = ron::from_str(text)
        && let Err(problem) = check_version(text, version)
    {
        return problem;
    }
    let syntax = |cause: &str, remedy: &str, line| {
        Problem::new(ProblemKind::Syntax, cause, remedy).on_line(line)
    };
    let convert = "Make a section of it: `section-editor convert FILE room.ron`";
    if text.trim_start().starts_with("<?xml") {
        return syntax("This is XML, such as a Tiled map", convert, 1);
    } else if !text.contains('(') && share_code::is_in(text) {
        return syntax("This is a share code", convert, 1);
    }
    let Span { start, end } = &error.span;
    // A string that is left open runs on, and the parser stumbles only a line later.
    let is_left_open =
        |line: &str| line.trim_start().starts_with('"') && line.matches('"').count() == 1;
    if let Some(index) = text.lines().take(end.line).position(is_left_open) {
        return syntax("This row has no closing quote", "End it with `\",`", index + 1);
    } else if text.trim().is_empty() {
        return syntax("The file is empty", FORM, 1);
    } else if let ron::Error::NoSuchEnumVariant { found, expected, .. } = &error.code {
        if expected.contains(&"Camp") {
            return syntax(
                &format!("`{found:.40}` is no role"),
                "Write Room, Arena or Camp",
                end.line,
            );
        }
        let cause = format!("`{found:.40}` is no direction");
        return syntax(&cause, "Write Left, Right, Up or Down", end.line);
    }
    let remedy = match &error.code {
        ron::Error::ExpectedStructLike if start.line > 1 => {
            "Write a pair in round brackets, as in `depths: (3, 8)`"
        }
        ron::Error::NoSuchStructField { .. } => "Correct its spelling, or remove it",
        ron::Error::MissingStructField { .. } => {
            "Every section needs `version`, `name`, `openings` and `rows`"
        }
        ron::Error::DuplicateStructField { .. } => "Keep one of the two",
        ron::Error::ExpectedIdentifier => {
            "Write field names and directions without quotes, as in `openings: [Left, Up]`"
        }
        ron::Error::ExpectedComma => "Put a comma after the value before this one",
        ron::Error::ExpectedString | ron::Error::ExpectedStringEnd => {
            "Put text between straight double quotes"
        }
        ron::Error::TrailingCharacters => "Keep one section in each file",
        _ => FORM,
    };
    syntax(&cause_of(error), remedy, end.line)
}

fn cause_of(error: &SpannedError) -> String {
    let cause: String = error.code.to_string().chars().take(240).collect();
    cause.trim_end_matches('.').to_owned()
}

fn check_version(text: &str, version: &RawValue) -> Result<u64, Problem> {
    let (cause, remedy) = match version.into_rust::<u64>() {
        Ok(known @ 1..=NEWEST_VERSION) => return Ok(known),
        Ok(newer @ 1..) => (
            format!(
                "The file is version {newer}, and this game reads up to version {NEWEST_VERSION}"
            ),
            "Open it with a newer Twisted Tower",
        ),
        _ => ("The version is not a known whole number".to_owned(), "Write `version: 1`"),
    };
    let line = line_at(text, offset_of(text, version));
    Err(Problem::new(ProblemKind::Version, cause, remedy).on_line(line))
}

fn check_values(text: &str, fields: &Draft) -> Result<(), Problem> {
    let (first, last) = fields.depths;
    let (field, cause, remedy) = if fields.openings.count() == 0 {
        ("openings", "is empty".to_owned(), "List one or more of Left, Right, Up and Down")
    } else if !(1..=MAX_WEIGHT).contains(&fields.weight) {
        ("weight", format!("is {}", fields.weight), "Give one from 1 to 1000; 10 is usual")
    } else if first > last || !DEPTHS.contains(&first) || !DEPTHS.contains(&last) {
        let remedy = "Give the first and the last depth, from 1 to 12, as in `(3, 8)`";
        ("depths", format!("is ({first}, {last})"), remedy)
    } else {
        return Ok(());
    };
    let line = line_at(text, text.find(&format!("{field}:")).unwrap_or(0));
    Err(Problem::new(ProblemKind::Field, format!("`{field}` {cause}"), remedy).on_line(line))
}

fn read_row(raw: &RawValue, line: usize) -> Result<String, Problem> {
    raw.into_rust().map_err(|_| {
        let remedy = "Put each row between straight double quotes";
        Problem::new(ProblemKind::Syntax, "This row is not text", remedy).on_line(line)
    })
}

fn read_part(raw: &RawValue, line: usize, kit: Kit) -> Result<Part, Problem> {
    let fields: PartFields = raw.trim().into_rust().map_err(|error| {
        let problem =
            Problem::new(ProblemKind::Part, cause_of(&error), remedy_for(raw.trim().get_ron()));
        problem.on_line(line + error.span.end.line - 1)
    })?;
    fields.into_part(kit).map_err(|problem| problem.on_line(line))
}

/// The line on which each value begins.
fn lines_of(text: &str, values: &[&RawValue]) -> Vec<usize> {
    let (mut line, mut counted) = (1, 0);
    let line_of = |value: &&RawValue| {
        let offset = offset_of(text, value);
        line += line_at(&text[counted..], offset - counted) - 1;
        counted = offset;
        line
    };
    values.iter().map(line_of).collect()
}

/// `value` borrows from `text`, so the difference of their addresses is its offset.
fn offset_of(text: &str, value: &RawValue) -> usize {
    value.trim().get_ron().as_ptr().addr() - text.as_ptr().addr()
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}
