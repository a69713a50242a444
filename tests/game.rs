//! The whole game, from buttons to pixels, with no window.

use std::time::Duration;

use twisted_tower::{
    app::{Game, Host, Launch},
    base::Px,
    campaign::{Run, Step},
    content::Id,
    dungeon::{FloorKind, Library},
    input::Devices,
    motion::Input,
    pilot::{Pilot, PlayStyle},
    render::rasterize,
    sim::{Item, PlayerId},
};

use crate::common::driver::{FRAME, frame, hold, named, stage, start, tap};

/// In practice, which has no files.
fn launch(seed: Option<u64>, autoplay: bool) -> Game {
    let (library, seed) = (Library::built_in().clone(), seed.map(Into::into));
    Game::new(
        Launch { library, seed, depth: Some(1), autoplay, ..Launch::default() },
        Host::default(),
    )
}

/// Plays each set of keys for a sixth of a second, which is a whole number of frames at any rate.
fn play(game: &mut Game, frames_per_second: u64, script: &[&[&str]]) {
    let mut before: &[&str] = &[];
    let nanos_at = |frame: u64| (frame * 1_000_000_000).div_ceil(frames_per_second);
    for number in 0..script.len() as u64 * frames_per_second / 6 {
        let keys = script[(number * 6 / frames_per_second) as usize];
        let pressed: Vec<&str> = keys.iter().copied().filter(|key| !before.contains(key)).collect();
        let devices = Devices { down: named(keys), pressed: named(&pressed), ..Devices::default() };
        frame(game, devices, Duration::from_nanos(nanos_at(number + 1) - nanos_at(number)));
        before = keys;
    }
}

#[test]
fn the_same_keys_give_the_same_state_at_any_frame_rate() {
    let script: &[&[&str]] = &[
        &["Right"],
        &["Right", "Space"],
        &["Space"],
        &["Left"],
        &[],
        &["Left", "LeftShift"],
        &["Up"],
    ];
    let end_at = |rate| {
        let mut game = launch(Some(7), false);
        play(&mut game, rate, &script.repeat(5));
        (game.world().unwrap().tick(), game.world().unwrap().first_player().body)
    };
    assert_eq!([end_at(30), end_at(144)], [end_at(60); 2]);
    assert_eq!(end_at(60).0, 350);
    assert_ne!(end_at(60).1.feet, launch(Some(7), false).world().unwrap().first_player().body.feet);
}

#[test]
fn arrows_and_wasd_do_the_same() {
    let end_after = |right, left| {
        let mut game = launch(Some(7), false);
        play(&mut game, 60, &[&[right], &[right], &[left]]);
        game.world().unwrap().first_player().body
    };
    assert_eq!(end_after("Right", "Left"), end_after("D", "A"));
    assert_ne!(end_after("Right", "Left"), end_after("F9", "F10"));
}

#[test]
fn two_keys_start_a_climb_and_menus_stop_it() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), None);
    assert!(game.world().is_none());
    tap(&mut game, "Space");
    tap(&mut game, "Enter");
    for overlay in ["Escape", "M", "I"] {
        tap(&mut game, overlay);
        let tick = game.world().unwrap().tick();
        play(&mut game, 60, &[&[]]);
        assert_eq!(game.world().unwrap().tick(), tick);
        tap(&mut game, overlay);
        play(&mut game, 60, &[&[]]);
        assert_eq!(game.world().unwrap().tick(), tick + 10);
    }
}

#[test]
fn dragging_moves_the_map() {
    let mut game = launch(Some(7), false);
    tap(&mut game, "M");
    frame(&mut game, Devices { mouse: Px::new(32, 235), ..Devices::default() }, FRAME);
    let mut hold_at = |x| {
        let devices =
            Devices { down: named(&["MouseLeft"]), mouse: Px::new(x, 235), ..Devices::default() };
        rasterize(&frame(&mut game, devices, FRAME))
    };
    let (before, after) = (hold_at(32), hold_at(2));
    let window = |picture: &image::RgbaImage, x| {
        image::imageops::crop_imm(picture, x, 80, 100, 60).to_image()
    };
    assert!(
        window(&before, 160) == window(&after, 130) && window(&before, 160) != window(&after, 160)
    );
}

#[test]
fn every_theme_is_drawn_and_has_its_music() {
    for theme in twisted_tower::content::Theme::all() {
        let launch = Launch {
            library: Library::built_in().clone(),
            theme: Some(theme),
            autoplay: true,
            ..Launch::default()
        };
        let mut game = Game::new(launch, Host::default());
        (0..200).for_each(|_| _ = frame(&mut game, Devices::default(), FRAME * 6));

        let seconds = twisted_tower::audio::synth::music(theme.music).one_turn().len()
            / twisted_tower::audio::synth::SAMPLE_RATE as usize;
        assert!(
            seconds >= 60
                && !twisted_tower::audio::synth::soundscape(theme.music).one_turn().is_empty()
        );
    }
}

#[test]
fn the_exit_leads_to_the_next_floor() {
    let mut game = launch(Some(7), true);
    let has_risen = (0..3000).any(|_| {
        frame(&mut game, Devices::default(), FRAME * 6);
        game.world().is_some_and(|world| world.level().depth == 2)
    });
    assert!(has_risen);
}

#[test]
fn the_pack_can_be_used_between_floors() {
    let mut game = launch(Some(7), false);
    let world = stage(&mut game);
    world.leave();
    world.first_player_mut().character.hp = 1;
    world.first_player_mut().character.pack.push(Item::Potion(Id::find("health").unwrap()));
    hold(&mut game, &[], 120);
    tap(&mut game, "Escape Down Enter Enter");
    let character = &game.world().unwrap().first_player().character;
    assert!(character.pack.is_empty() && character.hp > 1);
}

#[test]
fn a_demo_that_is_planned_ahead_is_what_the_pilot_would_play_tick_by_tick() {
    let mut game = launch(Some(7), true);
    let mut run = game.run().unwrap().clone();
    hold(&mut game, &[], 900);
    let apply = |run: &mut Run, step| run.apply(step, Library::built_in()).unwrap();
    (0..24).for_each(|_| apply(&mut run, Step::alone(Input::NONE)));
    let mut pilot = Pilot::new(run.world().seen_by(PlayerId::FIRST), PlayStyle::HUMAN);
    for _ in 24..900 {
        pilot.command(run.world()).into_iter().for_each(|step| apply(&mut run, step));
        let input = pilot.input(run.world()).unwrap();
        apply(&mut run, Step::alone(input));
    }
    assert!(run.tally().kills > 0);
    assert_eq!(format!("{:?}", game.world().unwrap()), format!("{:?}", run.world()));
}

#[test]
fn a_floor_that_is_built_ahead_is_the_one_that_the_step_gives() {
    let mut kinds = Vec::new();
    for seed in 0..12 {
        let mut game = launch(Some(seed), false);
        stage(&mut game).leave();
        hold(&mut game, &[], 120);
        let mut run = game.run().unwrap().clone();
        tap(&mut game, "Enter");
        let ahead = game.run().unwrap();
        run.apply(Step::Ascend(ahead.whereabouts().1), Library::built_in()).unwrap();
        assert_eq!(format!("{:?}", ahead.world()), format!("{:?}", run.world()), "seed {seed}");
        kinds.push((run.world().level().depth, run.world().level().kind));
    }
    assert!(kinds.contains(&(2, FloorKind::Hollow)) && kinds.contains(&(2, FloorKind::Floor)));
}
