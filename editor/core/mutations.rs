//! Seeded mutations of what only the editor reads. `tests/mutations` has the rest.

#[path = "../../tests/mutations/mutate.rs"]
mod mutate;

use std::{fs, io::Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::ZlibEncoder};
use rand::seq::IndexedRandom;
use twisted_tower::content::Draft;

use self::mutate::{Sample, try_many};
use crate::core::{ldtk, source::Source, tiled};

const SECTION: &str = include_str!("../../tests/formats/section-v1.ron");
const FIRST_MAP: &str = include_str!("../../tests/formats/map-v1.tmx");
const TILESET: &str = r#"{"tilewidth": 16, "tileheight": 16, "objectalignment": "top",
    "tileoffset": {"x": 0, "y": 2},
    "tiles": [{"id": 0, "properties": [{"name": "glyph", "type": "string", "value": "e"}]}]}"#;
const TEMPLATE: &str = r#"<template><tileset firstgid="1" source="more.tsj"/>
    <object gid="1" name="archer" width="16" height="16"/></template>"#;

/// Something of all that the reader knows.
fn busy_map(plain: &str) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&[2, 0, 0, 0].repeat(4)).unwrap();
    let packed = BASE64_STANDARD.encode(packer.finish().unwrap());
    let more = format!(
        r#"<tileset firstgid="40" source="more.tsj"/>
<group name="G" offsetx="16" offsety="32" visible="1" opacity="1" parallaxx="1">
<layer x="1" y="1" width="2" height="1"><data><tile gid="3"/><tile/></data></layer>
<layer><data encoding="base64" compression="zlib">
<chunk x="4" y="1" width="2" height="2">{packed}</chunk>
</data></layer>
<objectgroup draworder="index" offsetx="4">
<object id="7" template="archer.tx" x="64" y="64"/>
<object id="8" gid="40" x="96" y="32" rotation="90"/>
<object id="9" class="Water" x="200" y="16" width="48" height="32"/>
<object id="10" type="Light" x="40" y="20"><point/></object>
</objectgroup>
<imagelayer name="Sky"/>
</group>
</map>"#
    );
    plain.replace("</map>", &more)
}

#[test]
fn mutations_of_maps_are_read_or_refused() {
    let plain = tiled::write(&Draft::read(SECTION.as_bytes()).unwrap()).unwrap().0;
    let (busy, folder) = (busy_map(&plain), tempfile::tempdir().unwrap());
    let endless = busy.replace(r#"infinite="0""#, r#"infinite="1""#);
    let naming_mutant = busy.replace("more.tsj", "mutant").replace("archer.tx", "mutant.tx");
    let samples = [FIRST_MAP, &plain, &busy, &busy, &endless, TILESET, TEMPLATE].map(Sample::new);
    let put = |name, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    put("more.tsj", TILESET.as_bytes());
    put("archer.tx", TEMPLATE.as_bytes());
    let read = |bytes: &[u8]| {
        let map = if bytes.starts_with(b"{") || bytes.starts_with(b"<template") {
            put("mutant", if bytes[0] == b'{' { bytes } else { TILESET.as_bytes() });
            put("mutant.tx", if bytes[0] == b'<' { bytes } else { TEMPLATE.as_bytes() });
            naming_mutant.as_bytes()
        } else {
            bytes
        };
        tiled::read_bytes(map, &folder.path().join("a.tmx"), None).ok()
    };
    let make = |random: &mut _| samples.choose(random).unwrap().mutated(random);
    try_many("maps", 1500, make, read, |(draft, _), _| {
        assert_eq!(Draft::read(&Source::fresh(&draft).bytes).unwrap(), draft);
        assert!(draft.spawns.iter().all(|wish| "ef".contains(draft.glyphs[wish.at])));
    });
}

#[test]
fn mutations_of_ldtk_worlds_are_read_or_refused() {
    let mut world: serde_json::Value =
        serde_json::from_str(include_str!("../../docs/template.ldtk")).unwrap();
    // Most of it is for LDtk alone, and damage there would show nothing.
    world["defs"] = serde_json::json!({"layers": [world["defs"]["layers"][1]]});
    world["levels"].as_array_mut().unwrap().truncate(1);
    let plain = format!("{world:#}");
    let samples =
        ["Wheel", "Swap", "Chance", "Water"].map(|name| Sample::new(&plain.replace("Wheel", name)));
    let make = |random: &mut _| samples.choose(random).unwrap().mutated(random);
    let read = |bytes: &[u8]| ldtk::read_bytes(bytes, "none".as_ref(), &|_| None).ok();
    try_many("worlds", 1500, make, read, |(rooms, _), _| {
        rooms.iter().for_each(|(_, source)| {
            assert_eq!(Draft::read(&source.bytes).as_ref(), Ok(&source.draft))
        });
    });
}

#[test]
fn mutations_of_sections_that_open_can_be_changed_and_saved() {
    let (sample, other) = (Sample::new(SECTION), Draft::read(SECTION.as_bytes()).unwrap());
    let read = |bytes: &[u8]| Source::read(bytes.to_vec()).ok();
    try_many(
        "edits",
        500,
        |random| sample.mutated(random),
        read,
        |source, _| {
            for draft in [Draft::of_rock(source.draft.kit), other.clone()] {
                assert_eq!(Draft::read(&source.holding(&draft).bytes).unwrap(), draft);
            }
        },
    );
}
