//! The figures in `docs/performance.md`: `cargo bench`, or `cargo bench -- turns` for one group. Each row is many different cases, since
//! what matters is the typical room or frame and the worst one.

pub mod common;
#[path = "../tests/playable/sketch.rs"]
pub mod sketch;
#[path = "../tests/playable/unproved.rs"]
pub mod unproved;

use std::{
    hint::black_box,
    path::PathBuf,
    time::{Duration, Instant},
};

use common::{pressing, time_frame, type_in};
use twisted_tower::{
    Floor, Section,
    app::{Game, Launch},
    base::{Side, TilePos},
    content::{EnemyKind, Id, Relic, Theme, built_in_section_files, load_tables},
    dungeon::{FloorKind, FloorSpec, Library, Route},
    input::{Button, Devices},
    motion::Input,
    pilot::{Pilot, PlayStyle},
    prove,
    sim::{Cause, Enemy, EnemyState, PlayerId, Source, World},
    store::{Collection, SectionFile, archive, files, section_files},
};

fn main() {
    load_tables().unwrap();
    println!("{:<48}{:>7}{:>11}{:>11}{:>11}", "", "cases", "median", "99%", "worst");
    let groups: [(&str, fn()); 7] = [
        ("floors", build_floors),
        ("rooms", prove_rooms),
        ("packs", load_packs),
        ("turns", turns),
        ("crowds", crowds),
        ("busiest", busiest_frames),
        ("guardians", guardian_frames),
    ];
    let asked = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let is_asked = |name: &str| asked.is_empty() || asked.iter().any(|word| word == name);
    groups.iter().filter(|(name, _)| is_asked(name)).for_each(|(_, measure)| measure());
}

fn build_floors() {
    let world = World::deserted(Floor::build(7, 12).unwrap());
    let rooms = Vec::from_iter(world.level().reachable.iter().map(|&at| world.level().cell_of(at)));
    let rooms = rooms.chunk_by(|one, other| one == other).map(|cells| cells[0]);
    report("find a room's shortcut", rooms.map(|cell| best_of(3, || world.shortcut_in(cell))));
    for depth in [1, 12] {
        let build = |seed| best_of(3, || Floor::build(seed, depth));
        report(&format!("build a floor at depth {depth}"), (0..2000).map(build));
        let turning = |seed: u64| {
            best_of(3, || {
                Floor::build_as(
                    FloorSpec::TURNING,
                    Library::built_in(),
                    &seed.into(),
                    depth,
                    Theme::first(),
                )
            })
        };
        report("the same, turning", (0..2000).map(turning));
    }
    let hollow = |seed: u64| {
        best_of(2, || {
            Floor::build_as(
                FloorKind::Hollow,
                Library::built_in(),
                &seed.into(),
                5,
                &Theme::all()[seed as usize % 6],
            )
        })
    };
    report("make and prove a hollow", (0..300).map(hollow));
    report("make a route", (0..2000).map(|seed: u64| best_of(3, || Route::of(&seed.into()))));
}

/// Both ways round, and each time from nothing. `WRITE_ROOMS=DIR` keeps the random ones, to give to another build.
fn prove_rooms() {
    let time = |file: &[u8]| {
        let section = Section::read(file).unwrap();
        (prove(&section).is_ok(), best_of(3, || prove(&section)))
    };
    let files = Vec::from_iter((0..500).map(unproved::unproved_file));
    for (folder, (seed, file)) in
        std::env::var("WRITE_ROOMS").iter().cycle().zip(files.iter().enumerate())
    {
        std::fs::write(format!("{folder}/{seed}.ron"), file).unwrap();
    }
    let timed = Vec::from_iter(files.iter().map(|file| time(file.as_bytes())));
    for (is_sound, name) in [(true, "pass a random room"), (false, "refuse a random room")] {
        report(name, timed.iter().filter(|it| it.0 == is_sound).map(|it| it.1));
    }
    println!("all 500 random rooms: {:.2?}", timed.iter().map(|it| it.1).sum::<Duration>());
    let built_in = || built_in_section_files().into_iter().map(|(_, bytes)| bytes);
    let states = |file: &[u8]| {
        Section::read(file).unwrap().parts().iter().map(|it| it.forms()).product::<usize>()
    };
    report("prove a built-in room", built_in().map(|file| time(file).1));
    for count in [1, 4] {
        let files = built_in().filter(|file| states(file) == count);
        report(&format!("the same, with {count} states"), files.map(|file| time(file).1));
    }
    for name in ["walled-chest-by-a-lake", "spring-caps"] {
        let file = std::fs::read(format!("tests/rooms/unsound/{name}.ron")).unwrap();
        report(&format!("refuse {name}.ron"), [time(&file).1].into_iter());
    }
}

fn load_packs() {
    let folder = tempfile::tempdir().unwrap();
    let zip_of = |count: usize| {
        let rooms = folder.path().join(count.to_string());
        let built_in = built_in_section_files().into_iter().take(50).cycle();
        for (number, (_, bytes)) in built_in.take(count).enumerate() {
            files::write(&rooms.join(format!("{number}.ron")), bytes).unwrap();
        }
        let zip = archive::of_folder(&rooms, &section_files(&rooms).unwrap()).unwrap();
        files::write(&rooms.with_extension("zip"), &zip).unwrap();
        rooms.with_extension("zip")
    };
    let load = |path: &PathBuf| {
        best_of(1, || {
            let mut collection = Collection::default();
            collection.add_pack(path.clone(), SectionFile::all_in(path).unwrap());
            collection.added_to(Library::default())
        })
    };
    let (small, large) = (zip_of(200), zip_of(2000));
    // In turns of equal length, since a machine's speed drifts.
    let turn = |_| ((0..10).map(|_| load(&small)).sum::<Duration>() / 10, load(&large));
    let turns = Vec::from_iter((0..9).map(turn));
    report("load a zip of 200", turns.iter().map(|turn| turn.0));
    report("load a zip of 2000", turns.iter().map(|turn| turn.1));
    let mut ratios =
        Vec::from_iter(turns.iter().map(|(small, large)| large.div_duration_f32(*small)));
    ratios.sort_by(f32::total_cmp);
    println!("the one over the other, in each turn: {ratios:.1?}");
}

/// Each from the grip of a winch until play goes on, in every theme, with the turn itself and its save.
fn turns() {
    let turn = |seed: u64| {
        let launch = Launch {
            library: Library::built_in().clone(),
            seed: Some(seed.into()),
            depth: Some(11),
            theme: Some(&Theme::all()[seed as usize % 6]),
            is_turning: true,
            ..Launch::default()
        };
        let mut game = Game::new(launch, Default::default());
        let world = game.run().unwrap().stage();
        world.put_hero(world.level().winches()[0].place);
        // As if the hero had walked there, and the rooms in view had been looked over.
        (0..10).for_each(|_| _ = time_frame(&mut game, Devices::default()));
        let mut times = Vec::new();
        while times.len() < 2 || game.screen_name() == "Winch" {
            let key = if times.is_empty() { Button::E } else { Button::Right };
            times.push(time_frame(&mut game, pressing(key)));
        }
        assert!(times.len() > 100);
        times
    };
    let best_of_3 = |seed| {
        let [first, second, third] = [seed; 3].map(turn);
        Vec::from_iter((0..first.len()).map(|it| first[it].min(second[it]).min(third[it])))
    };
    report("a frame of a turn at 1920x1080", (0..24).flat_map(best_of_3));
}

/// Whole fights, from the entrance to the end of the death. The pilot's keys are found first, so its planning is left out.
fn guardian_frames() {
    for kind in Id::<EnemyKind>::all().filter(|kind| kind.is_guardian()) {
        let launch = || Launch {
            library: Library::built_in().clone(),
            seed: Some(7.into()),
            depth: Some(kind.first_depth),
            theme: Some(kind.home_theme()),
            ..Launch::default()
        };
        let play = |_| {
            let mut game = Game::new(launch(), Default::default());
            let mut pilot =
                Pilot::new(game.world().unwrap().seen_by(PlayerId::FIRST), PlayStyle::DIRECT);
            let (bindings, mut times) = (game.settings().bindings.clone(), Vec::new());
            while game.screen_name() == "Climb" && !game.world().unwrap().has_left() {
                let mut devices = Devices::default();
                type_in(&mut devices, &bindings, pilot.input(game.world().unwrap()).unwrap());
                times.push(time_frame(&mut game, devices));
            }
            assert!(game.world().unwrap().enemies().guardian().is_none());
            times
        };
        let plays = [(); 3].map(play);
        let best =
            (0..plays[0].len()).filter_map(|frame| plays.iter().map(|times| times[frame]).min());
        report(&format!("a frame against {}", kind.name), best);
    }
}

/// Far more than any floor holds: 40 foes in view, under Thunderstream, with their missiles and sparks.
fn busiest_frames() {
    let launch = Launch {
        library: Library::built_in().clone(),
        seed: Some(7.into()),
        depth: Some(4),
        ..Launch::default()
    };
    let mut game = Game::new(launch, Default::default());
    let world = game.run().unwrap().stage();
    let kinds = Id::<EnemyKind>::all().filter(|kind| !kind.is_guardian()).cycle();
    for (number, kind) in (0..40).zip(kinds) {
        let mut enemy = Enemy::new(
            kind,
            world.level().start.offset(2 + number % 16, 0).floor(),
            Side::Left,
            4,
            false,
        );
        (enemy.hp, enemy.max_hp) = (1 << 20, 1 << 20);
        world.add_enemy(enemy);
    }
    let frame = |_| {
        let hero = &mut game.run().unwrap().stage().first_player_mut().character;
        (hero.hp, hero.mp) = (70, 40);
        time_frame(&mut game, Devices { down: vec![Button::C], ..Devices::default() })
    };
    report("a frame with 40 foes in view", (0..3600).map(frame));
    assert!(game.world().unwrap().outcome().is_none());
}

/// A hall with 200 enemies chasing a hero with 20 relics, and 500 missiles in flight. Kinds that spend themselves are left out.
fn crowds() {
    // The same ticks are played several times over, so that each can have its best time.
    let play = |sleepers| {
        let mut world = World::deserted(Floor::build(7, 12).unwrap());
        let relics = Id::<Relic>::all().filter(|relic| relic.costs.is_empty());
        world.first_player_mut().character.relics = relics.take(20).collect();
        let home = world.level().cell_of(world.level().start);
        let (near, far): (Vec<TilePos>, Vec<TilePos>) = world
            .level()
            .reachable
            .iter()
            .partition(|&&at| world.level().cell_of(at).steps_to(home) <= 1);
        let far = far
            .into_iter()
            .filter(|&at| world.level().cell_of(at).steps_to(home) > 2)
            .collect::<Vec<_>>();
        let places = near.iter().cycle().take(200).chain(far.iter().cycle().take(sleepers));
        let kinds = Id::<EnemyKind>::all()
            .filter(|kind| {
                kind.themes.iter().take(1).any(|theme| theme == "catacombs")
                    && !kind.is_guardian()
                    && !["bloat", "skull"].contains(&kind.as_str())
            })
            .cycle();
        for (place, kind) in places.zip(kinds) {
            let mut enemy = Enemy::new(kind, place.floor(), Side::Left, 12, false);
            // A hunter on the trail stays awake, so the far ones have not seen the hero.
            (enemy.hp, enemy.state) = (
                i32::MAX,
                if near.contains(place) { EnemyState::Chasing } else { EnemyState::Resting },
            );
            world.add_enemy(enemy);
        }
        world.disturb();
        let missiles = ["arrow", "frost_lance", "star", "crescent"].map(|id| Id::find(id).unwrap());
        let mut launches = near
            .iter()
            .cycle()
            .zip(missiles.into_iter().cycle())
            .zip(Side::BOTH.into_iter().cycle());
        let tick = |_| {
            world.first_player_mut().character.hp = 1000;
            world.thaw();
            for ((place, kind), facing) in
                launches.by_ref().take(500usize.saturating_sub(world.strikes().len()))
            {
                world.launch(
                    kind,
                    Cause {
                        feet: place.floor(),
                        facing,
                        ..world.first_player().cause(Source::Spell)
                    },
                );
            }
            best_of(1, || world.step(&[Input::NONE]))
        };
        let times = Vec::from_iter((0..1200).map(tick));
        assert!(world.enemies().awake().len() >= 190 && world.outcome().is_none());
        times
    };
    for sleepers in [0, 2000] {
        let plays = [sleepers; 5].map(play);
        let best = (0..1200).filter_map(|tick| plays.iter().map(|times| times[tick]).min());
        report(&format!("a tick: 200 foes, 500 missiles, {sleepers} asleep"), best);
    }
}

/// The best time leaves out what the rest of the machine was doing.
fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..runs).map(timed).min().unwrap()
}

fn report(name: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    let [median, high, worst] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{name:<48}{:>7}{median:>11.2?}{high:>11.2?}{worst:>11.2?}", times.len());
}
