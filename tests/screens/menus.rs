//! The mouse, the arrows and Esc, on each menu that they could lead astray.

use tempfile::TempDir;
use twisted_tower::{
    app::{Game, Host, Launch},
    base::Px,
    content::Id,
    dungeon::Library,
    input::{Button, Control, Devices},
    motion::Action,
    render::Canvas,
    sim::Item,
};

use super::tour::Tourist;
use crate::common::driver::*;

fn at_smith() -> Game {
    let mut game = Tourist::new("()", 1).game;
    tap(&mut game, "Down Enter");
    hold(&mut game, &["Left"], 55);
    tap(&mut game, "E");
    game
}

#[test]
fn a_recipe_is_made_by_picking_it_twice_and_never_from_the_footer() {
    let (mut game, row) = (at_smith(), |row: i32| Px::new(100, 47 + 18 * row));
    click(&mut game, row(0));
    (1..3).for_each(|crossed| _ = point(&mut game, row(crossed)));
    for prompt in
        point(&mut game, Px::new(100, 229)).prompts.iter().filter(|it| it.words != "Leave")
    {
        (0..2).for_each(|_| click(&mut game, prompt.area.centre()));
    }
    assert_eq!(game.profile().town.crafted, []);
    (0..2).for_each(|_| click(&mut game, row(1)));
    assert_eq!(game.profile().town.crafted, [Id::find("whetstone").unwrap()]);
}

#[test]
fn a_right_click_on_a_tome_closes_and_a_tome_asks_where_it_goes() {
    let home = TempDir::new().unwrap();
    let (mut game, fireball) = (start(home.path(), Some("7")), Id::find("fireball").unwrap());
    stage(&mut game).first_player_mut().character.pack.push(Item::Tome(fireball));
    let spells = |game: &Game| game.world().unwrap().first_player().character.spells;
    let before = spells(&game);
    tap(&mut game, "I MouseRight");
    assert_eq!((game.screen_name(), spells(&game)), ("Climb", before));
    tap(&mut game, "I Enter Down Enter");
    assert_eq!(spells(&game), [Some(fireball), None]);
}

#[test]
fn looking_ahead_on_the_route_never_changes_the_choice() {
    for (depth, lane) in (1..11).flat_map(|depth| (0..3).map(move |lane| (depth, lane))) {
        let mut game = Game::new(
            Launch {
                library: Library::built_in().clone(),
                seed: Some(7.into()),
                depth: Some(depth),
                ..Launch::default()
            },
            Host::default(),
        );
        stage(&mut game).leave();
        hold(&mut game, &[], 45);
        (0..lane).for_each(|_| tap(&mut game, "Right"));
        let chosen = words(&mut game);
        tap(&mut game, "Up Right Left Left Up Right Right Down Down");
        assert!(chosen.contains("Climb to the") && words(&mut game) == chosen, "{depth} {lane}");
    }
}

#[test]
fn a_click_on_an_arrow_steps_that_way_and_one_on_the_name_does_not() {
    let mut game = Tourist::new("()", 1).game;
    tap(&mut game, "Enter");
    let weapons = game.profile().town.weapons();
    game.profile().town.weapon = Some(weapons[1]);
    for (x, weapon) in [(100, 1), (293, 0), (334, 1), (334, 2)] {
        click(&mut game, Px::new(x, 62));
        assert_eq!(game.profile().town.weapon, Some(weapons[weapon]), "{x}");
    }
}

#[test]
fn the_mouse_changes_a_setting_only_by_its_value() {
    let mut game = Tourist::new("()", 1).game;
    tap(&mut game, "Up Up Up Enter");
    let (usual, row) = (game.settings().clone(), |x, row: i32| Px::new(x, 48 + 16 * row));
    let turn = |game: &mut Game, mouse| {
        _ = frame(game, Devices { mouse, wheel: -1, ..Devices::default() }, FRAME)
    };
    for name in (0..8).map(|number| row(130, number)) {
        click(&mut game, name);
        turn(&mut game, name);
    }
    turn(&mut game, row(305, 7));
    assert_eq!(*game.settings(), usual);
    click(&mut game, row(305, 7));
    click(&mut game, row(275, 0));
    turn(&mut game, row(305, 0));
    assert_eq!((game.settings().invincible, game.settings().music_percent), (true, 60));
}

#[test]
fn a_second_click_on_a_control_never_costs_it_its_keys() {
    let mut game = Tourist::new("()", 1).game;
    tap(&mut game, "Up Up Up Enter Up Up Enter");
    let (mouse, jump) = (Px::new(120, 84), Control::Play(Action::Jump));
    click(&mut game, mouse);
    frame(
        &mut game,
        Devices { mouse, pressed: vec![Button::MouseLeft], ..Devices::default() },
        FRAME,
    );
    assert_eq!(game.settings().bindings.buttons(jump), named(&["Space", "Z", "PadSouth"]));
    click(&mut game, mouse);
    assert_eq!(
        game.settings().bindings.buttons(jump),
        named(&["MouseLeft", "Space", "Z", "PadSouth"])
    );
    tap(&mut game, "Up Up Up Up Up Enter");
    assert_eq!(game.settings().bindings.buttons(jump).len(), 4, "one press resets nothing");
    tap(&mut game, "Enter");
    assert_eq!(game.settings().bindings.buttons(jump).len(), 3);
}

#[test]
fn a_typed_seed_outlasts_a_look_at_the_other_towers() {
    let mut game = Tourist::new("()", 1).game;
    tap(&mut game, "Enter Up Enter");
    frame(&mut game, Devices { typed: "Ёлка".to_owned(), ..Devices::default() }, FRAME);
    tap(&mut game, "Enter Down Down Down Right Left Up Up Up Enter");
    assert_eq!(game.world().unwrap().level().seed.to_string(), "Ёлка");
}

#[test]
fn todays_tower_is_that_of_the_day_on_which_it_is_begun() {
    let mut game = Tourist::new("()", 1).game;
    tap(&mut game, "Enter Down Down Down Right Up Up Up");
    game.today = 20_001;
    tap(&mut game, "Enter");
    assert_eq!(game.world().unwrap().level().seed.to_string(), "Day 20001");
}

#[test]
fn todays_tower_has_none_of_the_players_own_sections() {
    let mut library = Library::built_in().clone();
    crate::common::built_in_sections()
        .into_iter()
        .step_by(2)
        .for_each(|section| library.add(section));
    let floors = |library: &Library, seed: &str| {
        let launch = Launch {
            library: library.clone(),
            seed: Some(seed.into()),
            depth: Some(1),
            ..Launch::default()
        };
        let mut game = Game::new(launch, Host::default());
        let first = game.world().unwrap().terrain().clone();
        stage(&mut game).leave();
        hold(&mut game, &[], 45);
        tap(&mut game, "Enter");
        [first, game.world().unwrap().terrain().clone()]
    };
    assert!(floors(&library, "Day 20000") == floors(Library::built_in(), "Day 20000"));
    assert!(floors(&library, "Day one") != floors(Library::built_in(), "Day one"));
}

#[test]
fn a_window_that_is_too_small_says_so_and_pauses() {
    let home = TempDir::new().unwrap();
    let mut game = start(home.path(), Some("7"));
    let mut canvas = Canvas::new(Px::new(400, 200));
    canvas.words = Some(Vec::new());
    game.frame(Devices::default(), FRAME, &mut canvas);
    assert!(canvas.words.unwrap()[0].starts_with("Make the window larger"));
    assert_eq!((game.screen_name(), game.world().unwrap().tick()), ("Pause", 0));
}

#[test]
fn nothing_can_be_dropped_between_floors() {
    let home = TempDir::new().unwrap();
    let mut game = start(home.path(), Some("7"));
    stage(&mut game).first_player_mut().character.pack.push(Item::Potion(Id::first()));
    stage(&mut game).leave();
    let command = twisted_tower::sim::Command::Drop { index: 0 };
    stage(&mut game).obey(twisted_tower::sim::PlayerId::FIRST, command);
    assert_eq!(stage(&mut game).first_player().character.pack.len(), 1);
}

#[test]
fn rebinding_says_which_control_lost_the_key() {
    let mut game = Tourist::new("()", 1).game;
    tap(&mut game, "Down Down Down Enter Up Up Enter Enter E");
    assert!(words(&mut game).contains("lost E."), "{}", words(&mut game));
}
