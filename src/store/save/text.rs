//! The text of a save in format 2. Each part starts a line and has a checksum of its own, so that it
//! can be found and trusted whatever has befallen the rest.

use ron::{ser::PrettyConfig, value::RawValue};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::v2::{Save, VERSION};
use crate::base::hash_text;

#[derive(Deserialize)]
struct Part<'text> {
    checksum: u64,
    #[serde(borrow)]
    data: &'text RawValue,
}

/// Read apart from the rest, which a newer version may have laid out in any way.
pub fn version_of(text: &str) -> Option<u64> {
    let opening = String::from_iter(text.split(',').next()?.split_ascii_whitespace());
    opening.strip_prefix("(version:")?.parse().ok()
}

/// White space aside. Damage that still parses would crash the game later.
fn checksum(text: &str) -> u64 {
    hash_text(&text.split_ascii_whitespace().collect::<String>())
}

/// The checksum cannot see a line break inside a string, as an editor that wraps lines would leave.
pub fn is_whole(text: &str, expected: u64) -> bool {
    let closes_its_strings = |line: &str| {
        line.replace("\\\\", "").replace("\\\"", "").matches('"').count().is_multiple_of(2)
    };
    checksum(text) == expected && text.lines().all(closes_its_strings)
}

pub fn write(Save { town, island, climb, storm, recording }: &Save) -> String {
    let parts = [
        write_part("town", town),
        write_part("island", island),
        write_part("climb", climb),
        write_part("storm", storm),
        write_part("recording", recording),
    ];
    format!("(version: {VERSION},\n{})\n", parts.concat())
}

/// With the names of the parts that are damaged.
pub fn read(text: &str) -> (Save, Vec<&'static str>) {
    let mut damaged = Vec::new();
    let save = Save {
        town: read_part(text, "town", &mut damaged),
        island: read_part(text, "island", &mut damaged),
        climb: read_part(text, "climb", &mut damaged),
        storm: read_part(text, "storm", &mut damaged),
        recording: read_part(text, "recording", &mut damaged),
    };
    (save, damaged)
}

fn write_part(name: &str, data: &impl Serialize) -> String {
    let data = ron::ser::to_string_pretty(data, PrettyConfig::new().depth_limit(2).indentor(" "));
    let data = data.expect("a save is plain data");
    format!("\n{name}: Part(checksum: {}, data: {data}),\n", checksum(&data))
}

fn read_part<T: DeserializeOwned>(
    text: &str,
    name: &'static str,
    damaged: &mut Vec<&'static str>,
) -> Option<T> {
    // A seed may hold any text, but for a line break.
    let heading = format!("{name}:");
    let starts_part = |&(at, _): &(usize, &str)| {
        text[..at].trim_end_matches([' ', '\t']).ends_with('\n')
            && text[at + heading.len()..].trim_start().starts_with("Part")
    };
    let read = |(at, _): (usize, &str)| {
        let mut rest = ron::Deserializer::from_str(&text[at + heading.len()..]).ok()?;
        let Part { checksum: expected, data } = Part::deserialize(&mut rest).ok()?;
        is_whole(data.get_ron(), expected).then(|| data.into_rust::<Option<T>>().ok())?
    };
    let part = text.match_indices(&heading).find(starts_part).and_then(read);
    damaged.extend(part.is_none().then_some(name));
    part?
}
