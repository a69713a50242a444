use twisted_tower::{
    content::{Element, Matchup, WeaponClass},
    motion::Action::*,
    sim::{Act, Event, Source},
};

use super::scene::{Scene, scene_for_each};

/// Which of the dummies at these columns one attack hits.
fn reach(class: &str, columns: &[i32]) -> Vec<bool> {
    let mut scene = Scene::hall().armed(class).dummies("rattler", columns);
    scene.tap(Attack, 70).wounds().iter().map(|&wound| wound > 0).collect()
}

fn hits_in_four_seconds(class: &str) -> usize {
    Scene::drawn(&["....................@."])
        .armed(class)
        .dummies("rattler", &[1])
        .drum(Attack, 240)
        .harms(Source::Weapon)
        .len()
}

scene_for_each! { WeaponClass;
    fn sword() {
        assert_eq!(reach("sword", &[-1, 2, 3]), [false, true, false]);
        assert_eq!(Scene::hall().dummies("rattler", &[2]).drum(Attack, 56).hits(Source::Weapon), [10, 10, 16]);
    }
    fn dagger() {
        assert_eq!(reach("dagger", &[1, 3]), [true, false]);
        assert!(hits_in_four_seconds("dagger") > 3 * hits_in_four_seconds("hammer"));
    }
    fn spear() {
        assert_eq!(reach("spear", &[1, 3, 4]), [true, true, false]);
    }
    fn hammer() {
        let through_shield = |class| Scene::hall().armed(class).dummies("warden", &[2]).tap(Attack, 50).hits(Source::Weapon);
        assert_eq!((through_shield("hammer"), through_shield("sword")), (vec![22], vec![]));
    }
    fn bow() {
        assert_eq!(reach("bow", &[11, 13]), [true, false]);
        let mut walled = Scene::drawn(&["...#..................", "@..#.................."]).armed("bow").dummies("rattler", &[5]);
        assert_eq!(walled.tap(Attack, 70).wounds(), [0]);
    }
    fn staff() {
        let hits_above = |class| Scene::drawn(&["....--", "......", "......", "@....."].map(|row| format!("{row:.<22}")).each_ref().map(String::as_str))
            .armed(class).foe("archer", 4, 4).tap(Attack, 50).harms(Source::Weapon).len();
        assert_eq!((hits_above("staff"), hits_above("bow")), (1, 0));
    }
}

#[test]
fn every_class_attacks_in_the_air() {
    for class in twisted_tower::content::Id::<WeaponClass>::all() {
        let mut scene = Scene::hall().armed(class.as_str());
        scene.hold(&[Jump], 4).hold(&[Jump, Attack], 1).hold(&[Jump], 20);
        assert!(scene.count(|event| matches!(event, Event::Launched { .. })) > 0, "{class:?}");
        assert_eq!(scene.count(|event| matches!(event, Event::Landed { .. })), 0);
    }
}

#[test]
fn an_attack_pressed_early_is_kept_and_a_roll_cuts_one_short() {
    let launches = |scene: &Scene| scene.count(|event| matches!(event, Event::Launched { .. }));
    assert_eq!(launches(Scene::hall().tap(Attack, 11).tap(Attack, 30)), 2);
    let mut scene = Scene::hall().armed("hammer");
    scene.tap(Attack, 3).tap(Roll, 1);
    assert_eq!((scene.world.first_player().act, launches(scene.wait(40))), (Act::Free, 0));
}

#[test]
fn a_hit_freezes_the_world_and_gives_back_mana() {
    let mut scene = Scene::hall().dummies("rattler", &[1]);
    scene.world.first_player_mut().character.mp = 0;
    scene.hold(&[Attack], 1).wait_until(|scene| scene.wounds() != [0]);
    let struck_at = scene.world.tick();
    (0..2).for_each(|_| scene.world.step(&[]));
    assert_eq!((scene.world.tick(), scene.world.first_player().character.mp), (struck_at, 1));
}

#[test]
fn elements_beat_each_other_in_a_ring() {
    use Element::*;
    for (winner, loser) in
        [(Water, Fire), (Fire, Plant), (Plant, Earth), (Earth, Rot), (Rot, Water)]
    {
        assert_eq!(Element::matchup(Some(winner), Some(loser)), Matchup::Strong);
        assert_eq!(Element::matchup(Some(loser), Some(winner)), Matchup::Weak);
    }
    let against_rot = |element| {
        let mut scene = Scene::hall().dummies("ghoul", &[1]);
        scene.world.first_player_mut().character.weapon.element = Some(element);
        scene.tap(Attack, 20).hits(Source::Weapon)[0]
    };
    assert_eq!([Earth, Fire, Water].map(against_rot), [15, 10, 6]);
}

#[test]
fn every_class_hits_a_foe_on_the_same_spot_against_a_wall() {
    for class in twisted_tower::content::Id::<WeaponClass>::all() {
        let walled = Scene::drawn(&[".#....................", "@#...................."]);
        let mut scene = walled.armed(class.as_str()).dummies("archer", &[0]);
        assert_eq!(scene.tap(Attack, 40).hits(Source::Weapon).len(), 1, "{class:?}");
    }
}
