//! Level connectivity. The rules are restated here, apart from the generator's own checks.

use std::{collections::BTreeMap, fmt::Write};

use rayon::prelude::*;
use twisted_tower::{
    Floor, Seed,
    base::{Direction, Openings, TilePos},
    content::Theme,
    dungeon::Library,
    pilot::walk,
    sim::World,
};

fn floor(seed: u64) -> Floor {
    Floor::build(seed, 1 + (seed % 12) as u32).unwrap()
}

fn cell_of([x, y]: [i32; 2]) -> TilePos {
    TilePos::new(x / 24, y / 16)
}

#[test]
fn ten_thousand_floors_are_connected_and_well_shaped() {
    (0..10_000).into_par_iter().for_each(|seed| {
        let floor = floor(seed);
        let flags: BTreeMap<TilePos, Openings> = floor.layout().unwrap().carved().collect();
        let (start, exit) = (cell_of(floor.start()), cell_of(floor.exit()));

        let mut distances = BTreeMap::from([(start, 0)]);
        let mut queue = std::collections::VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            for way in flags[&cell].iter() {
                let next = cell.step(way);
                assert!(flags.get(&next).is_some_and(|far| far.has(way.opposite())), "seed {seed}");
                if !distances.contains_key(&next) {
                    distances.insert(next, distances[&cell] + 1);
                    queue.push_back(next);
                }
            }
        }
        assert_eq!(distances.len(), flags.len(), "seed {seed}: a cell is cut off");
        assert!(distances[&exit] >= 5 && exit.y <= start.y, "seed {seed}: the exit");
        assert!(flags.values().filter(|flags| flags.count() >= 3).count() >= 3, "seed {seed}");
        let is_spare_end = |(cell, flags): &(&TilePos, &Openings)| {
            flags.count() == 1 && ![start, exit].contains(cell)
        };
        assert!(flags.iter().filter(is_spare_end).count() >= 2, "seed {seed}: dead ends");

        let sections = floor.rooms().iter().map(|room| (room.cell, room.section().openings()));
        assert_eq!(sections.collect::<BTreeMap<_, _>>(), flags, "seed {seed}");
        let doors = [
            (Direction::Left, 0, 13),
            (Direction::Right, 23, 13),
            (Direction::Up, 11, 0),
            (Direction::Down, 11, 15),
        ];
        for (cell, flags) in floor.layout().unwrap().cells.iter() {
            for (way, x, y) in doors {
                let is_open =
                    !floor.terrain().is_solid(TilePos::new(cell.x * 24 + x, cell.y * 16 + y));
                assert_eq!(is_open, flags.has(way), "seed {seed}: the {way} door of {cell}");
            }
        }
    });
}

#[test]
fn floors_grow_from_fourteen_cells_to_thirty() {
    let cells = |depth| Floor::build(3, depth).map(|floor| floor.rooms().len()).ok();
    assert_eq!([0, 1, 12, 13].map(cells), [None, Some(14), Some(30), None]);
}

#[test]
fn sections_seldom_repeat_on_a_floor() {
    let repeats = |seed| {
        let floor = Floor::build(seed, 1).unwrap();
        let numbers: std::collections::BTreeSet<_> =
            floor.rooms().iter().map(|room| room.number()).collect();
        floor.rooms().len() - numbers.len()
    };
    let total: usize = (0..500).map(repeats).sum();
    assert!(total < 40, "{total} repeats in 7,000 rooms");
}

#[test]
fn the_pilot_walks_three_hundred_floors() {
    let fails = |&seed: &u64| !walk(World::deserted(floor(seed)), |_| {}).has_left();
    assert_eq!((0..300).into_par_iter().filter(fails).collect::<Vec<_>>(), [0u64; 0]);
}

#[test]
fn the_pilot_walks_floors_of_every_theme() {
    for theme in Theme::all() {
        (0..36).into_par_iter().for_each(|seed: u64| {
            let floor =
                Floor::build_from(Library::built_in(), &seed.into(), 1 + seed as u32 % 12, theme)
                    .unwrap();
            assert!(
                floor.broken_rule().is_none() && walk(World::deserted(floor), |_| {}).has_left(),
                "{} {seed}",
                theme.name
            );
        });
    }
}

#[test]
fn sections_with_no_markers_still_make_floors_that_can_be_walked() {
    let mut library = Library::default();
    for (_, bytes) in twisted_tower::content::built_in_section_files() {
        let is_row = |line: &str| line.trim_start().starts_with('"');
        let bare = |line: &str| {
            if is_row(line) { line.replace(['@', '$', '*'], ".") } else { line.to_owned() }
        };
        let text: Vec<String> = str::from_utf8(bytes).unwrap().lines().map(bare).collect();
        library.add(twisted_tower::Section::read(text.join("\n")).unwrap());
    }
    for seed in 0..12 {
        let floor = Floor::build_from(&library, &seed.into(), 2, Theme::first()).unwrap();
        assert!(walk(World::deserted(floor), |_| {}).has_left(), "seed {seed}");
    }
}

/// A change to the generator or the sections shows here as a diff. To accept one, run this test
/// with `INSTA_UPDATE=always`.
#[test]
fn seed_catalog() {
    let mut catalog = String::new();
    for (seed, depth) in [("1", 1), ("7", 1), ("twisted", 6), ("18446744073709551615", 12)] {
        let floor = Floor::build(Seed::from(seed), depth).unwrap();
        writeln!(catalog, "seed {seed}, depth {depth}: {:?} to {:?}", floor.start(), floor.exit())
            .unwrap();
        for row in floor.layout().unwrap().cells.rows() {
            let drawn = |flags: &Openings| {
                let bits = flags.iter().map(|way| 1 << way as usize).sum();
                let joint = "·╴╶─╵┘└┴╷┐┌┬│┤├┼".chars().nth(bits).unwrap();
                [joint, if flags.has(Direction::Right) { '─' } else { ' ' }]
            };
            writeln!(catalog, "  {}", row.iter().flat_map(drawn).collect::<String>().trim_end())
                .unwrap();
        }
        for room in floor.rooms() {
            let mirrored = if room.is_mirrored() { ", mirrored" } else { "" };
            writeln!(catalog, "  {} {}{mirrored}", room.cell, room.section().name()).unwrap();
        }
    }
    insta::assert_snapshot!(catalog);
}
