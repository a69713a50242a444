//! A way from one place to another, as moves.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, hash_map::Entry},
};

use rustc_hash::FxHashMap;

use super::{Effort, Footings, Move, MoveGraph, Place};
use crate::base::{Area, Ticks};

/// A little over the time to run a tile. That makes the search greedy: its paths are good, not
/// the best, and it looks at few places.
const GUESS_PER_TILE: Ticks = 11;
/// Where walking will do, the hero should not hop.
const FLIGHT_COST: Ticks = 14;

impl MoveGraph {
    /// A quick path, with none of the moves in `barred`, that keeps within the areas of `fence` if it has any. `None` only if a thorough search from
    /// every place in reach finds none.
    pub fn path(
        &mut self,
        from: Place,
        goal: Place,
        barred: &[Move],
        fence: &[Area],
    ) -> Option<Vec<Move>> {
        let distances = self.terrain().open_space([goal.tile]);
        let guess = |place: Place| Some(Ticks::from(distances[place.tile]?) * GUESS_PER_TILE);
        let mut best: FxHashMap<Place, (Ticks, Option<Move>)> = FxHashMap::default();
        best.insert(from, (0, None));
        // Thorough searches sort last: they start, nearest the goal first, when all else is spent.
        let mut open = BinaryHeap::from([Reverse((Effort::Common, guess(from)?, from))]);
        while let Some(Reverse((effort, estimate, place))) = open.pop() {
            if place == goal {
                return Some(way_to(goal, &best));
            }
            let (spent, left) = (best[&place].0, guess(place)?);
            if effort == Effort::Common {
                if estimate > spent + left {
                    continue;
                }
                open.push(Reverse((Effort::Thorough, left, place)));
            }
            let is_allowed = |next: &&Move| {
                !barred.contains(next)
                    && (fence.is_empty() || fence.iter().any(|it| it.contains(next.to.tile)))
            };
            for next in self.moves(place, effort).iter().filter(is_allowed) {
                let cost = spent + cost_of(next);
                if best.get(&next.to).is_none_or(|&(known, _)| cost < known) {
                    best.insert(next.to, (cost, Some(*next)));
                    open.push(Reverse((Effort::Common, cost + guess(next.to)?, next.to)));
                }
            }
        }
        None
    }

    /// A way to the footing of `goal` by moves that `suit`, found by looking at no more
    /// than `budget` places. Earlier searches with the same `effort_at` change its cost, and never its answer.
    pub fn short_path(
        &mut self,
        (from, goal): (Place, Place),
        effort_at: impl Fn(&Footings, Place) -> Effort,
        budget: usize,
        suits: impl Fn(&Move) -> bool,
    ) -> Option<Vec<Move>> {
        let guess = |place: Place| place.tile.steps_to(goal.tile) as Ticks * GUESS_PER_TILE;
        let mut best: FxHashMap<Place, (Ticks, Option<Move>)> = FxHashMap::default();
        best.insert(from, (0, None));
        let mut open = BinaryHeap::from([Reverse((guess(from), from))]);
        for _ in 0..budget {
            let is_fresh = |&(estimate, place): &_| estimate == best[&place].0 + guess(place);
            let (_, place) = std::iter::from_fn(|| Some(open.pop()?.0)).find(is_fresh)?;
            if self.footings().joins(place, goal) {
                return Some(way_to(place, &best));
            }
            let (spent, effort) = (best[&place].0, effort_at(self.footings(), place));
            for next in self.moves(place, effort).iter().filter(|next| suits(next)) {
                let cost = spent + cost_of(next);
                if best.get(&next.to).is_none_or(|&(known, _)| cost < known) {
                    best.insert(next.to, (cost, Some(*next)));
                    open.push(Reverse((cost + guess(next.to), next.to)));
                }
            }
        }
        None
    }

    /// The least time to each place that moves of this effort lead to. It is only ever looked up.
    pub fn ticks_from(&mut self, from: Place, effort: Effort) -> FxHashMap<Place, Ticks> {
        let (mut best, mut open) = (FxHashMap::default(), BinaryHeap::from([Reverse((0, from))]));
        while let Some(Reverse((spent, place))) = open.pop() {
            if let Entry::Vacant(entry) = best.entry(place) {
                entry.insert(spent);
                let onward =
                    self.moves(place, effort).iter().filter(|it| !best.contains_key(&it.to));
                open.extend(onward.map(|next| Reverse((spent + cost_of(next), next.to))));
            }
        }
        best
    }
}

fn cost_of(next: &Move) -> Ticks {
    next.ticks + if next.script.flies() { FLIGHT_COST } else { 0 }
}

fn way_to(end: Place, best: &FxHashMap<Place, (Ticks, Option<Move>)>) -> Vec<Move> {
    let mut way = Vec::from_iter(std::iter::successors(best[&end].1, |last| best[&last.from].1));
    way.reverse();
    way
}
