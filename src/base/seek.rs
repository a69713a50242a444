//! Pathfinding on a budget.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashMap;

use super::{Direction, TilePos};

/// A* that looks at no more than `budget` tiles. One that runs out does not fail: it gives the way
/// to the nearest tile that it saw, to be planned again from there. The first step comes last.
pub fn seek(
    from: TilePos,
    target: TilePos,
    budget: usize,
    mut is_open: impl FnMut(TilePos) -> bool,
) -> Vec<TilePos> {
    let mut came_from: FxHashMap<TilePos, TilePos> = FxHashMap::default();
    let mut open =
        BinaryHeap::from([Reverse((from.steps_to(target), from.steps_to(target), from))]);
    let (mut nearest, mut looked_at) = (from, 0);
    'search: while let Some(Reverse((estimate, left, at))) = open.pop() {
        for next in Direction::ALL.map(|direction| at.step(direction)) {
            if nearest == target || looked_at == budget {
                break 'search;
            } else if next == from || came_from.contains_key(&next) {
                continue;
            }
            looked_at += 1;
            came_from.insert(next, at);
            if is_open(next) {
                let next_left = next.steps_to(target);
                open.push(Reverse((estimate - left + 1 + next_left, next_left, next)));
                nearest = if next_left < nearest.steps_to(target) { next } else { nearest };
            }
        }
    }
    let back = std::iter::successors(Some(nearest), |at| came_from.get(at).copied());
    back.take_while(|&at| at != from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A field with a wall, 9 tiles long, across every tenth column.
    fn is_open(at: TilePos) -> bool {
        at.x % 10 != 5 || at.y.abs() > 4
    }

    #[test]
    fn finds_the_way_round_a_wall() {
        let path = seek(TilePos::new(4, 0), TilePos::new(6, 0), 500, is_open);
        assert_eq!((path.len(), path[0]), (12, TilePos::new(6, 0)));
        assert!(path.windows(2).all(|pair| pair[0].steps_to(pair[1]) == 1 && is_open(pair[1])));
    }

    #[test]
    fn keeps_to_its_budget_and_closes_in_on_a_target_beyond_it() {
        let (mut at, target) = (TilePos::new(0, 0), TilePos::new(300, 0));
        let mut searches = 0;
        while at != target {
            let mut looked_at = 0;
            let path = seek(at, target, 150, |tile| {
                looked_at += 1;
                is_open(tile)
            });
            assert!(looked_at <= 150 && path[0].steps_to(target) < at.steps_to(target));
            (at, searches) = (path[0], searches + 1);
        }
        assert!(searches > 5);
    }
}
