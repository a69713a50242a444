//! The movement table that sections depend on, each row both ways, and the forgiveness around it.

use twisted_tower::{
    base::{Seed, Side, Sub, TILE, TilePos, px},
    content::Terrain,
    motion::{Action, Actions, Body, Input, Stance, feel::BODY, overlaps_solid},
};

use crate::common::{MOVES, mash, random_terrain};

/// A room and the hero's start, `@`, as drawn and mirrored, with the sign of "forward" in each.
fn both_ways(rows: &[impl AsRef<str>]) -> [(Terrain, Body, i32); 2] {
    let terrain = Terrain::from_rows(rows);
    let marked = |(y, row): (i32, &str)| Some(TilePos::new(row.find('@')? as i32, y));
    let start = (0..).zip(rows.iter().map(AsRef::as_ref)).find_map(marked).unwrap();
    let mirrored = (terrain.mirrored(), Body::standing(terrain.mirror(start)), -1);
    [(terrain, Body::standing(start), 1), mirrored]
}

/// The body after each tick, until spikes or the end.
fn play(terrain: &Terrain, mut body: Body, ticks: u32, keys: impl Fn(u32) -> Input) -> Vec<Body> {
    let mut input = Input::NONE;
    let alive = (0..ticks).map_while(|tick| {
        input = input.then(keys(tick).held);
        (!body.step(input, terrain).spiked).then_some(body)
    });
    alive.collect()
}

fn keys(x: i32, jump: bool, roll: bool) -> Input {
    let held = Input::toward(x, 0).held.with_if(Action::Jump, jump).with_if(Action::Roll, roll);
    Input { held, pressed: Actions::NONE }
}

/// Whether any timing of a jump, with or without a roll, stands the hero in the last columns.
fn can_cross(rows: &[String], rolls: bool) -> [bool; 2] {
    both_ways(rows).map(|(terrain, start, forward)| {
        let far_column = if forward > 0 { terrain.width() - 1 } else { 0 };
        let roll_ticks = if rolls { 0..70 } else { 0..0 };
        roll_ticks.map(Some).chain([None]).any(|roll_at| {
            (0..80).any(|jump_at| {
                let script = |tick| keys(forward, tick >= jump_at, Some(tick) == roll_at);
                let arrived = |body: &Body| {
                    body.standing_place(&terrain).is_some_and(|at| at.x == far_column)
                };
                play(&terrain, start, 200, script).iter().any(arrived)
            })
        })
    })
}

fn ledge(height: usize) -> Vec<String> {
    let mut rows = vec![".........".to_owned(); 5];
    rows.extend(vec![".......##".to_owned(); height - 1]);
    rows.push("@......##".to_owned());
    rows
}

fn pit(width: usize) -> Vec<String> {
    let mut rows = vec![".".repeat(width + 8); 6];
    rows.push(format!("@{}", ".".repeat(width + 7)));
    rows.extend(vec![format!("######{}##", ".".repeat(width)); 6]);
    rows
}

fn tunnel(height: usize) -> Vec<String> {
    let mut rows = vec!["....##..".to_owned(); 4];
    rows.extend(vec!["........".to_owned(); height - 1]);
    rows.push("@.......".to_owned());
    rows
}

#[test]
fn fits_a_gap_two_high_and_never_one_high_even_rolling() {
    assert_eq!(can_cross(&tunnel(2), false), [true; 2]);
    assert_eq!(can_cross(&tunnel(1), true), [false; 2]);
}

#[test]
fn fits_a_gap_one_wide() {
    for (terrain, start, forward) in both_ways(&["....", "@...", "##.#", "##.#", "##.#"]) {
        let end = *play(&terrain, start, 90, |_| keys(forward, false, false)).last().unwrap();
        assert_eq!(end.feet.feet_tile().y, 4);
    }
}

#[test]
fn reaches_a_ledge_three_up_from_standing() {
    for (terrain, start, forward) in both_ways(&["...", "...", "...", "...", ".##", ".##", "@##"]) {
        let end = *play(&terrain, start, 60, |_| keys(forward, true, false)).last().unwrap();
        assert_eq!(end.standing_place(&terrain).map(|at| at.y), Some(3));
    }
}

#[test]
fn never_reaches_a_ledge_five_up_even_rolling() {
    assert_eq!(can_cross(&ledge(3), false), [true; 2]);
    assert_eq!(can_cross(&ledge(5), true), [false; 2]);
}

#[test]
fn clears_a_pit_four_wide_and_never_eight_even_rolling() {
    assert_eq!(can_cross(&pit(4), false), [true; 2]);
    assert_eq!(can_cross(&pit(8), true), [false; 2]);
}

#[test]
fn jump_height_follows_how_long_the_button_is_held() {
    let [(terrain, start, _), _] = both_ways(&[".", ".", ".", ".", ".", "@"]);
    let tenths_of_a_tile = |hold| {
        let bodies = play(&terrain, start, 60, |tick| keys(0, tick < hold, false));
        (start.feet.y - bodies.iter().map(|body| body.feet.y).min().unwrap()).0 * 10 / TILE.0
    };
    assert_eq!([1, 8, 60].map(tenths_of_a_tile), [9, 24, 33]);
}

#[test]
fn a_jump_works_for_six_ticks_after_leaving_a_ledge() {
    for (terrain, start, forward) in both_ways(&pit(7)) {
        let run = play(&terrain, start, 90, |_| keys(forward, false, false));
        let left_at = run.iter().position(|body| body.stance == Stance::Air).unwrap() as u32;
        let jumps_after = |late| {
            let bodies =
                play(&terrain, start, 90, |tick| keys(forward, tick == left_at + late, false));
            bodies.iter().any(|body| body.velocity.y < Sub::ZERO)
        };
        assert_eq!([6, 7].map(jumps_after), [true, false]);
    }
}

#[test]
fn a_jump_pressed_five_ticks_before_the_ground_still_happens() {
    let [(terrain, mut start, _), _] = both_ways(&[".", "@", ".", ".", "."]);
    start.knock(Default::default());
    let fall = play(&terrain, start, 40, |_| Input::NONE);
    let grounded_from =
        fall.iter().position(|body| body.stance == Stance::Ground).unwrap() as u32 + 1;
    let jumps_when = |early| {
        let bodies =
            play(&terrain, start, 40, |tick| keys(0, tick + early == grounded_from, false));
        bodies.iter().any(|body| body.velocity.y < Sub::ZERO)
    };
    assert_eq!([5, 6].map(jumps_when), [true, false]);
}

#[test]
fn a_head_that_clips_a_corner_by_half_a_tile_slips_past() {
    for (terrain, start, forward) in both_ways(&["..", "..", "..", "#.", "..", "@."]) {
        let slips_past = |overlap_px| {
            let mut body = start;
            body.feet.x += (TILE / 2 + BODY.half_width - px(overlap_px)) * forward;
            play(&terrain, body, 20, |_| keys(0, true, false)).iter().any(|b| b.feet.y < TILE * 4)
        };
        assert_eq!([8, 9].map(slips_past), [true, false]);
    }
}

#[test]
fn platforms_let_the_hero_up_and_down() {
    let [(terrain, start, _), _] = both_ways(&[".", ".", ".", ".", "-", ".", "@"]);
    let on_top = *play(&terrain, start, 60, |_| keys(0, true, false)).last().unwrap();
    assert_eq!(on_top.standing_place(&terrain), Some(TilePos::new(0, 3)));
    let dropped = play(&terrain, on_top, 60, |_| Input::toward(0, 1).holding(Action::Jump));
    assert_eq!(dropped.last().unwrap().feet, start.feet);
}

#[test]
fn a_heel_on_rock_does_not_spoil_a_drop() {
    for (terrain, mut start, forward) in both_ways(&["..", "..", "@.", "-#", "..", ".."]) {
        start.feet.x += px(6) * forward;
        let dropped = play(&terrain, start, 40, |_| Input::toward(0, 1).holding(Action::Jump));
        assert_eq!(dropped.last().unwrap().feet.feet_tile().y, 5);
    }
}

#[test]
fn a_ladder_is_caught_in_the_air_and_climbed_through_a_hatch() {
    let rows = ["....", "....", "###-", "...H", "...H", "...H", "...H", "@..."];
    for (terrain, start, forward) in both_ways(&rows) {
        let up = play(&terrain, start, 150, |_| Input::toward(forward, -1).holding(Action::Jump));
        let on_top = *up.last().unwrap();
        assert_eq!(on_top.standing_place(&terrain).map(|at| at.y), Some(1));
        let down = play(&terrain, on_top, 120, |_| Input::toward(0, 1));
        assert_eq!(down.last().unwrap().standing_place(&terrain).map(|at| at.y), Some(7));
    }
}

#[test]
fn spikes_fill_a_gap_two_high() {
    let rows = ["....##..", "....##..", "........", "@...^^.."].map(str::to_owned);
    assert_eq!(can_cross(&rows, true), [false; 2]);
}

#[test]
fn a_roll_goes_the_way_the_hero_faces_and_is_safe_for_most_of_it() {
    let [(terrain, mut start, _), _] = both_ways(&[".......", "......@"]);
    start.facing = Side::Left;
    let bodies = play(&terrain, start, 40, |tick| keys(0, false, tick == 0));
    assert_eq!(bodies.iter().filter(|body| body.is_dodging()).count(), 15);
    assert_eq!(bodies.last().unwrap().feet.feet_tile(), TilePos::new(2, 1));
}

#[test]
fn no_inputs_put_the_hero_in_rock_or_out_of_the_open_space() {
    for seed in 0..300 {
        let mut random = Seed::from(seed).stream(0, "mashing");
        let terrain = random_terrain(&mut random);
        let Some(start) = terrain.positions().find(|&at| terrain.is_standing_place(at)) else {
            continue;
        };
        let open = terrain.open_space([start]);
        let (mut body, mut input) = (Body::standing(start), Input::NONE);
        for tick in 0..2000 {
            input = mash(input, &MOVES, &mut random);
            if body.step(input, &terrain).spiked {
                body = Body::standing(start);
            }
            assert!(!overlaps_solid(&terrain, body.feet, BODY), "seed {seed}, tick {tick}");
            // The feet may dip into the harmless top of a spike tile.
            let is_open = |at: TilePos| open.get(at).is_some_and(Option::is_some);
            let feet = body.feet.feet_tile();
            assert!(is_open(feet) || is_open(feet.above()), "seed {seed}, tick {tick}");
        }
    }
}
