//! Every sound room can be played, in its role, by the pilot in the real simulation.
//!
//! `ROOMS=1000` sets how many random rooms each test tries, and `FIRST_ROOM` the seed of the first.

mod awkward;
mod random_room;
mod sketch;
mod trials;

use rayon::prelude::*;
use twisted_tower::content::Role;

use random_room::{RandomRoom, Shape};

const USUAL_ROOMS: u64 = 18;

fn number_in(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |text| text.parse().expect("a whole number"))
}

/// Prints the file of each room that fails, ready for `tests/rooms/awkward`.
fn try_rooms(roles: &[Role], shape: Shape) {
    let first = number_in("FIRST_ROOM", 0);
    let seeds = first..first + number_in("ROOMS", USUAL_ROOMS);
    let failure = |seed: u64| {
        let room = RandomRoom::new(seed, roles[seed as usize % roles.len()], shape);
        let why = trials::play(&room.section, room.role, seed).err()?;
        Some(format!("seed {seed}: {why}\n{}", room.file))
    };
    let failures: Vec<String> = seeds.into_par_iter().filter_map(failure).collect();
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
