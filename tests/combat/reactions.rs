//! Two ailments on one foe.

use twisted_tower::{
    content::Reaction,
    sim::{Case, Event, Source},
};

use crate::scene::{Scene, id, scene_for_each};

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
