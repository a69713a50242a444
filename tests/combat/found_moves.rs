//! The four found moves, where they come from, and what shows where they lead. Tempering too.

use twisted_tower::{
    Seed,
    campaign::{Profile, Run},
    content::FoundMove::{self, *},
    motion::{
        Action::{self, *},
        Agility, Body, Input,
        feel::BODY,
        overlaps_solid,
    },
    sim::{Command, Event, Pick, PlayerId, PropKind, Refused, Source},
    store::{decode_save, encode_save},
};

use super::scene::Scene;
use crate::common::{MOVES, mash, random_terrain};

fn knowing(mut scene: Scene, moves: &[FoundMove]) -> Scene {
    scene.world.first_player_mut().character.moves = moves.to_vec();
    scene
}

/// The greatest height above the start, in pixels, as each set of keys is held for its ticks.
fn highest_px(mut scene: Scene, keys: &[(&[Action], u32)]) -> i32 {
    let ground = scene.world.level().start.floor().y;
    let ticks = keys.iter().flat_map(|&(keys, ticks)| std::iter::repeat_n(keys, ticks as usize));
    ticks
        .map(|keys| (ground - scene.hold(keys, 1).world.first_player().body.feet.y).pixel())
        .max()
        .unwrap()
}

fn uses(scene: &Scene, found: FoundMove) -> usize {
    scene.count(|event| *event == Event::Performed(found))
}

#[test]
fn an_air_dash_flies_level_through_blows_once_a_flight() {
    let mut scene = knowing(Scene::hall(), &[AirDash]);
    let before = scene.hold(&[Jump], 18).world.first_player().body.feet;
    assert!(scene.tap(Roll, 10).world.first_player().body.is_dodging());
    let flown = scene.wait(7).world.first_player().body.feet - before;
    assert_eq!((flown.x.pixel(), flown.y.pixel()), (60, 0));
    assert_eq!(uses(scene.tap(Roll, 60), AirDash), 1);
    assert_eq!(uses(scene.hold(&[Jump], 18).tap(Roll, 1), AirDash), 2);
    assert_eq!(Scene::hall().hold(&[Jump], 18).tap(Roll, 18).hero_x(), 0);
}

#[test]
fn a_second_jump_clears_five_tiles_and_there_is_no_third() {
    let keys: [(&[Action], u32); 5] =
        [(&[Jump], 20), (&[], 1), (&[Jump], 20), (&[], 1), (&[Jump], 30)];
    let tiles = |moves| highest_px(knowing(Scene::hall(), moves), &keys) / 16;
    assert_eq!([&[][..], &[SecondJump]].map(tiles), [3, 5]);
}

#[test]
fn a_press_just_before_landing_is_kept_for_the_ground() {
    let mut scene = knowing(Scene::hall(), &[SecondJump]);
    let ground = scene.world.level().start.floor().y;
    scene
        .hold(&[Jump], 20)
        .wait_until(|it| (ground - it.world.first_player().body.feet.y).pixel() < 6);
    scene.hold(&[Jump], 5);
    assert_eq!((uses(&scene, SecondJump), scene.count(|it| *it == Event::Jumped)), (0, 2));
}

#[test]
fn wall_jumps_climb_a_chimney_and_not_one_wall() {
    let climbed = |rows: &[&str], ways: [Action; 2]| {
        let kick = |way| [(vec![way], 1), (vec![way, Jump], 17)];
        let keys = Vec::from_iter(ways.into_iter().cycle().take(6).flat_map(kick));
        let keys = Vec::from_iter(keys.iter().map(|(keys, ticks)| (&keys[..], *ticks)));
        highest_px(knowing(Scene::drawn(rows), &[WallJump]), &keys) / 16
    };
    let mut chimney = vec!["..#..................."; 13];
    chimney.push("@.#...................");
    assert!(climbed(&chimney, [Left, Right]) >= 11);
    assert!((4..8).contains(&climbed(&["@....................."], [Left, Left])));
}

#[test]
fn a_slam_shocks_both_sides_through_a_shield_and_its_jump_clears_seven_tiles() {
    let slam = |moves| {
        let mut scene = knowing(Scene::hall().dummies("warden", &[-2, 4, 9]), moves);
        scene.hold(&[Jump], 10).hold(&[Jump, Down, Attack], 22).wait(1);
        scene
    };
    let mut scene = slam(&[Slam]);
    assert_eq!(highest_px(scene.clone(), &[(&[Jump], 50)]) / 16, 7);
    let wounds = scene.wait(30).wounds();
    assert!(wounds[0] > wounds[1] && wounds[1] > 0 && wounds[2] == 0, "{wounds:?}");
    assert_eq!(highest_px(scene, &[(&[Jump], 50)]) / 16, 3, "a later jump is an ordinary one");
    assert!(slam(&[]).wait(30).hits(Source::Bonus).is_empty());
}

#[test]
fn a_bounce_gives_back_the_air_moves_and_a_key_left_down_is_no_slam() {
    let mut scene = knowing(Scene::hall().dummies("bat", &[0]), &[SecondJump, Slam]);
    scene.hold(&[Jump], 3).wait(2).hold(&[Jump], 3).wait(8).hold(&[Down, Attack], 30);
    assert_eq!(scene.count(|event| matches!(event, Event::Bounced { .. })), 1);
    assert_eq!((uses(scene.tap(Jump, 1), SecondJump), uses(&scene, Slam)), (2, 0));
}

#[test]
fn no_found_move_takes_a_body_into_rock_or_out_of_the_open_space() {
    let (actions, mut flourishes) = ([&MOVES[..], &[Attack]].concat(), 0);
    for seed in 0..400u64 {
        let random = &mut Seed::from(seed).stream(0, "found moves");
        let terrain = random_terrain(random);
        let Some(start) = terrain.positions().find(|&at| at.y > 6 && terrain.is_standing_place(at))
        else {
            continue;
        };
        let open = terrain.open_space([start]);
        let (mut body, mut agility, mut input) =
            (Body::standing(start), Agility::default(), Input::NONE);
        for tick in 0..1500 {
            input = mash(input, &actions, random);
            let (moved, flourish) =
                agility.step(&mut body, (input, input.y() > 0), &FoundMove::ALL, &terrain);
            flourishes += usize::from(flourish.is_some());
            if moved.spiked {
                (body, agility) = (Body::standing(start), Agility::default());
            }
            assert!(!overlaps_solid(&terrain, body.feet, BODY), "seed {seed}, tick {tick}");
            let place = body.standing_place(&terrain);
            assert!(place.is_none_or(|at| open[at].is_some()), "seed {seed}, tick {tick}");
        }
    }
    assert!(flourishes > 2000, "{flourishes}");
}

#[test]
fn seals_give_a_choice_of_moves_from_floors_3_6_and_9_and_a_save_keeps_them() {
    let mut scene = Scene::hall();
    let mut known = Vec::new();
    for depth in [2, 3, 5, 7, 8, 9, 11] {
        scene.world.level_mut().depth = depth;
        scene.world.add_prop(PropKind::Seal, scene.world.level().start);
        let picks = scene.tap(Interact, 2).world.seen_by(PlayerId::FIRST).picks_on_offer();
        assert!(picks.len() != 1 && picks.iter().all(|pick| matches!(pick, Pick::Move(_))));
        picks.iter().take(1).for_each(|&it| scene.world.obey(PlayerId::FIRST, Command::Choose(it)));
        known.push(scene.world.first_player().character.moves.len());
    }
    assert_eq!(known, [0, 1, 1, 2, 2, 3, 3]);
    let profile = Profile { run: Some(Run::on(scene.world.clone())), ..Profile::default() };
    let loaded = decode_save(encode_save(&profile).as_bytes()).unwrap().profile.run.unwrap();
    assert_eq!(loaded.world().first_player().character, scene.world.first_player().character);
}

#[test]
fn a_guardian_gives_the_move_that_a_camp_on_floor_3_put_off() {
    let mut scene = Scene::hall().foe("king", 9, 0);
    (scene.world.level_mut().depth, scene.world.awake_mut()[0].hp) = (4, 0);
    assert_eq!(scene.wait(1).world.first_player().character.move_finds, 1);
}

#[test]
fn a_merchant_tempers_a_weapon_once_for_gold_and_keeps_its_bonuses() {
    let mut scene = Scene::hall().with_bonus("keen");
    scene.world.level_mut().depth = 7;
    scene.world.add_prop(PropKind::Merchant, scene.world.level().start);
    assert_eq!(scene.tap(Interact, 1).count(|it| *it == Event::Refused(Refused::TooDear)), 1);
    scene.world.first_player_mut().character.gold = 1000;
    let character = &scene.tap(Interact, 1).tap(Interact, 1).world.first_player().character;
    assert_eq!(
        (character.weapon.level, character.weapon.bonuses.len(), character.gold),
        (8, 1, 535)
    );
}

#[test]
fn a_slam_onto_a_platform_rebounds_with_down_still_held() {
    let rows = ["......@...............", ".....-H-..............", "......H..............."];
    let mut scene = knowing(Scene::drawn(&rows), &[Slam]);
    scene.hold(&[Jump], 10).hold(&[Jump, Down, Attack], 22).hold(&[Down], 2);
    assert_eq!(highest_px(scene, &[(&[Down, Jump], 50)]) / 16, 7);
}
