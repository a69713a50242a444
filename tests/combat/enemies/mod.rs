use twisted_tower::{
    Floor,
    base::{Side, TilePos},
    content::{EnemyKind, Id},
    motion::{Action::*, Input},
    sim::{Enemy, EnemyState, Event, Source, World},
};

use crate::scene::{Scene, id, scene_for_each};

fn is_hurt(scene: &Scene) -> bool {
    !scene.hero_wounds().is_empty()
}

fn tiles_away(scene: &Scene) -> i32 {
    (scene.enemy().feet.feet_tile().x - scene.world.first_player().tile().x).abs()
}

fn ailments_from(kind: &str) -> Vec<&'static str> {
    let mut scene = Scene::hall().foe(kind, 2, 0);
    scene.wait_until(is_hurt);
    scene.world.first_player().ailments.kinds().map(Id::as_str).collect()
}

/// Holds the keys from when the enemy's shot is two tiles off.
fn is_hurt_by_shot(kind: &str, keys: &[twisted_tower::motion::Action]) -> bool {
    let mut scene = Scene::hall().foe(kind, 5, 0);
    scene.wait_until(|scene| {
        scene
            .world
            .strikes()
            .iter()
            .any(|shot| shot.feet.feet_tile().x <= scene.world.level().start.x + 2)
    });
    is_hurt(scene.hold(keys, 30))
}

scene_for_each! { EnemyKind;
    fn rattler() {
        let mut scene = Scene::hall().foe("rattler", 6, 0);
        scene.wait_until(is_hurt);
        assert_eq!((scene.hero_wounds(), tiles_away(&scene) <= 2), (vec![9], true));
        let mut across_a_gap = Scene::drawn(&["@.....................", "###..#################"]).foe("rattler", 7, 0);
        assert_eq!(tiles_away(across_a_gap.wait(400)), 5);
    }
    fn ghoul() {
        let mut across_a_gap = Scene::drawn(&["@.....................", "##..##################"]).foe("ghoul", 5, 0);
        across_a_gap.wait_until(is_hurt);
        assert!(across_a_gap.enemy().feet.y < across_a_gap.world.level().start.floor().y, "it strikes from the air");
    }
    fn archer() {
        let mut scene = Scene::hall().foe("archer", 9, 0);
        scene.wait_until(is_hurt);
        assert!(tiles_away(&scene) >= 7);
        let mut crowded = Scene::hall().foe("archer", 1, 0);
        crowded.world.first_player_mut().mercy = 1000;
        assert!(tiles_away(crowded.wait(700)) >= 3);
    }
    fn bat() {
        let mut scene = Scene::hall().foe("bat", 6, 4);
        scene.wait_until(|scene| scene.enemy().state == EnemyState::WindingUp);
        assert!(scene.enemy().feet.feet_tile().y < scene.world.level().start.y);
        assert!(scene.wait_until(is_hurt) < 70);
    }
    fn warden() {
        let wound = |act: fn(&mut Scene) -> &mut Scene| act(&mut Scene::hall().dummies("warden", &[2])).wounds()[0];
        assert_eq!(wound(|scene| scene.tap(Attack, 20)), 0);
        assert_eq!(wound(|scene| scene.tap(Roll, 19).hold(&[Left, Attack], 1).wait(10)), 10);
        assert!(wound(|scene| scene.hold(&[FirstSpell], 10)) > 0);
    }
    fn maw() {
        let mut scene = Scene::hall().foe("maw", 5, 0);
        assert_eq!((scene.wait(300).enemy().state, tiles_away(&scene)), (EnemyState::Hidden, 5));
        assert!(scene.hold(&[Right], 25).wait_until(is_hurt) < 60);
    }
    fn bonecaller() {
        let mut scene = Scene::hall().foe("bonecaller", 8, 0);
        scene.world.first_player_mut().mercy = 5000;
        let kinds: Vec<&str> = scene.wait(1500).world.enemies().awake().iter().map(|enemy| enemy.kind.as_str()).collect();
        assert_eq!(kinds, ["bonecaller", "skull", "skull", "skull"]);
    }
    fn skull() {
        let mut scene = Scene::hall().foe("skull", 1, 0);
        assert!(scene.tap(Attack, 20).wounds().is_empty());
        assert_eq!(scene.count(|event| matches!(event, Event::Dropped(_))), 0);
    }
    fn wraith() {
        let catches_up = |kind, seed| {
            let mut world = World::deserted(Floor::build(seed, 2).unwrap());
            let is_two_rooms_off = |at: &&TilePos| Floor::build(seed, 2).unwrap().layout().unwrap().distances(world.level().cell_of(world.level().start))[world.level().cell_of(**at)] == Some(2);
            let lair = *world.level().reachable.iter().step_by(20).find(is_two_rooms_off).unwrap();
            let mut hunter = Enemy::new(id(kind), lair.floor(), Side::Left, 2, false);
            hunter.state = EnemyState::Chasing;
            world.add_enemy(hunter);
            world.disturb();
            (0..3000).for_each(|_| world.step(&[Input::NONE]));
            !world.first_player().character.is_unhurt()
        };
        let catches = |kind| (0..20).filter(|&seed| catches_up(kind, seed)).count();
        assert!(catches("wraith") >= 19 && catches("bat") <= 2, "{} and {}", catches("wraith"), catches("bat"));
    }
    fn bloat() {
        let mut scene = Scene::hall().foe("bloat", 3, 0);
        scene.wait_until(is_hurt);
        assert!(scene.wait(1).wounds().is_empty() && scene.count(|event| matches!(event, Event::Slain { .. })) == 0);
        scene.world.first_player_mut().character.hp = 3;
        assert_eq!(scene.wait(400).world.first_player().character.hp, 1, "poison hurts, but never kills");
    }
    fn ram() {
        let mut scene = Scene::hall().foe("ram", 6, 0);
        scene.wait_until(|scene| scene.enemy().state == EnemyState::Attacking);
        assert!(tiles_away(&scene) >= 4 && scene.wait_until(is_hurt) < 40);
    }
    fn harpy() {
        let mut scene = Scene::hall().foe("harpy", 6, 2);
        scene.wait_until(|scene| !scene.world.strikes().is_empty());
        let slopes: std::collections::BTreeSet<_> = scene.world.strikes().iter().map(|feather| feather.velocity.y).collect();
        assert_eq!(slopes.len(), 3);
    }
    fn golem() {
        assert_eq!([&[][..], &[Jump]].map(|keys| is_hurt_by_shot("golem", keys)), [true, false]);
        let mut scene = Scene::hall().foe("golem", 5, 0);
        scene.wait_until(|scene| scene.world.strikes().iter().any(|tremor| tremor.velocity.x.0 > 0));
    }
    fn thornling() {
        let mut scene = Scene::hall().foe("thornling", 2, 0);
        scene.wait_until(is_hurt);
        assert!(scene.world.strikes().len() >= 3 && scene.world.strikes().iter().all(|root| root.feet.y == scene.world.level().start.floor().y));
    }
    fn wasp() {
        assert_eq!(ailments_from("wasp"), ["poison"]);
    }
    fn sporecap() {
        let mut scene = Scene::hall().foe("sporecap", 2, 0);
        scene.wait_until(is_hurt);
        scene.world.dismiss_awake();
        scene.wait(30);
        scene.world.put_hero(scene.world.level().start);
        assert_eq!(scene.wait(60).hero_wounds().len(), 2);
    }
    fn toad() {
        let mut scene = Scene::hall().foe("toad", 4, 0);
        scene.wait_until(|scene| scene.enemy().state == EnemyState::Attacking);
        scene.hold(&[Left], 12).wait_until(is_hurt);
        assert_eq!(scene.hero_wounds(), [8], "the splash, and not the toad itself");
    }
    fn hag() {
        let mut scene = Scene::drawn(&["--....................", "......................", "@....................."]).foe("hag", 8, 0);
        scene.wait_until(|scene| !scene.world.strikes().is_empty());
        scene.world.dismiss_awake();
        scene.hold(&[Jump], 40).wait_until(is_hurt);
    }
    fn marshlight() {
        let mut scene = Scene::drawn(&["...#..................", "...#..................", "@..#.................."]).foe("marshlight", 6, 0);
        scene.world.awake_mut()[0].state = EnemyState::Chasing;
        scene.wait_until(is_hurt);
        assert!(scene.wait(1).wounds().is_empty());
    }
    fn scorpion() {
        assert_eq!((Scene::hall().dummies("scorpion", &[2]).tap(Attack, 20).wounds(), ailments_from("scorpion")), (vec![0], vec!["poison"]));
    }
    fn djinn() {
        let mut scene = Scene::hall().foe("djinn", 4, 2);
        scene.wait_until(|scene| scene.world.strikes().iter().any(|fire| fire.velocity.y.0 > 0 && fire.velocity.x.0 == 0));
        assert_eq!(ailments_from("djinn"), ["burning"]);
    }
    fn cobra() {
        assert_eq!(Scene::hall().foe("cobra", 5, 0).wait(200).enemy().state, EnemyState::Hidden);
        assert_eq!(ailments_from("cobra"), ["burning"]);
    }
    fn crab() {
        let mut scene = Scene::hall().foe("crab", 4, 0);
        assert!(scene.wait(5).enemy().blocks(Side::Right));
        scene.wait_until(|scene| scene.enemy().state == EnemyState::Recovering);
        assert!(is_hurt(&scene) && !scene.enemy().blocks(Side::Right));
    }
    fn jelly() {
        let mut scene = Scene::hall().foe("jelly", 5, 2);
        scene.wait_until(is_hurt);
        assert!(!scene.enemy().bounds().overlaps(scene.world.first_player().hurt_box()));
    }
    fn siren() {
        assert_eq!([&[][..], &[Right, Roll]].map(|keys| is_hurt_by_shot("siren", keys)), [true, false]);
    }
    fn reaper() {
        let mut scene = Scene::hall().foe("reaper", 8, 5);
        scene.wait_until(is_hurt);
        scene.world.awake_mut()[0].hp = 0;
        assert_eq!(scene.wait(100).count(|event| matches!(event, Event::Dropped(_))), 0);
    }
}

#[test]
fn every_attack_is_shown_for_longer_than_a_reaction_and_can_be_rolled_through() {
    for kind in Id::<EnemyKind>::all().filter(|kind| !kind.is_guardian()) {
        let fight = || Scene::hall().foe(kind.as_str(), 2, 0);
        let mut standing = fight();
        let wound_up =
            standing.wait_until(|scene| scene.count(|event| matches!(event, Event::WoundUp)) > 0);
        let warning = standing.wait_until(is_hurt);
        assert!(warning >= 24, "{kind:?} gives {warning} ticks");
        let escapes = |way| !is_hurt(fight().wait(wound_up + warning - 3).hold(&[way, Roll], 20));
        assert!(escapes(Right) || escapes(Left), "{kind:?}");
    }
}

#[test]
fn elites_are_tougher_and_hit_harder() {
    let mut scene = Scene::hall();
    scene.world.add_enemy(Enemy::new(
        id("rattler"),
        scene.world.level().start.offset(1, 0).floor(),
        Side::Left,
        1,
        true,
    ));
    scene.wait_until(is_hurt);
    assert_eq!((scene.enemy().max_hp, scene.hero_wounds()), (72, vec![12]));
}

#[test]
fn an_enemy_knocked_into_spikes_dies_there() {
    let mut scene = Scene::drawn(&["@.....................", "###^^^################"])
        .armed("spear")
        .foe("rattler", 2, 0);
    assert!(scene.tap(Attack, 120).wounds().is_empty() && !scene.harms(Source::Spikes).is_empty());
}
