//! Places where a foe could hold the pilot up for ever.

use twisted_tower::{
    campaign::Run,
    pilot::{PlayStyle, play_floor},
};

use super::scene::Scene;

/// Whether a hero who cannot die reaches an exit this many tiles right of and above the start.
fn gets_past(scene: Scene, right: i32, up: i32) -> bool {
    let mut world = scene.world;
    (world.level_mut().exit, world.first_player_mut().spared_percent) =
        (world.level().start.offset(right, -up), 100);
    let style = PlayStyle { seeks_fights: false, ..PlayStyle::DIRECT };
    play_floor(&mut Run::on(world), style, |_| {})
}

#[test]
fn it_climbs_a_ladder_that_a_flyer_keeps_knocking_it_off() {
    let mut rows = vec!["..........H###########"];
    rows.extend(["..........H..........."; 10]);
    rows.push("..........H@..........");
    for up in 3..10 {
        assert!(gets_past(Scene::drawn(&rows).foe("djinn", -3, up), 4, 12), "flyer at height {up}");
    }
}

#[test]
fn it_bounces_onto_a_ledge_that_is_kept_under_a_cloud() {
    let rows = [
        "######................",
        "#######...............",
        "......................",
        "......................",
        ".......TT.............",
        "...........@..........",
    ];
    for right in -7..=-5 {
        let mut scene = Scene::drawn(&rows).foe("sporecap", right, 6);
        let start = scene.world.level().start;
        // A glimpse of the hero makes it puff.
        scene.world.put_hero(start.offset(-5, -5));
        scene.wait(30).world.put_hero(start);
        assert!(gets_past(scene, -10, 6), "foe at {right}");
    }
}
