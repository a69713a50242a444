//! The prover: its verdicts, and that the moves it reports are real.

use rand::{RngExt, seq::IndexedRandom};
use rayon::prelude::*;
use twisted_tower::{
    Floor, Section, Seed,
    base::{Direction, Point, Sub, TilePos, px},
    content::{Kit, Terrain},
    motion::{Body, Input, Stance},
    pilot::{Pilot, PlayStyle, Walker},
    proof::{Effort, MARGIN, Move, MoveGraph, Place, Stage},
    prove,
    sim::{PlayerId, World},
};

use crate::common::{MOVES, built_in_sections, mash, random_terrain, rooms};

#[test]
fn tight_but_fair_rooms_are_sound() {
    let paths = rooms("tight");
    assert!(paths.len() >= 20);
    for path in paths {
        let section = Section::read(std::fs::read(&path).unwrap()).unwrap();
        assert_eq!(prove(&section), Ok(()), "{path:?}");
    }
}

/// The first line of each file is `// Refused: ` and the kind of problem that it has.
#[test]
fn unsound_rooms_are_refused_for_the_stated_reason() {
    let paths = rooms("unsound");
    assert!(paths.len() >= 10);
    for path in paths {
        let text = std::fs::read_to_string(&path).unwrap();
        let stated = text.strip_prefix("// Refused: ").unwrap().split('.').next().unwrap();
        let refusal = prove(&Section::read(&text).unwrap()).unwrap_err();
        let problem = &refusal.problems()[0];
        assert_eq!(serde_json::to_value(problem.kind()).unwrap(), stated, "{path:?}");
        assert!(problem.at().is_some() && problem.line().is_some(), "{path:?}");
    }
}

/// Plays a move's keys on a bare body, with none of the prover's own code. `None` on spikes.
fn replay(terrain: &Terrain, found: &Move, shift: Sub) -> Option<Body> {
    let mut body = found.from.pose(terrain, shift);
    let (start, mut has_flown) = ((body.feet.feet_tile(), body.stance), false);
    for tick in 0..400 {
        if body.step(found.script.input(tick), terrain).spiked {
            return None;
        }
        has_flown |= body.stance == Stance::Air;
        let tile = body.feet.feet_tile();
        let has_footing = match body.stance {
            Stance::Ladder => terrain.is_climbable(tile) && terrain.has_room(tile),
            _ => body.standing_place(terrain).is_some(),
        };
        if has_footing
            && if found.script.flies() { has_flown } else { (tile, body.stance) != start }
        {
            break;
        }
    }
    (0..10).all(|_| !body.step(Input::NONE, terrain).spiked).then_some(body)
}

#[test]
fn a_room_has_the_moves_of_its_proof_in_any_cell_of_a_floor() {
    // The proof makes rock of a hatch.
    let has_no_hatch = |section: &Section| !section.openings().has(Direction::Down);
    let sections = Vec::from_iter(built_in_sections().into_iter().filter(has_no_hatch).step_by(12));
    sections.par_iter().for_each(|section| {
        let (width, height) = (section.terrain().width(), section.terrain().height());
        let kit = Kit::ALL.into_iter().find(|kit| kit.size() == (width, height)).unwrap();
        let mut stage = Stage::of(section);
        let corner = TilePos::new(2 * width, height);
        let terrain = Terrain::in_rock(section, corner, (4 * width, 3 * height));
        let mut floor = MoveGraph::of_floor(terrain, kit);
        for &place in stage.places.iter().filter(|place| Stage::is_in_section(place.tile)) {
            let scripts = |graph: &mut MoveGraph, place| {
                Vec::from_iter(graph.moves(place, Effort::Thorough).iter().map(|it| it.script))
            };
            let pasted = Place { tile: corner + Stage::off(place.tile), ..place };
            assert!(scripts(&mut floor, pasted) == scripts(&mut stage.graph, place), "{place:?}");
        }
    });
}

#[test]
fn every_move_in_random_rooms_lands_where_it_said() {
    let replayed = (0..60).into_par_iter().map(|seed| {
        let terrain = random_terrain(&mut Seed::from(seed).stream(0, "room"));
        let mut graph = MoveGraph::new(terrain.clone());
        let footings = graph.footings().clone();
        let moves: Vec<Move> = footings
            .places()
            .flat_map(|from| graph.moves(from, Effort::Thorough).to_vec())
            .collect();
        for found in &moves {
            let end = |shift| footings.place_of(&replay(&terrain, found, shift)?, &terrain);
            assert_eq!(end(Sub::ZERO), Some(found.to), "seed {seed}: {found:?}");
            for shift in [-MARGIN, MARGIN] {
                assert!(
                    end(shift).is_some_and(|end| footings.joins(end, found.to)),
                    "seed {seed}: {found:?}"
                );
            }
        }
        moves.len()
    });
    assert!(replayed.sum::<usize>() > 10_000);
}

#[test]
fn a_jump_that_needs_the_last_pixel_does_not_count() {
    let crosses = |pit: usize| {
        let mut rows = vec![".".repeat(pit + 6); 6];
        rows.push(format!("###{}###", "^".repeat(pit)));
        let mut graph = MoveGraph::new(Terrain::from_rows(&rows));
        let far = Place::standing(TilePos::new(pit as i32 + 4, 5));
        let proved =
            graph.explore(Place::standing(TilePos::new(0, 5)), Effort::Thorough).contains(&far);
        let by_luck = (0..40).any(|jump_at| {
            let mut body = Body::standing(TilePos::new(0, 5));
            let run = Input::toward(1, 0);
            let jump = twisted_tower::motion::Action::Jump;
            let keys = |tick| if tick == jump_at { run.pressing(jump) } else { run.holding(jump) };
            (0..120).all(|tick| !body.step(keys(tick), graph.terrain()).spiked)
        });
        (proved, by_luck)
    };
    assert_eq!([4, 6, 8].map(crosses), [(true, true), (false, true), (false, false)]);
}

/// Steers a bare body, with spikes returning it as they do in play.
fn reaches(
    walker: &mut Walker,
    terrain: &Terrain,
    (mut body, mut safe): (Body, TilePos),
    goal: Place,
) -> bool {
    for _ in 0..6000 {
        let Some(input) = walker.input(&body, goal) else { return false };
        if body.step(input, terrain).spiked {
            body = Body::standing(safe);
        }
        safe = body.standing_place(terrain).unwrap_or(safe);
        if body.standing_place(terrain) == Some(goal.tile) {
            return true;
        }
    }
    false
}

/// Built-in rooms with random tiles changed, as far as they stay sound.
fn random_sound_rooms() -> Vec<Section> {
    let mutate = |(seed, section): (usize, &Section)| {
        let mut random = Seed::from(seed as u64).stream(0, "mutation");
        let mut glyphs = section.glyphs();
        for _ in 0..10 {
            let at = TilePos::new(
                random.random_range(1..glyphs.width() - 1),
                random.random_range(1..glyphs.height() - 1),
            );
            glyphs[at] = *['#', '.', '-', 'H', '^'].choose(&mut random).unwrap();
        }
        let rows: Vec<String> = glyphs.rows().map(String::from_iter).collect();
        let text = format!(
            "(version: 1, name: \"{seed}\", openings: {}, rows: {rows:?})",
            section.openings()
        );
        Section::read(text).ok().filter(|mutant| prove(mutant).is_ok())
    };
    built_in_sections().par_iter().enumerate().filter_map(mutate).collect()
}

#[test]
fn mashing_buttons_in_a_sound_room_never_strands_the_hero() {
    let mut sections = random_sound_rooms();
    assert!(sections.len() >= 15, "only {} random rooms are sound", sections.len());
    sections.extend(
        rooms("tight").iter().map(|path| Section::read(std::fs::read(path).unwrap()).unwrap()),
    );
    // `playable` has those that move.
    sections.extend(built_in_sections().into_iter().filter(|section| !section.moves()));
    sections.par_iter().for_each(|section| {
        let stage = Stage::of(section);
        let terrain = stage.graph.terrain();
        let mut walker = Walker::new(MoveGraph::new(terrain.clone()));
        let mut random = Seed::from(section.name()).stream(0, "mashing");
        for &(_, door) in stage.doors.iter().cycle().take(6) {
            let (mut body, mut safe, mut input) =
                (Body::standing(door.tile), door.tile, Input::NONE);
            for _ in 0..random.random_range(100..1500) {
                input = mash(input, &MOVES, &mut random);
                if body.step(input, terrain).spiked {
                    body = Body::standing(safe);
                }
                safe = body.standing_place(terrain).unwrap_or(safe);
            }
            for &(way, goal) in &stage.doors {
                assert!(
                    reaches(&mut walker, terrain, (body, safe), goal),
                    "{}: {way} from {body:?}",
                    section.name()
                );
            }
        }
    });
}

#[test]
fn the_pilot_finds_its_way_again_after_blows() {
    (0..24).into_par_iter().for_each(|seed| {
        let mut world = World::deserted(Floor::build(seed, 4).unwrap());
        let (mut pilot, mut random) = (
            Pilot::new(world.seen_by(PlayerId::FIRST), PlayStyle::DIRECT),
            Seed::from(seed).stream(0, "blows"),
        );
        while !world.has_left() {
            if world.tick() % 170 == 169 && world.tick() < 3000 {
                world
                    .first_player_mut()
                    .body
                    .knock(Point::new(px(random.random_range(-4..=4)), px(-4)));
            }
            let input = pilot.input(&world).unwrap_or_else(|| panic!("seed {seed}: no way on"));
            world.step(&[input]);
            assert!(world.tick() < 20_000, "seed {seed}: lost");
        }
    });
}

#[test]
fn a_pool_over_spikes_can_be_swum_however_wide_and_under_a_wall() {
    let pool = |width: usize, wall: Option<(usize, usize)>| {
        let bank = |edge: &str, inner: &str| {
            format!("{edge}{edge}#{}#{}", inner.repeat(width), edge.repeat(28 - width))
        };
        let mut rows = vec![format!("#{}#", ".".repeat(30)); 9];
        rows.extend([
            bank(".", "~"),
            bank(".", "~"),
            bank(".", "~"),
            bank("#", "^"),
            "#".repeat(32),
        ]);
        rows[0] = "#".repeat(32);
        for (x, y) in wall.into_iter().flat_map(|(x, lowest)| (1..=lowest).map(move |y| (x, y))) {
            rows[y].replace_range(x..=x, "#");
        }
        prove(
            &Section::read(format!(
                "(version: 1, name: \"\", openings: [Left, Right], rows: {rows:?})"
            ))
            .unwrap(),
        )
        .is_ok()
    };
    assert!([7, 12, 20, 26].into_iter().all(|width| pool(width, None)));
    assert_eq!([8, 9, 11].map(|lowest| pool(16, Some((10, lowest)))), [true, true, false]);
}
