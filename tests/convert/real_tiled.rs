//! Tiled itself, as the judge of what its files mean.

use std::{fs, process::Command};

use super::{
    convert, draft,
    maps::{Map, layer},
};

fn run(map: &Map, line: &str) {
    let (program, arguments) = line.split_once(' ').unwrap();
    let ran = Command::new(program).args(arguments.split(' ')).current_dir(map.path()).output();
    assert!(ran.as_ref().unwrap().status.success(), "{ran:?}");
}

#[test]
#[ignore = "needs a display, and Tiled"]
fn a_section_saved_again_by_tiled_is_the_same_in_each_format() {
    let map = Map::new();
    run(&map, "tiled --export-tileset json tiles.tsx tiles.tsj");
    let in_json = map.text.replace(map.tileset(), r#"<tileset firstgid="1" source="tiles.tsj"/>"#);
    let endless = map.text.replace(r#"infinite="0""#, r#"infinite="1""#);
    for (text, sign) in [(&map.text, "tiledversion"), (&in_json, "tsj"), (&endless, "<chunk")] {
        map.put("c.tmx", text);
        run(&map, "tiled --export-map tmx c.tmx d.tmx");
        let saved = fs::read_to_string(map.path().join("d.tmx")).unwrap();
        assert!(saved.contains(sign), "{saved}");
        assert_eq!(map.read(&saved), (draft(map.path(), "a.ron"), String::new()));
    }
}

#[test]
#[ignore = "needs a display, and Tiled"]
fn parts_saved_again_by_tiled_are_the_same() {
    let map = Map::new();
    let (sample, _) = super::parts::works(&map);
    run(&map, "tiled --export-map tmx works.tmx d.tmx");
    assert_eq!(
        map.read(&fs::read_to_string(map.path().join("d.tmx")).unwrap()),
        (sample, String::new())
    );
}

#[test]
#[ignore = "needs a display, and Tiled"]
fn each_tile_and_object_goes_where_tiled_draws_it() {
    let map = Map::new();
    let filled = |name: &str| {
        run(&map, &format!("tmxrasterizer --no-smoothing {name} drawn.png"));
        let picture = image::open(map.path().join("drawn.png")).unwrap().into_rgba8();
        // Offsets to the right and down only lengthen the picture.
        let middles = (0..16).flat_map(|y| (0..24).map(move |x| (x, y)));
        Vec::from_iter(middles.filter(|(x, y)| picture[(x * 16 + 8, y * 16 + 8)][3] > 0))
    };
    map.put("block.tx", r#"<template><tileset firstgid="1" source="tiles.tsx"/><object gid="1" width="32" height="16"/></template>"#);
    let sample = filled("a.tmx");
    for alignment in
        "unspecified topleft top topright left center right bottom bottomright".split(' ')
    {
        let turned = (0..4).map(|turn| {
            let (x, degrees) = (80 + 64 * turn, 90 * turn);
            format!(
                r#"<object gid="1" x="{x}" y="64" width="32" height="32" rotation="{degrees}"/>"#
            )
        });
        let objects =
            String::from_iter(turned) + r#"<object template="block.tx" x="240" y="144"/>"#;
        let inner = layer(r#"offsety="80""#, 1) + &format!("<objectgroup>{objects}</objectgroup>");
        let text = map
            .plus(&format!(r#"<group offsetx="16">{inner}</group>"#))
            .replace("<tileset ", &format!(r#"<tileset objectalignment="{alignment}" "#))
            .replace(r#"name="Enemies""#, r#"visible="0""#);
        map.put("c.tmx", &text);
        assert_eq!(convert(map.path(), "c.tmx", "d.tmx").0, 0);
        // The rasteriser does not load templates.
        run(&map, "tiled --detach-templates --export-map tmx c.tmx e.tmx");
        let drawn = filled("e.tmx");
        assert!(drawn.len() > sample.len() + 10);
        assert_eq!(drawn, filled("d.tmx"), "{alignment}");
    }
}
