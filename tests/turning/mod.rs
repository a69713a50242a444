//! Floors that turn: their layouts, how they play, and how they are shown.

mod layouts;
mod pilot;
mod play;
mod route;
mod screen;

use twisted_tower::{
    Floor,
    content::Theme,
    dungeon::{FloorSpec, Library},
};

/// Each seed has a depth from 2 to 11, as on a route, and a theme.
fn build(spec: FloorSpec, seed: u64) -> Floor {
    let (depth, theme) = (2 + seed as u32 % 10, &Theme::all()[seed as usize / 10 % 6]);
    Floor::build_as(spec, Library::built_in(), &seed.into(), depth, theme).unwrap()
}

fn floor(seed: u64) -> Floor {
    build(FloorSpec::TURNING, seed)
}

/// How many cases to try: `usual`, unless `FLOORS` asks for more.
fn cases(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("FLOORS").map_or(usual, |count| count.parse().unwrap())
}
