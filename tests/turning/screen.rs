//! The turn, as a player has it.

use twisted_tower::{
    app::{Game, Host, Launch},
    base::Px,
    dungeon::{Library, Setting},
    input::Devices,
    render::rasterize,
};

use crate::common::driver::*;

/// At its winch, on the first floor whose ring has so many stops.
fn at_winch(stops: usize, autoplay: bool) -> Game {
    let game = |seed: u64| {
        let (library, seed) = (Library::built_in().clone(), Some(seed.into()));
        Game::new(
            Launch { library, seed, is_turning: true, autoplay, ..Launch::default() },
            Host::default(),
        )
    };
    let suits = |game: &Game| {
        game.world().unwrap().level().rings().unwrap().drum.rings[0].stops.len() == stops
    };
    let mut game = (0..).map(game).find(suits).unwrap();
    let world = stage(&mut game);
    world.dismiss_awake();
    world.put_hero(world.level().winches()[0].place);
    hold(&mut game, &[], 30);
    game
}

fn setting(game: &Game) -> Setting {
    game.world().unwrap().level().setting()
}

fn frames_until_play(game: &mut Game) -> usize {
    let is_back = |_: &usize| {
        hold(game, &[], 1);
        game.screen_name() == "Climb"
    };
    (1..1000).find(is_back).unwrap()
}

#[test]
fn a_ring_with_two_stops_turns_unasked_in_under_three_seconds_while_the_floor_waits() {
    let mut game = at_winch(2, false);
    assert!(words(&mut game).contains("Turn the tower"));
    tap(&mut game, "E");
    let tick = game.world().unwrap().tick();
    assert_eq!(game.screen_name(), "Winch");
    assert!((120..180).contains(&frames_until_play(&mut game)));
    assert_eq!(game.world().unwrap().tick(), tick);
    assert_ne!(setting(&game), Setting::default());
}

#[test]
fn a_ring_with_three_says_what_each_way_opens_and_can_be_let_go() {
    let mut game = at_winch(3, false);
    let mut settings = Vec::new();
    for key in ["Escape", "Left", "Right", "Right"] {
        tap(&mut game, "E");
        hold(&mut game, &[], 200);
        let words = words(&mut game);
        assert!(words.contains("Which way?"));
        assert!(
            key != "Escape" || words.contains("Open a vault") && words.contains("Open the way on")
        );
        tap(&mut game, key);
        frames_until_play(&mut game);
        settings.push(setting(&game));
    }
    let first = Setting::default();
    assert_eq!([settings[0], settings[2]], [first; 2]);
    assert!(settings[1] != first && settings[3] != first && settings[1] != settings[3]);
}

#[test]
fn a_click_on_a_sign_turns_that_way_and_an_early_escape_lets_go() {
    let after = |answer: fn(&mut Game)| {
        let mut game = at_winch(3, false);
        tap(&mut game, "E");
        answer(&mut game);
        frames_until_play(&mut game);
        setting(&game)
    };
    let by_key = after(|game| {
        hold(game, &[], 40);
        tap(game, "Left")
    });
    let by_mouse = after(|game| {
        hold(game, &[], 40);
        click(game, Px::new(30, 120))
    });
    assert!(by_key == by_mouse && by_key != Setting::default());
    assert_eq!(after(|game| tap(game, "Escape")), Setting::default());
}

#[test]
fn a_key_that_is_held_or_tapped_twice_chooses_nothing_and_enter_skips() {
    let mut game = at_winch(3, false);
    for _ in 0..2 {
        frame(&mut game, Devices { pressed: named(&["E"]), ..Devices::default() }, FRAME);
    }
    hold(&mut game, &["Right"], 120);
    assert_eq!((game.screen_name(), setting(&game)), ("Winch", Setting::default()));
    tap(&mut game, "Right Enter");
    assert_eq!(game.screen_name(), "Climb");
    assert_ne!(setting(&game), Setting::default());
    assert!(is_running(&mut game));
}

#[test]
fn with_shake_off_the_drum_stands_still_and_with_flashes_off_nothing_flares() {
    let film = |shake, flashes| {
        let mut game = at_winch(2, false);
        (game.settings_mut().shake, game.settings_mut().flashes) = (shake, flashes);
        tap(&mut game, "E");
        let mut picture_after = |frames| {
            hold(&mut game, &[], frames);
            rasterize(&point(&mut game, Px::ZERO))
        };
        [picture_after(60), picture_after(48)]
    };
    let ([grinding, home], [shaken, _], [unlit, flaring]) =
        (film(false, false), film(true, false), film(false, true));
    assert!(grinding != shaken && grinding == unlit);
    let brightness =
        |picture: &image::RgbaImage| picture.pixels().map(|it| u64::from(it[1])).sum::<u64>();
    assert!(brightness(&flaring) > brightness(&home));
}

#[test]
fn the_demo_shows_the_turn_too() {
    let mut game = at_winch(3, true);
    stage(&mut game).first_player_mut().spared_percent = 100;
    assert!((0..6000).any(|_| {
        hold(&mut game, &[], 1);
        game.screen_name() == "Winch"
    }));
    frames_until_play(&mut game);
    assert_ne!(setting(&game), Setting::default());
}
