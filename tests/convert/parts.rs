//! Parts in Tiled maps, and what converting must not destroy.

use std::fs;

use twisted_tower::{
    base::{Area, TilePos},
    content::{Draft, PartKind, built_in_section_files},
};

use super::{change, convert, draft, maps::Map};

/// The sample with every kind of part, as a map.
pub fn works(map: &Map) -> (Draft, String) {
    map.put("works.ron", include_str!("../formats/section-v2.ron"));
    assert_eq!(convert(map.path(), "works.ron", "works.tmx"), (0, String::new()));
    (draft(map.path(), "works.ron"), fs::read_to_string(map.path().join("works.tmx")).unwrap())
}

#[test]
fn rooms_with_parts_come_back_from_a_map() {
    let map = Map::new();
    let (sample, text) = works(&map);
    assert_eq!(map.read(&text), (sample, String::new()));
    for (path, bytes) in built_in_section_files().into_iter().step_by(7) {
        map.put("c.ron", str::from_utf8(bytes).unwrap());
        assert_eq!(convert(map.path(), "c.ron", "c.tmx"), (0, String::new()));
        let (mut back, said) = map.read(&fs::read_to_string(map.path().join("c.tmx")).unwrap());
        let mut own = draft(map.path(), "c.ron");
        [&mut back, &mut own].into_iter().for_each(|it| it.spawns.sort_by_key(|wish| wish.at));
        assert_eq!((back, said), (own, String::new()), "{path:?}");
    }
}

#[test]
fn a_wheel_can_be_drawn_in_tiled_with_two_objects() {
    let map = Map::new();
    let objects = r#"<object id="20" class="wheel" x="130" y="62" width="79" height="81"/><object id="21" name="Lever" x="56" y="216"><point/></object>"#;
    let (read, said) = map.read(&map.plus(&format!("<objectgroup>{objects}</objectgroup>")));
    let wheel = &read.parts[0];
    assert_eq!(
        (wheel.kind, wheel.area),
        (PartKind::CLOCKWISE_WHEEL, Area::at(TilePos::new(8, 4), (5, 5)))
    );
    assert_eq!(wheel.levers, [TilePos::new(3, 13)]);
    assert!(said.contains("was linked to the nearest"), "{said}");
}

#[test]
fn what_cannot_be_a_part_is_named_with_a_remedy() {
    let map = Map::new();
    let (_, text) = works(&map);
    for (old, new, words) in [
        (r#"type="Chance" x="48""#, r#"type="Chance" x="80""#, "lie outside its part"),
        (r#"name="Swap" type="Swap""#, r#"name="Swap" visible="0""#, "a form of no part"),
    ] {
        assert!(
            text.contains(old) && map.read(&text.replace(old, new)).1.contains(words),
            "{words}"
        );
    }
}

#[test]
fn a_map_that_tiled_has_saved_is_kept_and_so_is_a_painted_tileset() {
    let map = Map::new();
    change(&map.path().join("a.tmx"), |text| {
        text.replace("<map ", r#"<map tiledversion="1.8.2" "#)
    });
    map.put("twisted-tower-tiles.png", "mine");
    let read = |name: &str| fs::read_to_string(map.path().join(name)).unwrap();
    let saved = read("a.tmx");
    assert!(convert(map.path(), "a.ron", "a.tmx").1.contains("kept as a.old-1.tmx"));
    assert_eq!(
        [read("a.old-1.tmx"), read("a.tmx"), read("twisted-tower-tiles.png")],
        [saved, map.text.clone(), "mine".into()]
    );
}

#[test]
fn a_map_with_no_properties_leaves_a_section_its_fields() {
    let map = Map::new();
    let before = draft(map.path(), "a.ron");
    let (start, end) = (map.text.find("<properties>").unwrap(), map.text.find("<tileset").unwrap());
    map.put("bare.tmx", &map.text.replace(&map.text[start..end], ""));
    assert_eq!(convert(map.path(), "bare.tmx", "a.ron").0, 0);
    assert_eq!(draft(map.path(), "a.ron"), before);
}

#[test]
fn a_part_that_cannot_be_read_refuses_the_map_and_leaves_the_old_room() {
    let map = Map::new();
    let (_, text) = works(&map);
    let room = std::fs::read_to_string("tests/formats/section-v2.ron").unwrap();
    for (old, new, words) in [
        (r#"width="112" height="112""#, r#"width="112" height="96""#, "is 7x6, and not square"),
        (r#"type="Wheel" x="128""#, r#"type="Wheel" x="300""#, "hangs off the room"),
    ] {
        map.put("b.tmx", &text.replace(old, new));
        map.put("b.ron", &room);
        let (code, said) = super::convert(map.path(), "b.tmx", "b.ron");
        assert!(code == 2 && said.contains(words), "{said}");
        assert_eq!(std::fs::read_to_string(map.path().join("b.ron")).unwrap(), room);
    }
}
