//! Where events stand.

use std::collections::BTreeMap;

use rayon::prelude::*;
use twisted_tower::{
    Floor, Section, Seed,
    base::TilePos,
    campaign::{Run, practice_hero},
    content::{Draft, Encounter, Id, Theme},
    dungeon::{Feature, FeatureKind, FloorKind, Library, Route},
    pilot::{Navigator, walk},
    prove,
    sim::{Command, PlayerId, World},
};

use crate::combat::scene::id;

fn event_of(floor: &Floor) -> Option<(Id<Encounter>, TilePos)> {
    let event = |it: &Feature| {
        if let FeatureKind::Encounter(event) = it.kind { Some((event, it.at)) } else { None }
    };
    floor.features().iter().find_map(event)
}

#[test]
fn about_half_of_a_climbs_floors_have_one_and_some_are_rare() {
    let climb = |seed: u64| {
        let (seed, mut node) = (Seed::from(seed), Some(0));
        let route = Route::of(&seed);
        Vec::from_iter(std::iter::from_fn(|| {
            let here = &route.nodes[node?];
            node = route.onward(node?).first().copied();
            // A hollow is slow to make, and gets its event just as a floor of rooms does.
            let kind = if here.kind == FloorKind::Hollow { FloorKind::Floor } else { here.kind };
            Some(event_of(
                &Floor::build_as(kind, Library::built_in(), &seed, here.leg, here.theme()).unwrap(),
            ))
        }))
    };
    let floors: Vec<_> = (0..200).into_par_iter().flat_map(climb).collect();
    let mut counts = BTreeMap::new();
    floors.iter().flatten().for_each(|(event, _)| *counts.entry(*event).or_insert(0) += 1);
    let percent = 100 * counts.values().sum::<usize>() / floors.len();
    println!("{percent}% of {} floors: {counts:?}", floors.len());
    assert!(
        (42..=58).contains(&percent) && counts.len() == Id::<Encounter>::all().count(),
        "{percent}%"
    );
    assert!(counts[&id("mirror")] < 200 / 10, "it is met in under one climb in ten");
}

#[test]
fn the_hero_can_walk_to_it_make_a_choice_and_still_leave() {
    let cases = Vec::from_iter(
        Theme::all().iter().flat_map(|theme| (0..4u64).map(move |seed| (theme, seed))),
    );
    let is_met = |&(theme, seed): &(&'static Theme, u64)| {
        let kind = if seed == 0 { FloorKind::Hollow } else { FloorKind::Floor };
        let floor = Floor::build_as(kind, Library::built_in(), &seed.into(), 6, theme).unwrap();
        let Some((event, place)) = event_of(&floor) else { return false };
        let mut world = World::deserted(floor);
        let player = world.first_player_mut();
        (player.character, player.spared_percent) = (practice_hero(6), 100);
        player.character.moves.clear();
        player.character.draughts = 1;
        let mut navigator = Navigator::new(world.level());
        while world.seen_by(PlayerId::FIRST).encounter().is_none() {
            let input = navigator.input(world.seen_by(PlayerId::FIRST), place).unwrap_or_default();
            world.step(&[input]);
            assert!(world.tick() < 30_000, "{} {seed}", theme.name);
        }
        [seed as usize % 2, 0, 1]
            .into_iter()
            .for_each(|it| world.obey(PlayerId::FIRST, Command::Answer(it)));
        assert!(
            world.props().iter().any(|it| it.place == place && it.used_at.is_some()),
            "{event:?}"
        );
        assert!(walk(Run::on(world).into_world(), |_| {}).has_left(), "{} {seed}", theme.name);
        true
    };
    assert!(cases.par_iter().filter(|case| is_met(case)).count() >= 12);
}

#[test]
fn an_author_puts_one_at_an_enemys_marker() {
    let mut rows = vec!["#".repeat(24); 16];
    rows[11..14].fill(".".repeat(24));
    rows[13].replace_range(10..11, "e");
    let file = format!(
        r#"(version: 2, name: "", openings: [Left, Right], rows: {rows:?}, spawns: [(at: (10, 13), kind: "gong")])"#
    );
    let section = Section::read(&file).unwrap();
    assert!(
        prove(&section).is_ok()
            && twisted_tower::proof::oddities(&section)
                .iter()
                .all(|it| !it.to_string().contains("gong"))
    );
    assert_eq!(Draft::read(file.as_bytes()).unwrap().version(), 2);
    let floor = Floor::of_one(&section, Theme::first(), &1.into(), 1, TilePos::new(2, 13));
    assert_eq!(event_of(&floor), Some((id("gong"), floor.rooms()[0].corner.offset(10, 13))));
    assert!(floor.features().iter().all(|it| !matches!(it.kind, FeatureKind::Enemy(_))));
}
