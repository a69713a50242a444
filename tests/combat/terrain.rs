//! Each biome's terrain feature, in play and in the proof.

use twisted_tower::{
    Floor, ProblemKind, Section,
    base::TilePos,
    content::{Theme, Tile},
    dungeon::{FloorKind, Library},
    motion::Action::{self, *},
    prove,
    sim::{Event, Flame, LEDGE_HOLD_TICKS, Source},
};

use super::scene::Scene;

/// Pixels above the start.
fn highest(scene: &mut Scene, keys: &[Action], ticks: u32) -> i32 {
    let ground = scene.world.level().start.floor().y;
    (0..ticks)
        .map(|_| (ground - scene.hold(keys, 1).world.first_player().body.feet.y).pixel())
        .max()
        .unwrap()
}

#[test]
fn mire_slows_a_run_and_lowers_a_jump_to_two_tiles() {
    let bog = || Scene::drawn(&["....@%%%%%%%%%%%%%%%%%"]);
    let (wet, dry) = (bog().hold(&[Right], 90).hero_x(), Scene::hall().hold(&[Right], 90).hero_x());
    assert!((50..65).contains(&(100 * wet / dry)), "{wet} {dry}");
    assert!((32..48).contains(&highest(bog().hold(&[Right], 30).wait(10), &[Jump], 40)));
}

#[test]
fn a_swimmer_sinks_rises_and_leaps_onto_a_bank() {
    let mut scene = Scene::drawn(&[
        "..@...................",
        "####.........#########",
        "####~~~~~~~~~#########",
        "####~~~~~~~~~#########",
        "####~~~~~~~~~#########",
        "####~~~~~~~~~#########",
        "####~~~~~~~~~#########",
    ]);
    scene.hold(&[Right], 40).wait(150);
    assert_eq!(scene.world.first_player().tile().y, scene.world.level().start.y + 6);
    scene.hold(&[Right, Jump], 200).wait(40);
    assert_eq!(scene.world.first_player().tile().y, scene.world.level().start.y);
    assert!(scene.hero_x() > 12 * 16 && scene.world.first_player().character.is_unhurt());
}

#[test]
fn a_spring_cap_throws_a_jump_six_tiles_and_bouncing_dies_away() {
    let mut scene = Scene::drawn(&["......@...............", "......T..............."]);
    assert!((96..128).contains(&highest(&mut scene, &[Jump], 40)));
    scene.wait(300);
    assert!(scene.count(|event| matches!(event, Event::Sprang(_))) >= 2);
    assert_eq!(highest(&mut scene, &[], 60), 0);
}

#[test]
fn a_ledge_crumbles_comes_back_and_is_never_safe_ground() {
    let mut scene = Scene::drawn(&[
        ".@....................",
        "###====###############",
        "###....###############",
        "###^^^^###############",
    ]);
    let ledge = scene.hold(&[Right], 26).wait(10).world.first_player().tile().below();
    assert_eq!(scene.world.terrain()[ledge], Tile::Crumbling);
    assert!(
        scene.wait_until(|scene| scene.world.terrain()[ledge] == Tile::Air)
            >= LEDGE_HOLD_TICKS - 20
    );
    scene.wait_until(|scene| scene.events.contains(&Event::Moved));
    assert_eq!(scene.world.first_player().tile(), scene.world.level().start.offset(1, 0));
    scene.wait_until(|scene| scene.world.terrain()[ledge] == Tile::Crumbling);
}

#[test]
fn a_vent_warns_then_burns_what_is_over_it_and_nothing_beside_it() {
    let mut scene = Scene::drawn(&["......@!.............."]);
    let vent = scene.world.level().start.offset(1, 0);
    assert!(scene.wait(450).world.first_player().character.is_unhurt());
    scene.wait_until(|scene| Flame::of(vent, scene.world.tick()) == Flame::Cold);
    scene.world.put_hero(vent);
    scene.wait_until(|scene| Flame::of(vent, scene.world.tick()) == Flame::Warning);
    assert!(scene.wait_until(|scene| !scene.world.first_player().character.is_unhurt()) >= 30);
    assert_eq!(scene.count(|event| matches!(event, Event::HeroHurt { by: Source::Trap, .. })), 1);
}

#[test]
fn plates_spare_a_runner_and_spear_a_loiterer_or_a_foe() {
    let plates = || Scene::drawn(&["......@.xxx..........."]);
    assert!(plates().hold(&[Right], 90).world.first_player().character.is_unhurt());
    assert!(!plates().hold(&[Right], 16).wait(50).world.first_player().character.is_unhurt());
    let mut scene = plates().foe("rattler", 6, 0);
    scene.wait_until(|scene| !scene.harms(Source::Spikes).is_empty());
}

/// A Halls room with a Left door, whose lowest inner rows are these.
fn faults(fields: &str, lowest: &[&str]) -> Vec<ProblemKind> {
    let mut rows = vec![format!("#{}#", ".".repeat(22)); 14 - lowest.len()];
    rows.extend(lowest.iter().map(|row| format!("#{row}#")));
    (11..14).for_each(|y| rows[y].replace_range(..1, "."));
    rows[0] = "#".repeat(24);
    rows.extend(vec!["#".repeat(24); 2]);
    let section = Section::read(format!(
        "(version: 1, name: \"\", {fields} openings: [Left], rows: {rows:?})"
    ))
    .unwrap();
    prove(&section)
        .err()
        .iter()
        .flat_map(|refusal| refusal.problems())
        .map(|problem| problem.kind())
        .collect()
}

#[test]
fn the_proof_runs_on_each_feature() {
    let cliff = |height: usize, foot: &str| {
        let mut rows = vec!["....................$.".to_owned()];
        rows.extend(vec!["..................####".to_owned(); height - 1]);
        rows.push(format!("...{foot}####"));
        faults("", &Vec::from_iter(rows.iter().map(String::as_str)))
    };
    assert_eq!(
        (cliff(3, "..............."), cliff(3, "%%%%%%%%%%%%%%%")),
        (vec![], vec![ProblemKind::Unreachable])
    );
    assert_eq!(
        (cliff(7, "............T.."), cliff(7, "............-..")),
        (vec![], vec![ProblemKind::Unreachable])
    );
    let tank = |inside: &str| {
        let wall = format!(".....H#{}#H........", inside.repeat(5));
        faults("", &[wall.as_str(); 8])
    };
    assert_eq!((tank("~"), tank(".")), (vec![], vec![ProblemKind::Trap]));
}

#[test]
fn a_marker_needs_firm_ground_and_an_arena_a_lair() {
    for ground in ["=", "T", "!", "x"] {
        let row = format!("........{ground}.............");
        assert_eq!(
            faults("", &["........@.............", &row]),
            [ProblemKind::Marker],
            "{ground}"
        );
    }
    assert_eq!(faults("role: Arena,", &["........@............."]), [ProblemKind::Marker]);
    assert_eq!(faults("role: arena,", &["........@.....e......."]), []);
}

#[test]
fn most_floors_and_hollows_of_a_theme_have_its_feature_and_none_has_another() {
    let features = Vec::from_iter(Theme::all().iter().map(|theme| theme.feature));
    for (theme, kind) in Theme::all()
        .iter()
        .flat_map(|theme| [(theme, FloorKind::Floor), (theme, FloorKind::Hollow)])
    {
        let has_it = |&seed: &u64| {
            let floor = Floor::build_as(kind, Library::built_in(), &seed.into(), 3, theme).unwrap();
            assert!(floor.terrain().is_firm(TilePos::from(<(i32, i32)>::from(floor.start()))));
            let glyphs = floor.rows().concat();
            assert!(
                features.iter().all(|&other| other == theme.feature || !glyphs.contains(other))
            );
            glyphs.contains(theme.feature)
        };
        assert!((0..6).filter(has_it).count() >= 5, "{} {kind:?}", theme.name);
    }
}
