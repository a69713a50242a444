//! A fight that is saved and taken up again, and one that ends for both at once.

use rayon::prelude::*;
use twisted_tower::{
    campaign::{Profile, Run},
    motion::Input,
    pilot::{Pilot, PlayStyle, walk},
    sim::{Event, Outcome, PlayerId},
    store::{decode_save, encode_save},
};

use super::*;

/// Without its snapshot, it is as another version of the game would read it.
fn reloaded(world: &World, has_snapshot: bool) -> World {
    let run = Run::on(world.clone());
    if has_snapshot {
        let save = encode_save(&Profile { run: Some(run), ..Profile::default() });
        decode_save(save.as_bytes()).unwrap().profile.run.unwrap().into_world()
    } else {
        twisted_tower::store::without_snapshot(&run).into_world()
    }
}

fn prizes(world: &World) -> usize {
    let hero = &world.first_player().character;
    hero.rare_finds - practice_hero(world.level().depth).rare_finds
}

/// The floor at each tick of a fight, until a while after it is won.
fn moments(kind: Kind) -> Vec<(World, Input)> {
    let mut world = arena(kind);
    world.first_player_mut().spared_percent = 100;
    let (mut pilot, mut moments) =
        (Pilot::new(world.seen_by(PlayerId::FIRST), PlayStyle::DIRECT), Vec::new());
    while world.outcome().is_none() {
        let input = pilot.input(&world).unwrap();
        moments.push((world.clone(), input));
        world.step(&[input]);
    }
    moments
}

/// `EVERY=1` tries every tick.
fn spacing(usual: usize) -> usize {
    std::env::var("EVERY").map_or(usual, |text| text.parse().unwrap())
}

#[test]
fn a_reload_goes_on_just_as_the_fight_would_have() {
    guardians().into_par_iter().for_each(|kind| {
        let moments = moments(kind);
        for first in (0..moments.len() - 40).step_by(spacing(61)) {
            let mut world = reloaded(&moments[first].0, true);
            moments[first..first + 40].iter().for_each(|&(_, input)| world.step(&[input]));
            let state = |it: &World| {
                format!("{:?} {:?} {:?}", it.bout(), it.enemies().awake(), it.players())
            };
            assert_eq!(state(&world), state(&moments[first + 40].0), "{kind:?} at {first}");
        }
    });
}

#[test]
fn a_reload_by_another_version_can_be_finished_and_pays_once() {
    guardians().into_par_iter().for_each(|kind| {
        for (moment, _) in moments(kind).iter().step_by(spacing(173)) {
            let mut world = reloaded(moment, false);
            world.first_player_mut().spared_percent = 100;
            let end = walk(world, |_| {});
            let due = usize::from(kind.first_depth < 12);
            assert_eq!(
                (end.has_left(), prizes(&end)),
                (true, due),
                "{kind:?} at {}",
                moment.tick()
            );
        }
    });
}

#[test]
fn a_guardian_that_dies_with_its_servant_pays_once_and_one_that_dies_with_the_hero_wins() {
    for kind in guardians() {
        let mut world = arena(kind);
        let guardian = world.enemies().guardian().unwrap().clone();
        world.add_enemy(twisted_tower::sim::Enemy::new(
            named("skull"),
            guardian.feet,
            guardian.facing,
            1,
            false,
        ));
        world.step(&[Input::NONE]);
        world.awake_mut().iter_mut().for_each(|enemy| enemy.hp = 0);
        let mut both = world.clone();
        let mut slain = 0;
        let end = walk(world, |it| {
            slain += it.events().filter(|event| matches!(event, Event::Slain { .. })).count()
        });
        assert_eq!(
            (slain, end.has_left(), prizes(&end)),
            (2, true, usize::from(kind.first_depth < 12))
        );

        let hero = both.first_player().cause(twisted_tower::sim::Source::Rule);
        let blow = twisted_tower::sim::Cause {
            team: twisted_tower::sim::Team::Tower,
            caster: None,
            power: 100_000,
            ..hero
        };
        both.launch(Id::find("burst").unwrap(), blow);
        both.step(&[Input::NONE]);
        assert!(both.enemies().guardian().is_none());
        for has_snapshot in [true, false] {
            assert!(matches!(reloaded(&both, has_snapshot).outcome(), Some(Outcome::Died(_))));
        }
    }
}
