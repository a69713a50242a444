//! A section's file as text. Saving changes only the values that changed, so comments, layout,
//! line endings and encoding stay as their author left them.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use ron::{extensions::Extensions, value::RawValue};
use serde::Deserialize;
use twisted_tower::{
    Refusal,
    base::Grid,
    content::{Draft, Part, PartKind, SpawnWish, share_code},
};

use crate::core::parts::kind_name;

#[derive(Clone, Debug)]
pub struct Source {
    pub bytes: Vec<u8>,
    pub draft: Draft,
}

#[derive(Deserialize)]
#[serde(rename = "Section")]
struct Spans<'text> {
    #[serde(borrow)]
    name: &'text RawValue,
    openings: &'text RawValue,
    rows: Vec<&'text RawValue>,
    author: Option<&'text RawValue>,
    role: Option<&'text RawValue>,
    weight: Option<&'text RawValue>,
    mirror: Option<&'text RawValue>,
    themes: Option<&'text RawValue>,
    depths: Option<&'text RawValue>,
    spawns: Option<&'text RawValue>,
    notes: Option<&'text RawValue>,
}

/// What changes with the parts, or the kit.
#[derive(Deserialize)]
#[serde(rename = "Section")]
struct PartSpans<'text> {
    #[serde(borrow)]
    version: &'text RawValue,
    rows: &'text RawValue,
    parts: Option<&'text RawValue>,
}

impl Source {
    pub fn read(bytes: Vec<u8>) -> Result<Source, Refusal> {
        Ok(Source { draft: Draft::read(&bytes)?, bytes })
    }

    /// A new file that holds `draft`.
    pub fn fresh(draft: &Draft) -> Source {
        let rock = Draft::of_rock(draft.kit);
        let rows = rows_list(&rock);
        let text = format!(
            "Section(\n    version: 1,\n    name: \"\",\n    openings: [],\n    rows: {rows},\n)\n"
        );
        Source { bytes: text.into_bytes(), draft: rock }.holding(draft)
    }

    /// This file, changed to hold `draft`.
    pub fn holding(&self, draft: &Draft) -> Source {
        let (text, ..) = UTF_8.decode(&self.bytes);
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let spans: Spans = options.from_str(&text).expect("it was read as a section");
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let span = |value: &RawValue| {
            let value = value.trim().get_ron();
            let start = value.as_ptr().addr() - text.as_ptr().addr();
            start..start + value.len()
        };
        let places = [
            Some(spans.name),
            Some(spans.openings),
            spans.author,
            spans.role,
            spans.weight,
            spans.mirror,
            spans.themes,
            spans.depths,
            spans.spawns,
            spans.notes,
        ];
        let mut changes: Vec<(Range<usize>, String)> = Vec::new();
        for (((field, new), (_, old)), place) in
            fields(draft).into_iter().zip(fields(&self.draft)).zip(places)
        {
            match place.map(span) {
                _ if new == old => {}
                // The first release knows no such field, even an empty one.
                Some(place) if field == "author" && draft.author.is_empty() => {
                    changes.push((whole_field(&text, field, place), String::new()))
                }
                Some(place) => {
                    changes.push((place.clone(), comments_in(&text[place], newline) + &new))
                }
                None => changes.push((
                    span(spans.openings).end..span(spans.openings).end,
                    format!(",{newline}    {field}: {new}"),
                )),
            }
        }
        let PartSpans { version, rows, parts } =
            options.from_str(&text).expect("it was read as a section");
        if draft.version() != self.draft.version() || draft.parts != self.draft.parts {
            changes.push((span(version), draft.version().to_string()));
        }
        if draft.parts != self.draft.parts {
            let list = parts_list(&draft.parts).replace('\n', newline);
            changes.push(match parts.map(span) {
                None => (span(rows).end..span(rows).end, format!(",{newline}    parts: {list}")),
                // Version 1 has no such field, even an empty one.
                Some(old) if draft.parts.is_empty() => {
                    (whole_field(&text, "parts", old.clone()), comments_in(&text[old], newline))
                }
                Some(old) => (old.clone(), comments_in(&text[old], newline) + &list),
            });
        }
        if draft.kit == self.draft.kit {
            let rows = draft.rows().into_iter().zip(self.draft.rows()).zip(spans.rows);
            changes.extend(
                rows.filter(|((new, old), _)| new != old)
                    .map(|((new, _), place)| (span(place), quoted(&new))),
            );
        } else {
            let list = rows_list(draft).replace('\n', newline);
            changes.push((span(rows), comments_in(&text[span(rows)], newline) + &list));
        }
        changes.sort_by_key(|(place, _)| place.start);
        let mut text = text.to_string();
        for (place, new) in changes.into_iter().rev() {
            text.replace_range(place, &new);
        }
        Source { bytes: self.encoded_alike(&text), draft: draft.clone() }
    }

    fn encoded_alike(&self, text: &str) -> Vec<u8> {
        let Some((encoding, _)) = Encoding::for_bom(&self.bytes) else { return text.into() };
        let marked = format!("\u{feff}{text}");
        let bytes_of = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        if encoding == UTF_8 {
            marked.into()
        } else {
            marked.encode_utf16().flat_map(bytes_of).collect()
        }
    }
}

/// Each field but the rows, as RON.
pub fn fields(draft: &Draft) -> [(&'static str, String); 10] {
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    let wish = |SpawnWish { at, kind, facing }: &SpawnWish| {
        let kind =
            kind.as_deref().map(|kind| format!(", kind: {}", quoted(kind))).unwrap_or_default();
        let facing = facing.map(|side| format!(", facing: {side:?}")).unwrap_or_default();
        format!("(at: ({}, {}){kind}{facing})", at.x, at.y)
    };
    [
        ("name", quoted(&draft.name)),
        ("openings", draft.openings.to_string()),
        ("author", quoted(&draft.author)),
        ("role", format!("{:?}", draft.role)),
        ("weight", draft.weight.to_string()),
        ("mirror", draft.mirror.to_string()),
        ("themes", list(draft.themes.iter().map(|theme| quoted(theme)).collect())),
        ("depths", format!("{:?}", draft.depths)),
        ("spawns", list(draft.spawns.iter().map(wish).collect())),
        ("notes", quoted(&draft.notes)),
    ]
}

/// It holds the room's file, with no layout.
pub fn share_code_of(draft: &Draft) -> String {
    let file = Source::fresh(draft).bytes;
    let (mut tight, mut is_in_text, mut is_escaped) = (Vec::new(), false, false);
    for &byte in file.strip_prefix(b"Section").unwrap_or(&file) {
        if !is_in_text && b"])".contains(&byte) {
            tight.pop_if(|last| *last == b',');
        }
        tight.extend((is_in_text || !byte.is_ascii_whitespace()).then_some(byte));
        is_in_text ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
    }
    share_code::encode(&tight)
}

fn rows_list(draft: &Draft) -> String {
    let rows = String::from_iter(draft.rows().iter().map(|row| format!("        \"{row}\",\n")));
    format!("[\n{rows}    ]")
}

fn parts_list(parts: &[Part]) -> String {
    let pair = |(x, y): (i32, i32)| format!("({x}, {y})");
    let rows = |form: &Grid<char>| format!("{:?}", form.lines());
    let entry = |part: &Part| {
        let levers = Vec::from_iter(part.levers.iter().map(|&at| pair(at.into()))).join(", ");
        let rest = match part.kind {
            PartKind::Wheel { .. } => format!("size: {}, levers: [{levers}]", part.area.size().0),
            PartKind::Swap { once } => format!(
                "rows: {}, levers: [{levers}]{}",
                rows(&part.drawn[0]),
                if once { ", once: true" } else { "" }
            ),
            PartKind::Chance => {
                let forms = part.drawn.iter().map(|form| format!("            {},\n", rows(form)));
                format!("forms: [\n{}        ]", String::from_iter(forms))
            }
            PartKind::Brittle | PartKind::Ambush => format!("size: {}", pair(part.area.size())),
        };
        format!("        {}(at: {}, {rest}),\n", kind_name(part.kind), pair(part.area.first.into()))
    };
    format!("[\n{}    ]", String::from_iter(parts.iter().map(entry)))
}

/// From a field's name to the next field's, given where its value lies.
fn whole_field(text: &str, name: &str, value: Range<usize>) -> Range<usize> {
    let (before, after) = (&text[..value.start], text[value.end..].trim_start());
    let start = before.rfind(name).unwrap_or(value.start);
    match after.strip_prefix(',').map(str::trim_start) {
        Some(rest) if !rest.starts_with(')') => start..text.len() - rest.len(),
        Some(_) => text[..start].trim_end().len()..text.len() - after.len() + 1,
        None => start..value.end,
    }
}

pub fn quoted(text: &str) -> String {
    ron::to_string(text).expect("any text is a RON string")
}

/// The comments inside a list that is about to be written anew, to go in front of it.
fn comments_in(value: &str, newline: &str) -> String {
    let (mut kept, mut rest) =
        (String::new(), if value.starts_with(['[', '(']) { value } else { "" });
    while let Some(start) = rest.find(['"', '/']) {
        rest = &rest[start..];
        // The shortest piece from here that is a whole string or comment, as RON judges it.
        let is_whole = |&end: &usize| match &rest[..end] {
            piece if piece.starts_with('"') => ron::from_str::<String>(piece).is_ok(),
            piece => {
                piece.ends_with(['\n', '/']) && ron::from_str::<u8>(&format!("{piece}0")).is_ok()
            }
        };
        let end = rest
            .match_indices(['"', '/', '\n'])
            .map(|(at, _)| at + 1)
            .find(is_whole)
            .unwrap_or(rest.len());
        if rest.starts_with('/') {
            kept += &format!("{}{newline}    ", rest[..end].trim_end());
        }
        rest = &rest[end..];
    }
    kept
}

#[cfg(test)]
mod tests {
    use twisted_tower::base::{Direction, TilePos};

    use super::*;

    const CLEAN: &str = include_str!("../../tests/formats/section-v1.ron");

    fn untidy() -> String {
        let commented = CLEAN
            .replace("[Left, Right]", "[left, // west\n /* \"east\" */ RIGHT]")
            .replace("\",\n", "\", // kept\n");
        format!("// Mine\n{commented}").replace("\"#...", "\"#   ").replace('\n', "\r\n")
    }

    #[test]
    fn no_change_leaves_the_bytes_and_one_tile_changes_one_byte() {
        let utf16 =
            format!("\u{feff}{}", untidy()).encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [CLEAN.into(), untidy().into_bytes(), format!("\u{feff}{CLEAN}").into(), utf16]
        {
            let source = Source::read(bytes).unwrap();
            let mut draft = source.draft.clone();
            assert_eq!(source.holding(&draft).bytes, source.bytes);
            draft.glyphs[TilePos::new(9, 4)] = '#';
            let saved = source.holding(&draft).bytes;
            assert_eq!(
                (saved.len(), saved.iter().zip(&source.bytes).filter(|(a, b)| a != b).count()),
                (source.bytes.len(), 1)
            );
        }
    }

    #[test]
    fn a_room_is_version_2_only_while_it_has_parts() {
        let plain = Source::read(CLEAN.into()).unwrap();
        let mut draft = plain.draft.clone();
        for (kind, ..) in crate::core::parts::KINDS {
            crate::core::parts::add_part(&mut draft, kind, TilePos::new(3, 3), TilePos::new(5, 5));
        }
        let moving = plain.holding(&draft);
        assert!(str::from_utf8(&moving.bytes).unwrap().contains("version: 2,"));
        assert_eq!(Draft::read(&moving.bytes), Ok(draft));
        assert_eq!(str::from_utf8(&moving.holding(&plain.draft).bytes), Ok(CLEAN));
    }

    #[test]
    fn an_author_or_a_chest_that_is_always_there_makes_it_version_2_for_as_long_as_it_lasts() {
        let plain = Source::fresh(&Draft::read(CLEAN.as_bytes()).unwrap());
        let chest = plain.draft.glyphs.iter().find(|(_, glyph)| **glyph == '$').unwrap().0;
        let mut filled = plain.draft.clone();
        filled.spawns.push(SpawnWish { at: chest, kind: None, facing: None });
        for draft in [Draft { author: "author: \"A\"".into(), ..plain.draft.clone() }, filled] {
            let newer = plain.holding(&draft);
            assert!(str::from_utf8(&newer.bytes).unwrap().contains("version: 2,"));
            assert_eq!(Draft::read(&newer.bytes), Ok(draft));
            assert_eq!(newer.holding(&plain.draft).bytes, plain.bytes);
        }
    }

    #[test]
    fn every_built_in_room_comes_back_whole_from_its_code_and_the_median_is_under_400_letters() {
        let mut lengths = Vec::new();
        for (path, bytes) in twisted_tower::content::built_in_section_files() {
            let draft = Draft::read(bytes).unwrap();
            let code = share_code_of(&draft);
            let wrapped = Vec::from_iter(code.as_bytes().chunks(7).map(String::from_utf8_lossy));
            let padded = format!(" \t{}\u{a0}\n", wrapped.join(" \r\n  "));
            for text in [&code, &padded, &format!("Try https://a.example/#room={code}. It is good")]
            {
                let read = Draft::read(&share_code::decode(text).unwrap());
                assert_eq!(read.as_ref(), Ok(&draft), "{path:?}");
            }
            lengths.push(code.len());
        }
        lengths.sort();
        let median = lengths[lengths.len() / 2];
        println!("codes: median {median}, longest {:?}", lengths.last());
        assert!(median < 400, "{median}");
    }

    #[test]
    fn comments_survive_a_change_to_what_they_are_in() {
        let source = Source::read(untidy().into()).unwrap();
        let draft = Draft {
            openings: source.draft.openings.with(Direction::Up),
            name: "// \"x\"".into(),
            ..source.draft.clone()
        };
        let saved = String::from_utf8(source.holding(&draft).bytes).unwrap();
        assert!(
            ["// Mine", "// west", "/* \"east\" */"].iter().all(|comment| saved.contains(comment)),
            "{saved}"
        );
        assert_eq!(saved.matches("// kept").count(), untidy().matches("// kept").count());
        assert_eq!(Draft::read(saved.as_bytes()), Ok(draft));
    }
}
