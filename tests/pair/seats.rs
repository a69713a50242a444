//! Whose devices are whose, and the screens of a pair.

use std::path::Path;

use twisted_tower::{
    app::Game,
    base::{Side, Sub},
    content::Id,
    input::{Button, Devices, PadEvent, Pads},
    sim::{Enemy, Item, Weapon},
};

use super::{FIRST, SECOND};
use crate::common::driver::*;

fn on_one_keyboard(home: &Path) -> Game {
    let mut game = start(home, Some("7"));
    tap(&mut game, "Escape E Right Enter");
    hold(&mut game, &[], 30);
    game
}

/// The sign of each player's speed, after these have been held for a moment.
fn ways(game: &mut Game, held: &[&str]) -> Vec<i32> {
    hold(game, &[], 20);
    hold(game, held, 4);
    speeds(game)
}

fn speeds(game: &Game) -> Vec<i32> {
    game.world()
        .unwrap()
        .players()
        .iter()
        .map(|it| it.body.velocity.x.cmp(&Sub::ZERO) as i32)
        .collect()
}

fn wait(game: &mut Game, pads: &mut Pads, frames: u32) {
    for _ in 0..frames {
        let mut devices = Devices::default();
        pads.add_to(&mut devices);
        frame(game, devices, FRAME);
    }
}

fn push(game: &mut Game, pads: &mut Pads, pad: usize, button: Button, frames: u32) -> Vec<i32> {
    wait(game, pads, 40);
    pads.take(pad, PadEvent::Button { button, is_down: true });
    wait(game, pads, frames);
    pads.take(pad, PadEvent::Button { button, is_down: false });
    speeds(game)
}

#[test]
fn on_one_keyboard_each_has_keys_and_prompts_of_their_own_and_the_first_gets_all_back() {
    let home = tempfile::tempdir().unwrap();
    let mut game = on_one_keyboard(home.path());
    assert_eq!(
        [ways(&mut game, &["A"]), ways(&mut game, &["Right"]), ways(&mut game, &["D", "Left"])],
        [[-1, 0], [0, 1], [1, -1]]
    );
    let [first, second] =
        [0, 1].map(|it| game.world().unwrap().players()[it].character.weapon.class);
    assert_ne!(first, second);
    assert!(
        ["X", "J", "Q", "H"].iter().all(|key| words(&mut game).split(' ').any(|it| it == *key))
    );
    tap(&mut game, "Escape E Enter");
    assert_eq!(game.world().unwrap().players().len(), 2, "it asks first");
    tap(&mut game, "E Down Enter Escape");
    assert_eq!(ways(&mut game, &["Left"]), [-1]);
}

#[test]
fn the_second_players_keys_are_rebound_and_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), None);
    tap(&mut game, "Up Up Up Enter Up Up Enter E Enter Kp4");
    drop(game);
    let mut game = on_one_keyboard(home.path());
    assert_eq!([ways(&mut game, &["Kp4"]), ways(&mut game, &["Left"])], [[0, -1], [-1, 0]]);
}

#[test]
fn the_key_that_opens_the_map_closes_it_for_either() {
    let home = tempfile::tempdir().unwrap();
    let mut game = on_one_keyboard(home.path());
    for (key, screen) in [("N", "Map"), ("N", "Climb"), ("M", "Map"), ("M", "Climb")] {
        tap(&mut game, key);
        assert_eq!(game.screen_name(), screen, "{key}");
    }
}

#[test]
fn keys_beside_a_pad_leave_the_pad_to_the_first() {
    let (home, pads) = (tempfile::tempdir().unwrap(), &mut Pads::default());
    let game = &mut on_one_keyboard(home.path());
    assert_eq!(push(game, pads, 0, Button::PadLeft, 4), [-1, 0]);
}

#[test]
fn pulling_out_either_pad_pauses_and_it_comes_back_to_the_same_hero_under_any_number() {
    let (home, pads) = (tempfile::tempdir().unwrap(), &mut Pads::default());
    let game = &mut start(home.path(), Some("7"));
    for (pad, button) in
        [(0, Button::PadStart), (0, Button::PadRightTrigger), (1, Button::PadSouth)]
    {
        push(game, pads, pad, button, 1);
    }
    let mut numbers = [0, 1];
    for (player, comes_back_as) in [(1, 1), (0, 0), (1, 2), (0, 3)] {
        pads.take(numbers[player], PadEvent::Unplugged);
        wait(game, pads, 1);
        assert_eq!(game.screen_name(), "Pause");
        numbers[player] = comes_back_as;
        push(game, pads, comes_back_as, Button::PadStart, 1);
        let ways = [(0, Button::PadLeft), (1, Button::PadRight)]
            .map(|(it, way)| push(game, pads, numbers[it], way, 4));
        assert_eq!(ways, [[-1, 0], [0, 1]], "player {player} as {comes_back_as}");
    }
}

#[test]
fn a_climb_saved_with_two_waits_for_the_second_or_goes_on_with_one() {
    for (answer, players) in [("Enter", 2), ("Escape", 1)] {
        let home = tempfile::tempdir().unwrap();
        let mut game = on_one_keyboard(home.path());
        let second = game.world().unwrap().players()[1].character.weapon.clone();
        game.close();
        drop(game);
        let mut game = start(home.path(), None);
        tap(&mut game, "Enter Enter");
        hold(&mut game, &[], 1);
        assert!(game.screen_name() == "Join" && !is_running(&mut game));
        tap(&mut game, answer);
        assert!(is_running(&mut game));
        let world = game.world().unwrap();
        assert_eq!(
            (world.players().len(), &world.players_here_or_away()[1].character.weapon),
            (players, &second)
        );
    }
}

#[test]
fn a_pick_and_a_pack_stop_only_the_one_who_looks_at_them() {
    let home = tempfile::tempdir().unwrap();
    let mut game = on_one_keyboard(home.path());
    let hammer = Weapon::plain(Id::find("hammer").unwrap(), 1);
    [FIRST, SECOND].into_iter().for_each(|id| stage(&mut game).player_mut(id).character.level = 2);
    stage(&mut game).player_mut(SECOND).character.pack.push(Item::Weapon(hammer.clone()));
    assert!(is_running(&mut game) && words(&mut game).contains("Y Choose a power"));
    tap(&mut game, "Y");
    assert_eq!(ways(&mut game, &["A", "Right"]), [-1, 0]);
    tap(&mut game, "K Y K");
    hold(&mut game, &[], 2);
    let [first, second] = game.world().unwrap().players() else { panic!("there are two") };
    assert_eq!([first, second].map(|it| it.character.picks_made()), [0, 1]);
    assert!(second.character.weapon == hammer && second.body.velocity.y == Sub::ZERO);
}

#[test]
fn the_book_holds_both_and_the_second_stays_for_the_next_climb() {
    let home = tempfile::tempdir().unwrap();
    let mut game = on_one_keyboard(home.path());
    hold(&mut game, &["A", "Right", "J"], 40);
    let replay = twisted_tower::campaign::replay::Replay::of(game.run().unwrap()).unwrap();
    assert_eq!(replay.verify(), Ok(()));
    tap(&mut game, "Escape Down Down Down Down Enter Down Enter Enter E Enter");
    assert_eq!(game.world().unwrap().players().len(), 2);
    assert!(game.history().entries()[0].climb.partner.is_some());
}

#[test]
fn a_hint_shows_the_keys_of_both() {
    let home = tempfile::tempdir().unwrap();
    let mut game = on_one_keyboard(home.path());
    let world = stage(&mut game);
    let feet = world.first_player().body.feet;
    world.add_enemy(Enemy::new(Id::find("rattler").unwrap(), feet, Side::Left, 1, false));
    hold(&mut game, &[], 1);
    let page = words(&mut game);
    assert!(page.contains("1 X Attack 2 J Attack"), "{page}");
}
