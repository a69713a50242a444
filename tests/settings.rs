//! Settings, rebinding, pads, seeds and hints, through the game's own menus.

use rand::{RngExt, seq::IndexedRandom};
use tempfile::TempDir;
use twisted_tower::{
    Seed,
    app::Game,
    base::Px,
    input::{Bindings, Button, Control, Devices, PadEvent, Pads, Stick},
    motion::{Action, Stance},
    store::PlayerFiles,
};

use crate::common::driver::*;

/// From the title screen, with no run in progress.
const TO_SETTINGS: &str = "Up Up Up Enter";

fn pad(game: &mut Game, pads: &mut Pads, events: &[PadEvent], frames: u32) {
    [Button::PadSouth, Button::PadStart].into_iter().for_each(|it| settle(game, it, Px::ZERO));
    events.iter().for_each(|event| pads.take(3, event.clone()));
    for _ in 0..frames {
        let mut devices = Devices::default();
        pads.add_to(&mut devices);
        frame(game, devices, FRAME);
    }
}

fn press(button: Button) -> [PadEvent; 2] {
    [true, false].map(|is_down| PadEvent::Button { button, is_down })
}

#[test]
fn settings_and_a_new_key_are_kept_across_a_restart_and_take_effect() {
    let home = TempDir::new().unwrap();
    let mut game = start(home.path(), None);
    tap(
        &mut game,
        &format!("{TO_SETTINGS} Left Up Up Up Enter Up Up Left Left Left Left Left Left Left"),
    );
    tap(&mut game, "Down Down Down Enter Down Down Down Down Enter Enter F");
    drop(game);

    let mut game = start(home.path(), Some("7"));
    let settings = game.settings().clone();
    assert_eq!(
        (settings.music_percent, settings.speed_percent, settings.invincible),
        (70, 50, true)
    );
    assert_eq!(settings.bindings.buttons(Control::Play(Action::Jump))[0], Button::F);
    let world = stage(&mut game);
    world.disturb();
    add_rattler(world);
    for (key, stance) in [("Space Space", Stance::Ground), ("F F", Stance::Air)] {
        tap(&mut game, key);
        assert_eq!(game.world().unwrap().first_player().body.stance, stance);
    }
    let mut blows = 0;
    for _ in 0..596 {
        hold(&mut game, &[], 1);
        blows += game.world().unwrap().first_player().stunned;
    }
    assert!(blows > 0);
    let world = game.world().unwrap();
    assert!(
        (270..=300).contains(&world.tick()) && world.first_player().character.is_unhurt(),
        "{}",
        world.tick()
    );
}

#[test]
fn settings_that_cannot_be_read_are_kept_and_those_out_of_range_are_brought_in() {
    let home = TempDir::new().unwrap();
    let settings = home.path().join("settings.ron");
    std::fs::write(
        &settings,
        "\u{feff}(speed_percent: 0, music_percent: 900, effects_percent: -1)\r\n",
    )
    .unwrap();
    let read = start(home.path(), None).settings().clone();
    assert_eq!((read.speed_percent, read.music_percent, read.effects_percent), (50, 100, 0));
    for (number, text) in [(1, "(shak: false)"), (2, "(version: 3)")] {
        std::fs::write(&settings, text).unwrap();
        assert!(start(home.path(), None).settings().shake);
        assert_eq!(
            std::fs::read_to_string(home.path().join(format!("settings.kept-{number}.ron")))
                .unwrap(),
            text
        );
    }
}

#[test]
fn a_key_that_is_misspelt_is_named_and_costs_nothing_else() {
    let home = TempDir::new().unwrap();
    let text = r#"(shake: false, bindings: {Play(Jump): ["Spcae", "f", "PadMode"]})"#;
    std::fs::write(home.path().join("settings.ron"), text).unwrap();
    let (settings, complaint) = PlayerFiles::at(home.path()).load_settings();
    let jump = settings.bindings.buttons(Control::Play(Action::Jump));
    assert_eq!((settings.shake, jump), (false, vec![Button::F, Button::PadMode]));
    assert!(complaint.unwrap().contains("Spcae"));
}

#[test]
fn a_control_that_the_second_players_keys_leave_out_has_their_usual_key() {
    let home = TempDir::new().unwrap();
    let text = r#"(second_bindings: {Play(Jump): ["Kp0", "Kp00"]})"#;
    std::fs::write(home.path().join("settings.ron"), text).unwrap();
    let (settings, complaint) = PlayerFiles::at(home.path()).load_settings();
    let key = |action| settings.second_bindings.buttons(Control::Play(action))[0];
    assert_eq!([Action::Jump, Action::Attack].map(key), [Button::Kp0, Button::J]);
    assert!(complaint.unwrap().contains("Kp00"));
}

#[test]
fn no_rebinding_takes_the_menus_away_or_leaves_a_control_with_nothing() {
    let buttons = named(&[
        "Escape",
        "Enter",
        "Space",
        "Up",
        "Down",
        "X",
        "M",
        "F3",
        "MouseLeft",
        "PadStart",
        "PadSouth",
        "PadEast",
        "PadDown",
        "PadSelect",
    ]);
    let (mut bindings, mut random) = (Bindings::default(), Seed::from(1).stream(0, "rebinding"));
    let controls: Vec<Control> = Bindings::rebindable().map(|(control, _)| control).collect();
    let menus = [
        [Control::Pause, Control::Confirm],
        [Control::Back, Control::Click],
        Control::MENU_SIDEWAYS,
        Control::MENU_UPRIGHT,
    ]
    .concat();
    for _ in 0..2000 {
        let (control, button) =
            (*controls.choose(&mut random).unwrap(), *buttons.choose(&mut random).unwrap());
        assert_eq!(bindings.bind(control, button), bindings.buttons(control).contains(&button));
        assert!(
            menus.iter().all(|&menu| bindings.buttons(menu) == Bindings::default().buttons(menu))
        );
        let mut all: Vec<Button> =
            controls.iter().flat_map(|&control| bindings.buttons(control)).collect();
        all.sort_unstable();
        assert!(
            all.windows(2).all(|pair| pair[0] != pair[1])
                && !all.contains(&Button::Escape)
                && !all.contains(&Button::PadStart)
        );
        assert!(controls.iter().all(|&control| {
            [false, true].iter().all(|&on_pad| {
                bindings.buttons(control).iter().any(|button| button.is_pad() == on_pad)
            })
        }));
    }
}

#[test]
fn a_pad_works_the_menus_and_the_hero_and_pulling_it_out_pauses() {
    let (home, mut pads) = (TempDir::new().unwrap(), Pads::default());
    let mut game = start(home.path(), None);
    for button in [Button::PadSouth, Button::PadRight, Button::PadSouth] {
        pad(&mut game, &mut pads, &press(button), 1);
    }
    assert_eq!(game.world().unwrap().first_player().character.weapon.class.as_str(), "spear");
    let mut is_moved_by = |tilt| {
        pad(&mut game, &mut pads, &[PadEvent::Tilt(Stick::Sideways, tilt)], 5);
        game.world().unwrap().first_player().body.velocity.x.0 != 0
    };
    assert_eq!([0.3, 0.5, 0.3, 0.2, -1.0].map(&mut is_moved_by), [false, true, true, false, true]);
    pad(&mut game, &mut pads, &[PadEvent::Unplugged], 1);
    assert!(!is_running(&mut game));
    pad(&mut game, &mut pads, &press(Button::PadStart), 8);
    assert!(game.world().unwrap().first_player().body.velocity.x.0 == 0 && is_running(&mut game));
}

#[test]
fn losing_the_focus_pauses() {
    let home = TempDir::new().unwrap();
    let mut game = start(home.path(), Some("7"));
    frame(&mut game, Devices { was_interrupted: true, ..Devices::default() }, FRAME);
    assert!(!is_running(&mut game));
}

#[test]
fn a_seed_can_be_typed_or_be_the_days() {
    let seed_after = |keys: &str, typed: &[&str]| {
        let home = TempDir::new().unwrap();
        let mut game = start(home.path(), None);
        tap(&mut game, keys);
        for text in typed {
            frame(
                &mut game,
                Devices {
                    typed: (*text).to_owned(),
                    pressed: named(&["Space"]),
                    ..Devices::default()
                },
                FRAME,
            );
        }
        tap(&mut game, "Enter Enter");
        game.world().unwrap().level().seed.to_string()
    };
    assert_eq!(
        seed_after("Enter Up Enter", &["my \"tour\" ✓x\u{8}\n", &"long".repeat(100)]),
        "my \"tour\" ✓"
    );
    assert_eq!(seed_after("Enter Up Up Right Down Enter", &[]), "Day 20000");
}

#[test]
fn a_hint_is_shown_once_and_remembered() {
    let home = TempDir::new().unwrap();
    let mut game = start(home.path(), Some("7"));
    assert!(!game.profile().hints_shown.contains("flask"));
    stage(&mut game).first_player_mut().character.hp = 10;
    // Hints wait for the floor's banner to go.
    hold(&mut game, &[], 200);
    game.close();
    drop(game);
    assert!(start(home.path(), None).profile().hints_shown.contains("flask"));
}

#[test]
fn random_buttons_through_every_screen_never_panic() {
    let buttons = [
        "Up",
        "Down",
        "Down",
        "Left",
        "Right",
        "Enter",
        "Enter",
        "Escape",
        "E",
        "I",
        "M",
        "X",
        "C",
        "Q",
        "MouseLeft",
        "PadSouth",
        "PadEast",
    ];
    let (home, mut random) = (TempDir::new().unwrap(), Seed::from(1).stream(0, "buttons"));
    std::fs::write(home.path().join("save.ron"), include_str!("formats/save-v1.ron")).unwrap();
    let (mut game, mut frames_climbing) = (start(home.path(), None), 0);
    for _ in 0..6000 {
        let pressed = named(&[buttons.choose(&mut random).unwrap()]);
        let mouse = if random.random_ratio(1, 9) {
            Px::new(random.random_range(0..427), random.random_range(0..240))
        } else {
            Px::ZERO
        };
        frame(
            &mut game,
            Devices { down: pressed.clone(), pressed, mouse, ..Devices::default() },
            FRAME * 5,
        );
        frames_climbing += u32::from(game.world().is_some());
        if game.is_closed() {
            drop(game);
            game = start(home.path(), None);
        }
    }
    assert!((100..5900).contains(&frames_climbing), "{frames_climbing}");
}
