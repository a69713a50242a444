//! Small scenes with levers, wheels, brittle walls and ambushes.

use twisted_tower::{
    Floor, Section,
    base::{Side, Ticks, TilePos},
    campaign::{Profile, Run},
    content::{Id, Theme, Tile},
    motion::{Action, Input, Stance},
    pilot::{PlayStyle, play_floor},
    sim::{Character, Enemy, Event, LULL_TICKS, PlayerId, Source, TURN_TICKS, Usable, World},
    store::{decode_save, encode_save},
};

use super::{WORKS, hall};

/// The room's top left on its floor.
const CORNER: TilePos = TilePos::new(24, 16);
const USE: Input = Input::NONE.pressing(Action::Interact);

fn at(x: i32, y: i32) -> TilePos {
    CORNER.offset(x, y)
}

fn with_heroes(file: &str, start: TilePos, count: usize) -> World {
    let floor =
        Floor::of_one(&Section::read(file).unwrap(), Theme::first(), &1.into(), 1, start - CORNER);
    let mut world = World::new(floor, vec![Character::new(Id::first(), 1); count]);
    world.clear_props();
    world.first_player_mut().spared_percent = 100;
    world
}

/// With its foes in place, and no ambush.
fn works(start: TilePos) -> World {
    with_heroes(&WORKS.replace("Ambush(", "// ("), start, 1)
}

fn hold(world: &mut World, input: Input, ticks: Ticks) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        world.step(&[input]);
        events.extend(world.events().cloned());
    }
    events
}

fn state(world: &World) -> &[u8] {
    world.level().machines()[0].state()
}

fn reloaded(world: &World) -> World {
    let profile = Profile { run: Some(Run::on(world.clone())), ..Profile::default() };
    decode_save(encode_save(&profile).as_bytes()).unwrap().profile.run.unwrap().into_world()
}

#[test]
fn a_pull_turns_a_wheel_a_quarter_and_its_lever_is_busy_until_the_turn_ends() {
    let mut world = works(at(6, 13));
    assert_eq!(world.seen_by(PlayerId::FIRST).usable(), Some(Usable::Lever(at(6, 13))));
    hold(&mut world, USE, TURN_TICKS);
    assert_eq!(state(&world), [1, 0, 0, 0]);
    assert_eq!(
        [at(14, 4), at(8, 4), at(9, 9)].map(|at| world.terrain()[at]),
        [Tile::Platform, Tile::Solid, Tile::Spikes]
    );
    hold(&mut world, USE, 1);
    assert_eq!(state(&world), [2, 0, 0, 0]);
}

#[test]
fn the_hero_can_run_while_a_wheel_turns() {
    let mut world = works(at(6, 13));
    hold(&mut world, USE, 1);
    hold(&mut world, Input::toward(-1, 0), TURN_TICKS - 1);
    assert!(world.first_player().tile().x <= at(3, 13).x);
}

#[test]
fn a_mirrored_wheel_turns_the_other_way() {
    let section = Section::read(WORKS).unwrap();
    for form in 0..4 {
        let state = [form, 0, 0, 0, 0];
        assert_eq!(section.mirrored().terrain_in(&state), section.terrain_in(&state).mirrored());
    }
}

#[test]
fn foes_ride_with_a_wheel_and_fall_on_its_spikes() {
    let mut world = works(at(6, 13));
    let is_spiked = |event: &Event| matches!(event, Event::EnemyHurt { harm, .. } if harm.source == Source::Spikes);
    assert!(!hold(&mut world, Input::NONE, 60).iter().any(is_spiked));
    hold(&mut world, USE, 1);
    assert!(!hold(&mut world, Input::NONE, TURN_TICKS - 2).iter().any(is_spiked));
    assert!(
        world.enemies().all().all(|foe| foe.feet.feet_tile().x == at(9, 0).x && foe.riding > 0)
    );
    let slain = hold(&mut world, Input::NONE, 180)
        .into_iter()
        .filter(|it| matches!(it, Event::Slain { .. }));
    assert_eq!(slain.count(), 2);
}

#[test]
fn a_hub_is_caught_as_a_ladder_held_through_a_turn_and_not_stood_on() {
    let mut world =
        with_heroes(&hall(&[], "Wheel(at: (9, 9), size: 3, levers: [(10, 10)])"), at(10, 13), 1);
    let jump = |world: &mut World, y| {
        hold(world, Input::toward(0, y).pressing(Action::Jump), 1);
        hold(world, Input::toward(0, y).holding(Action::Jump), 80);
        (world.first_player().tile(), world.first_player().body.stance)
    };
    assert_eq!(jump(&mut world, 0), (at(10, 13), Stance::Ground));
    assert_eq!(jump(&mut world, -1), (at(10, 10), Stance::Ladder));
    hold(&mut world, USE, 1);
    hold(&mut world, Input::NONE, 60);
    assert_eq!((state(&world), world.first_player().tile()), (&[1][..], at(10, 10)));
    assert_eq!(reloaded(&world).terrain(), world.terrain());
    hold(&mut world, Input::toward(0, 1), 60);
    assert_eq!(world.first_player().tile(), at(10, 13));
}

#[test]
fn whoever_a_change_leaves_in_rock_or_shut_away_goes_to_the_nearest_firm_place_or_to_their_partner()
{
    let cell = ["......#####...........", "......#...............", "......#..............."];
    let file = hall(&cell, r##"Swap(at: (11, 12), rows: ["#", "#"], levers: [(15, 13)])"##);
    let cases = [(PlayerId::FIRST, at(12, 13)), (PlayerId::SECOND, at(15, 13))];
    for (inside, (id, end)) in
        [at(11, 13), at(10, 13)].into_iter().flat_map(|inside| cases.map(|case| (inside, case)))
    {
        let mut world = with_heroes(&file, at(15, 13), id.index() + 1);
        world.put_player(id, inside);
        let mut guard = Enemy::new(Id::first(), inside.floor(), Side::Left, 1, false);
        guard.post = Some(at(20, 13));
        world.add_enemy(guard);
        assert!(world.pull_lever(at(15, 13)));
        let (hero, guard) = (&world.players()[id.index()], &world.enemies().awake()[0]);
        assert_eq!([hero.tile(), hero.safe_ground, guard.feet.feet_tile()], [end, end, at(12, 13)]);
    }
}

#[test]
fn a_lever_outside_the_open_space_cannot_be_pulled_by_anyone() {
    let cell = ["......#####...........", "......#...#...........", "......#...#..........."];
    let mut world = with_heroes(
        &hall(&cell, r#"Swap(at: (3, 5), rows: ["-"], levers: [(9, 13), (2, 13)])"#),
        at(15, 13),
        1,
    );
    assert_eq!([world.pull_lever(at(9, 13)), world.pull_lever(at(2, 13))], [false, true]);
}

#[test]
fn any_weapon_breaks_a_brittle_wall_and_nothing_else_does() {
    for class in Id::all() {
        let mut world = works(at(17, 7));
        world.dismiss_awake();
        world.first_player_mut().character.weapon.class = class;
        hold(&mut world, Input::toward(1, 0).pressing(Action::Roll), 60);
        assert!(world.terrain().is_solid(at(19, 8)) && world.level().is_secret(at(21, 8)));
        hold(&mut world, Input::NONE, 30);
        hold(&mut world, Input::NONE.pressing(Action::Attack), 60);
        assert_eq!((state(&world)[3], world.terrain()[at(19, 8)]), (1, Tile::Air), "{class:?}");
        assert!(!world.level().is_secret(at(21, 8)));
    }
}

#[test]
fn an_ambush_bars_the_doors_until_its_foes_are_slain_and_then_pays() {
    let file = hall(&["....e...........e....."], "Ambush(at: (9, 12), size: (3, 2))");
    let mut world = with_heroes(&file, at(7, 13), 1);
    assert_eq!(reloaded(&world).enemies().all().count(), 0);
    world = reloaded(&world);
    world.first_player_mut().spared_percent = 100;
    assert!(hold(&mut world, Input::toward(1, 0), 25).contains(&Event::Ambushed));
    assert!(world.terrain().is_solid(at(0, 13)) && world.enemies().all().count() == 2);
    world.level_mut().exit = at(-2, 13);
    let (mut run, mut rose) = (Run::on(reloaded(&world)), Vec::new());
    let watch = |world: &World| {
        rose.extend(
            world
                .events()
                .filter(|it| matches!(it, Event::BarsRose { .. }))
                .map(|it| (it.clone(), world.finds().len())),
        )
    };
    assert!(play_floor(&mut run, PlayStyle::DIRECT, watch));
    assert!(matches!(rose[..], [(Event::BarsRose { is_won: true }, 1..)]), "{rose:?}");
}

#[test]
fn an_ambush_that_cannot_be_won_lets_the_hero_go() {
    let caged = [
        "..###.................",
        "..#.#.................",
        "..#e#.................",
        "..###.................",
        "......................",
        "......................",
        "......................",
    ];
    let mut world = with_heroes(&hall(&caged, "Ambush(at: (9, 12), size: (3, 2))"), at(10, 13), 1);
    hold(&mut world, Input::NONE, LULL_TICKS);
    assert!(world.terrain().is_solid(at(0, 13)));
    assert!(hold(&mut world, Input::NONE, 2).contains(&Event::BarsRose { is_won: false }));
    assert!(!world.terrain().is_solid(at(0, 13)) && world.finds().is_empty());
}

#[test]
fn a_save_in_mid_turn_goes_on_from_the_new_form() {
    let mut world = works(at(6, 13));
    hold(&mut world, USE, TURN_TICKS / 2);
    let mut loaded = reloaded(&world);
    assert_eq!((state(&loaded), loaded.terrain()), (state(&world), world.terrain()));
    for world in [&mut world, &mut loaded] {
        hold(world, Input::NONE, 200);
        hold(world, USE, 1);
    }
    assert_eq!((state(&loaded), loaded.terrain()), (&[2, 0, 0, 0][..], world.terrain()));
    assert_eq!(loaded.enemies().all().count(), 0);
}
