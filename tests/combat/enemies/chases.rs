//! Chasing over ledges and ladders, and who is placed with whom.

use std::collections::BTreeSet;

use twisted_tower::{
    Floor,
    campaign::{Profile, Run},
    content::{Id, Pair, Theme},
    dungeon::{FeatureKind, Library},
    motion::{Action::*, Input},
    sim::EnemyState,
    store::{decode_save, encode_save},
};

use super::is_hurt;
use crate::combat::scene::Scene;

const PIT: [&str; 2] = ["@.....................", "###^^^################"];
const LOFT: [&str; 6] = [
    "@.....................",
    "---H..................",
    "...H..................",
    "...H..................",
    "...H..................",
    "...H..................",
];

/// Whether it comes to stand on the hero's ledge, unhurt.
fn arrives(rows: &[&str], kind: &str, right: i32, up: i32) -> bool {
    let mut scene = Scene::drawn(rows).foe(kind, right, up);
    scene.world.first_player_mut().mercy = 5000;
    scene.world.awake_mut()[0].state = EnemyState::Chasing;
    let start = scene.world.level().start;
    (0..600).any(|_| {
        let at = scene.wait(1).enemy().feet.feet_tile();
        at.y == start.y && at.x < start.x + 3 && scene.wounds() == [0]
    })
}

#[test]
fn one_that_leaps_clears_a_pit_and_one_that_does_not_waits_at_its_edge() {
    assert_eq!(
        ["rattler", "maw", "golem"].map(|kind| arrives(&PIT, kind, 8, 0)),
        [true, true, false]
    );
}

#[test]
fn only_one_that_climbs_takes_a_ladder() {
    assert_eq!(["rattler", "maw"].map(|kind| arrives(&LOFT, kind, 6, -5)), [true, false]);
}

#[test]
fn a_blow_knocks_a_climber_off_its_ladder() {
    let mut scene = Scene::drawn(&LOFT).armed("hammer").foe("rattler", 5, -5);
    let climber = &mut scene.world.awake_mut()[0];
    (climber.hp, climber.state) = (1000, EnemyState::Chasing);
    let top = scene.world.level().start.y;
    scene.hold(&[Right], 12).wait_until(|scene| scene.enemy().feet.feet_tile().y == top + 1);
    scene.tap(Attack, 70);
    assert!(scene.enemy().feet.feet_tile().y == top + 5 && !is_hurt(&scene));
}

#[test]
fn a_save_in_mid_chase_goes_on_the_same() {
    let mut scene = Scene::drawn(&LOFT).foe("rattler", 6, -5);
    for _ in 0..12 {
        let profile = Profile { run: Some(Run::on(scene.world.clone())), ..Profile::default() };
        let saved = decode_save(encode_save(&profile).as_bytes()).unwrap().profile.run.unwrap();
        let mut loaded = saved.into_world();
        while loaded.tick() < scene.world.tick() + 25 {
            loaded.step(&[Input::NONE]);
        }
        assert_eq!(loaded.enemies().awake(), scene.wait(25).world.enemies().awake());
    }
}

#[test]
fn every_pair_is_met_side_by_side() {
    let mut met = BTreeSet::new();
    for (theme, seed) in Theme::all().iter().flat_map(|it| (0..40u64).map(move |seed| (it, seed))) {
        let floor = Floor::build_from(Library::built_in(), &seed.into(), 6, theme).unwrap();
        for two in floor.features().windows(2).filter(|two| two[0].at.steps_to(two[1].at) <= 8) {
            if let [FeatureKind::Enemy(behind), FeatureKind::Enemy(front)] =
                [two[0].kind, two[1].kind]
            {
                let is_behind = (two[1].at.x - two[0].at.x) * front.facing.sign() > 0;
                let is_it =
                    |it: &Id<Pair>| is_behind && (it.front, it.behind) == (front.kind, behind.kind);
                met.extend(Id::all().filter(is_it));
            }
        }
    }
    assert_eq!(met, Id::all().collect());
}

#[test]
fn a_flier_that_has_lost_sight_of_the_hero_comes_round_the_pillar() {
    let pillar = [["........##............"; 4].as_slice(), &["....@...##............"]].concat();
    let mut scene = Scene::drawn(&pillar).foe("bat", 7, 1);
    scene.world.awake_mut()[0].state = EnemyState::Chasing;
    assert!(scene.wait_until(is_hurt) < 600);
}

#[test]
fn a_walker_steps_out_of_the_hero_between_its_blows() {
    let mut scene = Scene::hall().foe("rattler", 0, 0);
    scene.world.first_player_mut().mercy = 5000;
    scene.wait(400);
    assert!(!scene.enemy().bounds().overlaps(scene.world.first_player().hurt_box()));
}
