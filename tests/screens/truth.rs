//! The screens say only what is so.

use twisted_tower::{
    app::{Game, Host, Launch},
    base::Side,
    campaign::{biomes_of, uses_of},
    content::{Effect, Hero, Id, Resource, Theme},
    dungeon::Library,
    input::Devices,
    sim::{Enemy, PlayerId},
    store::PlayerFiles,
};

use super::tour::Tourist;
use crate::common::driver::*;

fn practice(depth: u32, theme: &str, autoplay: bool) -> Game {
    let (library, theme) = (Library::built_in().clone(), Theme::named(theme));
    let launch = Launch {
        library,
        seed: Some(7.into()),
        depth: Some(depth),
        theme,
        autoplay,
        ..Launch::default()
    };
    Game::new(launch, Host::default())
}

fn summary_of_a_win(game: &mut Game) -> String {
    stage(game).level_mut().depth = 12;
    stage(game).leave();
    hold(game, &[], 100);
    tap(game, "Escape");
    assert_eq!(game.screen_name(), "Summary");
    words(game)
}

#[test]
fn only_a_real_climb_promises_gold_turns_and_a_tier() {
    let mut real = Tourist::new("()", 1).game;
    tap(&mut real, "Enter Enter");
    let games =
        [(real, true), (practice(3, "swamp", false), false), (practice(3, "swamp", true), false)];
    for (mut game, counts) in games {
        let summary = summary_of_a_win(&mut game);
        for promise in ["Gold for the town", "Turns on the island", "Tier 2 is open"] {
            assert_eq!(summary.contains(promise), counts, "{summary}");
        }
    }
}

#[test]
fn practice_begins_again_on_the_same_floor() {
    let mut game = practice(3, "swamp", false);
    let terrain = game.world().unwrap().terrain().clone();
    summary_of_a_win(&mut game);
    tap(&mut game, "Up Enter");
    assert!(is_running(&mut game) && *game.world().unwrap().terrain() == terrain);
}

#[test]
fn giving_up_a_practice_promises_nothing() {
    let mut game = practice(3, "swamp", false);
    tap(&mut game, "Escape Up Up Up Enter");
    assert!(words(&mut game).contains("Give up this practice?"));
    tap(&mut game, "Down Enter");
    assert!(game.screen_name() == "Title" && !words(&mut game).contains("Continue"));
}

#[test]
fn practice_leaves_the_save_alone_and_its_title_screen_is_the_players_own_game() {
    let home = tempfile::TempDir::new().unwrap();
    start(home.path(), Some("11")).close();
    let save = || std::fs::read(home.path().join("save.ron")).unwrap();
    let (before, library) = (save(), Library::built_in().clone());
    let mut game = Game::new(
        Launch { library, depth: Some(3), ..Launch::default() },
        Host { files: PlayerFiles::at(home.path()), entropy: 1 },
    );
    game.settings_mut().music_percent = 10;
    hold(&mut game, &["Right"], 30);
    tap(&mut game, "Escape Up Up Enter");
    assert_eq!((game.screen_name(), game.settings().music_percent), ("Title", 10));
    assert!(!words(&mut game).contains("Practice") && save() == before);
    tap(&mut game, "Enter Escape");
    assert_eq!(game.world().unwrap().level().seed, 11.into());
    hold(&mut game, &["Right"], 30);
    game.close();
    assert!(save() != before);
}

#[test]
fn a_demo_shows_the_key_that_leaves_it() {
    let mut game = Tourist::new("()", 1).game;
    tap(&mut game, "Down Down Enter");
    assert!(words(&mut game).contains("Esc Leave the demo"));
    tap(&mut game, "Escape");
    assert_eq!(game.screen_name(), "Title");
}

#[test]
fn the_last_door_is_the_summit_and_no_perk_holds_up_the_victory() {
    let mut game = practice(12, "mountains", false);
    let world = stage(&mut game);
    world.put_hero(world.level().exit);
    hold(&mut game, &[], 2);
    let world = stage(&mut game);
    world.awake_mut().iter_mut().for_each(|enemy| enemy.hp = 0);
    world.first_player_mut().character.level += 2;
    hold(&mut game, &[], 600);
    assert!(words(&mut game).contains("Step onto the summit") && game.screen_name() == "Climb");
}

#[test]
fn gifts_say_how_to_win_only_until_the_island_is_won() {
    for is_won in [false, true] {
        let mut game = Tourist::new("()", 1).game;
        game.profile().island.as_mut().unwrap().is_won = is_won;
        tap(&mut game, "Down Enter M I");
        assert_eq!(words(&mut game).contains("to win"), !is_won);
    }
}

#[test]
fn gifts_call_a_favour_locked_until_the_island_grants_it() {
    let mut game = Tourist::new("()", 1).game;
    game.profile().island.as_mut().unwrap().buildings.clear();
    tap(&mut game, "Down Enter M I");
    assert!(words(&mut game).contains("Locked: A camp gives both"));
    // The cursor starts where a farm is suggested.
    tap(&mut game, "Escape Enter Enter I");
    let page = words(&mut game);
    assert!(page.contains("+2 max HP A camp gives both"), "{page}");
}

#[test]
fn the_pause_menu_offers_no_drink_to_a_hero_with_no_flask() {
    for hero in Id::<Hero>::all() {
        let mut game = Tourist::new("()", 1).game;
        game.profile().town.hero = Some(hero);
        tap(&mut game, "Down Enter Escape");
        assert_eq!(words(&mut game).contains("Drink"), hero.has_flask);
    }
}

#[test]
fn a_bag_page_names_biomes_and_the_islands_uses_and_no_price() {
    let resource = |id| Id::<Resource>::find(id).unwrap();
    assert_eq!(biomes_of(resource("peat")), ["swamp"]);
    assert!(uses_of(resource("soul_crystal")).contains(&"Beacon"));
    let mut game = Tourist::new("()", 1).game;
    tap(&mut game, "Down Enter I");
    for resource in Id::<Resource>::all() {
        let page = words(&mut game);
        let biomes = biomes_of(resource);
        assert!(page.contains(&resource.name) && !page.contains("Value"), "{page}");
        assert!(page.contains("Biomes All") || page.contains(biomes[0]), "{page}");
        tap(&mut game, "Right");
    }
}

#[test]
fn a_player_who_keeps_pressing_is_climbing_again_within_five_seconds_of_a_death() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), Some("7"));
    hold(&mut game, &[], 60);
    let perish = ron::from_str::<Vec<Effect>>("[Perish]").unwrap().leak();
    stage(&mut game).cast(PlayerId::FIRST.into(), perish);
    let frames = (0..600).position(|number| {
        let pressed = named(if number % 20 == 19 { &["Enter"] } else { &[] });
        frame(&mut game, Devices { pressed, ..Devices::default() }, FRAME);
        game.screen_name() == "Climb"
            && game.world().is_some_and(|it| it.outcome().is_none() && it.tick() > 30)
    });
    assert!(frames.is_some_and(|frames| (90..=300).contains(&frames)), "{frames:?}");
}

#[test]
fn a_guardians_lever_says_to_wait_and_a_blind_pull_says_what_it_did() {
    let mut game = practice(4, "forest", false);
    game.settings_mut().invincible = true;
    let world = stage(&mut game);
    world.put_hero(world.bout().unwrap().works(world.level()).unwrap().levers[0]);
    world.disturb();
    hold(&mut game, &[], 100);
    let page = words(&mut game);
    assert!(page.contains("Wait until it turns gold") && !page.contains("Pull"), "{page}");
    tap(&mut game, "E");
    hold(&mut game, &[], 3);
    assert!(words(&mut game).contains("Too soon"));
}

#[test]
fn the_first_death_that_pays_for_something_leads_to_its_shop() {
    for (bones, screen) in [(0, "Climb"), (4, "Town")] {
        let mut game = Tourist::new("()", 1).game;
        *game.profile() = Default::default();
        game.profile().bag.add(Id::find("bone").unwrap(), bones);
        game.profile().town.gold = 100;
        tap(&mut game, "Enter Enter");
        let world = stage(&mut game);
        world.first_player_mut().character.hp = 1;
        let feet = world.first_player().body.feet;
        world.add_enemy(Enemy::new(Id::find("rattler").unwrap(), feet, Side::Left, 1, false));
        world.disturb();
        hold(&mut game, &[], 400);
        assert_eq!(words(&mut game).contains("Ready in town: Bone broth"), bones > 0);
        tap(&mut game, "Enter");
        assert_eq!(game.screen_name(), screen);
        assert_eq!(words(&mut game).contains("← Alchemist"), bones > 0);
    }
}

#[test]
fn in_town_pause_names_what_the_keys_do_there_and_the_island_leaves_the_hero_in_place() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start(home.path(), None);
    tap(&mut game, "Down Enter Escape");
    let page = words(&mut game);
    assert!(
        page.contains("Island") && !page.contains("Map") && !page.contains("Inventory"),
        "{page}"
    );
    tap(&mut game, "Escape M Escape");
    assert!(words(&mut game).contains("Enter the tower"));
}
