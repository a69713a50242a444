//! Chests and shortcuts that want a found move.

use rayon::prelude::*;
use twisted_tower::{
    Floor, Section,
    base::TilePos,
    campaign::Run,
    content::{FoundMove, Id, Theme, built_in_section_files},
    pilot::{PlayStyle, play_floor},
    proof::{Feat, Shortcut, reachable_places},
    sim::{Character, PropKind, World},
};

fn rooms_with_a_wanting_chest() -> Vec<(Section, Shortcut)> {
    let rooms = built_in_section_files().into_iter().map(|(_, file)| Section::read(file).unwrap());
    let with_way = |room: Section| {
        let chest = room.terrain().ground_below(room.glyphs().iter().find(|it| *it.1 == '?')?.0);
        let way = Shortcut::to_chests(room.terrain(), &reachable_places(&room), &[chest]).pop()?;
        Some((room, way))
    };
    rooms.filter(|room| !room.moves()).filter_map(with_way).collect()
}

fn hero_with(moves: &[FoundMove]) -> [Character; 1] {
    [Character { moves: moves.to_vec(), ..Character::new(Id::first(), 1) }]
}

/// Where the hero ends after the feat's keys, in the real game.
fn landing(mut world: World, feat: &Feat) -> TilePos {
    world.put_hero(feat.from.tile);
    let mut attempt = feat.attempt();
    while let Some(input) = {
        let hero = world.first_player();
        attempt.next_input(&hero.body, &hero.agility, world.terrain())
    } {
        world.step(&[input]);
    }
    world.first_player().tile()
}

#[test]
fn each_move_is_the_only_way_to_some_chests() {
    let rooms = rooms_with_a_wanting_chest();
    for found in FoundMove::ALL {
        let needs_it = |way: &Shortcut| way.feats.iter().all(|feat| feat.needs == found);
        assert!(rooms.iter().filter(|(_, way)| needs_it(way)).count() >= 3, "{found:?}");
    }
}

#[test]
fn the_pilot_opens_each_such_chest_with_its_move_and_not_without() {
    rooms_with_a_wanting_chest().par_iter().for_each(|(room, way)| {
        let opens = |moves: &[FoundMove]| {
            let theme = Theme::all()
                .iter()
                .find(|theme| theme.kit.size().0 == room.terrain().width())
                .unwrap();
            let floor = Floor::of_one(room, theme, &1.into(), 2, way.feats[0].from.tile);
            let mut world = World::new(floor, hero_with(moves));
            world.dismiss_awake();
            world.first_player_mut().spared_percent = 100;
            world.level_mut().exit = world.level().start;
            let mut run = Run::on(world);
            assert!(play_floor(&mut run, PlayStyle::HUMAN, |_| {}), "{}", room.name());
            let is_rare = |kind| kind == PropKind::Chest { is_secret: true };
            run.world().props().iter().any(|it| is_rare(it.kind) && it.used_at.is_some())
        };
        assert_eq!((opens(&[way.feats[0].needs]), opens(&[])), (true, false), "{}", room.name());
    });
}

#[test]
fn a_signposts_flight_works_in_play_with_its_move_and_not_without() {
    let mut flights = 0;
    for seed in 0..6 {
        let floor = || Floor::build(seed, 6).unwrap();
        let world = |moves: &[FoundMove]| {
            let mut world = World::deserted(floor());
            world.first_player_mut().character.moves = moves.to_vec();
            world
        };
        let bare = world(&[]);
        let shortcuts =
            Vec::from_iter(floor().rooms().iter().filter_map(|it| bare.shortcut_in(it.cell)));
        for feat in shortcuts.iter().flat_map(|shortcut| &shortcut.feats) {
            let end = feat.track.last().unwrap().feet_tile();
            assert_eq!(landing(world(&[feat.needs]), feat), end, "seed {seed}: {:?}", feat.needs);
            assert_ne!(landing(bare.clone(), feat), end, "seed {seed}: {:?}", feat.needs);
            flights += 1;
        }
    }
    assert!(flights >= 12, "{flights}");
}
