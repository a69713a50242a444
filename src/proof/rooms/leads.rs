//! Guesses at which footing a plain move leads to which, and from where. They only set the order of
//! the search: a wrong one costs time, and a missing one is made up for by the harder search.

use super::{Effort, Footing, Footings, Grip, Place, Span};
use crate::content::{Terrain, Tile};

const JUMP_RISE_TILES: i32 = 3;
const SPRING_RISE_TILES: i32 = 6;
const JUMP_GAP_TILES: i32 = 5;
const TRIES: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    pub from: Footing,
    pub to: Footing,
    /// The likeliest first.
    pub tries: [Option<Try>; TRIES],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Try {
    /// From 1, for a move that is quick to try and all but sure.
    pub doubt: u8,
    pub effort: Effort,
    pub place: Place,
}

pub(super) fn leads(
    terrain: &Terrain,
    footings: &Footings,
    is_open: impl Fn(Place) -> bool,
) -> Vec<Lead> {
    let spans = Vec::from_iter(footings.spans().filter(|(_, span)| is_open(span.first())));
    let mut leads = Vec::new();
    for &(from, own) in &spans {
        for &(to, other) in spans.iter().filter(|&&(to, other)| to != from && may_join(own, other))
        {
            let mut tries = [None; TRIES];
            for place in own.places() {
                let mut next = guess(terrain, own, place, other);
                for kept in &mut tries {
                    if next.is_some() && (kept.is_none() || next < *kept) {
                        std::mem::swap(kept, &mut next);
                    }
                }
            }
            leads.extend(tries[0].map(|_| Lead { from, to, tries }));
        }
    }
    leads
}

fn may_join(own: Span, other: Span) -> bool {
    let (own, other) = (own.tiles, other.tiles);
    let gap = (other.first.x - own.last.x).max(own.first.x - other.last.x);
    own.first.y - other.last.y <= SPRING_RISE_TILES && gap <= widest_gap(own.first.y - other.last.y)
}

fn widest_gap(rise: i32) -> i32 {
    JUMP_GAP_TILES - rise.min(JUMP_RISE_TILES) / 3
}

fn guess(terrain: &Terrain, own: Span, place: Place, other: Span) -> Option<Try> {
    let (at, near) = (place.tile, other.tiles.nearest(place.tile));
    let (gap, rise) = ((near.x - at.x).abs(), at.y - near.y);
    let on_rock = place.grip == Grip::Stand && terrain.is_solid(at.below());
    let toward = (near.x - at.x).signum();
    let is_brink = toward != 0 && !own.tiles.contains(at.offset(toward, 0));
    let is_walled = is_brink && terrain.is_solid(at.offset(toward, 0));
    let highest =
        if terrain.tile(at.below()) == Tile::Spring { SPRING_RISE_TILES } else { JUMP_RISE_TILES };
    let (doubt, effort) = match (place.grip, other.grip) {
        (Grip::Stand, Grip::Hang) if gap == 0 && (-1..=0).contains(&rise) => (1, Effort::Steps),
        (Grip::Hang, Grip::Stand) if gap == 0 && (0..=1).contains(&rise) => (1, Effort::Steps),
        _ if rise > highest || gap > widest_gap(rise) || is_walled && rise <= 0 => return None,
        _ if rise < 0 && gap == 0 && !on_rock => (1 - rise / 3, Effort::Steps),
        (Grip::Stand, Grip::Stand) if rise < 0 && gap == 0 => {
            let is_open =
                |x| !own.tiles.contains(at.offset(x, 0)) && terrain.has_room(at.offset(x, 0));
            ([-1, 1].into_iter().any(is_open).then_some(2 - rise / 3)?, Effort::Steps)
        }
        _ if rise <= 0 && !is_brink && on_rock => return None,
        _ if rise < 0 && is_brink && gap <= 2 => (2 - rise / 3, Effort::Steps),
        _ if rise <= 0 => (3 + gap - rise / 3, Effort::Hops),
        _ if terrain.is_solid(at.offset(0, -2)) => return None,
        _ if gap == 0 => (
            (other.grip == Grip::Hang || !terrain.is_solid(near.below())).then_some(2)?,
            Effort::Hops,
        ),
        _ => (2 + gap, Effort::Hops),
    };
    Some(Try { doubt: doubt as u8, effort, place })
}
