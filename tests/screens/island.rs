//! Rescues and storms, which cannot be undone.

use twisted_tower::{
    app::Game,
    base::Px,
    campaign::island::{Building, Camp, Island},
    content::{Id, Stock},
    input::Devices,
    render::rasterize,
};

use super::tour::Tourist;
use crate::common::driver::*;

fn island_of(game: &mut Game) -> &mut Island {
    game.profile().island.as_mut().unwrap()
}

/// Past the lessons, so that the cursor starts beside the town.
fn with_two_adrift() -> Game {
    let mut game = Tourist::new("()", 1).game;
    let island = island_of(&mut game);
    island.adrift = Id::all().take(2).map(|kind| Building::new(kind, island.land.town)).collect();
    island.turn = 5;
    tap(&mut game, "Down Enter M");
    game
}

#[test]
fn any_building_can_be_let_go_first_and_only_after_a_question() {
    let mut game = with_two_adrift();
    let adrift = island_of(&mut game).adrift.clone();
    tap(&mut game, "Q Q Enter");
    assert_eq!(island_of(&mut game).adrift, adrift);
    tap(&mut game, "E Q Down Enter");
    assert_eq!(island_of(&mut game).adrift, adrift[..1]);
}

#[test]
fn a_feast_pays_for_a_rescue() {
    let mut game = with_two_adrift();
    island_of(&mut game).stock = Stock { food: 20, ..Stock::NONE };
    tap(&mut game, "Up Left Enter Enter Down Right Enter");
    let island = island_of(&mut game);
    assert_eq!((island.stock.food, island.adrift.len(), island.buildings.len()), (0, 1, 1));
}

#[test]
fn a_click_on_the_footer_rescues_and_builds_nothing() {
    for keys in ["Up Left Down Right", "Q Down Enter Q Down Enter Enter"] {
        let mut game = with_two_adrift();
        tap(&mut game, keys);
        let prompt = point(&mut game, Px::new(213, 154)).prompts.remove(0);
        let before = island_of(&mut game).clone();
        click(&mut game, prompt.area.centre());
        assert_eq!(*island_of(&mut game), before, "{prompt:?}");
    }
}

#[test]
fn the_island_stays_in_sight_of_a_resting_or_dragging_mouse() {
    let mut game = with_two_adrift();
    let land_px = |game: &mut Game, mouse| {
        let picture = rasterize(&point(game, mouse));
        picture.pixels().filter(|pixel| pixel[1] > pixel[2].saturating_add(20)).count()
    };
    let at_first = land_px(&mut game, Px::new(200, 100));
    (0..600).for_each(|_| _ = point(&mut game, Px::new(200, 0)));
    assert!(land_px(&mut game, Px::new(200, 0)) > at_first * 9 / 10);
    for y in (20..2000).step_by(10) {
        let (down, mouse) = (named(&["MouseLeft"]), Px::new(200, y));
        let pressed = if y == 20 { down.clone() } else { Vec::new() };
        frame(&mut game, Devices { down, pressed, mouse, ..Devices::default() }, FRAME);
    }
    let dragged = land_px(&mut game, Px::new(200, 1990));
    assert!((at_first / 20..at_first * 9 / 10).contains(&dragged), "{dragged} of {at_first}");
}

#[test]
fn a_storm_is_given_up_only_when_the_player_says_so() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), None);
    let island = game.profile().visit_island(&1.into());
    (island.camps[0], island.turn) = (Camp { at: island.land.town.offset(1, 1), is_open: true }, 3);
    tap(&mut game, "Down Enter M Enter Enter");
    drop(game);
    for (seed, keys) in [(None, "Down Down Enter M"), (None, "Down Enter Enter"), (Some("8"), "F9")]
    {
        let mut game = start(home.path(), seed);
        tap(&mut game, keys);
        assert!(words(&mut game).contains("in the middle of storming a camp"), "{keys}");
        tap(&mut game, "Escape");
        game.close();
        assert!(game.profile().storm.is_some() && game.world().is_none());
    }
    let mut game = start(home.path(), None);
    tap(&mut game, "Down Down Enter M Down Enter");
    assert!(game.profile().storm.is_none() && game.screen_name() == "Island");
}
