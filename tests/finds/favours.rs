//! What the island and the freed open in a climb, the second hero, and the rules of tiers.

use twisted_tower::{
    Floor,
    campaign::{Profile, Run, Step, island::Building},
    content::{Burden, EnemyKind, Favour, Id, RULES, Stat, Theme},
    dungeon::{FloorKind, Library},
    motion::{Action::*, Input},
    sim::{Character, Difficulty, Event, PropKind, Refused, World},
    store::{decode_save, encode_save},
};

use crate::combat::scene::{Scene, id};

fn favoured(favour: Option<Favour>) -> Character {
    Character { favours: Vec::from_iter(favour), ..Character::new(Id::first(), 1) }
}

/// Without the favour, and with it.
fn both<T>(favour: Favour, outcome: impl Fn(Character) -> T) -> [T; 2] {
    [None, Some(favour)].map(favoured).map(outcome)
}

fn hall(hero: Character) -> Scene {
    Scene::for_players(&["......@..............."], [hero])
}

fn floor(kind: FloorKind, seed: u64, depth: u32, hero: Character) -> World {
    World::new(
        Floor::build_as(kind, Library::built_in(), &seed.into(), depth, Theme::first()).unwrap(),
        [hero],
    )
}

#[test]
fn each_building_that_stands_opens_its_favour() {
    let mut profile = Profile::default();
    assert_eq!(profile.outfit(1).favours, []);
    let island = profile.visit_island(&1.into());
    island.buildings = ["farm", "village", "mine", "watchtower"]
        .map(|it| Building::new(id(it), island.land.town))
        .into();
    island.is_won = true;
    use Favour::*;
    let hero = profile.outfit(1);
    assert_eq!(
        (&hero.favours[..], hero.picks_owed()),
        (&[Provisions, Pilgrims, Charges, Lookouts, Blessing][..], 1)
    );
    assert!(hero.stat(Stat::MaxHp) > 70, "the gifts are kept too");
}

#[test]
fn provisions_give_both_the_fire_and_the_shrine() {
    let is_fire_left = both(Favour::Provisions, |hero| {
        let mut world = floor(FloorKind::Camp, 1, 3, hero);
        let prop = |world: &World, kind| *world.props().iter().find(|it| it.kind == kind).unwrap();
        world.put_hero(prop(&world, PropKind::Shrine).place);
        world.step(&[Input::NONE.pressing(Interact)]);
        assert_eq!(world.first_player().character.level, 2);
        prop(&world, PropKind::Campfire).used_at.is_none()
    });
    assert_eq!(is_fire_left, [false, true]);
}

#[test]
fn pilgrims_are_mended_once_by_each_waystone() {
    let health = both(Favour::Pilgrims, |hero| {
        let mut scene = hall(Character { hp: 10, ..hero });
        scene.world.add_prop(PropKind::Waystone, scene.world.level().start);
        scene.wait(30).world.first_player().character.hp
    });
    assert_eq!(health, [10, 10 + 70 * RULES.pilgrims_percent / 100]);
}

#[test]
fn charges_let_a_roll_break_a_cracked_wall() {
    let is_through = both(Favour::Charges, |hero| {
        let mut scene = Scene::with_parts(
            &["..#...................", "@.#...................", "######################"],
            "Brittle(at: (3, 12), size: (1, 2))",
        );
        scene.world.first_player_mut().character = hero;
        scene.hold(&[Right, Roll], 1).hold(&[Right], 50).hero_x() > 48
    });
    assert_eq!(is_through, [false, true]);
}

#[test]
fn lookouts_map_the_exit_and_lamps_the_event() {
    let is_mapped = |world: &World, at| world.level().explored()[world.level().cell_of(at)];
    let exits = both(Favour::Lookouts, |hero| floor(FloorKind::Floor, 1, 3, hero));
    assert_eq!(exits.map(|world| is_mapped(&world, world.level().exit)), [false, true]);
    let event = |world: &World| {
        world.props().iter().find(|it| matches!(it.kind, PropKind::Encounter(_))).map(|it| it.place)
    };
    let floors =
        (0..20).map(|seed| both(Favour::Lamps, |hero| floor(FloorKind::Floor, seed, 3, hero)));
    let mapped = Vec::from_iter(floors.filter_map(|pair| {
        Some([is_mapped(&pair[0], event(&pair[0])?), is_mapped(&pair[1], event(&pair[1])?)])
    }));
    assert!(mapped.iter().all(|it| it[1]) && mapped.iter().any(|it| !it[0]));
}

#[test]
fn cordial_puts_a_draught_in_an_empty_flask() {
    for (had, has) in [(0, [0, 1]), (2, [2, 2])] {
        let draughts = |hero| {
            floor(FloorKind::Floor, 1, 2, Character { draughts: had, ..hero })
                .first_player()
                .character
                .draughts
        };
        assert_eq!(both(Favour::Cordial, draughts), has);
    }
}

#[test]
fn the_automaton_has_no_flask_and_is_mended_by_new_rooms_and_late_rolls() {
    let mut profile = Profile::default();
    profile.town.hero = Some(id("automaton"));
    let automaton = Character { hp: 20, ..profile.outfit(1) };
    let mut scene = hall(automaton.clone());
    assert_eq!(
        (
            automaton.draughts,
            scene.tap(Drink, 40).count(|it| *it == Event::Refused(Refused::FlaskEmpty))
        ),
        (0, 1)
    );

    let mut world = floor(FloorKind::Floor, 1, 1, automaton.clone());
    for _ in 0..2 {
        world.put_hero(world.level().exit);
        world.step(&[Input::NONE]);
        assert_eq!(world.first_player().character.hp, 22);
    }

    let healed = |wait| {
        let mut scene = hall(automaton.clone()).foe("rattler", 1, 0);
        scene.wait(wait).tap(Roll, 20);
        (scene.count(|it| *it == Event::Evaded) == 1)
            .then(|| scene.world.first_player().character.hp)
    };
    assert_eq!((0..90).find_map(healed), Some(25));
}

fn on_tier(tiers: u32) -> Character {
    Character {
        draughts: 0,
        difficulty: Difficulty { tiers, rule: None, is_for_two: false },
        ..favoured(None)
    }
}

#[test]
fn from_tier_2_a_guardian_does_not_refill_the_flask() {
    let draughts = [0, 1].map(|tiers| {
        let mut run = Run::on(floor(FloorKind::Guardian, 1, 4, on_tier(tiers)));
        run.stage().leave();
        let (route, here) = run.whereabouts();
        run.apply(Step::Ascend(route.onward(here)[0]), Library::built_in()).unwrap();
        (run.world().level().depth, run.world().first_player().character.draughts)
    });
    assert_eq!(draughts, [(5, 3), (5, 0)]);
}

#[test]
fn on_tier_1_a_guardian_mends_only_a_hero_with_no_flask() {
    let is_mended = [("automaton", 0), ("automaton", 1), ("climber", 0)].map(|(hero, tiers)| {
        let character = Character { hero: id(hero), hp: 5, ..on_tier(tiers) };
        let mut run = Run::on(floor(FloorKind::Guardian, 1, 4, character));
        run.stage().leave();
        let (route, here) = run.whereabouts();
        run.apply(Step::Ascend(route.onward(here)[0]), Library::built_in()).unwrap();
        run.world().first_player().health_percent() == 100
    });
    assert_eq!(is_mended, [true, false, false]);
}

#[test]
fn from_tier_3_a_guardian_begins_in_its_second_phase() {
    let is_enraged = [1, 2].map(|tiers| {
        let mut world = floor(FloorKind::Guardian, 1, 4, on_tier(tiers));
        (0..120).for_each(|_| world.step(&[Input::toward(-1, 0)]));
        world.enemies().guardian().unwrap().is_enraged
    });
    assert_eq!(is_enraged, [false, true]);
}

#[test]
fn from_tier_4_forks_are_ambushes_and_on_tier_5_the_reaper_comes_but_not_to_an_arena() {
    assert_eq!(
        [2, 3].map(|tiers| on_tier(tiers).difficulty.has(Burden::Portcullis)),
        [false, true]
    );
    let is_hunted = |(kind, tiers)| {
        let mut world = floor(kind, 1, 4, on_tier(tiers));
        world.first_player_mut().spared_percent = 100;
        world.disturb();
        (0..1300).for_each(|_| world.step(&[Input::NONE]));
        world.enemies().all().any(|it| it.kind == id::<EnemyKind>("reaper"))
    };
    assert_eq!(
        [(FloorKind::Floor, 3), (FloorKind::Floor, 4), (FloorKind::Guardian, 4)].map(is_hunted),
        [false, true, false]
    );
}

#[test]
fn a_room_that_farsight_has_shown_is_still_new_even_after_a_save() {
    let spells = [Some(id("farsight")), None];
    let automaton = Character { hero: id("automaton"), hp: 20, spells, ..favoured(None) };
    let mut world = floor(FloorKind::Floor, 1, 1, automaton);
    world.step(&[Input::NONE.pressing(FirstSpell)]);
    let (start, exit) = (world.level().start, world.level().exit);
    assert!(world.level().explored()[world.level().cell_of(exit)]);
    let saved = encode_save(&Profile { run: Some(Run::on(world)), ..Profile::default() });
    let mut world = decode_save(saved.as_bytes()).unwrap().profile.run.unwrap().world().clone();
    let health = [exit, start, exit].map(|at| {
        world.put_hero(at);
        world.step(&[]);
        world.first_player().character.hp
    });
    assert_eq!(health, [22; 3]);
}
