//! LDtk worlds, each made from the template.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;
use twisted_tower::{
    base::{Side, TilePos},
    content::{Draft, PartKind},
    prove,
};

use super::{convert, draft};

const HALL: &str = "out/hall-with-a-wheel.ron";

fn template() -> Value {
    serde_json::from_str(include_str!("../../docs/template.ldtk")).unwrap()
}

/// The folder, the exit code and what was said.
fn converted(world: &Value) -> (TempDir, i32, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("w.ldtk"), world.to_string()).unwrap();
    let (code, said) = convert(folder.path(), "w.ldtk", "out");
    (folder, code, said)
}

fn hall_of(world: &Value) -> (Draft, String) {
    let (folder, code, said) = converted(world);
    assert_eq!(code, 0, "{said}");
    (draft(folder.path(), HALL), said)
}

fn field(name: &str, value: Value) -> Value {
    json!({"__identifier": name, "__value": value})
}

#[test]
fn the_template_gives_a_sound_room_of_each_kit_with_no_remark() {
    let (folder, code, said) = converted(&template());
    assert_eq!((code, said.as_str()), (0, ""));
    let rooms =
        [HALL, "out/empty-shaft.ron", "out/empty-gallery.ron"].map(|it| draft(folder.path(), it));
    rooms.iter().for_each(|room| assert_eq!(prove(&room.to_section()), Ok(()), "{}", room.name));
    assert_eq!(rooms.each_ref().map(|room| room.openings.count()), [2, 4, 2]);
    let hall = &rooms[0];
    assert_eq!((hall.name.as_str(), &hall.rows()[14][4..10]), ("Hall with a wheel", "##^^##"));
    assert_eq!(
        (hall.parts[0].area.first, &hall.parts[0].levers[..]),
        (TilePos::new(8, 5), &[TilePos::new(3, 13)][..])
    );
    let wishes = Vec::from_iter(
        hall.spawns.iter().map(|it| (hall.glyphs[it.at], it.kind.as_deref(), it.facing)),
    );
    assert_eq!(wishes, [('$', None, None), ('e', Some("archer"), Some(Side::Left))]);
}

#[test]
fn levels_in_files_of_their_own_or_in_several_worlds_read_alike() {
    let (plain, _) = hall_of(&template());
    let (mut world, folder) = (template(), TempDir::new().unwrap());
    let level = world["levels"].take()[0].take();
    fs::create_dir(folder.path().join("Café")).unwrap();
    fs::write(
        folder.path().join("Café/a.ldtkl"),
        format!("\u{feff}{level:#}").replace('\n', "\r\n"),
    )
    .unwrap();
    let stub = json!({"identifier": level["identifier"], "layerInstances": null, "externalRelPath": "Café/a.ldtkl"});
    (world["levels"], world["worlds"]) =
        (json!([]), json!([{"levels": [stub]}, {"levels": [level]}]));
    fs::write(folder.path().join("w.LDTK"), world.to_string()).unwrap();
    assert_eq!(convert(folder.path(), "w.LDTK", "out"), (0, String::new()));
    assert_eq!(
        [HALL, "out/hall-with-a-wheel-2.ron"].map(|it| draft(folder.path(), it)),
        [plain.clone(), plain]
    );
    fs::remove_file(folder.path().join("Café/a.ldtkl")).unwrap();
    assert!(
        matches!(convert(folder.path(), "w.LDTK", "more"), (2, why) if why.contains("Café/a.ldtkl"))
    );
    assert!(!folder.path().join("more").exists());
}

#[test]
fn an_entity_stands_on_its_lowest_tile_whatever_its_pivot_and_its_layers_offset() {
    let mut world = template();
    let entity = |name,
                  px: [i32; 2],
                  pivot: [f64; 2],
                  [width, height]: [i32; 2],
                  fields: &[Value]| {
        json!({"__identifier": name, "px": px, "__pivot": pivot, "width": width, "height": height, "fieldInstances": fields})
    };
    let layer = &mut world["levels"][0]["layerInstances"][0];
    layer["__pxTotalOffsetX"] = 16.into();
    layer["entityInstances"] = json!([
        entity("Player", [24, 224], [0.5, 1.0], [20, 32], &[]),
        entity("Bat", [88, 88], [0.5, 0.5], [8, 8], &[]),
        entity("Water", [176, 208], [0.0, 0.0], [48, 16], &[]),
        entity(
            "Swap",
            [320, 176],
            [0.0, 0.0],
            [16, 48],
            &[field("Rows", "#\r\n#".into()), field("levers", json!([{"cx": 16, "cy": 13}]))]
        ),
        entity("Dragon", [32, 32], [0.0, 0.0], [16, 16], &[]),
    ]);
    let (hall, said) = hall_of(&world);
    assert_eq!(&hall.rows()[13][..16], "..@.........~~~.");
    assert_eq!(
        (hall.glyphs[TilePos::new(6, 5)], hall.spawns[0].kind.as_deref()),
        ('f', Some("bat"))
    );
    let gate = &hall.parts[0];
    assert_eq!(
        (gate.kind, gate.area.first),
        (PartKind::Swap { once: false }, TilePos::new(21, 11))
    );
    assert_eq!(
        (gate.drawn[0].lines().concat(), gate.levers[0]),
        ("##.".to_owned(), TilePos::new(17, 13))
    );
    assert!(said.contains("Dragon is left out, at [3, 2]"), "{said}");
}

#[test]
fn what_is_not_carried_over_is_named_and_text_stays_text() {
    let (mut world, name) = (template(), "<b>\"A\"</b> \\ ../x");
    world["defs"]["layers"][1]["intGridValues"][3]["identifier"] = "Lava".into();
    world["levels"][0]["fieldInstances"] =
        json!([field("Author", name.into()), field("music", "x".into())]);
    world["levels"][1]["identifier"] = "../../Up".into();
    world["levels"][2]["layerInstances"][1]["__cWid"] = 40.into();
    let (folder, code, said) = converted(&world);
    for remark in [
        "is named Lava, and was taken as Solid",
        "field music is left out",
        "Empty_gallery is left out: it is 40x14",
    ] {
        assert!(code == 0 && said.contains(remark), "{said}");
    }
    assert_eq!(draft(folder.path(), HALL).author, name);
    assert_eq!(draft(folder.path(), "out/up.ron").name, "../../Up");
    world["levels"] = json!([world["levels"][2]]);
    assert!(matches!(converted(&world), (_, 2, why) if why.contains("no level makes a section")));
    assert!(matches!(converted(&json!([1])), (_, 2, why) if why.contains("not as LDtk saves")));
}

#[test]
fn a_second_conversion_keeps_the_fields_that_the_level_leaves_unset_and_tells_of_a_fault() {
    let (folder, ..) = converted(&template());
    let mine = r#"name: "Mine", author: "Me", weight: 30, themes: ["desert"]"#;
    super::change(&folder.path().join(HALL), |text| {
        text.replace(r#"name: "Hall with a wheel""#, mine)
    });
    let (edited, mut world) = (draft(folder.path(), HALL), template());
    world["levels"][0]["fieldInstances"]
        .as_array_mut()
        .unwrap()
        .retain(|it| it["__identifier"] != "last_depth");
    world["levels"][0]["fieldInstances"]
        .as_array_mut()
        .unwrap()
        .push(field("last_depth", 0.into()));
    fs::write(folder.path().join("w.ldtk"), world.to_string()).unwrap();
    let (code, said) = convert(folder.path(), "w.ldtk", "out");
    assert!(code == 0 && said.contains("hall-with-a-wheel.ron needs mending: `depths`"), "{said}");
    assert_eq!(draft(folder.path(), HALL), Draft { depths: (1, 0), weight: 30, ..edited });
}
