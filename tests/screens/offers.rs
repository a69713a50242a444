//! In play: what the hero stands by, what is carried, and hints.

use twisted_tower::{
    app::Game,
    base::{Side, TilePos},
    content::{Id, RULES},
    input::Button,
    sim::{Enemy, Item, PropKind, Weapon},
};

use super::tour::Tourist;
use crate::common::driver::*;

fn climbing() -> Game {
    let mut game = Tourist::new("()", 7).game;
    tap(&mut game, "Enter Enter");
    hold(&mut game, &[], 30);
    stage(&mut game).clear_props();
    game
}

fn hammer() -> Item {
    Item::Weapon(Weapon::plain(Id::find("hammer").unwrap(), 3))
}

/// The hero stands on it.
fn with_a_hammer(game: &mut Game, near: TilePos) {
    stage(game).drop_item(hammer(), near.centre());
    let place = game.world().unwrap().finds()[0].place;
    stage(game).put_hero(place);
    hold(game, &[], 30);
}

fn shown(game: &mut Game, button: Button) -> Option<String> {
    let prompts = frame(game, Default::default(), FRAME).prompts;
    prompts.into_iter().find(|prompt| prompt.buttons == [button]).map(|prompt| prompt.words)
}

#[test]
fn only_the_key_that_is_shown_uses_a_shrine_a_fire_a_chest_or_the_exit() {
    let kinds = [PropKind::Shrine, PropKind::Campfire, PropKind::Chest { is_secret: false }];
    for kind in kinds.map(Some).into_iter().chain([None]) {
        let mut game = climbing();
        let world = stage(&mut game);
        world.first_player_mut().character.hp = 50;
        match kind {
            Some(kind) => world.add_prop(kind, world.first_player().tile()),
            None => world.put_hero(world.level().exit),
        }
        world.dismiss_awake();
        let is_used = |game: &Game| {
            let world = game.world().unwrap();
            world.has_left() || world.props().iter().any(|prop| prop.used_at.is_some())
        };
        tap(&mut game, "F9 Up");
        assert!(!is_used(&game) && shown(&mut game, Button::E).is_some(), "{kind:?}");
        tap(&mut game, "E");
        assert!(is_used(&game), "{kind:?}");
    }
}

#[test]
fn with_a_full_pack_equip_leaves_the_old_weapon_on_the_ground() {
    let mut game = climbing();
    let start = game.world().unwrap().level().start;
    with_a_hammer(&mut game, start);
    stage(&mut game).first_player_mut().character.pack = vec![hammer(); RULES.pack_slots];
    let words = words(&mut game);
    assert!(words.contains("Pack is full") && words.contains("Hold to equip"));
    tap(&mut game, "E");
    hold(&mut game, &["E"], 25);
    let world = game.world().unwrap();
    assert_eq!(Item::Weapon(world.first_player().character.weapon.clone()), hammer());
    assert_eq!(world.finds()[0].item.name(), "Sword");
}

#[test]
fn a_tap_takes_a_find_and_up_does_nothing_to_it() {
    let mut game = climbing();
    let start = game.world().unwrap().level().start;
    with_a_hammer(&mut game, start);
    tap(&mut game, "Up");
    hold(&mut game, &["Up"], 40);
    assert_eq!(game.world().unwrap().finds().len(), 1);
    tap(&mut game, "E");
    hold(&mut game, &["E"], 8);
    hold(&mut game, &[], 1);
    let character = &game.world().unwrap().first_player().character;
    assert_eq!((character.weapon.class.as_str(), &character.pack[..]), ("sword", &[hammer()][..]));
}

#[test]
fn a_potion_that_would_do_nothing_is_not_drunk() {
    for (potion, drunk) in [("health", 0), ("mana", 0), ("fury", 1)] {
        let mut game = climbing();
        stage(&mut game).first_player_mut().character.pack =
            vec![Item::Potion(Id::find(potion).unwrap()); 2];
        tap(&mut game, "I Enter Left Enter");
        assert_eq!(
            game.world().unwrap().first_player().character.pack.len(),
            2 - drunk,
            "{potion}"
        );
    }
}

#[test]
fn the_hint_to_attack_waits_for_neither_the_banner_nor_another_hint() {
    for ticks in [0, 200] {
        let mut game = climbing();
        stage(&mut game).first_player_mut().character.pack.push(hammer());
        hold(&mut game, &[], ticks);
        assert_eq!(game.profile().hints_shown.is_empty(), ticks == 0);
        let world = stage(&mut game);
        let feet = world.first_player().body.feet;
        world.add_enemy(Enemy::new(Id::find("rattler").unwrap(), feet, Side::Left, 1, false));
        assert_eq!(shown(&mut game, Button::X).unwrap(), "Attack");
        assert_eq!(game.profile().hints_shown.len(), 1, "the one that was cut short comes again");
    }
}

#[test]
fn a_hint_that_has_been_seen_ends_with_its_cause() {
    let mut game = climbing();
    game.settings_mut().invincible = true;
    game.profile().hints_shown.insert("roll".to_owned());
    let world = stage(&mut game);
    let feet = world.first_player().body.feet;
    world.add_enemy(Enemy::new(Id::find("rattler").unwrap(), feet, Side::Left, 1, false));
    hold(&mut game, &[], 130);
    assert_eq!(shown(&mut game, Button::X).unwrap(), "Attack");
    stage(&mut game).dismiss_awake();
    assert_eq!(shown(&mut game, Button::X), None);
}
