//! Two ailments on one foe, and elements with what lies about.

use twisted_tower::{
    content::Reaction,
    motion::Action::*,
    sim::{Case, Event, Source},
};

use super::scene::{Scene, id, scene_for_each};

/// The first dummy gets both ailments. Returns the hits on each.
fn mixed(ailments: [&str; 2], columns: &[i32]) -> (Scene, Vec<usize>) {
    let mut scene = Scene::hall().dummies("rattler", columns);
    let case = |kind| Case { kind: id(kind), power: 100, left: 179 };
    scene.world.awake_mut()[0].ailments = ailments.map(case).into_iter().collect();
    scene.wait(1);
    assert!(scene.enemy().ailments.cases().is_empty());
    assert_eq!(scene.count(|event| matches!(event, Event::Reacted(_))), 1);
    scene.wait(28);
    let hits = scene.world.enemies().awake().iter().map(|it| scene.hits_on(it.serial)).collect();
    (scene, hits)
}

scene_for_each! { Reaction;
    fn blast() {
        let (scene, hits) = mixed(["burning", "poison"], &[3, 5, 7]);
        assert_eq!((hits, scene.hits(Source::Bonus)), (vec![1, 1, 0], vec![220, 220]));
    }
    fn steam() {
        let (mut scene, _) = mixed(["chill", "burning"], &[3]);
        assert_eq!(scene.wait(60).hits(Source::Bonus), [45; 4]);
    }
    fn wildfire() {
        let (scene, hits) = mixed(["burning", "tangled"], &[5, 2, 8]);
        assert_eq!(hits[1..], [1, 1]);
        assert!(scene.world.enemies().awake()[2].ailments.kinds().eq([id("burning")]));
    }
    fn shatter() {
        let (mut scene, _) = mixed(["chill", "cracked"], &[3]);
        assert_eq!(scene.wait(60).hits(Source::Bonus).len(), 4);
    }
}

fn by_a_pool() -> Scene {
    Scene::drawn(&["@.....................", "###~~~~~~~~~~~~~##~~~#", "###~~~~~~~~~~~~~##~~~#"])
}

#[test]
fn lightning_runs_through_a_pool_and_no_other() {
    let mut scene = by_a_pool().foe("golem", 15, -2).foe("golem", 20, -2);
    assert_eq!(scene.hold(&[FirstSpell], 1).wounds(), [4, 0]);
}

#[test]
fn water_puts_out_burning_and_no_other_ailment() {
    let ailing = |kind| {
        let mut scene = by_a_pool().foe("golem", 15, -2);
        let case = Case { kind: id(kind), power: 1, left: 100 };
        scene.world.awake_mut()[0].ailments = [case].into_iter().collect();
        scene.wait(1).has_ailment(kind)
    };
    assert_eq!(["burning", "poison"].map(ailing), [false, true]);
}

#[test]
fn fire_turns_a_cloud_of_spores_on_its_maker() {
    let blasts = |spell| {
        let mut scene = Scene::hall().knowing(spell).foe("sporecap", 4, 0);
        scene.world.awake_mut()[0].hp = 1000;
        scene.world.first_player_mut().mercy = 1000;
        scene.wait_until(|scene| scene.launches("spore_cloud") == 1);
        scene.tap(FirstSpell, 30);
        let is_left = scene.world.strikes().iter().any(|it| it.is_hostile());
        (scene.hits(Source::Bonus), is_left)
    };
    assert_eq!(["fireball", "frost_lance"].map(blasts), [(vec![22], false), (vec![], true)]);
}
