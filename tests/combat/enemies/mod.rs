mod affixes;
mod attacks;
mod chases;

use twisted_tower::{
    Floor,
    base::{Side, TilePos},
    content::{EnemyKind, Id, Tile},
    motion::{Action::*, Input},
    sim::{Enemy, EnemyState, Event, Source, World},
};

use super::scene::{Scene, id, scene_for_each};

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
        scene.wait_until(|scene| scene.world.enemies().awake().iter().any(|it| it.kind == id("skull")));
        assert!(tiles_away(&scene) >= 5);
    }
    fn skull() {
        let mut diving = Scene::hall().foe("skull", 2, 1);
        diving.wait_until(is_hurt);
        assert!(diving.wait(30).wounds().is_empty(), "one dive spends it");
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
        let is_hurt_after_slaying = |keys| {
            let mut scene = Scene::hall().foe("bloat", 1, 0);
            scene.world.awake_mut()[0].hp = 0;
            is_hurt(scene.wait(15).hold(keys, 60))
        };
        assert_eq!([&[][..], &[Left]].map(is_hurt_after_slaying), [true, false]);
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
        let mut scene = Scene::hall().foe("wasp", 2, 1);
        scene.wait_until(|scene| scene.enemy().state == EnemyState::Recovering);
        assert_eq!(scene.launches("sting"), 2);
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
        let mut scene = Scene::hall().foe("cobra", 2, 0);
        scene.wait_until(is_hurt);
        assert_eq!(scene.wait(5).launches("embers"), 1);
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
    fn moray() {
        let bank = || Scene::drawn(&["......@...............", "#######~~~~~~#########", "#######~~~~~~#########"]);
        let mut scene = bank().foe("moray", 2, -1);
        scene.wait_until(is_hurt);
        let mut far = bank().foe("moray", 3, -1);
        far.world.put_hero(far.world.level().start.offset(-6, 0));
        far.world.awake_mut()[0].state = EnemyState::Chasing;
        for _ in 0..300 {
            let at = far.wait(1).enemy().feet.feet_tile();
            assert_eq!(far.world.terrain()[at], Tile::Water);
        }
        let mut ashore = Scene::hall().foe("moray", 1, 0);
        assert!(!is_hurt(ashore.wait(400)));
    }
    fn spider() {
        let mut scene = Scene::drawn(&["############..........", "...........#..........", "...........#..........", "...........#..........", "......@....#.........."]).foe("spider", 4, 0);
        scene.wait_until(|scene| scene.enemy().state == EnemyState::WindingUp);
        assert!(scene.world.terrain().is_solid(scene.enemy().feet.feet_tile().above()), "it hangs from the roof");
        assert!(scene.wait_until(is_hurt) < 60);
    }
    fn pangolin() {
        let shelled = || Scene::hall().dummies("pangolin", &[1]);
        assert_eq!(shelled().tap(Attack, 20).wounds(), [0]);
        assert_eq!(shelled().tap(Roll, 19).hold(&[Left], 12).hold(&[Left, Attack], 1).wait(10).wounds(), [0]);
        let mut scene = shelled();
        scene.hold(&[Jump, Right], 8).hold(&[Jump], 22).hold(&[Down, Attack], 1).wait(14);
        assert!(scene.wounds()[0] > 0 && !scene.enemy().blocks(Side::Right), "it lies overturned");
    }
    fn imp() {
        let robbed = || {
            let mut scene = Scene::hall().foe("imp", 2, 0);
            scene.world.first_player_mut().character.gold = 100;
            scene.wait_until(is_hurt);
            scene
        };
        let gold = |scene: &mut Scene| scene.world.first_player().character.gold;
        let (mut left_alone, mut caught) = (robbed(), robbed());
        assert!(gold(left_alone.wait(150)) == 80 && tiles_away(&left_alone) >= 4);
        assert!(left_alone.wait(300).wounds().is_empty() && gold(&mut left_alone) == 80);
        caught.world.awake_mut()[0].hp = 0;
        assert!(gold(caught.wait(120)) >= 100);
    }
    fn bearer() {
        let mut scene = Scene::hall().foe("bearer", 6, 0).dummies("rattler", &[1]);
        scene.wait_until(|scene| scene.enemy().state == EnemyState::Attacking);
        assert_eq!(scene.tap(Attack, 20).wounds(), [0, 0]);
        assert!(scene.tap(Attack, 20).wounds()[1] > 0);
    }
    fn embalmer() {
        let mut scene = Scene::hall().foe("embalmer", 6, 0).dummies("rattler", &[3, 15]);
        scene.world.awake_mut()[1..].iter_mut().for_each(|friend| friend.hp /= 2);
        scene.wait_until(|scene| scene.wounds()[1] < 5000);
        assert_eq!(scene.wounds(), [0, 1500, 5000], "only those that are near");
    }
    fn tinker() {
        let mut scene = Scene::with_lever().foe("tinker", 6, 0);
        scene.world.first_player_mut().mercy = 5000;
        scene.wait_until(|scene| scene.pulls() == 1);
        assert_eq!(tiles_away(&scene), 5, "it has gone to the lever");
        assert_eq!(scene.wait(3000).pulls(), 3, "and it cannot undo a player's pulls for good");
    }
    fn reaper() {
        let mut scene = Scene::hall().foe("reaper", 8, 5);
        scene.wait_until(is_hurt);
        scene.world.awake_mut()[0].hp = 0;
        assert_eq!(scene.wait(100).count(|event| matches!(event, Event::Dropped(_))), 0);
    }
    fn mimic() {
        let mut scene = Scene::hall().foe("mimic", 7, 0);
        scene.wait_until(is_hurt);
        scene.world.put_hero(scene.world.level().start.offset(9, 0));
        scene.wait_until(|it| it.launches("hot_coin") > 0);
        assert_eq!((scene.launches("snap"), scene.launches("hot_coin")), (1, 2));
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
