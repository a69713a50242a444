//! Turning markers into the start, the exit and what else stands on a floor.

use rand::seq::IndexedRandom;

use super::{Layout, Room};
use crate::{
    base::{Stream, TilePos},
    content::Marker,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature {
    pub at: TilePos,
    pub kind: FeatureKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureKind {
    Torch,
}

/// Returns the start, the exit and the features.
pub(super) fn populate(
    layout: &Layout,
    rooms: &[Room],
    random: &mut Stream,
) -> (TilePos, TilePos, Vec<Feature>) {
    let (mut start, mut exit, mut features) = (TilePos::default(), TilePos::default(), Vec::new());
    for room in rooms {
        if room.cell == layout.start {
            start = place_for(room, Marker::Landmark, random);
        } else if room.cell == layout.exit {
            exit = place_for(room, Marker::Landmark, random);
        }
        let torch = |at| Feature { at: room.corner + at, kind: FeatureKind::Torch };
        features.extend(room.section().marked(Marker::Light).map(torch));
    }
    (start, exit, features)
}

/// Below one of the room's markers or, with none, any place that the proof reaches.
fn place_for(room: &Room, marker: Marker, random: &mut Stream) -> TilePos {
    let section = room.section();
    let marked: Vec<_> =
        section.marked(marker).map(|at| section.terrain.ground_below(at)).collect();
    let places = if marked.is_empty() { room.form.reachable_places() } else { &marked };
    room.corner + *places.choose(random).expect("a sound section has a place to stand")
}
