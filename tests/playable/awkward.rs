//! Sound rooms that are hard to furnish or to cross, each named for what makes it so.

use std::{fs, path::Path};

use rayon::prelude::*;
use twisted_tower::{
    Floor, Section,
    base::{Direction, Openings},
    content::{Draft, Kit, Theme},
    dungeon::{FloorKind, Library},
    proof::oddities,
    prove,
    sim::{PropKind, World},
    store::section_files,
};

use super::{sketch::Sketch, trials};

#[test]
fn awkward_rooms_are_sound_and_can_be_played() {
    let paths = section_files(Path::new("tests/rooms/awkward")).unwrap();
    assert!(!paths.is_empty());
    let failures = paths.par_iter().filter_map(|path| {
        let file = fs::read(path).unwrap();
        let (section, role) = (Section::read(&file).unwrap(), Draft::read(&file).unwrap().role);
        assert_eq!(prove(&section), Ok(()), "{path:?}");
        let why = (0..6).find_map(|seed| trials::play(&section, role, seed).err())?;
        Some(format!("{}: {why}", path.display()))
    });
    assert_eq!(failures.collect::<Vec<_>>(), [""; 0]);
}

/// The warnings for a bare room with these fields, at the size of a kit.
fn warnings(kit: Kit, fields: &str) -> Vec<String> {
    let mut sketch = Sketch::of_rock(kit, Openings::NONE.with(Direction::Left));
    let door = sketch.thresholds()[0];
    sketch.fill(door, (12, 8), '.', "#");
    sketch.glyphs[door.offset(6, 0)] = 'e';
    let section = Section::read(sketch.file(fields)).unwrap();
    assert_eq!(prove(&section), Ok(()));
    oddities(&section).iter().map(ToString::to_string).collect()
}

#[test]
fn an_arena_that_no_guardian_can_use_is_sound_and_warned_of() {
    let useless = [
        (Kit::Galleries, "depths: (9, 12),"),
        (Kit::Halls, "depths: (1, 3),"),
        (Kit::Halls, "themes: [\"desert\"], depths: (1, 7),"),
        (Kit::Shafts, "themes: [\"forest\"], depths: (5, 12),"),
    ];
    for (kit, fields) in useless {
        let said = warnings(kit, &format!("role: Arena, {fields}")).concat();
        assert!(said.starts_with("No guardian can use"), "{kit} {fields}");
        assert!(said.contains("Halls (24x16) in the desert at depth 8"), "{said}");
    }
    for (kit, fields) in [(Kit::Halls, "depths: (8, 9),"), (Kit::Shafts, ""), (Kit::Galleries, "")]
    {
        assert_eq!(warnings(kit, &format!("role: Arena, {fields}")), [""; 0]);
    }
}

#[test]
fn a_room_whose_themes_are_all_of_another_kit_is_warned_of() {
    let said = warnings(Kit::Halls, "themes: [\"swamp\"],").concat();
    assert!(said.starts_with("No floor can use") && said.contains("catacombs or desert"), "{said}");
    assert_eq!(warnings(Kit::Halls, "themes: [\"swamp\", \"Desert\"],"), [""; 0]);
}

#[test]
fn a_camp_keeps_its_fire_first_then_its_shrine_and_then_its_wares() {
    let furnished = |places| {
        let mut sketch = Sketch::of_rock(Kit::Halls, Openings::NONE.with(Direction::Left));
        sketch.fill(sketch.thresholds()[0], (places, 3), '.', "#");
        let mut library = Library::default();
        library.add(Section::read(sketch.file("role: Camp,")).unwrap());
        let floor = Floor::build_as(FloorKind::Camp, &library, &1.into(), 3, Theme::first());
        let world = World::deserted(floor.unwrap());
        let count = |kind| world.props().iter().filter(|prop| prop.kind == kind).count();
        [count(PropKind::Campfire), count(PropKind::Shrine), world.finds().len()]
    };
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(furnished),
        [[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1], [1, 1, 2], [1, 1, 3]]
    );
}
