//! Every sound room can be played, in its role, by the pilot in the real simulation.
//!
//! `ROOMS=1000` sets how many random rooms each test tries, and `FIRST_ROOM` the seed of the first.

mod awkward;
mod moving;
mod random_room;
mod shortcuts;
mod sketch;
mod trials;
mod unproved;

use rayon::prelude::*;
use twisted_tower::content::Role;

use random_room::{RandomRoom, Shape};

const USUAL_ROOMS: u64 = 18;

fn number_in(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |text| text.parse().expect("a whole number"))
}

fn seeds() -> std::ops::Range<u64> {
    let first = number_in("FIRST_ROOM", 0);
    first..first + number_in("ROOMS", USUAL_ROOMS)
}

/// Prints the file of each room that fails, ready for `tests/rooms/awkward`.
fn try_rooms(roles: &[Role], shape: Shape) {
    let failure = |seed: u64| {
        let room = RandomRoom::new(seed, roles[seed as usize % roles.len()], shape);
        let why = trials::play(&room.section, room.role, seed).err()?;
        Some(format!("seed {seed}: {why}\n{}", room.file))
    };
    let failures: Vec<String> = seeds().into_par_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{} failed\n{}", failures.len(), failures.concat());
}

#[test]
fn random_rooms_are_walked() {
    try_rooms(&[Role::Room], Shape::WithEveryHazard);
}

#[test]
fn random_camps_are_left() {
    try_rooms(&[Role::Camp], Shape::WithEveryHazard);
}

#[test]
fn random_arenas_are_won_and_left() {
    try_rooms(&[Role::Arena], Shape::WithEveryHazard);
}

#[test]
fn cramped_rooms_are_played_in_each_role() {
    try_rooms(&Role::ALL, Shape::Cramped);
}

#[test]
fn random_rooms_with_parts_are_walked_and_no_mashing_strands_the_hero() {
    let pulls = seeds().into_par_iter().map(|seed| {
        let section = moving::room_with_parts(seed);
        let outcome = trials::play(&section, Role::Room, seed)
            .and_then(|()| moving::mash_and_leave(&section, seed));
        outcome.map_err(|why| {
            format!("seed {seed}: {why}\n{:#?}\n{:?}\n", section.glyphs().lines(), section.parts())
        })
    });
    let (pulls, failures): (Vec<_>, Vec<_>) = pulls.partition(Result::is_ok);
    assert!(
        failures.is_empty(),
        "{} failed\n{}",
        failures.len(),
        String::from_iter(failures.into_iter().filter_map(Result::err))
    );
    assert!(pulls.into_iter().flatten().sum::<usize>() > 5 * seeds().count());
}
