//! Staggers and shields, and what becomes of a blow that is cut short.

use twisted_tower::{
    base::Ticks,
    content::{EnemyKind, Id, Rank, Spell, WeaponClass},
    motion::Action::*,
    sim::{EnemyState, Event, Source},
};

use super::scene::{DUMMY_HP, Scene, id};

/// For each tick of an attack that is held down, whether the first enemy reels.
fn reeling(mut scene: Scene, ticks: Ticks) -> Vec<bool> {
    let reels = |_| {
        scene.world.put_hero(scene.world.level().start);
        let keys: &[_] = if scene.world.tick().is_multiple_of(2) { &[Attack] } else { &[] };
        scene.hold(keys, 1).enemy().state == EnemyState::Staggered
    };
    (0..ticks).map(reels).collect()
}

fn classes_that_stagger(dummy: impl Fn(Scene) -> Scene) -> Vec<&'static str> {
    // By the first blow of the combo.
    let staggers = |class: &&str| {
        let mut scene = dummy(Scene::hall().armed(class));
        scene.hold(&[Attack], 1);
        (0..70).any(|_| scene.wait(1).enemy().state == EnemyState::Staggered)
    };
    Id::<WeaponClass>::all().map(Id::as_str).filter(staggers).collect()
}

fn launches(scene: &Scene, strike: &str) -> usize {
    scene.count(|event| *event == Event::Launched { kind: id(strike) })
}

fn in_mid_attack(kind: &str, tiles_away: i32) -> Scene {
    let mut scene = Scene::hall().foe(kind, tiles_away, 0);
    scene.world.awake_mut()[0].hp = DUMMY_HP;
    scene.wait_until(|scene| scene.enemy().state == EnemyState::Attacking);
    scene
}

#[test]
fn heavy_blows_stagger_and_only_crushing_ones_stagger_the_steady() {
    let of_rank = |rank| {
        classes_that_stagger(|scene| {
            let mut scene = scene.dummies("rattler", &[1]);
            scene.world.awake_mut()[0].rank = rank;
            scene
        })
    };
    assert_eq!(of_rank(Rank::Common), ["sword", "spear", "hammer", "bow"]);
    assert_eq!(of_rank(Rank::Elite), ["hammer"]);
    assert_eq!(of_rank(Rank::Guardian), [""; 0]);
    assert_eq!(classes_that_stagger(|scene| scene.dummies("golem", &[1])), ["hammer"]);
}

#[test]
fn a_stagger_is_short_and_the_next_must_wait() {
    let ticks = reeling(Scene::hall().dummies("rattler", &[1]), 400);
    let spans = Vec::from_iter(ticks.chunk_by(|one, next| one == next));
    let inner = &spans[1..spans.len() - 1];
    assert!(inner.len() >= 5);
    for span in inner {
        assert!(if span[0] { span.len() == 18 } else { span.len() >= 62 }, "{}", span.len());
    }
}

#[test]
fn a_stagger_spoils_a_wind_up() {
    let wounds = |keys| {
        let mut scene = Scene::hall().foe("rattler", 1, 0);
        scene.wait_until(|scene| scene.enemy().state == EnemyState::WindingUp);
        scene.hold(keys, 1).wait(35).hero_wounds()
    };
    assert_eq!([&[][..], &[Attack]].map(wounds), [vec![9], vec![]]);
}

#[test]
fn hurling_counts_toward_breaking_a_shield() {
    for shielded in ["warden", "scorpion", "crab"] {
        let breaks = |scene: Scene| {
            let mut scene = scene.dummies(shielded, &[2]);
            let state = scene.tap(Attack, 14).enemy().state;
            (scene.harms(Source::Weapon).len(), state == EnemyState::Staggered)
        };
        let hurling = |class| Scene::hall().armed(class).with_bonus("hurling");
        assert_eq!(breaks(Scene::hall().armed("spear")), (0, false), "{shielded}");
        assert_eq!(breaks(hurling("spear")), (1, true), "{shielded}");
        assert_eq!(breaks(hurling("sword")), (0, false), "a light cut stays too light");
    }
}

#[test]
fn a_toad_that_is_staggered_or_slain_in_its_leap_does_not_splash() {
    let splashes = |meddle: fn(&mut Scene)| {
        let mut scene = in_mid_attack("toad", 4);
        meddle(&mut scene);
        launches(scene.wait(40), "splash")
    };
    assert_eq!(splashes(|_| {}), 1);
    assert_eq!(splashes(|scene| scene.world.awake_mut()[0].hp = 0), 0);
    let strike = |scene: &mut Scene| {
        scene.world.put_hero(scene.enemy().feet.feet_tile().offset(-2, 0));
        assert_eq!(scene.tap(Attack, 6).enemy().state, EnemyState::Staggered);
    };
    assert_eq!(splashes(strike), 0);
}

#[test]
fn a_chilled_toad_splashes_where_it_lands() {
    let mut scene = Scene::hall().knowing("frost_lance").foe("toad", 4, 0);
    scene.tap(FirstSpell, 0).wait_until(|scene| launches(scene, "splash") > 0);
    assert!(scene.has_ailment("chill"));
    let above_ground = scene.world.level().start.floor().y - scene.world.strikes()[0].feet.y;
    assert!(above_ground.pixel() < 8, "{above_ground:?}");
}

#[test]
fn no_foe_strikes_on_the_tick_that_lightning_kills_it() {
    for kind in Id::<EnemyKind>::all() {
        let hall = match kind.gait {
            twisted_tower::content::Gait::Swims => Scene::drawn(&["@.~~~~................"]),
            _ => Scene::hall(),
        };
        let mut scene = hall.foe(kind.as_str(), 2, 0);
        scene.wait_until(|scene| {
            let foe = scene.enemy();
            foe.state == EnemyState::WindingUp && foe.elapsed + 1 == foe.step_ticks()
        });
        scene.world.awake_mut()[0].hp = 1;
        let is_over = |scene: &Scene| scene.world.enemies().awake().is_empty();
        assert!(is_over(scene.hold(&[FirstSpell], 1)), "{kind:?}");
        let launches = scene.count(|event| matches!(event, Event::Launched { .. }));
        assert_eq!(launches, kind.on_death.len(), "{kind:?}");
        assert_eq!(scene.count(|event| matches!(event, Event::Slain { .. })), 1, "{kind:?}");
    }
}

#[test]
fn the_heros_blade_stops_with_a_roll_or_a_blow() {
    let lingers = |interrupt: fn(&mut Scene)| {
        let mut scene = Scene::hall().armed("spear").dummies("rattler", &[-4]);
        scene.tap(Attack, 0).wait_until(|scene| launches(scene, "thrust") > 0);
        interrupt(&mut scene);
        scene.wait(1).world.strikes().iter().any(|strike| strike.kind == id("thrust"))
    };
    let zap = |scene: &mut Scene| {
        scene.world.cast(scene.enemy().id(), &id::<Spell>("thunderstream").row().effects)
    };
    assert_eq!(
        [lingers(|_| {}), lingers(|it| _ = it.tap(Roll, 0)), lingers(zap)],
        [true, false, false]
    );
}
