//! The part of the buildings' Voronoi diagram that lies between the town's and the Coil's.

use super::{ISLAND_TILES, Island, land::square_gap};
use crate::base::TilePos;

/// A frontier's points are in this many parts of a tile, from the middle of tile 0.
pub const FRONTIER_UNIT: i64 = 10_000;
/// How finely a bisector is measured.
const FINE: i64 = 1_000_000;

impl Island {
    /// Where the town's side has something standing.
    pub fn our_sites(&self) -> impl Iterator<Item = TilePos> {
        let buildings = self.buildings.iter().map(|building| building.at);
        buildings.chain([self.land.town, self.land.tower()])
    }

    pub fn camp_sites(&self) -> impl Iterator<Item = TilePos> {
        self.camps.iter().map(|camp| camp.at)
    }

    pub fn all_sites(&self) -> impl Iterator<Item = TilePos> {
        self.our_sites().chain(self.camp_sites())
    }

    pub fn is_built_on(&self, at: TilePos) -> bool {
        self.all_sites().any(|site| site == at)
    }

    pub fn is_beyond_frontier(&self, at: TilePos) -> bool {
        square_gap(self.camp_sites(), at) < square_gap(self.our_sites(), at)
    }
}

/// Each pair's bisector, cut to where no third building is nearer. Unlike a triangulation, that
/// needs no special case for buildings in one line, or for only two.
pub fn frontier(ours: &[TilePos], theirs: &[TilePos]) -> Vec<[[i64; 2]; 2]> {
    let vector = |at: &TilePos| at.pair().map(i64::from);
    let dot = |a: [i64; 2], b: [i64; 2]| a[0] * b[0] + a[1] * b[1];
    let edge = |a: [i64; 2], b: [i64; 2]| {
        // Twice a point of the bisector is `sum + along * t / FINE`.
        let (sum, along) = ([a[0] + b[0], a[1] + b[1]], [a[1] - b[1], b[0] - a[0]]);
        // Each keeps twice the point, dotted with the first, at or under the second.
        let others = ours
            .iter()
            .chain(theirs)
            .map(vector)
            .map(|c| ([c[0] - a[0], c[1] - a[1]], dot(c, c) - dot(a, a)));
        let far = 2 * i64::from(ISLAND_TILES) - 1;
        let shores = [([-1, 0], 1), ([0, -1], 1), ([1, 0], far), ([0, 1], far)];
        let (mut first, mut last) = (i64::MIN, i64::MAX);
        for (normal, limit) in others.chain(shores) {
            let (rate, slack) = (dot(along, normal), (limit - dot(sum, normal)) * FINE);
            match rate {
                0 if slack < 0 => return None,
                0 => {}
                1.. => last = last.min(slack / rate),
                ..0 => first = first.max(slack / rate),
            }
        }
        let point = |t: i64| {
            [0, 1].map(|axis| (sum[axis] * FINE + along[axis] * t) * FRONTIER_UNIT / (2 * FINE))
        };
        (first < last).then(|| [point(first), point(last)])
    };
    ours.iter().flat_map(|a| theirs.iter().filter_map(|b| edge(vector(a), vector(b)))).collect()
}
