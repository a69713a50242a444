//! Every attack of every enemy, one at a time.

use twisted_tower::{
    base::{TILE_PX, Ticks},
    content::{Attack, AttackStep, Condition, Effect, EnemyKind, Gait, Id},
    motion::Action::{self, *},
    sim::{Case, EnemyState, Event},
};

use super::is_hurt;
use crate::combat::scene::Scene;

const DODGES: [&[Action]; 7] =
    [&[Left], &[Right, Roll], &[Left, Roll], &[Jump], &[Right], &[Left, Jump], &[Right, Jump]];
/// No dodge may need a quicker start than this, or a finer one.
const REACTION_TICKS: Ticks = 15;
const LEEWAY_TICKS: Ticks = 4;

/// As it begins to wind up. The enemy makes no other attack after it.
fn winding_up(kind: Id<EnemyKind>, number: usize) -> Scene {
    let attack = &kind.attacks[number];
    let least_px =
        attack.when.iter().map(|it| if let Condition::Farther(px) = it { *px } else { 0 });
    // A walker may back off before it winds up.
    let spacing_px = if kind.gait == Gait::Flies { TILE_PX } else { 3 * TILE_PX / 2 };
    let tiles =
        (least_px.max().unwrap_or(0) / TILE_PX + 1).max((attack.range_px.0 / spacing_px).min(2));
    let mut scene = match kind.gait {
        Gait::Swims => Scene::drawn(&["......@...............", "#######~~~~~~#########"]).foe(
            kind.as_str(),
            2,
            -1,
        ),
        _ => Scene::hall().foe(kind.as_str(), tiles, 0),
    };
    scene.world.first_player_mut().character.hp = 1000;
    let enemy = &mut scene.world.awake_mut()[0];
    (enemy.attack_number, enemy.state, enemy.hp) = (number, EnemyState::Chasing, 1);
    scene.wait_until(|scene| scene.count(|event| *event == Event::WoundUp) > 0);
    assert_eq!(scene.enemy().attack_number, number, "{kind:?}");
    scene
}

/// Goes through the attack and all that it leaves, with these keys held over these ticks.
fn is_hurt_by(mut scene: Scene, presses: &[(Ticks, &[Action])]) -> Option<Ticks> {
    let mut is_over = false;
    (0..300).find(|&tick| {
        let held = presses.iter().rfind(|(from, _)| (*from..from + 34).contains(&tick));
        scene.hold(held.map_or(&[], |it| it.1), 1);
        for enemy in scene.world.awake_mut() {
            is_over |= enemy.state == EnemyState::Recovering;
            if is_over {
                (enemy.state, enemy.elapsed) = (EnemyState::Staggered, 0);
            }
        }
        is_hurt(&scene)
    })
}

/// Adds a dodge for each blow in turn, at a moment that has some leeway.
fn can_escape(start: &Scene, presses: &[(Ticks, &[Action])]) -> bool {
    let Some(hurt_at) = is_hurt_by(start.clone(), presses) else { return true };
    let earliest = presses.last().map_or(REACTION_TICKS, |last| last.0 + 20);
    let mut tries =
        (earliest..hurt_at).rev().step_by(3).flat_map(|at| DODGES.map(|keys| (at, keys)));
    presses.len() < 3
        && tries.any(|(at, keys)| {
            let with = |late| [presses, &[(at + late, keys)]].concat();
            let spares =
                |late| is_hurt_by(start.clone(), &with(late)).is_none_or(|it| it > hurt_at + 20);
            spares(0) && spares(LEEWAY_TICKS) && can_escape(start, &with(0))
        })
}

fn is_harmless(attack: &Attack) -> bool {
    attack.steps.iter().all(|step| match step {
        AttackStep::Strike { effects, .. } => {
            effects.iter().all(|it| Effect::launched(it).is_none())
        }
        _ => true,
    })
}

#[test]
fn every_attack_hurts_one_who_stands_still_and_can_be_avoided_by_base_moves() {
    let mut faults = Vec::new();
    for kind in Id::<EnemyKind>::all() {
        for number in (0..kind.attacks.len()).filter(|&it| !is_harmless(&kind.attacks[it])) {
            let scene = winding_up(kind, number);
            let warning = is_hurt_by(scene.clone(), &[]);
            if warning < Some(23) || !can_escape(&scene, &[]) {
                faults.push(format!("attack {number} of {kind:?}, which lands after {warning:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn most_kinds_have_a_second_attack_and_no_two_are_built_alike() {
    let common = Vec::from_iter(Id::<EnemyKind>::all().filter(|kind| !kind.is_guardian()));
    assert!(common.len() >= 30);
    assert!(2 * common.iter().filter(|kind| kind.attacks.len() > 1).count() > common.len());
    // Numbers, names and pictures left out.
    let build = |kind: &Id<EnemyKind>| {
        let steps = kind.attacks.iter().flat_map(|attack| &attack.steps).map(|step| match step {
            AttackStep::Strike { rush, effects, .. } => {
                let flights = effects.iter().map(|it| it.launched().map(|it| it.0.flight));
                format!("{rush:?} {:?}", Vec::from_iter(flights))
            }
            _ => String::new(),
        });
        format!("{:?} {:?} {}", kind.gait, kind.traits, String::from_iter(steps))
            .replace(char::is_numeric, "")
    };
    for (index, kind) in common.iter().enumerate() {
        assert_eq!(
            common[..index].iter().find(|other| build(other) == build(kind)),
            None,
            "{kind:?}"
        );
    }
}

#[test]
fn a_tongue_drags_and_a_gust_pushes() {
    let carried_px = |kind| {
        let mut scene = winding_up(Id::find(kind).unwrap(), 1);
        scene.wait_until(is_hurt);
        scene.wait(25).hero_x()
    };
    assert!(carried_px("toad") > 16 && carried_px("harpy") < -48);
}

#[test]
fn a_wraith_and_a_hag_slip_past_and_an_archer_springs_away() {
    let offsets_px = |kind| {
        let mut scene = winding_up(Id::find(kind).unwrap(), 1);
        scene.world.first_player_mut().mercy = 500;
        let hero = scene.world.first_player().body.feet.x;
        Vec::from_iter((0..52).map(|_| (scene.wait(1).enemy().feet.x - hero).pixel()))
    };
    let [wraith, hag, archer] = ["wraith", "hag", "archer"].map(offsets_px);
    assert!(wraith[0] > 0 && wraith[51] < -24, "{wraith:?}");
    assert!(hag[0] > 0 && hag[51] < -48, "{hag:?}");
    assert!(archer[51] > archer[0] + 24, "{archer:?}");
}

#[test]
fn a_lob_comes_down_on_a_higher_ledge() {
    let mut scene = Scene::drawn(&[
        "......@...............",
        ".....---..............",
        "......................",
        "......................",
    ])
    .foe("golem", 7, -3);
    scene.wait_until(is_hurt);
    assert_eq!(scene.launches("boulder"), 1);
}

#[test]
fn none_attacks_from_off_the_screen() {
    // It sees, and can summon, from 90 px above or below. The smallest view shows 80 px below the hero.
    let attacks_from = |pixels_below| {
        let mut scene = Scene::hall().foe("bonecaller", 4, 0);
        let perch = scene.enemy().feet.above(twisted_tower::base::px(pixels_below));
        (0..100).any(|_| {
            scene.world.first_player_mut().body.feet.y = perch.y;
            scene.wait(1).enemy().state == EnemyState::WindingUp
        })
    };
    assert_eq!([76, 90].map(attacks_from), [true, false]);
}

#[test]
fn chill_slows_a_wind_up_and_a_guardians_less_but_no_blow() {
    let ticks = |kind| {
        let mut scene = winding_up(Id::find(kind).unwrap(), 0);
        scene.world.first_player_mut().mercy = 500;
        let chill = Case { kind: Id::find("chill").unwrap(), power: 0, left: 180 };
        scene.world.awake_mut()[0].ailments = [chill].into_iter().collect();
        [EnemyState::Attacking, EnemyState::Recovering]
            .map(|next| scene.wait_until(|it| it.enemy().state == next) + 1)
    };
    // In the table, 34 and 26, and 36 and 18.
    let ([crab_wind_up, crab_blow], [king_wind_up, king_blow]) = (ticks("crab"), ticks("king"));
    assert!((67..=69).contains(&crab_wind_up) && (47..=50).contains(&king_wind_up));
    assert_eq!([crab_blow, king_blow], [26, 18]);
}
