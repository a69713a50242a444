//! The built-in rooms with parts, and how floors are made of them.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use twisted_tower::{
    Floor, Section,
    base::{Direction, Grid, TICKS_PER_SECOND, TilePos},
    content::{Kit, PartKind, Terrain, Theme, threshold},
    dungeon::{Library, Room},
    pilot::Navigator,
    sim::{Event, PlayerId, World},
};

use crate::common::built_in_sections;

fn has(section: &Section, kind: PartKind) -> bool {
    section.parts().iter().any(|part| part.kind == kind)
}

fn kit_of(section: &Section) -> Kit {
    Kit::ALL.into_iter().find(|kit| kit.size().0 == section.terrain().width()).unwrap()
}

fn floors(theme: &'static Theme, depth: u32, count: u64) -> Vec<Floor> {
    let build =
        |seed: u64| Floor::build_from(Library::built_in(), &seed.into(), depth, theme).unwrap();
    (0..count).into_par_iter().map(build).collect()
}

#[test]
fn each_kit_has_wheels_swaps_chance_forms_secrets_and_ambushes() {
    for kit in Kit::ALL {
        let sections =
            Vec::from_iter(built_in_sections().into_iter().filter(|it| kit_of(it) == kit));
        let count =
            |is_so: &dyn Fn(&Section) -> bool| sections.iter().filter(|it| is_so(it)).count();
        assert!(count(&Section::moves) >= 10 && count(&Section::has_wheel) >= 6, "{kit}");
        assert!(
            count(&|it| has(it, PartKind::Chance) && !it.moves()) * 2
                >= count(&|it| !it.moves()) - 4,
            "{kit}"
        );
        assert!(count(&|it| has(it, PartKind::Brittle)) * 10 >= sections.len(), "{kit}");
        assert!(count(&|it| has(it, PartKind::Ambush)) >= 2, "{kit}");
    }
}

#[test]
fn a_moving_room_is_crossed_in_two_pulls_and_ten_seconds_and_most_need_none() {
    let pulls_needed = |section: &Section| {
        let (kit, doors) = (kit_of(section), section.openings());
        let pairs = doors
            .iter()
            .flat_map(|from| doors.iter().map(move |to| [from, to].map(|it| threshold(kit, it))));
        let cross = |[from, to]: [TilePos; 2]| {
            let mut world =
                World::deserted(Floor::of_one(section, Theme::for_kit(kit), &1.into(), 1, from));
            let (goal, mut navigator, mut pulls) =
                (world.level().start + (to - from), Navigator::new(world.level()), 0);
            while world.first_player().body.standing_place(world.terrain()) != Some(goal) {
                let input = navigator.input(world.seen_by(PlayerId::FIRST), goal).unwrap();
                world.step(&[input]);
                pulls += world.events().filter(|event| matches!(event, Event::Pulled(_))).count();
                assert!(
                    world.tick() <= 10 * TICKS_PER_SECOND && pulls <= 2,
                    "{}: {from} to {to}",
                    section.name()
                );
            }
            pulls
        };
        pairs.map(cross).max().unwrap()
    };
    let pulls =
        Vec::from_iter(built_in_sections().iter().filter(|it| it.moves()).map(pulls_needed));
    assert!(pulls.iter().filter(|&&pulls| pulls == 0).count() * 3 >= pulls.len() * 2, "{pulls:?}");
}

#[test]
fn every_first_floor_has_a_wheel_on_the_way_out_within_three_rooms() {
    for floor in Theme::all().iter().flat_map(|theme| floors(theme, 1, 300)) {
        let layout = floor.layout().unwrap();
        let (near, far) = (layout.distances(layout.start), layout.distances(layout.exit));
        let is_met = |room: &Room| {
            let (near, far, whole) =
                (near[room.cell].unwrap(), far[room.cell].unwrap(), near[layout.exit].unwrap());
            room.section().has_wheel() && near <= 3 && near + far == whole
        };
        assert!(floor.rooms().iter().any(is_met));
    }
}

#[test]
fn about_one_room_in_five_moves_and_never_two_side_by_side() {
    for theme in Theme::all() {
        let (mut moving, mut all) = (0, 0);
        for floor in floors(theme, 6, 200) {
            let cells = BTreeSet::from_iter(
                floor.rooms().iter().filter(|it| it.section().moves()).map(|it| it.cell),
            );
            assert!(
                cells
                    .iter()
                    .all(|cell| Direction::ALL.iter().all(|&way| !cells.contains(&cell.step(way))))
            );
            (moving, all) = (moving + cells.len(), all + floor.rooms().len());
        }
        assert!((15..=25).contains(&(100 * moving / all)), "{}: {moving} of {all}", theme.name);
    }
}

/// Mirror images count as one room, and so do rooms that differ in under 6 tiles.
#[test]
fn a_tenth_first_floor_is_mostly_new_and_no_room_is_on_half_of_them() {
    let floors = floors(Theme::first(), 1, 600);
    let as_drawn = |room: &Room| {
        let terrain = room.section().terrain();
        (room.number(), if room.is_mirrored() { terrain.mirrored() } else { terrain.clone() })
    };
    let rooms: Vec<Vec<(usize, Terrain)>> =
        floors.iter().map(|it| it.rooms().iter().map(as_drawn).collect()).collect();
    let is_alike = |one: &(usize, Terrain), other: &(usize, Terrain)| {
        one.0 == other.0 && one.1.iter().filter(|&(at, &tile)| other.1[at] != tile).count() < 6
    };
    let (mut seen, mut all) = (0, 0);
    for climbs in rooms.windows(10) {
        seen += climbs[9]
            .iter()
            .filter(|room| climbs[..9].iter().flatten().any(|old| is_alike(room, old)))
            .count();
        all += climbs[9].len();
    }
    let mut floors_with = BTreeMap::<usize, usize>::new();
    for number in
        rooms.iter().flat_map(|floor| BTreeSet::from_iter(floor.iter().map(|room| room.0)))
    {
        *floors_with.entry(number).or_default() += 1;
    }
    let (seen, commonest) =
        (100 * seen / all, 100 * floors_with.values().max().unwrap() / floors.len());
    println!("{seen}% were seen before, and the commonest room is on {commonest}% of floors");
    assert!(seen < 35 && commonest < 45, "{seen}%, {commonest}%");
}

#[test]
fn a_flood_through_all_but_fixed_rock_finds_the_exit() {
    let mut clearable = 0;
    for floor in floors(Theme::first(), 5, 200) {
        let glyphs = Grid::of_lines(&floor.rows(), '#');
        let [start, exit] = [floor.start(), floor.exit()].map(|[x, y]| TilePos::new(x, y));
        let size = (glyphs.width(), glyphs.height());
        assert!(
            Grid::distances(size, [start], |at, way| glyphs[at.step(way)] != '#')[exit].is_some()
        );
        assert!(
            glyphs.iter().all(|(at, glyph)| "#+".contains(*glyph) == floor.terrain().is_solid(at))
        );
        clearable += glyphs.iter().filter(|&(_, &glyph)| glyph == '+').count();
    }
    assert!(clearable > 0);
}

#[test]
fn a_library_with_no_wheel_makes_a_first_floor_without() {
    let mut library = Library::default();
    built_in_sections().into_iter().filter(|it| !it.has_wheel()).for_each(|it| library.add(it));
    assert!(Floor::build_from(&library, &7.into(), 1, Theme::first()).is_ok());
}
