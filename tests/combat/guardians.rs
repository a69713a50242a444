use rayon::prelude::*;
use twisted_tower::{
    Floor, Section,
    content::{EnemyKind, Id, Theme, WeaponClass},
    dungeon::{FloorKind, Library, guardian_at},
    motion::{Action::*, Input},
    pilot::walk,
    sim::{Armour, Character, EnemyState, Event, Refused, World},
};

use crate::scene::id;

const LEGS: [u32; 3] = [4, 8, 12];

/// With what a climber has by then: a level a floor, and a fine weapon and mail from the floor below.
fn arena(leg: u32, seed: u64, class: &str) -> World {
    let theme = Theme::named(&guardian_at(leg).unwrap().themes[0]).unwrap();
    let floor = Floor::build_as(FloorKind::Guardian, Library::built_in(), &seed.into(), leg, theme)
        .unwrap();
    let mut hero = Character::new(id(class), leg - 1);
    hero.grow(|hero| {
        hero.level = leg as i32;
        hero.perks = ["vigour", "might", "grit"]
            .into_iter()
            .map(id)
            .cycle()
            .take(leg as usize - 1)
            .collect();
        hero.weapon.rarity = id("fine");
        hero.armour = Some(Armour { kind: id("mail"), rarity: id("fine"), level: leg - 1 });
    });
    World::new(floor, [hero])
}

fn is_hurt_within(world: &mut World, ticks: u32) -> bool {
    (0..ticks).any(|_| {
        world.step(&[Input::NONE]);
        !world.first_player().character.is_unhurt()
    })
}

#[test]
fn each_has_an_arena_whose_exit_it_bars() {
    assert_eq!(Id::<EnemyKind>::all().filter(|kind| kind.is_guardian()).count(), LEGS.len());
    for leg in LEGS {
        let mut world = arena(leg, 1, "sword");
        (0..600).for_each(|_| world.step(&[Input::NONE]));
        assert!(
            world.first_player().character.is_unhurt(),
            "it waits for a hero who stands at the start"
        );
        world.put_hero(world.level().exit);
        world.step(&[Input::NONE.pressing(Interact)]);
        assert!(world.events().any(|event| *event == Event::Refused(Refused::ExitGuarded)));
    }
}

#[test]
fn no_place_in_an_arena_is_safe() {
    let safe_places = |leg| {
        let arena = arena(leg, 1, "sword");
        let is_safe = |&place: &_| {
            let mut world = arena.clone();
            world.put_hero(place);
            !is_hurt_within(&mut world, 1200)
        };
        let places =
            arena.terrain().positions().filter(|&at| arena.terrain().is_standing_place(at));
        Vec::from_iter(places.filter(is_safe))
    };
    assert_eq!(LEGS.map(safe_places), [[]; 3]);
}

#[test]
fn each_stirs_at_the_heros_first_step() {
    for leg in LEGS {
        let mut world = arena(leg, 1, "sword");
        (0..10).for_each(|_| world.step(&[Input::toward(-1, 0)]));
        assert!(is_hurt_within(&mut world, 500), "leg {leg}");
    }
}

#[test]
fn a_guardian_fights_a_hero_whom_rock_hides_from_its_eyes() {
    let mut rows = vec!["#".repeat(24); 16];
    rows[4..14].fill(format!("#{}#{}#", ".".repeat(8), ".".repeat(13)));
    rows[2..4].fill(format!("#{}#", ".".repeat(22)));
    rows[4..11].iter_mut().for_each(|row| row.replace_range(8..11, "H#H"));
    rows[11..14].fill("........H#H............#".to_owned());
    rows[13] = "..@.....H#H....e.....@.#".to_owned();
    let file = format!("(version: 1, name: \"\", role: Arena, openings: [Left], rows: {rows:?})");
    let mut library = Library::default();
    library.add(Section::read(file).unwrap());
    let floor = Floor::build_as(FloorKind::Guardian, &library, &1.into(), 4, Theme::first());
    let mut world = World::new(floor.unwrap(), [Character::new(id("bow"), 4)]);
    world.disturb();
    world.awake_mut()[0].hp /= 3;
    let calls_his_dead = |_| {
        world.step(&[Input::NONE]);
        world.enemies().hostile().any(|enemy| enemy.kind == id("skull"))
    };
    assert!((0..1200).any(calls_his_dead));
}

#[test]
fn each_is_beaten_by_inputs_alone_with_every_class_and_typical_gear() {
    let classes = || Id::<WeaponClass>::all().map(Id::as_str);
    let fights = LEGS.into_iter().flat_map(|leg| classes().map(move |class| (leg, class)));
    let fights = Vec::from_iter(fights.flat_map(|(leg, class)| [0, 1].map(|it| (leg, it, class))));
    let is_lost = |&(leg, seed, class): &_| !walk(arena(leg, seed, class), |_| {}).has_left();
    assert_eq!(fights.into_par_iter().filter(is_lost).collect::<Vec<_>>(), []);
}

#[test]
fn each_attack_of_each_phase_hurts_one_who_stands_and_can_be_avoided() {
    let attacks = |leg| (0..guardian_at(leg).unwrap().attacks.len()).map(move |it| (leg, it));
    for (leg, number) in LEGS.into_iter().flat_map(attacks) {
        let mut facing = arena(leg, 1, "sword");
        let guardian = &mut facing.awake_mut()[0];
        (guardian.hp, guardian.attack_number, guardian.state) = (1, number, EnemyState::Chasing);
        let (windup, place) =
            (guardian.attack().steps[0].ticks(), guardian.feet.feet_tile().offset(-3, 0));
        facing.put_hero(place);
        facing.disturb();
        while facing.enemies().awake()[0].state != EnemyState::WindingUp {
            facing.step(&[Input::NONE]);
        }
        let is_hurt = |keys: &dyn Fn(u32) -> Input| {
            let mut world = facing.clone();
            for tick in 0..windup + 150 {
                // Only this one attack is on trial.
                let guardian = &mut world.awake_mut()[0];
                guardian.elapsed *= u32::from(guardian.state != EnemyState::Recovering);
                world.step(&[keys(tick)]);
            }
            !world.first_player().character.is_unhurt()
        };
        assert!(windup >= 30 && is_hurt(&|_| Input::NONE), "leg {leg}, attack {number}");
        let dodges = [(1, Roll), (-1, Roll), (0, Jump), (-1, Jump), (1, Jump)];
        let avoids = |from: u32| {
            dodges.iter().any(|&(way, action)| {
                let held = Input::toward(way, 0).holding(action);
                !is_hurt(&|tick| {
                    if tick == from {
                        held.pressing(action)
                    } else if (from..from + 30).contains(&tick) {
                        held
                    } else {
                        Input::NONE
                    }
                })
            })
        };
        // After a human's reaction, and with room for error.
        assert!((15..130).filter(|&from| avoids(from)).count() >= 8, "leg {leg}, attack {number}");
    }
}
