//! Turning nodes on the route.

use twisted_tower::{
    campaign::{Profile, Run, Step},
    dungeon::{FloorKind, Library, Route},
    pilot::{PlayStyle, choose_way, play_floor},
    store::{decode_save, encode_save},
};

/// The legs of the turning floors on each way from a node to the summit.
fn turning_legs(route: &Route, from: usize) -> Vec<Vec<u32>> {
    let mut ways =
        Vec::from_iter(route.onward(from).into_iter().flat_map(|it| turning_legs(route, it)));
    if ways.is_empty() {
        ways.push(Vec::new());
    }
    ways.sort();
    ways.dedup();
    let own = &route.nodes[from];
    ways.iter_mut().filter(|_| own.is_turning).for_each(|way| way.insert(0, own.leg));
    ways
}

#[test]
fn every_way_up_meets_three_and_the_first_is_plain_and_early() {
    for seed in 0..500u64 {
        let route = Route::of(&seed.into());
        for way in turning_legs(&route, 0) {
            assert!(way.len() >= 3 && (2..=3).contains(&way[0]), "seed {seed}: {way:?}");
        }
        for node in &route.nodes {
            let has_rooms = matches!(node.kind, FloorKind::Floor | FloorKind::Den);
            assert!(
                !node.is_turning || has_rooms && (node.leg > 3 || node.rule.is_none()),
                "seed {seed}"
            );
            assert!(has_rooms || node.rule.is_none_or(|rule| !rule.needs_rooms()), "seed {seed}");
        }
    }
}

/// Saved and loaded between floors. Returns how many of its floors turned.
fn finish(mut run: Run) -> usize {
    let mut turning = 0;
    while run.ending().is_none() {
        run.stage().first_player_mut().spared_percent = 100;
        turning += usize::from(run.world().level().rings().is_some());
        assert!(play_floor(&mut run, PlayStyle::DIRECT, |_| {}));
        let profile = Profile { run: Some(run), ..Profile::default() };
        run = decode_save(encode_save(&profile).as_bytes()).unwrap().profile.run.unwrap();
        if run.ending().is_none() {
            run.apply(Step::Ascend(choose_way(&run)), Library::built_in()).unwrap();
        }
    }
    assert_eq!(run.legs_cleared(), 12);
    turning
}

#[test]
fn a_climb_keeps_its_turning_nodes_through_saves() {
    let (hero, theme) = (Profile::default().outfit(1), twisted_tower::content::Theme::first());
    assert!(finish(Run::new(Library::built_in(), &3.into(), 1, theme, [hero]).unwrap()) >= 3);
}

#[test]
fn climbs_that_version_0_1_saved_can_be_finished() {
    for name in ["mid-fight", "route-map"] {
        let save = std::fs::read(format!("tests/formats/saves-v1/{name}.ron")).unwrap();
        let run = decode_save(&save).unwrap().profile.run.unwrap();
        let has_route = run.chosen_route().is_some();
        // A route that was saved is climbed as it was shown.
        assert_eq!(finish(run) == 0, has_route, "{name}");
    }
}
