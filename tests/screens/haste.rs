//! A press that was meant for one screen never answers the next.

use std::collections::BTreeSet;

use rand::{RngExt, seq::IndexedRandom};
use twisted_tower::{
    Seed,
    app::Game,
    base::{Px, Side},
    content::{ISLAND, Id},
    input::{
        Button::{self, *},
        Control, Devices,
    },
    sim::Enemy,
};

use super::tour::*;
use crate::common::driver::*;

/// Each must be met, with haste, at least once.
const CHANGES: [(&str, &str); 32] = [
    ("Title", "Departure"),
    ("Title", "Town"),
    ("Title", "Settings"),
    ("Title", "Question"),
    ("Title", "Pause"),
    ("Departure", "Climb"),
    ("Settings", "Rebinding"),
    ("Rebinding", "Rebinding"),
    ("Town", "Shop"),
    ("Town", "Island"),
    ("Town", "Departure"),
    ("Town", "Bag"),
    ("Shop", "Shop"),
    ("Island", "Island"),
    ("Island", "Question"),
    ("Question", "Island"),
    ("Island", "Gifts"),
    ("Gifts", "Island"),
    ("Climb", "Inventory"),
    ("Climb", "Map"),
    ("Inventory", "Inventory"),
    ("Inventory", "Question"),
    ("Pause", "Climb"),
    ("Pause", "Inventory"),
    ("Pause", "Question"),
    ("Pause", "Title"),
    ("LevelUp", "Climb"),
    ("Route", "Climb"),
    ("Epilogue", "Epilogue"),
    ("Epilogue", "Summary"),
    ("Summary", "Town"),
    ("Summary", "Climb"),
];

/// Two games get the same presses. In one, each that changes the screen is also held, or made twice.
#[test]
fn a_hasty_player_ends_with_what_a_careful_one_does() {
    let buttons = [
        Enter, Enter, Enter, Space, Z, PadSouth, MouseLeft, MouseLeft, E, E, Q, Escape, Escape, I,
        M,
    ];
    let mut met = BTreeSet::new();
    for seed in 0..400 {
        if seed >= 40 && CHANGES.iter().all(|change| met.contains(change)) {
            break;
        }
        let [mut careful, mut hasty] = [(); 2].map(|()| Tourist::new("()", seed));
        let mut random = Seed::from(seed).stream(0, "haste");
        for step in 0..40 {
            careful.wander(&mut random.clone());
            hasty.wander(&mut random);
            let buttons: &[Button] = match careful.game.screen_name() {
                "Climb" => &[I, I, M, Escape, Escape],
                "Epilogue" | "Summary" => &[Enter, Space, MouseLeft, PadSouth],
                _ => &buttons,
            };
            let button = *buttons.choose(&mut random).unwrap();
            let words = |it: &Tourist| match it.game.screen_name() {
                "Epilogue" => it.lines[..1].to_vec(),
                _ => Vec::from_iter(it.prompts.iter().map(|it| it.words.clone())),
            };
            let (before, asked) = (careful.ledger(), words(&careful));
            [&mut careful, &mut hasty].into_iter().for_each(|tourist| tourist.press(button));
            let after = careful.ledger();
            // On these a press is undone by the next, as a player expects.
            let is_plain =
                ["Climb", "Town", "Settings", "Departure", "Map"].contains(&before.screen);
            // A change of device rewords the prompts too.
            let by_mouse = |words: &[String]| words.iter().any(|it| it.starts_with("Click"));
            let asks_anew =
                words(&careful) != asked && by_mouse(&words(&careful)) == by_mouse(&asked);
            let has_changed =
                before.screen != after.screen || !is_plain && (before != after || asks_anew);
            let goes_back = [Control::Back, Control::Inventory, Control::Map]
                .into_iter()
                .any(|control| careful.bindings().buttons(control).contains(&button));
            let (held_for, again_at) = (random.random_range(0..12), random.random_range(0..6));
            let is_hasty = has_changed && !(goes_back && again_at >= held_for);
            for frame in 0..12 {
                careful.wait(1);
                match frame {
                    _ if !is_hasty => hasty.wait(1),
                    _ if frame < held_for => hasty.frame(&[button], &[]),
                    _ if frame == again_at => hasty.press(button),
                    _ => hasty.wait(1),
                }
            }
            assert_eq!(
                hasty.ledger(),
                careful.ledger(),
                "seed {seed}, step {step}: {button:?} on {}",
                before.screen
            );
            met.extend(is_hasty.then_some((before.screen, after.screen)));
            if careful.game.is_closed() {
                break;
            }
        }
    }
    assert_eq!(Vec::from_iter(CHANGES.into_iter().filter(|change| !met.contains(change))), []);
}

fn die(game: &mut Game) {
    let world = stage(game);
    world.first_player_mut().character.hp = 1;
    world.disturb();
    let feet = world.first_player().body.feet;
    for _ in 0..8 {
        world.add_enemy(Enemy::new(Id::find("rattler").unwrap(), feet, Side::Left, 12, true));
    }
}

fn win(game: &mut Game) {
    stage(game).level_mut().depth = 12;
    stage(game).leave();
}

#[test]
fn high_jumps_one_after_another_do_not_answer_the_summary() {
    let mut tourist = Tourist::new("()", 7);
    tap(&mut tourist.game, "Enter Enter");
    tourist.wait(FRAMES_PER_SECOND);
    die(&mut tourist.game);
    let mut screens = Vec::new();
    for _ in 0..10 {
        tourist.frame(&[Space], &[Space]);
        (0..FRAMES_PER_SECOND * 4 / 10).for_each(|_| tourist.frame(&[Space], &[]));
        tourist.wait(FRAMES_PER_SECOND * 3 / 10);
        screens.push(tourist.game.screen_name());
    }
    screens.dedup();
    assert_eq!(screens, ["Climb", "Summary"]);
}

#[test]
fn a_screen_that_comes_by_itself_waits_until_the_hands_are_still() {
    type Cause = fn(&mut Game);
    let interruptions: [(&str, Cause); 5] = [
        ("Summary", die),
        ("Epilogue", win),
        ("Route", |game| stage(game).leave()),
        ("LevelUp", |game| stage(game).first_player_mut().character.level += 1),
        ("Pause", |game| {
            _ = frame(game, Devices { was_interrupted: true, ..Devices::default() }, FRAME)
        }),
    ];
    let mut random = Seed::from(1).stream(0, "mashing");
    for (screen, bring_on) in interruptions {
        for button in [Space, Z, X, E, MouseLeft, MouseRight, PadSouth, PadEast] {
            let mut tourist = Tourist::new("()", 7);
            tap(&mut tourist.game, "Enter Enter");
            tourist.mouse = Px::new(213, 120);
            tourist.wait(FRAMES_PER_SECOND);
            let mut mash = |tourist: &mut Tourist| {
                tourist.press(button);
                tourist.wait(random.random_range(1..10));
            };
            mash(&mut tourist);
            bring_on(&mut tourist.game);
            let has_come = (0..200).any(|_| {
                mash(&mut tourist);
                tourist.game.screen_name() != "Climb"
            });
            let first_seen = tourist.ledger();
            assert!(
                has_come && first_seen.screen == screen,
                "{button:?} {screen} {}",
                first_seen.screen
            );
            (0..10).for_each(|_| mash(&mut tourist));
            assert_eq!(tourist.ledger(), first_seen, "{button:?}");
            tourist.wait(FRAMES_PER_SECOND);
            tourist.press(if screen == "Epilogue" { PadEast } else { Space });
            assert_ne!(
                tourist.game.screen_name(),
                screen,
                "it is heeded once the hands have been still"
            );
        }
    }
}

#[test]
fn taps_through_the_twist_spend_no_turn_after_it() {
    let mut tourist = Tourist::new("()", 7);
    tap(&mut tourist.game, "Down Enter M");
    tourist.game.profile().island.as_mut().unwrap().turn = ISLAND.twist_every - 1;
    for _ in 0..30 {
        tourist.press(Button::E);
        tourist.wait(4);
    }
    assert_eq!(tourist.ledger().island.unwrap().turn, ISLAND.twist_every);
}
