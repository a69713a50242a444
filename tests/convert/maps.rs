//! Maps as Tiled's users make them: all is carried over, or named with its remedy.

use std::{fs, io::Write, path::Path, process::Command};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder, write::ZlibEncoder};
use tempfile::TempDir;
use twisted_tower::{base::TilePos, content::Draft};

use super::{convert, draft, exported};

const TEMPLATE: &str = r#"<template><tileset firstgid="1" source="tiles.tsx"/>
    <object gid="6" width="16" height="16"><properties>
    <property name="kind" value="archer"/></properties></object></template>"#;

/// The sample as a map, with its tileset in `tiles.tsx` as well, and a template of an archer.
pub struct Map {
    pub folder: TempDir,
    pub text: String,
}

impl Map {
    pub fn new() -> Map {
        let folder = exported();
        let map = Map { text: fs::read_to_string(folder.path().join("a.tmx")).unwrap(), folder };
        map.put("tiles.tsx", &map.tileset().replace(r#"firstgid="1" "#, ""));
        map.put("archer.tx", TEMPLATE);
        map
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn put(&self, name: &str, text: &str) {
        fs::write(self.path().join(name), text).unwrap();
    }

    fn span(&self, from: &str, to: &str) -> &str {
        let start = self.text.find(from).unwrap();
        &self.text[start..start + self.text[start..].find(to).unwrap() + to.len()]
    }

    pub fn tileset(&self) -> &str {
        self.span("<tileset", "</tileset>")
    }

    fn ids(&self) -> Vec<u32> {
        self.span("csv\">", "<").split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
    }

    fn with_data(&self, data: &str) -> String {
        self.text.replace(self.span("<data", "</data>"), data)
    }

    pub fn plus(&self, layers: &str) -> String {
        self.text.replace("</map>", &format!("{layers}</map>"))
    }

    fn plus_objects(&self, objects: &str) -> String {
        self.plus(&format!("<objectgroup>{objects}</objectgroup>"))
    }

    /// The section that `text` gives, and what was said.
    pub fn read(&self, text: &str) -> (Draft, String) {
        self.put("b.tmx", text);
        let (code, said) = convert(self.path(), "b.tmx", "b.ron");
        assert_eq!(code, 0, "{said}");
        let read = draft(self.path(), "b.ron");
        fs::remove_file(self.path().join("b.ron")).unwrap();
        (read, said)
    }

    /// Each tile that is not as in the sample, as in "[4, 5]@", and what was said.
    fn changes(&self, text: &str) -> (String, String) {
        let ((read, said), sample) = (self.read(text), draft(self.path(), "a.ron"));
        let changed = read.glyphs.iter().filter(|&(at, &glyph)| sample.glyphs[at] != glyph);
        (changed.map(|(at, glyph)| format!("{at}{glyph}")).collect(), said)
    }

    fn assert_adds(&self, text: &str, tiles: &str) {
        assert_eq!(self.changes(text), (tiles.to_owned(), String::new()));
    }
}

/// With one tile, at [2, 3].
pub fn layer(attributes: &str, id: u32) -> String {
    let ids = (0..24 * 16).map(|index| if index == 3 * 24 + 2 { id } else { 0 }.to_string());
    let ids = Vec::from_iter(ids).join(",");
    format!(
        r#"<layer name="L" width="24" height="16" {attributes}><data encoding="csv">{ids}</data></layer>"#
    )
}

fn encoded(compression: &str, ids: &[u32]) -> String {
    let bytes = Vec::from_iter(ids.iter().flat_map(|id| id.to_le_bytes()));
    let mut packed = Vec::new();
    let mut writer: Box<dyn Write> = match compression {
        "zlib" => Box::new(ZlibEncoder::new(&mut packed, Compression::fast())),
        "gzip" => Box::new(GzEncoder::new(&mut packed, Compression::fast())),
        #[cfg(target_os = "linux")]
        "zstd" => Box::new(zstd::Encoder::new(&mut packed, 1).unwrap().auto_finish()),
        _ => Box::new(&mut packed),
    };
    writer.write_all(&bytes).unwrap();
    drop(writer);
    let text = BASE64_STANDARD.encode(packed);
    format!("<data encoding=\"base64\" compression=\"{compression}\">\n {text}\n</data>")
}

#[test]
fn the_offsets_of_layers_and_their_groups_add_up() {
    let map = Map::new();
    map.assert_adds(&map.plus(&layer(r#"offsetx="48" offsety="-32""#, 2)), "[5, 1]-");
    let inner = layer(r#"offsetx="8""#, 2)
        + r#"<objectgroup offsetx="-8" offsety="16"><object gid="10" x="16" y="32"/></objectgroup>"#;
    let nested = format!(r#"<group offsetx="24"><group offsety="16">{inner}</group></group>"#);
    map.assert_adds(&map.plus(&nested), "[2, 3]i[4, 4]-");
}

#[test]
fn objects_become_the_tiles_that_they_cover() {
    let map = Map::new();
    let glyph =
        |glyph| format!(r#"<properties><property name="glyph" value="{glyph}"/></properties>"#);
    for (object, tiles) in [
        (r#"<object gid="5" x="64" y="96" width="16" height="16"/>"#, "[4, 5]@"),
        (r#"<object gid="2147483653" x="69.5" y="90"/>"#, "[4, 5]@"),
        (r#"<object gid="5" x="64" y="96" rotation="90"/>"#, "[4, 6]@"),
        (r#"<object gid="2" x="32" y="64" width="48" height="16"/>"#, "[2, 3]-[3, 3]-[4, 3]-"),
        (r#"<object type="Chest" x="79" y="95"><point/></object>"#, "[4, 5]$"),
        (
            &format!(r#"<object x="32" y="32" width="16" height="32">{}</object>"#, glyph('H')),
            "[2, 2]H[2, 3]H",
        ),
        (&format!(r#"<object gid="5" x="64" y="96">{}</object>"#, glyph('i')), "[4, 5]i"),
    ] {
        map.assert_adds(&map.plus_objects(object), tiles);
    }
    let aligned = r#"<tileset firstgid="30" objectalignment="bottomright""#;
    let tileset = map.tileset().replace(r#"<tileset firstgid="1""#, aligned);
    let object = r#"<objectgroup><object gid="34" x="64" y="96"/></objectgroup>"#;
    map.assert_adds(&map.plus(&(tileset + object)), "[3, 5]@");
}

#[test]
fn a_template_gives_what_its_object_leaves_unsaid() {
    let map = Map::new();
    map.put(
        "tiles.tsj",
        r#"{"tiles": [{"id": 5, "properties": [{"name": "glyph", "value": "e"}]}]}"#,
    );
    map.put(
        "archer.tj",
        r#"{"tileset": {"firstgid": 20, "source": "tiles.tsj"},
            "object": {"gid": 25, "properties": [{"name": "kind", "value": "archer"}]}}"#,
    );
    for template in ["archer.tx", "archer.tj"] {
        let facing = r#"<properties><property name="facing" value="right"/></properties>"#;
        let object =
            format!(r#"<object id="9" template="{template}" x="64" y="224">{facing}</object>"#);
        let (read, said) = map.read(&map.plus_objects(&object));
        let wish = &read.spawns[2];
        let seen = (read.glyphs[wish.at], wish.at.pair(), wish.kind.as_deref(), &*said);
        assert_eq!(seen, ('e', [4, 13], Some("archer"), ""));
        assert_eq!(format!("{:?}", wish.facing), "Some(Right)");
    }
}

#[test]
fn every_layer_format_reads_alike_and_is_refused_if_short() {
    let map = Map::new();
    let formats = |ids: &[u32]| {
        let tiles = String::from_iter(ids.iter().map(|id| format!(r#"<tile gid="{id}"/>"#)));
        let csv = Vec::from_iter(ids.iter().map(u32::to_string)).join(",");
        let zstd = cfg!(target_os = "linux").then_some("zstd");
        let mut all =
            Vec::from_iter(["", "zlib", "gzip"].into_iter().chain(zstd).map(|it| encoded(it, ids)));
        all.push(format!("<data>{}</data>", tiles.replace(r#" gid="0""#, "")));
        all.push(format!(r#"<data encoding="csv">{csv}</data>"#));
        all
    };
    formats(&map.ids()).iter().for_each(|data| map.assert_adds(&map.with_data(data), ""));
    for (count, words) in
        [(0, "0 tiles of 384"), (100, "100 tiles of 384"), (9000, "more than its 384")]
    {
        for data in formats(&vec![1; count]) {
            map.put("b.tmx", &map.with_data(&data));
            let (code, said) = convert(map.path(), "b.tmx", "b.ron");
            assert!(code == 2 && said.contains("layer \"Room\"") && said.contains(words), "{said}");
        }
    }
}

#[test]
fn an_infinite_map_is_read_wherever_its_room_was_drawn() {
    let map = Map::new();
    let chunks = |left: i32| {
        let chunk = |(y, row): (usize, &[u32])| {
            let row = Vec::from_iter(row.iter().map(u32::to_string)).join(",");
            format!(r#"<chunk x="{left}" y="{y}" width="24" height="1">{row}</chunk>"#)
        };
        let chunks = String::from_iter(map.ids().chunks(24).enumerate().map(chunk));
        map.with_data(&format!(r#"<data encoding="csv">{chunks}</data>"#))
            .replace(r#"infinite="0""#, r#"infinite="1""#)
            .replace("<objectgroup ", &format!(r#"<objectgroup offsetx="{}" "#, left * 16))
    };
    map.assert_adds(&chunks(0), "");
    let (changes, said) = map.changes(&chunks(-40));
    assert!(changes.is_empty() && said.contains("begin at [-40, 0]"), "{said}");
    map.put("b.tmx", &chunks(0).replacen(r#"chunk x="0""#, r#"chunk x="5""#, 1));
    let (code, said) = convert(map.path(), "b.tmx", "b.ron");
    assert!(code == 2 && said.contains("span 29x16"), "{said}");
}

#[test]
fn what_is_left_out_or_changed_is_named_with_a_remedy() {
    let map = Map::new();
    let extra = r#"<properties><property name="loot" value="3"/></properties>"#;
    let cases = [
        (map.plus(&layer(r#"visible="0""#, 1)), "", "layer \"L\" is hidden"),
        (
            map.plus(&format!(r#"<group name="G" visible="0">{}</group>"#, layer("", 1))),
            "",
            "\"G\" is hidden",
        ),
        (map.plus(r#"<imagelayer name="Sky"/>"#), "", "image layer \"Sky\""),
        (map.plus(&layer(r#"offsetx="-48""#, 2)), "", "outside the room is left out, at [-1, 3]"),
        (map.plus(&layer(r#"offsetx="11""#, 2)), "[3, 3]-", "lies between tiles"),
        (map.plus(&layer(r#"parallaxx="0.5""#, 2)), "[2, 3]-", "parallax"),
        (map.plus(&layer("", 4 | 1 << 30)), "[2, 3]^", "set upright, at [2, 3]"),
        (map.plus(&layer("", 7 | 1 << 31)), "[2, 3]f", "does not turn an enemy"),
        (map.plus(&layer("", 99)), "[2, 3]#", "became solid, at [2, 3]"),
        (map.plus(&layer(r#"offsety="160""#, 1)), "[2, 13]#", "`#` covers `@`, at [2, 13]"),
        (map.plus(&format!("<group>{extra}</group>")), "", "property `loot`"),
        (map.text.replace("name=\"mirror\"", "name=\"Mirror\""), "", "property `Mirror`"),
        (map.text.replace("orthogonal", "isometric"), "", "is isometric"),
        (
            map.plus_objects(r#"<object id="7" name="Note"><text>Hi</text></object>"#),
            "",
            "object 7 (\"Note\")",
        ),
        (map.plus_objects(r#"<object id="7" gid="5" visible="0"/>"#), "", "object 7 is hidden"),
        (map.plus_objects(r#"<object type="Water"><polygon/></object>"#), "", "shape (polygon)"),
        (map.plus_objects(r#"<object gid="5" x="0" y="32"/>"#), "[0, 1]@", "`@` covers `#`"),
        (
            map.plus_objects(&format!(r#"<object gid="8" x="64" y="96">{extra}</object>"#)),
            "[4, 5]$",
            "`loot`",
        ),
        (map.text.replace(r#"value="Left"/>"#, r#"value="West"/>"#), "", "facing \"West\""),
    ];
    for (text, tiles, words) in cases {
        let (changes, said) = map.changes(&text);
        let after = said.split_once(words).unwrap_or_else(|| panic!("{words}: {said}")).1;
        assert!(
            changes == tiles && after.contains(": ") && said.lines().count() == 1,
            "{changes} {said}"
        );
    }
}

#[test]
fn a_tileset_that_cannot_be_used_is_named_with_a_remedy() {
    let map = Map::new();
    map.put("empty.tsj", r#"{"name":"x"}"#);
    for (file, remedy) in [
        ("empty.tsj", "save it from Tiled"),
        ("gone.tsx", "Put it there"),
        ("a.tmx", "Name a tileset"),
    ] {
        let named = format!(r#"<tileset firstgid="1" source="{file}"/>"#);
        map.put("b.tmx", &map.text.replace(map.tileset(), &named));
        let (code, said) = convert(map.path(), "b.tmx", "b.ron");
        assert!(code == 2 && said.contains(file) && said.contains(remedy), "{said}");
    }
}

#[test]
fn an_enemy_that_is_moved_keeps_its_kind() {
    let map = Map::new();
    let (read, said) = map.read(&map.text.replace(r#"x="224" y="224""#, r#"x="259" y="221""#));
    let mut expected = draft(map.path(), "a.ron");
    let (from, to) = (TilePos::new(14, 13), TilePos::new(16, 13));
    (expected.glyphs[from], expected.glyphs[to], expected.spawns[0].at) = ('.', 'e', to);
    assert_eq!((read, &*said), (expected, ""));
}

#[test]
fn a_map_of_the_first_release_opens_whole_and_its_enemies_can_be_moved() {
    let (map, old) = (Map::new(), include_str!("../formats/map-v1.tmx"));
    let sample = Draft::read(super::SAMPLE.as_bytes()).unwrap();
    assert_eq!(map.read(old), (sample, String::new()));
    let places = |read: &Draft| Vec::from_iter(read.spawns.iter().map(|wish| wish.at.pair()));
    let (read, said) = map.read(&old.replace(",6,0,0,", ",0,0,6,"));
    assert!(places(&read) == [[7, 6], [16, 13]] && said.contains("archer"), "{said}");
    assert_eq!(read.spawns[1].kind.as_deref(), Some("archer"));
    for gone_or_in_doubt in [",0,0,0,", ",0,6,6,"] {
        let (read, said) = map.read(&old.replace(",6,0,0,", gone_or_in_doubt));
        assert!(places(&read) == [[7, 6]] && said.contains("no longer at [14, 13]"), "{said}");
    }
    // The section that is replaced tells which of the two was there before.
    map.put("c.ron", &super::SAMPLE.replace(".e..", ".ee."));
    map.put("c.tmx", &old.replace(",6,0,0,", ",0,6,6,"));
    assert_eq!(convert(map.path(), "c.tmx", "c.ron").0, 0);
    assert_eq!(places(&draft(map.path(), "c.ron")), [[7, 6], [16, 13]]);
}

#[test]
fn a_closed_pipe_ends_the_editor_quietly() {
    let map = Map::new();
    map.put("b.tmx", &map.plus("<imagelayer/>"));
    for (line, code) in
        [("convert b.tmx b.ron", 0), ("convert no.tmx c.ron", 2), ("--help", 0), ("no.ron", 2)]
    {
        let closed = || std::io::pipe().unwrap().1;
        let mut editor = Command::new(env!("CARGO_BIN_EXE_section-editor"));
        editor.args(line.split(' ')).current_dir(map.path()).stdout(closed()).stderr(closed());
        assert_eq!(editor.status().unwrap().code(), Some(code), "{line}");
    }
    assert!(map.path().join("b.ron").exists());
}
