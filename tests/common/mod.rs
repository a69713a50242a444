//! What several test programs need.

pub mod driver;

use std::path::{Path, PathBuf};

use rand::RngExt;
use twisted_tower::{
    Section,
    base::{Grid, Stream},
    content::{Terrain, built_in_section_files},
    motion::{Action, Input},
    store::section_files,
};

pub const MOVES: [Action; 6] =
    [Action::Left, Action::Right, Action::Up, Action::Down, Action::Jump, Action::Roll];

pub fn built_in_sections() -> Vec<Section> {
    built_in_section_files().into_iter().map(|(_, bytes)| Section::read(bytes).unwrap()).collect()
}

pub fn rooms(folder: &str) -> Vec<PathBuf> {
    section_files(&Path::new("tests/rooms").join(folder)).unwrap()
}

/// The input after `last` of someone who now and then presses or lets go of any of `actions`.
pub fn mash(last: Input, actions: &[Action], random: &mut Stream) -> Input {
    let held =
        actions.iter().filter(|&&action| last.held.has(action) != random.random_ratio(1, 10));
    last.then(held.copied().collect())
}

/// Noise in short runs, so that it has ledges as well as lone blocks.
pub fn random_terrain(random: &mut Stream) -> Terrain {
    let mut glyph = '.';
    let glyphs = Grid::from_fn(20, 14, |_| {
        if random.random_ratio(2, 3) {
            glyph = b"###..............--HH^~~%T"[random.random_range(0..26)] as char;
        }
        glyph
    });
    Terrain::from_rows(&glyphs.rows().map(String::from_iter).collect::<Vec<_>>())
}
