//! Turns, travel by map and saves, at random.

use rand::{RngExt, seq::IndexedRandom};
use rayon::prelude::*;
use twisted_tower::{
    Seed,
    base::{Side, Stream, TilePos},
    campaign::{Profile, Run, practice_hero},
    content::Id,
    motion::{Action, Input, feel::BODY, overlaps_solid},
    pilot::{PlayStyle, play_floor},
    sim::{Command, Item, PlayerId, World},
    store::{decode_save, encode_save},
};

use super::{cases, floor};
use crate::common::{MOVES, mash};

fn with_heroes(seed: u64, count: usize) -> World {
    let mut world = World::new(floor(seed), vec![practice_hero(11); count]);
    (0..count as u8).for_each(|id| world.player_mut(PlayerId(id)).spared_percent = 100);
    world
}

fn reloaded(world: World) -> World {
    let profile = Profile { run: Some(Run::on(world)), ..Profile::default() };
    decode_save(encode_save(&profile).as_bytes()).unwrap().profile.run.unwrap().into_world()
}

/// The tiles that the rock leaves open to the hero now, whatever levers do. The drum has no say in it.
fn is_open_to_hero(world: &World) -> impl Fn(TilePos) -> bool + use<> {
    let open = world.level().loosest_terrain().open_space([world.first_player().safe_ground]);
    move |at| open[at].is_some()
}

fn turn_at(world: &mut World, winch: usize, side: Side) {
    world.put_hero(world.level().winches()[winch].place);
    let before = world.level().setting();
    world.obey(PlayerId::FIRST, Command::Turn(side));
    assert_ne!(world.level().setting(), before);
}

/// All that a player must be able to come to.
fn wanted_places(world: &World) -> Vec<TilePos> {
    let guards = world.enemies().all().filter_map(|enemy| enemy.post);
    let finds = world.finds().iter().map(|find| find.place);
    finds.chain(guards).chain(world.seal()).chain([world.level().exit]).collect()
}

/// By trying each winch in reach both ways, in the real world, until no new setting and region turns up.
fn is_all_in_reach(world: &World) -> bool {
    let mut left = vec![true; wanted_places(world).len()];
    let (mut worlds, mut tried) = (vec![world.clone()], Vec::new());
    while let Some(world) = worlds.pop() {
        let is_open = is_open_to_hero(&world);
        let mut places = wanted_places(&world);
        // A turn keeps their order, but for the guards, who all have one post.
        (left.iter_mut().zip(places.drain(..))).for_each(|(is_left, at)| *is_left &= !is_open(at));
        for (winch, stand) in world.level().winches().iter().enumerate() {
            let state = (winch, world.level().setting());
            if is_open(stand.place) && !tried.contains(&state) {
                tried.push(state);
                for side in Side::BOTH {
                    let mut turned = world.clone();
                    turn_at(&mut turned, winch, side);
                    worlds.push(turned);
                }
            }
        }
    }
    !left.contains(&true)
}

fn do_anything(mut world: World, random: &mut Stream) -> World {
    let is_open = is_open_to_hero(&world);
    let winches = world.level().winches();
    let winches = Vec::from_iter((0..winches.len()).filter(|&it| is_open(winches[it].place)));
    match random.random_range(0..6) {
        0 | 1 if !winches.is_empty() => {
            turn_at(
                &mut world,
                *winches.choose(random).unwrap(),
                *Side::BOTH.choose(random).unwrap(),
            );
        }
        2 => world.put_hero(*world.waystones().choose(random).unwrap()),
        3 => return reloaded(world),
        _ => {
            let places =
                Vec::from_iter(world.level().reachable.iter().copied().filter(|&at| is_open(at)));
            let is_still = |at: &&TilePos| world.level().machine_at(**at).is_none();
            let places = Vec::from_iter(places.iter().filter(is_still).copied());
            places.choose(random).into_iter().for_each(|&place| world.put_hero(place));
            let (actions, mut input) = ([&MOVES[..], &[Action::Attack]].concat(), Input::NONE);
            for _ in 0..random.random_range(1..200) {
                input = mash(input, &actions, random);
                world.step(&[input]);
            }
            world.drop_item(Item::Potion(Id::first()), world.first_player().chest());
        }
    }
    world
}

#[test]
fn random_turns_travel_and_saves_leave_nothing_out_of_reach() {
    cases(40).into_par_iter().for_each(|seed| {
        let (mut world, random) = (with_heroes(seed, 1), &mut Seed::from(seed).stream(0, "turns"));
        for deed in 0..30 {
            world = do_anything(world, random);
            let is_in_rock = |feet, size| overlaps_solid(world.terrain(), feet, size);
            assert!(!is_in_rock(world.first_player().body.feet, BODY), "seed {seed}, deed {deed}");
            let mut guards = world.enemies().all().filter(|enemy| enemy.post.is_some());
            assert!(
                !guards.any(|it| is_in_rock(it.feet, it.kind.size())),
                "seed {seed}, deed {deed}"
            );
            let is_barred = world.level().machines().iter().any(|machine| machine.is_barred());
            assert!(
                is_barred || deed % 5 != 4 || is_all_in_reach(&world),
                "seed {seed}, deed {deed}"
            );
        }
        let style = [PlayStyle::DIRECT, PlayStyle::HUMAN][seed as usize / 10 % 2];
        assert!(play_floor(&mut Run::on(world), style, |_| {}), "seed {seed}");
    });
}

#[test]
fn a_turn_and_its_opposite_put_everything_back() {
    let facts = |world: &World| {
        let level = world.level();
        let foes =
            Vec::from_iter(world.enemies().all().map(|it| (it.feet.feet_tile(), it.home, it.post)));
        let props = Vec::from_iter(world.props().iter().map(|it| it.place));
        let [foes, props] = [format!("{:?}", sorted(foes)), format!("{:?}", sorted(props))];
        let corners = Vec::from_iter(level.machines().iter().map(|it| it.corner));
        [
            format!("{:?}", world.terrain()),
            format!(
                "{:?} {corners:?}",
                (level.start, level.exit, &level.torches, &level.reachable)
            ),
            foes,
            props,
        ]
    };
    let mut changed = [false; 4];
    for seed in 0..20 {
        let mut world = with_heroes(seed, 1);
        let before = facts(&world);
        turn_at(&mut world, 0, Side::Right);
        (0..4).for_each(|fact| changed[fact] |= facts(&world)[fact] != before[fact]);
        turn_at(&mut world, 0, Side::Left);
        assert!(facts(&world) == before, "seed {seed}");
    }
    assert_eq!(changed, [true; 4]);
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

#[test]
fn a_saved_floor_turns_as_one_that_never_was() {
    for seed in 0..10 {
        let mut world = with_heroes(seed, 1);
        turn_at(&mut world, 0, Side::Left);
        let mut loaded = reloaded(world.clone());
        for world in [&mut world, &mut loaded] {
            turn_at(world, 0, Side::Left);
            (0..30).for_each(|_| world.step(&[]));
        }
        assert!(format!("{world:?}") == format!("{loaded:?}"), "seed {seed}");
    }
}

#[test]
fn only_a_player_at_a_winch_can_turn_it_and_then_it_is_a_waystone() {
    let mut world = with_heroes(0, 1);
    world.obey(PlayerId::FIRST, Command::Turn(Side::Right));
    assert_eq!((world.level().setting(), world.waystones().len()), (Default::default(), 1));
    turn_at(&mut world, 0, Side::Right);
    assert!(world.waystones().contains(&world.level().winches()[0].place));
}

#[test]
fn a_second_player_whom_a_turn_would_shut_away_is_brought_to_the_winch() {
    let mut world = with_heroes(0, 2);
    let opens_exit = |&side: &Side| {
        let mut world = world.clone();
        turn_at(&mut world, 0, side);
        is_open_to_hero(&world)(world.level().exit)
    };
    let side = Side::BOTH.into_iter().find(opens_exit).unwrap();
    turn_at(&mut world, 0, side);
    world.put_player(PlayerId(1), world.level().exit);
    turn_at(&mut world, 0, side.opposite());
    assert_eq!(world.players()[1].tile(), world.level().winches()[0].place);
}
