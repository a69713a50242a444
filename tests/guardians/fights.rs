//! Whole fights, by the pilot.

use std::collections::BTreeSet;

use rayon::prelude::*;
use twisted_tower::{
    Seed,
    base::{TICKS_PER_SECOND, Ticks},
    campaign::Run,
    content::{Id, Theme, WeaponClass},
    dungeon::{FloorKind, Library, Route},
    pilot::{Pilot, PlayStyle, Pulling, walk},
    sim::{Enemy, Event, PlayerId, World},
};

use super::*;

const LONGEST: Ticks = 6 * 60 * TICKS_PER_SECOND;
const RELEASED_ARENAS: [(&str, &str); 3] = [
    ("king", include_str!("../rooms/arenas/throne-of-bones.ron")),
    ("sphinx", include_str!("../rooms/arenas/court-of-the-sun.ron")),
    ("coil", include_str!("../rooms/arenas/the-last-turn.ron")),
];

/// How long it took, if it was won.
fn fight(world: World, style: PlayStyle) -> Option<Ticks> {
    let mut pilot = Pilot::new(world.seen_by(PlayerId::FIRST), style);
    let mut world = world;
    while world.enemies().guardian().is_some() {
        if world.outcome().is_some() || world.tick() > LONGEST {
            return None;
        }
        let input = pilot.input(&world)?;
        world.step(&[input]);
    }
    Some(world.tick())
}

/// With each class, and on this many seeds.
fn fights(kind: Kind, seeds: u64, style: PlayStyle) -> Vec<Option<Ticks>> {
    let cases = Vec::from_iter(
        Id::<WeaponClass>::all().flat_map(|class| (0..seeds).map(move |it| (class, it))),
    );
    let world =
        |(class, seed)| World::new(floor(kind, Library::built_in(), seed), [hero_for(kind, class)]);
    cases.into_par_iter().map(|case| fight(world(case), style)).collect()
}

#[test]
fn each_is_beaten_with_every_class_and_typical_gear() {
    for kind in guardians() {
        let times = fights(kind, 1, PlayStyle::DIRECT);
        assert!(times.iter().all(Option::is_some), "{kind:?}: {times:?}");
    }
}

#[test]
fn timely_levers_win_a_third_sooner_and_blind_ones_lose() {
    let seeds = std::env::var("FIGHTS").map_or(2, |text| text.parse().unwrap());
    let judge = |kind: Kind| {
        let [timely, never, blind] =
            [Pulling::OnCue, Pulling::Never, Pulling::Blindly].map(|pulling| {
                let times = fights(kind, seeds, PlayStyle { pulling, ..PlayStyle::HUMAN });
                let mut wins = Vec::from_iter(times.iter().flatten().copied());
                wins.sort();
                let (percent, median) =
                    (100 * wins.len() / times.len(), wins.get(wins.len() / 2).map_or(0, |it| *it));
                println!(
                    "{kind:?}, {pulling:?}: {percent}% won, in {} s",
                    median / TICKS_PER_SECOND
                );
                (percent, median)
            });
        let is_sooner = 3 * timely.1 <= 2 * never.1;
        is_sooner && timely.0 >= 75 && blind.0 <= 25 && never.0 > blind.0
    };
    assert_eq!(Vec::from_iter(guardians().into_iter().filter(|&kind| !judge(kind))), []);
}

#[test]
fn the_pilot_wins_with_a_spell_that_pulls_levers() {
    for kind in guardians() {
        let mut hero = hero_for(kind, Id::first());
        hero.spells[1] = Id::find("turnkey");
        assert!(hero.spells[1].is_some());
        let mut backfires = 0;
        let world = World::new(floor(kind, Library::built_in(), 1), [hero]);
        let end = walk(world, |it| {
            backfires += it.events().filter(|it| **it == Event::Backfired).count()
        });
        assert!(end.has_left() && backfires <= 1, "{kind:?}: {backfires}");
    }
}

#[test]
fn each_is_beaten_in_each_released_arena() {
    let cases = Vec::from_iter(
        guardians().into_iter().flat_map(|kind| RELEASED_ARENAS.map(|it| (kind, it))),
    );
    let is_lost = |&(kind, (keeper, file)): &(Kind, (&str, &str))| {
        let mut world =
            World::new(floor(named(keeper), &library_of(file), 1), [hero_for(kind, Id::first())]);
        let lair = world.enemies().guardian().unwrap().clone();
        world.dismiss_awake();
        world.add_enemy(Enemy::new(kind, lair.feet, lair.facing, kind.first_depth, false));
        world.begin_bout();
        assert_eq!(world.bout().map(|bout| (bout.kind, bout.ploy())), Some((kind, None)));
        fight(world, PlayStyle::DIRECT).is_none()
    };
    let lost = cases.into_par_iter().filter(is_lost).map(|(kind, (keeper, _))| (kind, keeper));
    assert_eq!(lost.collect::<Vec<_>>(), []);
}

#[test]
fn two_hundred_routes_hold_every_line_up() {
    let line_up = |seed| {
        Vec::from_iter(Route::of(&Seed::from(seed)).nodes.iter().filter_map(|node| node.guardian()))
    };
    let line_ups = BTreeSet::from_iter((0..200u64).map(line_up));
    assert_eq!(line_ups.len(), 6);
    assert_eq!(
        BTreeSet::from_iter(line_ups.into_iter().flatten()),
        BTreeSet::from_iter(guardians())
    );
}

#[test]
fn a_guardians_depth_and_theme_lead_to_it() {
    let places = [
        (4, "catacombs"),
        (4, "forest"),
        (4, "swamp"),
        (8, "desert"),
        (8, "ocean"),
        (12, "mountains"),
    ];
    let met = places.map(|(depth, theme)| {
        let run = Run::new(
            Library::built_in(),
            &1.into(),
            depth,
            Theme::named(theme).unwrap(),
            [practice_hero(depth)],
        )
        .unwrap();
        assert_eq!(run.world().level().kind, FloorKind::Guardian);
        run.world().enemies().guardian().unwrap().kind.as_str()
    });
    assert_eq!(met, ["king", "stag", "great_toad", "sphinx", "angler", "coil"]);
}
