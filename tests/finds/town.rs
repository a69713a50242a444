//! The screens of events and of the townsfolk, worked by their keys.

use twisted_tower::{
    app::Game,
    base::Px,
    campaign::{Chronicle, ClimbEnd, LastClimb},
    content::{Encounter, Folk, Id, StoryLine},
    input::{Button, Devices},
    sim::PropKind,
    store::{decode_save, encode_save},
};

use crate::{combat::scene::id, common::driver::*};

fn hit(game: &mut Game, button: Button) {
    settle(game, button, Px::ZERO);
    frame(game, Devices { down: vec![button], pressed: vec![button], ..Devices::default() }, FRAME);
    (0..3).for_each(|_| drop(frame(game, Devices::default(), FRAME)));
}

fn shown(game: &mut Game) -> String {
    frame(game, Devices::default(), FRAME).words.unwrap().join(" ")
}

fn by_event(home: &std::path::Path, event: &str) -> Game {
    let mut game = start(home, Some("1"));
    let world = stage(&mut game);
    world.clear_props();
    world.add_prop(PropKind::Encounter(id(event)), world.level().start);
    world.first_player_mut().character.gold = 500;
    hit(&mut game, Button::E);
    assert_eq!(game.screen_name(), "Encounter");
    game
}

fn in_town(home: &std::path::Path) -> Game {
    let mut game = start(home, None);
    [Button::Down, Button::Enter].into_iter().for_each(|it| hit(&mut game, it));
    assert_eq!(game.screen_name(), "Town");
    game
}

/// Walks that way until this prompt shows.
fn walk_until(game: &mut Game, way: Button, prompt: &str) {
    let is_there = |_| {
        let devices = Devices { down: vec![way], ..Devices::default() };
        frame(game, devices, FRAME).words.unwrap().iter().any(|it| it == prompt)
    };
    assert!((0..600).any(is_there), "no {prompt}");
}

#[test]
fn hasty_taps_at_an_event_cost_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut game = by_event(home.path(), "well");
    [Button::E, Button::Enter].into_iter().for_each(|it| hit(&mut game, it));
    assert_eq!(game.screen_name(), "Climb");
    let world = game.world().unwrap();
    assert_eq!((world.first_player().character.gold, world.props()[0].used_at), (500, None));
}

#[test]
fn every_events_words_fit_on_its_screen_at_any_depth() {
    use twisted_tower::render::text::BODY;
    for event in Id::<Encounter>::all() {
        assert!(BODY.wrapped(&event.text, 314).len() <= 2, "{event:?}");
        for line in
            event.choices.iter().flat_map(|it| [it.describe_costs(12), it.describe_gains(12)])
        {
            assert!(BODY.width(&line) <= 314 && BODY.can_draw(&line), "{line}");
        }
    }
}

#[test]
fn prisoners_move_into_town_one_by_one_and_the_second_brings_a_hero() {
    let home = tempfile::tempdir().unwrap();
    let mut game = by_event(home.path(), "cage");
    for (name, heroes) in [("Fennick", 1), ("Odile", 2), ("Burdock", 2), ("", 2)] {
        [Button::Up, Button::Enter].into_iter().for_each(|it| hit(&mut game, it));
        assert_eq!(game.screen_name(), if name.is_empty() { "Climb" } else { "Speech" });
        assert!(shown(&mut game).contains(name));
        assert_eq!(game.profile().chronicle.heroes().len(), heroes);
        if !name.is_empty() {
            hit(&mut game, Button::Escape);
        }
        let world = stage(&mut game);
        world.add_prop(PropKind::Encounter(id("cage")), world.level().start);
        hit(&mut game, Button::E);
    }
    let kept = start(home.path(), None).profile().clone();
    assert_eq!(kept.chronicle.townsfolk().count(), Id::<Folk>::all().count());
    assert_eq!(kept.outfit(1).favours.len(), 2);
}

#[test]
fn a_hero_who_was_earned_is_chosen_at_the_door() {
    let home = tempfile::tempdir().unwrap();
    let mut game = in_town(home.path());
    hit(&mut game, Button::E);
    assert!(!shown(&mut game).contains("Hero"));
    game.profile().chronicle.freed.insert(id("clockmaker"));
    [Button::Down, Button::Right, Button::Up, Button::Enter]
        .into_iter()
        .for_each(|it| hit(&mut game, it));
    assert_eq!(game.world().unwrap().first_player().character.hero, id("automaton"));
    let run = decode_save(encode_save(game.profile()).as_bytes()).unwrap().profile.run.unwrap();
    assert_eq!(
        twisted_tower::store::without_snapshot(&run).world().first_player().character.hero,
        id("automaton")
    );
}

#[test]
fn townsfolk_speak_of_how_the_last_climb_ended() {
    let after = |depth, end| Chronicle {
        last_climb: Some(LastClimb { depth, end }),
        ..Chronicle::default()
    };
    let (king, trap) = (after(4, ClimbEnd::Fell(Some(id("king")))), after(7, ClimbEnd::Fell(None)));
    assert_eq!(king.remark(id("smith"), 1), "The Ossuary King? You will want a better edge.");
    assert_eq!(
        trap.remark(id("smith"), 2),
        "Floor 7, and the tower itself. I can hammer out the dents."
    );
    assert_eq!(king.remark(id("scribe"), 1), "Slain by the Ossuary King. That earns red ink.");
    assert_ne!(trap.remark(id("smith"), 2), trap.remark(id("smith"), 3));
    for folk in Id::<Folk>::all() {
        let said = [Chronicle::default(), trap.clone(), after(12, ClimbEnd::Won)]
            .map(|it| it.remark(folk, 0));
        assert!(
            said[0] != said[1] && said[1] != said[2] && said.iter().all(|it| !it.contains('{')),
            "{said:?}"
        );
    }
}

#[test]
fn the_story_comes_a_line_for_each_climb_and_the_book_keeps_it() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), Some("1"));
    let world = stage(&mut game);
    world.level_mut().depth = 12;
    world.leave();
    let run = game.run().unwrap().clone();
    let mut game = in_town(tempfile::tempdir().unwrap().path());
    let (elder, lines) = (id("elder"), Vec::from_iter(Id::<StoryLine>::all()));
    assert_eq!(game.profile().chronicle.hear_story(elder), None);
    for &line in &lines[..2] {
        game.profile().finish(&run);
        let chronicle = &mut game.profile().chronicle;
        assert_eq!(
            [id("child"), elder, elder].map(|it| chronicle.hear_story(it)),
            [None, Some(line), None]
        );
    }
    let kept = decode_save(encode_save(game.profile()).as_bytes()).unwrap().profile.chronicle;
    assert_eq!(kept, game.profile().chronicle);
    walk_until(&mut game, Button::Left, "Read the book");
    [Button::E, Button::Left].into_iter().for_each(|it| hit(&mut game, it));
    let page = shown(&mut game);
    assert!(page.contains("2 of 12") && page.contains("there was Maren"), "{page}");
}

#[test]
fn the_book_fills_with_what_is_met_and_a_word_in_the_street_is_skipped_by_its_own_key() {
    let home = tempfile::tempdir().unwrap();
    let mut game = by_event(home.path(), "gong");
    [Button::Up, Button::Enter].into_iter().for_each(|it| hit(&mut game, it));
    let chronicle = &game.profile().chronicle;
    assert_eq!(
        (Vec::from_iter(chronicle.encounters.clone()), chronicle.foes.is_empty()),
        (vec![id("gong")], false)
    );

    let home = tempfile::tempdir().unwrap();
    let mut game = in_town(home.path());
    game.profile().chronicle.freed.insert(id("lamplighter"));
    walk_until(&mut game, Button::Right, "Talk");
    hit(&mut game, Button::E);
    assert_eq!(game.screen_name(), "Speech");
    hit(&mut game, Button::E);
    assert_eq!(game.screen_name(), "Town");
}
