//! Strikes up and down, the bounce, the late roll, specials, and foes that take turns.

use std::collections::BTreeSet;

use twisted_tower::{
    base::{Side, Sub, TILE, px},
    content::{Id, Row, WeaponClass},
    motion::{Action::*, Stance},
    sim::{Act, CHARGE_TICKS, EnemyState, Event, Source},
};

use super::scene::{Scene, scene_for_each};

fn classes() -> impl Iterator<Item = &'static str> {
    Id::<WeaponClass>::all().map(Id::as_str)
}

fn launched(scene: &Scene) -> Vec<&'static str> {
    let kind = |event: &Event| {
        if let Event::Launched { kind } = event { Some(kind.as_str()) } else { None }
    };
    scene.events.iter().filter_map(kind).collect()
}

fn bounces(scene: &Scene) -> usize {
    scene.count(|event| matches!(event, Event::Bounced { .. }))
}

/// In the air, this high over the start.
fn dropped(mut scene: Scene, height: Sub) -> Scene {
    let body = &mut scene.world.first_player_mut().body;
    (body.feet.y, body.stance) = (body.feet.y - height, Stance::Air);
    scene
}

/// The hits of the special alone on dummies at these columns, which are put there once it is charged.
fn special_hits(class: &str, kind: &str, columns: &[i32]) -> Vec<usize> {
    let mut scene = Scene::hall().armed(class);
    scene.hold(&[Attack], 100);
    scene.world.put_hero(scene.world.level().start);
    let mut scene = scene.dummies(kind, columns);
    scene.wait(130);
    let hits = |serial| scene.hits_on(serial);
    scene.world.enemies().awake().iter().map(|enemy| hits(enemy.serial)).collect()
}

scene_for_each! { WeaponClass;
    fn sword() {
        assert_eq!(special_hits("sword", "rattler", &[-2, 2, 4]), [2, 2, 0]);
    }
    fn dagger() {
        assert_eq!(special_hits("dagger", "rattler", &[-2, 2, 4, 7]), [0, 1, 1, 0]);
        let mut ledge = Scene::drawn(&["@.....................", "###..................."]).armed("dagger");
        ledge.hold(&[Attack], 60).wait(60);
        assert_eq!(ledge.world.first_player().tile(), ledge.world.level().start.offset(2, 0));
    }
    fn spear() {
        assert_eq!(special_hits("spear", "rattler", &[-2, 5, 8, 11]), [0, 1, 1, 1]);
    }
    fn hammer() {
        assert_eq!(special_hits("hammer", "rattler", &[-5, 6, 11]), [1, 1, 0]);
    }
    fn bow() {
        assert_eq!(special_hits("bow", "rattler", &[1, 12]), [3, 1]);
    }
    fn staff() {
        assert!(special_hits("staff", "rattler", &[3, 6]).iter().all(|&hits| hits >= 2));
    }
}

#[test]
fn every_special_gets_past_a_shield() {
    classes().for_each(|class| assert!(special_hits(class, "warden", &[2])[0] > 0, "{class}"));
}

#[test]
fn a_special_needs_its_whole_charge_and_a_roll_or_a_blow_spoils_it() {
    let after = |held, then: fn(&mut Scene)| {
        let mut scene = Scene::hall();
        then(scene.hold(&[Attack], held));
        launched(scene.wait(60))
    };
    assert_eq!(after(19 + CHARGE_TICKS, |_| {}), ["cut", "whirlwind"]);
    assert_eq!(after(17 + CHARGE_TICKS, |_| {}), ["cut"]);
    assert_eq!(after(80, |scene| _ = scene.hold(&[Attack, Roll], 2)), ["cut"]);
    let mut struck = Scene::hall().foe("rattler", -1, 0);
    while struck.hero_wounds().is_empty() {
        struck.hold(&[Attack], 1);
    }
    assert!(!launched(struck.wait(40)).contains(&"whirlwind"));
}

#[test]
fn one_can_run_and_turn_while_charging() {
    let mut scene = Scene::hall();
    scene.hold(&[Attack], 20).hold(&[Attack, Left], 30);
    let hero = scene.world.first_player();
    assert!(matches!(hero.act, Act::Charging { .. }) && hero.body.facing == Side::Left);
    assert!(hero.tile().x < scene.world.level().start.x - 1);
}

#[test]
fn each_class_has_a_combo_and_no_two_attacks_share_frames() {
    let sprites = Vec::from_iter(
        WeaponClass::rows().iter().flat_map(WeaponClass::swings).map(|it| it.sprite.name()),
    );
    assert_eq!(BTreeSet::from_iter(&sprites).len(), sprites.len());
    for class in WeaponClass::rows() {
        let combo = Vec::from_iter(class.combo.iter().map(|swing| swing.strike.as_str()));
        let ticks: u32 = class.combo.iter().map(|swing| swing.windup + swing.recovery).sum();
        let made = launched(Scene::hall().armed(&class.id).drum(Attack, ticks));
        assert!(made.starts_with(&combo) && BTreeSet::from_iter(combo).len() > 1, "{made:?}");
    }
}

#[test]
fn up_strikes_what_is_overhead_and_not_what_is_ahead() {
    for class in classes() {
        let mut scene = Scene::hall().armed(class).dummies("rattler", &[3]).dummy_over("bat", 2);
        scene.hold(&[Up, Attack], 1).wait(40);
        assert!(matches!(scene.wounds()[..], [0, (1..)]), "{class}: {:?}", scene.wounds());
    }
}

#[test]
fn aiming_by_a_ladder_does_not_catch_it() {
    let mut scene = Scene::drawn(&[
        "H.....................",
        "H.....................",
        "@.....................",
    ]);
    assert_eq!(launched(scene.hold(&[Up, Attack], 1).hold(&[Up], 10)), ["high_cut"]);
}

#[test]
fn down_bounces_three_tiles_off_a_foe_even_one_with_a_shield() {
    for class in classes() {
        let mut scene = dropped(Scene::hall().armed(class).dummies("warden", &[0]), px(48));
        scene.hold(&[Down, Attack], 1).wait_until(|scene| bounces(scene) > 0);
        let from = scene.world.first_player().body.feet.y;
        scene.wait_until(|scene| scene.world.first_player().body.velocity.y >= Sub::ZERO);
        let rise = from - scene.world.first_player().body.feet.y;
        assert!((TILE * 3..TILE * 3 + px(4)).contains(&rise), "{class}: {rise:?}");
        assert_eq!((bounces(&scene), scene.hits(Source::Weapon).len()), (1, 1), "{class}");
    }
}

#[test]
fn down_bounces_off_spikes_for_as_long_as_one_keeps_time_but_not_off_bare_ground() {
    for class in classes() {
        let pit = || Scene::drawn(&["@.^^^................."]).armed(class);
        let pogo = |columns: i32| {
            let mut scene = dropped(pit(), px(60));
            scene.world.first_player_mut().body.feet.x += TILE * columns;
            let ground = scene.world.level().start.floor().y;
            for _ in 0..300 {
                let body = scene.world.first_player().body;
                let is_due = body.velocity.y > Sub::ZERO && ground - body.feet.y < px(56);
                scene.hold(if is_due { &[Down, Attack] } else { &[] }, 1);
            }
            (bounces(&scene), scene.hero_wounds().len())
        };
        assert!(matches!([pogo(3), pogo(8)], [(6.., 0), (0, 0)]), "{class}: {:?}", pogo(3));
    }
}

#[test]
fn down_bounces_off_a_missile_and_ends_it() {
    let mut scene = Scene::hall().foe("archer", 7, 0);
    let is_near = |scene: &Scene| {
        let hero = scene.world.first_player().body.feet;
        scene.world.strikes().iter().any(|arrow| arrow.feet.x - hero.x < px(26))
    };
    scene.wait_until(is_near);
    let mut scene = dropped(scene, px(30));
    scene.hold(&[Down, Attack], 1).wait(12);
    assert!(!scene.world.strikes().iter().any(|strike| strike.is_hostile()));
    assert_eq!((bounces(&scene), scene.hero_wounds().len()), (1, 0));
}

#[test]
fn a_roll_at_the_last_moment_pays_once_and_an_early_one_only_spares() {
    let rolled = |ticks_before| {
        let mut scene = Scene::drawn(&[".#....................", "@#...................."])
            .foe("rattler", 0, 0);
        scene.world.first_player_mut().character.mp = 0;
        scene.wait_until(|it| {
            it.enemy().state == EnemyState::WindingUp
                && it.enemy().step_ticks() - it.enemy().elapsed == ticks_before
        });
        scene.tap(Roll, 20).tap(Attack, 10);
        let is_critical = scene.harms(Source::Weapon).iter().any(|harm| harm.is_critical);
        let evasions = scene.count(|event| *event == Event::Evaded);
        (
            scene.hero_wounds().len(),
            evasions,
            is_critical,
            scene.world.first_player().character.mp >= 5,
        )
    };
    assert_eq!([rolled(3), rolled(9)], [(0, 1, true, true), (0, 0, false, false)]);
}

#[test]
fn a_press_of_attack_or_a_spell_is_remembered_for_eight_ticks() {
    for key in [Attack, FirstSpell] {
        let counts = |early: u32| {
            let mut scene = Scene::hall();
            scene.tap(Attack, 17 - early).tap(key, 40);
            scene.count(|event| matches!(event, Event::Launched { .. } | Event::Cast(_))) == 2
        };
        assert_eq!([counts(8), counts(9)], [true, false], "{key:?}");
    }
}

#[test]
fn two_foes_at_most_attack_at_once_and_each_gets_its_turn() {
    let mut scene = [-6, -2, 1, 2, 7].into_iter().fold(Scene::hall(), |scene, column: i32| {
        scene.foe(if column.abs() > 2 { "archer" } else { "rattler" }, column, 0)
    });
    scene.world.first_player_mut().spared_percent = 100;
    let (mut most, mut attackers) = (0, BTreeSet::new());
    for _ in 0..1200 {
        let foes = scene.wait(1).world.enemies().hostile();
        let now = Vec::from_iter(
            foes.filter(|it| matches!(it.state, EnemyState::WindingUp | EnemyState::Attacking)),
        );
        most = most.max(now.len());
        attackers.extend(now.iter().map(|it| it.serial));
    }
    assert_eq!((most, attackers.len()), (2, 5));
}
