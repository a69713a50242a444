use std::{fs, path::Path};

use twisted_tower::{
    app::Game,
    base::Px,
    campaign::island::{Camp, Island, Order},
    content::{ISLAND, Purpose, Stock},
    input::Devices,
};

use crate::common::driver::*;

fn at_lookout(home: &Path) -> Game {
    let mut game = start(home, None);
    tap(&mut game, "Down Enter M");
    game
}

fn island_of(game: &mut Game) -> &mut Island {
    game.profile().island.as_mut().unwrap()
}

#[test]
fn keys_or_a_pad_build_on_the_suggested_tile_and_end_the_turn() {
    for buttons in
        ["Enter Enter E", "Enter Enter Enter Enter E", "PadSouth PadSouth PadRightTrigger"]
    {
        let home = tempfile::tempdir().unwrap();
        let mut game = at_lookout(home.path());
        tap(&mut game, buttons);
        let island = island_of(&mut game);
        assert_eq!(
            (island.count(Purpose::Farm), island.turn, island.turns_left),
            (1, 1, ISLAND.first_turns - 1)
        );
    }
}

#[test]
fn the_mouse_builds_ends_the_turn_and_drags_without_picking() {
    let home = tempfile::tempdir().unwrap();
    let mut game = at_lookout(home.path());
    let (tile, farm_row) = (Px::new(213, 154), Px::new(300, 55));
    for (x, pressed) in [(233, named(&["MouseLeft"])), (200, Vec::new())] {
        frame(
            &mut game,
            Devices {
                mouse: Px::new(x, 140),
                down: named(&["MouseLeft"]),
                pressed,
                ..Devices::default()
            },
            FRAME,
        );
    }
    // The drag has moved the suggested tile with it.
    click(&mut game, tile.offset(-33, 0));
    click(&mut game, farm_row);
    assert_eq!(island_of(&mut game).count(Purpose::Farm), 1);
    click(&mut game, Px::new(195, 229));
    assert_eq!(island_of(&mut game).turn, 1);
}

#[test]
fn quitting_in_the_middle_of_a_rescue_loses_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut game = at_lookout(home.path());
    let profile = game.profile();
    let (island, farm) =
        (profile.island.as_mut().unwrap(), Order::Build(super::governor::kind(Purpose::Farm)));
    (island.stock, island.turn) =
        (Stock { food: 0, stone: 400, prayer: 100 }, ISLAND.twist_every - 1);
    Vec::from_iter(island.land.dry().step_by(3))
        .into_iter()
        .for_each(|at| _ = island.carry_out(farm, at, &mut profile.bag));
    tap(&mut game, "E");
    hold(&mut game, &[], 230);
    let adrift = island_of(&mut game).adrift.len();
    for step in "Left Up Right Right Down Down Left Left Left Up Up Up".split(' ') {
        if island_of(&mut game).adrift.len() == adrift {
            tap(&mut game, &format!("Enter {step}"));
        }
    }
    let before = island_of(&mut game).clone();
    assert!(adrift > 1 && before.adrift.len() == adrift - 1);
    // As if it were killed: it is never asked to close.
    drop(game);
    assert_eq!(*island_of(&mut at_lookout(home.path())), before);
}

#[test]
fn a_storm_is_saved_beside_a_climb_and_returns_to_the_island() {
    let home = tempfile::tempdir().unwrap();
    start(home.path(), Some("7")).close();
    let mut game = start(home.path(), None);
    tap(&mut game, "Down Down Enter M");
    let island = island_of(&mut game);
    let camp = island.land.town.offset(1, 1);
    (island.camps[0], island.turn) = (Camp { at: camp, is_open: true }, 3);
    tap(&mut game, "Escape M Enter Enter");
    game.close();
    drop(game);
    let mut game = start(home.path(), None);
    tap(&mut game, "Enter Enter");
    let world = stage(&mut game);
    world.clear_props();
    world.put_hero(world.level().exit);
    tap(&mut game, "E");
    hold(&mut game, &[], 100);
    tap(&mut game, "Enter E");
    let island = island_of(&mut game);
    assert_eq!((island.camps.len(), island.turn), (2, 4));
    let profile = game.profile();
    assert_eq!(profile.in_progress().unwrap().world().level().seed.to_string(), "7");
}

#[test]
fn a_climb_earns_a_turn_for_each_leg_and_three_more() {
    assert_eq!([0, 1, 12].map(Island::turns_for), [0, 4, 15]);
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), Some("7"));
    stage(&mut game).level_mut().depth = 3;
    tap(&mut game, "Escape Up Up Up Enter Down Enter M");
    assert_eq!(game.profile().island_turns(), ISLAND.first_turns + 5);
}

#[test]
fn a_save_from_before_the_island_gains_one() {
    let (home, old) =
        (tempfile::tempdir().unwrap(), fs::read_to_string("tests/formats/save-v1.ron").unwrap());
    assert!(!old.contains("island"));
    fs::write(home.path().join("save.ron"), old).unwrap();
    let mut game = start(home.path(), None);
    let bag = game.profile().bag.clone();
    tap(&mut game, "Down Down Enter M Enter Enter");
    let profile = game.profile();
    assert!(profile.run.is_some() && profile.bag == bag && bag.contents().count() > 0);
    assert_eq!(island_of(&mut game).count(Purpose::Farm), 1);
}
