//! The pilot on floors that turn.

use rayon::prelude::*;
use twisted_tower::{
    Floor,
    base::{Direction, TilePos},
    campaign::{Run, practice_hero},
    content::{Theme, Tile, door_tiles},
    dungeon::{FloorSpec, Library},
    motion::{Body, Stance},
    pilot::{Navigator, PlayStyle, play_floor, walk},
    sim::{Event, PlayerId, World},
};

use super::{build, cases, floor};

#[test]
fn it_walks_them_in_every_theme_with_no_turn_to_spare() {
    let fails = |&seed: &u64| {
        let (fewest, mut turns) = (floor(seed).layout().unwrap().turns_to_exit(), 0);
        let is_turn = |event: &&Event| matches!(event, Event::RingTurned(_));
        let world = walk(World::deserted(floor(seed)), |world| {
            turns += world.events().filter(is_turn).count()
        });
        !world.has_left() || Some(turns) < fewest || turns > 2
    };
    assert_eq!(cases(120).into_par_iter().filter(fails).collect::<Vec<_>>(), [0u64; 0]);
}

/// In ticks of the game, with foes, as a player who cannot die would go about it.
fn time_to_explore(spec: FloorSpec, seed: u64) -> u32 {
    let depth = 2 + seed as u32 % 10;
    let mut run = Run::on(World::new(build(spec, seed), [practice_hero(depth)]));
    run.stage().first_player_mut().spared_percent = 100;
    assert!(play_floor(&mut run, PlayStyle::HUMAN, |_| {}), "seed {seed}, {spec:?}");
    run.world().tick()
}

/// With `FLOORS` and `--nocapture`, it gives the figures for each depth.
#[test]
fn exploring_one_takes_little_longer_than_an_ordinary_floor() {
    let [ordinary, turning] = [FloorSpec::default(), FloorSpec::TURNING].map(|spec| {
        cases(60).into_par_iter().map(|seed| time_to_explore(spec, seed)).collect::<Vec<_>>()
    });
    let median_seconds = |times: &[u32], first, step| {
        let mut times = Vec::from_iter(times.iter().skip(first).step_by(step));
        times.sort();
        times[times.len() / 2] / 60
    };
    for depth in 2..12 {
        let [ordinary, turning] = [&ordinary, &turning].map(|it| median_seconds(it, depth - 2, 10));
        println!("depth {depth}: {ordinary} s, and {turning} s if it turns");
    }
    let [ordinary, turning] = [&ordinary, &turning].map(|it| median_seconds(it, 0, 1));
    assert!(turning * 10 <= ordinary * 12, "{turning} s against {ordinary} s");
}

/// The proof of the room below has no ladder there, so it cannot be asked the way.
#[test]
fn from_a_ladder_over_a_hatch_it_finds_a_way_into_the_moving_room_below() {
    let (theme, mut tried) = (Theme::named("swamp").unwrap(), 0);
    for seed in 10_530..10_550u64 {
        let floor =
            Floor::build_as(FloorSpec::TURNING, Library::built_in(), &seed.into(), 2, theme);
        let mut world = World::deserted(floor.unwrap());
        let level = world.level().clone();
        for machine in level.machines().iter().filter(|it| it.room.moves()) {
            let over = door_tiles(theme.kit, Direction::Up)
                .into_iter()
                .map(|at| machine.corner + at.offset(0, -2));
            let is_open = |at: &TilePos| level.terrain().tile(at.below()) == Tile::Platform;
            for ladder in
                over.filter(|&at| level.terrain().tile(at) == Tile::Ladder).filter(is_open)
            {
                world.first_player_mut().body = Body::at_rest(ladder.centre(), Stance::Ladder);
                for &goal in
                    level.reachable.iter().filter(|&&at| machine.area().contains(at)).step_by(5)
                {
                    let input = Navigator::new(&level).input(world.seen_by(PlayerId::FIRST), goal);
                    assert!(input.is_some(), "seed {seed}: {ladder} to {goal}");
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 0);
}
