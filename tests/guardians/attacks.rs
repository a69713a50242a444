//! What each guardian does to a hero, whatever the levers do.

use std::collections::BTreeSet;

use rayon::prelude::*;
use twisted_tower::{
    content::{AttackStep, Effect, StrikeKind, Tile},
    motion::{Action::*, Input},
    sim::{EnemyState, Event, Refused, Stage},
};

use super::*;

fn is_hurt_within(world: &mut World, ticks: u32, keys: Input) -> bool {
    (0..ticks).any(|_| {
        world.step(&[keys]);
        !world.first_player().character.is_unhurt()
    })
}

#[test]
fn each_waits_for_a_hero_at_the_start_and_bars_the_exit() {
    for kind in guardians() {
        let mut world = arena(kind);
        assert!(!is_hurt_within(&mut world, 600, Input::NONE));
        assert_eq!(world.bout().unwrap().pace.stage, Stage::Dormant);
        world.put_hero(world.level().exit);
        world.step(&[Input::NONE.pressing(Interact)]);
        assert!(world.events().any(|event| *event == Event::Refused(Refused::ExitGuarded)));
    }
}

#[test]
fn each_makes_an_entrance_at_the_heros_first_step_and_roars_again_at_half_health() {
    for kind in guardians() {
        let (mut world, mut stages) = (arena(kind), Vec::new());
        for tick in 0..700 {
            let hero = &mut world.first_player_mut().character;
            hero.hp = hero.hp.max(50);
            if tick == 200 {
                world.awake_mut()[0].hp /= 3;
            }
            world.step(&[Input::toward(i32::from(tick < 10), 0)]);
            stages.push(world.bout().unwrap().pace.stage);
        }
        stages.dedup();
        use Stage::*;
        assert_eq!(stages, [Dormant, Entering, Fighting, Roaring, Fighting], "{kind:?}");
    }
}

#[test]
fn no_place_in_an_arena_is_safe() {
    for kind in guardians() {
        let arena = arena(kind);
        let terrain = arena.terrain();
        let is_safe = |&place: &_| {
            let mut world = arena.clone();
            world.put_hero(place);
            world.disturb();
            // It catches hold, if there is anything to hold.
            world.step(&[Input::toward(0, -i32::from(terrain.is_climbable(place)))]);
            !is_hurt_within(&mut world, 1200, Input::NONE)
        };
        let is_place = |&at: &_| {
            terrain.is_standing_place(at) || matches!(terrain[at], Tile::Ladder | Tile::Hub)
        };
        let places = Vec::from_iter(terrain.positions().filter(is_place));
        assert_eq!(places.into_par_iter().filter(is_safe).collect::<Vec<_>>(), [], "{kind:?}");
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
    let king = named("king");
    let mut world = World::new(floor(king, &library_of(&file), 1), [hero_for(king, Id::first())]);
    world.disturb();
    world.first_player_mut().spared_percent = 100;
    world.awake_mut()[0].hp /= 3;
    let calls_his_dead = |_| {
        world.step(&[Input::NONE]);
        world.enemies().hostile().any(|enemy| enemy.kind == named("skull"))
    };
    assert!((0..1200).any(calls_his_dead));
}

#[test]
fn a_guardian_on_top_of_a_long_ladder_can_be_climbed_to() {
    let mut rows = vec![format!("#{}#", ".".repeat(16)); 22];
    [0, 20, 21].into_iter().for_each(|row| rows[row] = "#".repeat(18));
    rows[17..20].fill(format!("{}#", ".".repeat(17)));
    rows[9..20].iter_mut().for_each(|row| row.replace_range(9..10, "H"));
    rows[8].replace_range(9..10, "e");
    let file = format!("(version: 1, name: \"\", role: Arena, openings: [Left], rows: {rows:?})");
    for kind in ["stag", "coil"].map(named) {
        let mut hero = hero_for(kind, Id::find("dagger").unwrap());
        (hero.spells, hero.moves, hero.relics) = Default::default();
        hero.move_finds = 0;
        let mut world = World::new(floor(kind, &library_of(&file), 1), [hero]);
        world.first_player_mut().spared_percent = 100;
        assert!(twisted_tower::pilot::walk(world, |_| {}).has_left(), "{kind:?}");
    }
}

/// Those that hurt, with all that they lead to.
fn strikes_of(effects: &[Effect]) -> Vec<Id<StrikeKind>> {
    let launched = effects.iter().filter_map(Effect::launched);
    let with_sequel = |(strike, _): (Id<StrikeKind>, _)| {
        (strike.damage_percent > 0).then_some(strike).into_iter().chain(strikes_of(&strike.on_end))
    };
    launched.flat_map(with_sequel).collect()
}

/// What each of its attacks launches.
fn attacks_of(kind: Kind) -> BTreeSet<BTreeSet<Id<StrikeKind>>> {
    let of_step = |step: &AttackStep| match step {
        AttackStep::Strike { effects, .. } => strikes_of(effects),
        _ => Vec::new(),
    };
    kind.attacks.iter().map(|attack| attack.steps.iter().flat_map(of_step).collect()).collect()
}

#[test]
fn each_has_three_attacks_and_music_that_nothing_else_uses() {
    for kind in guardians() {
        let others = Id::<EnemyKind>::all().filter(|&other| other != kind);
        let borrowed = BTreeSet::from_iter(others.clone().flat_map(attacks_of).flatten());
        let own =
            attacks_of(kind).into_iter().filter(|it| !it.is_empty() && it.is_disjoint(&borrowed));
        assert!(own.count() >= 3, "{kind:?}");
        let music = |kind: Kind| kind.guardian.as_ref().map(|it| it.music);
        assert!(others.into_iter().all(|other| music(other) != music(kind)));
    }
}

#[test]
fn each_attack_of_each_phase_hurts_one_who_stands_and_can_be_avoided() {
    let cases = Vec::from_iter(
        guardians().into_iter().flat_map(|kind| (0..kind.attacks.len()).map(move |it| (kind, it))),
    );
    let faults = cases
        .into_par_iter()
        .filter_map(|(kind, number)| Some((kind, number, fault_of(kind, number)?)));
    assert_eq!(faults.collect::<Vec<_>>(), []);
}

/// The guardian as it begins that attack, on a hero who has no relic, found move or spell.
fn about_to(kind: Kind, number: usize) -> Option<World> {
    [3, 5, 7].into_iter().find_map(|tiles| {
        let hall = include_str!("../rooms/arenas/throne-of-bones.ron");
        let mut world = World::new(
            floor(named("king"), &library_of(hall), 1),
            [Character::new(Id::first(), 1)],
        );
        let lair = world.enemies().guardian()?.clone();
        let mut guardian = twisted_tower::sim::Enemy::new(kind, lair.feet, lair.facing, 1, false);
        (guardian.hp, guardian.attack_number, guardian.state) = (1, number, EnemyState::Chasing);
        world.dismiss_awake();
        world.add_enemy(guardian);
        world.call_off_bout();
        world.put_hero(lair.home.offset(-tiles, 0));
        world.disturb();
        while world.enemies().guardian()?.state != EnemyState::WindingUp {
            world.step(&[Input::NONE]);
        }
        (world.enemies().guardian()?.attack_number == number).then_some(world)
    })
}

fn fault_of(kind: Kind, number: usize) -> Option<&'static str> {
    let Some(facing) = about_to(kind, number) else { return Some("it is never chosen") };
    let steps = &kind.attacks[number].steps;
    let length: u32 = steps[..steps.len() - 1].iter().map(AttackStep::ticks).sum();
    let is_hurt = |keys: &dyn Fn(u32) -> Input| {
        let mut world = facing.clone();
        for tick in 0..length + 140 {
            // Only this one attack is on trial.
            let guardian = &mut world.awake_mut()[0];
            guardian.elapsed *= u32::from(guardian.state != EnemyState::Recovering);
            world.step(&[keys(tick)]);
        }
        !world.first_player().character.is_unhurt()
    };
    if steps[0].ticks() < 30 || !is_hurt(&|_| Input::NONE) {
        return Some("it is too quick, or harmless");
    }
    // One of several blows is answered by keeping on the move.
    let lasting = if steps.len() > 3 { length } else { 30 };
    let dodges = [(1, Roll), (-1, Roll), (0, Jump), (-1, Jump), (1, Jump)];
    let avoids = |from: u32| {
        dodges.iter().any(|&(way, action)| {
            let held = Input::toward(way, 0).holding(action);
            !is_hurt(&|tick| match tick {
                _ if tick == from => held.pressing(action),
                _ if (from..from + lasting).contains(&tick) => held,
                _ => Input::NONE,
            })
        })
    };
    // After a human's reaction, and with room for error.
    ((15..130).filter(|&from| avoids(from)).take(8).count() < 8).then_some("it cannot be avoided")
}
