//! The route up the tower, and hollows.

use rayon::prelude::*;
use twisted_tower::{
    Floor,
    content::{Theme, Tile},
    dungeon::{FeatureKind, FloorKind, Library, Route},
    motion::{Action, Input},
    pilot::{Fate, Party, PlayStyle, play_run, walk},
    proof::{Effort, Grip, MoveGraph, Place},
    sim::World,
};

use crate::common::driver::*;

#[test]
fn every_path_has_twelve_legs_no_node_is_loose_and_no_edges_cross() {
    for seed in 0..5000 {
        let Route { nodes, edges } = Route::of(&seed.into());
        assert_eq!(
            (nodes[0].leg, nodes[0].biome.as_str(), nodes[nodes.len() - 1].leg),
            (1, "catacombs", 12)
        );
        assert!(
            [1, 4, 8, 12]
                .iter()
                .all(|&leg| nodes.iter().filter(|node| node.leg == leg).count() == 1)
        );
        for (id, node) in nodes.iter().enumerate() {
            assert_eq!(edges.iter().any(|edge| edge.0 == id), node.leg < 12, "seed {seed}");
            assert_eq!(edges.iter().any(|edge| edge.1 == id), node.leg > 1, "seed {seed}");
            assert!((node.span.0..node.span.1).contains(&node.place.0));
        }
        let side = |(a, b): (usize, usize), c: usize| {
            let [a, b, c] = [a, b, c].map(|id| nodes[id].place);
            ((b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)).signum()
        };
        let parts = |one, other: (usize, usize)| side(one, other.0) * side(one, other.1) < 0;
        for &edge in &edges {
            assert!(
                nodes[edge.0].leg + 1 == nodes[edge.1].leg
                    && nodes[edge.0].overlap(&nodes[edge.1]) > 0
            );
            assert!(
                !edges.iter().any(|&other| parts(edge, other) && parts(other, edge)),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn the_share_of_edges_follows_the_overlap() {
    // By tenths of the narrower partition: pairs that overlap so much, and those that are joined.
    let mut tally = [[0; 2]; 11];
    for Route { nodes, edges } in (0..5000).map(|seed| Route::of(&seed.into())) {
        for (from, to) in
            (0..nodes.len()).flat_map(|from| (0..nodes.len()).map(move |to| (from, to)))
        {
            let (a, b) = (&nodes[from], &nodes[to]);
            let overlap = a.span.1.min(b.span.1) - a.span.0.max(b.span.0);
            if b.leg == a.leg + 1 && overlap > 0 {
                let tenths = &mut tally
                    [(10 * overlap / (a.span.1 - a.span.0).min(b.span.1 - b.span.0)) as usize];
                *tenths = [tenths[0] + 1, tenths[1] + usize::from(edges.contains(&(from, to)))];
            }
        }
    }
    for (tenths, [pairs, joined]) in tally.into_iter().enumerate() {
        let (percent, expected) = (100 * joined / pairs, (55 + 10 * tenths).min(100));
        assert!(
            percent.abs_diff(expected) <= if tenths < 5 { 3 } else { 0 },
            "{tenths} tenths: {percent}%"
        );
    }
}

fn hollow(seed: u64) -> Floor {
    let theme = &Theme::all()[seed as usize % Theme::all().len()];
    Floor::build_as(
        FloorKind::Hollow,
        Library::built_in(),
        &seed.into(),
        1 + seed as u32 % 12,
        theme,
    )
    .unwrap()
}

#[test]
fn hollows_are_open_rich_and_can_be_walked() {
    (0..60).into_par_iter().for_each(|seed| {
        let floor = hollow(seed);
        let count = |wanted: fn(Tile) -> bool| {
            floor.terrain().iter().filter(|(_, tile)| wanted(**tile)).count()
        };
        let open = count(|tile| tile != Tile::Solid);
        assert!(
            (30..=50).contains(&(100 * open / count(|_| true)))
                && count(|tile| tile == Tile::Ladder) * 20 < open,
            "seed {seed}"
        );
        assert!(
            floor
                .features()
                .iter()
                .filter(|feature| matches!(feature.kind, FeatureKind::Node(_)))
                .count()
                >= 5,
            "seed {seed}"
        );
        assert!(walk(World::deserted(floor), |_| {}).has_left(), "seed {seed}");
    });
}

#[test]
fn every_place_in_a_hollow_leads_to_its_exit() {
    (0..4).into_par_iter().for_each(|seed| {
        let world = World::deserted(hollow(seed));
        let mut graph = MoveGraph::new(world.terrain().clone());
        for place in
            graph.footings().places().filter(|place| place.grip == Grip::Stand).collect::<Vec<_>>()
        {
            assert!(
                graph.explore(place, Effort::Common).contains(&Place::standing(world.level().exit)),
                "seed {seed}: {place:?}"
            );
        }
    });
}

#[test]
fn the_exit_opens_the_route_and_the_way_chosen_is_the_next_floor() {
    let (home, route) = (tempfile::tempdir().unwrap(), Route::of(&7.into()));
    let mut game = start(home.path(), Some("7"));
    let world = stage(&mut game);
    world.put_hero(world.level().exit);
    world.step(&[Input::NONE.pressing(Action::Interact)]);
    hold(&mut game, &[], 60);
    // Quitting at the route map loses nothing.
    game.close();
    drop(game);
    let mut game = start(home.path(), None);
    tap(&mut game, "Enter Enter");
    hold(&mut game, &[], 60);
    tap(&mut game, "Right Enter");
    let world = game.world().unwrap();
    assert_eq!(
        (world.level().depth, &world.level().theme.name),
        (2, &route.nodes[route.onward(0)[1]].biome)
    );
    assert!(is_running(&mut game));
}

#[test]
fn an_invincible_pilot_climbs_to_the_summit() {
    (0..4u64).into_par_iter().for_each(|seed| {
        let (log, _) = play_run(
            Library::built_in(),
            &seed.into(),
            PlayStyle::HUMAN,
            Party { is_invincible: true, ..Party::default() },
        )
        .unwrap();
        assert_eq!((log.fate, log.legs.len()), (Fate::Won, 12), "seed {seed}");
    });
}

#[test]
fn paths_differ_in_camps_dens_hollows_and_rules() {
    let routes = Vec::from_iter((0..200).map(|seed| Route::of(&seed.into())));
    let count = |route: &Route, kind| route.nodes.iter().filter(|node| node.kind == kind).count();
    assert!(
        routes
            .iter()
            .all(|route| count(route, FloorKind::Camp) == 3
                && count(route, FloorKind::Guardian) == 3)
    );
    let nodes = || routes.iter().flat_map(|route| &route.nodes);
    let rules = std::collections::BTreeSet::from_iter(nodes().filter_map(|node| node.rule));
    assert!(rules.len() >= 8 && nodes().all(|node| node.rule.is_none() || node.leg > 1));
    assert!(
        [FloorKind::Den, FloorKind::Hollow]
            .iter()
            .all(|&kind| nodes().filter(|node| node.kind == kind).count() > 200)
    );
}

#[test]
fn a_win_shows_the_ending_and_opens_the_next_tier() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), None);
    tap(&mut game, "Enter Down Down Right Up Up Enter");
    let world = stage(&mut game);
    assert_eq!(world.difficulty().tiers, 0);
    world.level_mut().depth = 12;
    world.put_hero(world.level().exit);
    world.step(&[Input::NONE]);
    tap(&mut game, "E");
    for _page in 0..3 {
        hold(&mut game, &[], 150);
        tap(&mut game, "Enter");
        assert_eq!(game.world().unwrap().level().depth, 12);
    }
    tap(&mut game, "Enter Enter Down Down Right Up Up Enter");
    assert_eq!(
        (
            game.world().unwrap().first_player().character.difficulty.tiers,
            game.profile().records.wins
        ),
        (1, 1)
    );
}

#[test]
fn a_saved_route_that_puts_a_guardian_in_another_biome_still_leads_to_its_arena() {
    let mut summit = Route::of(&7.into()).nodes.pop().unwrap();
    summit.biome = "catacombs".to_owned();
    assert!(
        Floor::build_as(summit.kind, Library::built_in(), &7.into(), summit.leg, summit.theme())
            .is_ok()
    );
}
