//! The shape of the island: noise, a curve of distance, and three mountain ranges.

use std::collections::VecDeque;

use rand::{RngExt, seq::IteratorRandom};

use crate::base::{Direction, Grid, Point, Seed, Stream, TilePos, px};

pub const ISLAND_TILES: i32 = 20;
/// Noise, the curve and the threshold are in thousandths.
const UNIT: i32 = 1000;
const THRESHOLD: i32 = 700;
const CURVE_AT_ORIGIN: i32 = 540;
/// The curve falls by this much for each square of a tile's distance.
const CURVE_FALL: i32 = 7;
const NOISE_CELL_TILES: i32 = 4;
const FEWEST_LAND_TILES: usize = 85;
const ORIGIN_DRAWS: usize = 4;
const RANGES: usize = 3;
const MOST_MOUNTAIN_PERCENT: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Sea,
    Plain,
    Mountain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Land {
    /// How many Twists came before it.
    pub twist: u32,
    pub origin: TilePos,
    /// It stands on the first land's origin, with the tower beside it.
    pub town: TilePos,
    pub ground: Grid<Ground>,
}

impl Land {
    pub fn first(seed: &Seed) -> Land {
        let mut random = seed.stream(0, "land");
        let origin = TilePos::new(random.random_range(7..=12), random.random_range(7..=12));
        Land::around(origin, origin, 0, &mut random)
    }

    /// The land after the next Twist.
    pub fn twisted(&self, seed: &Seed) -> Land {
        let mut random = seed.stream(self.twist + 1, "land");
        // The farthest of a few, or two thirds of the land would stay and little would be at stake.
        let origins = self.dry().sample(&mut random, ORIGIN_DRAWS).into_iter();
        let origin =
            origins.max_by_key(|&at| square_distance(at, self.origin)).unwrap_or(self.town);
        Land::around(origin, self.town, self.twist + 1, &mut random)
    }

    fn around(origin: TilePos, town: TilePos, twist: u32, random: &mut Stream) -> Land {
        let noise = Perlin::new(random);
        // The town never drowns, and a causeway keeps it on the island.
        let is_kept = |at: TilePos| (at.x - town.x).abs().max((at.y - town.y).abs()) <= 1;
        let causeway =
            Vec::from_iter(std::iter::successors(Some(town), |&at| step_toward(at, origin)));
        let with_curve = |height: i32| {
            let is_high = |at: TilePos| {
                let off = at - origin;
                noise.at(at) + height - CURVE_FALL * (off.x * off.x + off.y * off.y) > THRESHOLD
            };
            let is_land = |at: TilePos| {
                is_off_rim(at) && (is_high(at) || is_kept(at) || causeway.contains(&at))
            };
            let joined = Grid::distances((ISLAND_TILES, ISLAND_TILES), [origin], |at, way| {
                is_land(at.step(way))
            });
            let ground = Grid::from_fn(ISLAND_TILES, ISLAND_TILES, |at| {
                if joined[at].is_some() { Ground::Plain } else { Ground::Sea }
            });
            Land { twist, origin, town, ground }
        };
        // By the rim much of the curve is cut off, so it is raised until there is room to play.
        let mut lands = (CURVE_AT_ORIGIN..).step_by(60).map(with_curve);
        let mut land = lands
            .find(|land| land.dry().count() >= FEWEST_LAND_TILES)
            .expect("a high curve covers all");
        land.raise_ranges(random, |at| is_kept(at) || causeway.contains(&at));
        land
    }

    /// The ranges grow a tile each in turn, so that the limit cuts them all short alike.
    fn raise_ranges(&mut self, random: &mut Stream, is_kept: impl Fn(TilePos) -> bool) {
        let mut room = self.dry().count() * MOST_MOUNTAIN_PERCENT / 100;
        let starts = self.dry().filter(|&at| !is_kept(at)).sample(random, RANGES);
        let mut ranges = Vec::from_iter(
            starts.into_iter().map(|start| (Range::new(start, random), VecDeque::from([start]))),
        );
        while ranges.iter().any(|(_, edge)| !edge.is_empty()) {
            for (range, edge) in &mut ranges {
                let may_rise =
                    |at: &TilePos| room > 0 && self.at(*at) == Ground::Plain && !is_kept(*at);
                if let Some(at) = edge.pop_front().filter(may_rise) {
                    (self.ground[at], room) = (Ground::Mountain, room - 1);
                    edge.extend(neighbours(at).filter(|&next| range.holds(next)));
                }
            }
        }
    }

    pub fn at(&self, at: TilePos) -> Ground {
        self.ground.get(at).copied().unwrap_or(Ground::Sea)
    }

    /// Whether a mountain stands between the tile and the lookout, which is to the south-east.
    pub fn is_hidden(&self, at: TilePos) -> bool {
        [(1, 0), (0, 1), (1, 1)]
            .into_iter()
            .any(|(dx, dy)| self.at(at.offset(dx, dy)) == Ground::Mountain)
    }

    pub fn tower(&self) -> TilePos {
        self.town.offset(-1, 0)
    }

    pub fn dry(&self) -> impl Iterator<Item = TilePos> {
        self.ground.positions().filter(|&at| self.at(at) != Ground::Sea)
    }

    /// The walk over plains to each tile.
    pub fn steps_from(&self, start: TilePos) -> Grid<Option<u16>> {
        Grid::distances((ISLAND_TILES, ISLAND_TILES), [start], |at, way: Direction| {
            self.at(at.step(way)) == Ground::Plain
        })
    }

    pub fn rows(&self) -> Vec<String> {
        self.ground
            .rows()
            .map(|row| row.iter().map(|&ground| ['~', '.', '^'][ground as usize]).collect())
            .collect()
    }
}

/// The eight tiles round one.
pub fn neighbours(at: TilePos) -> impl Iterator<Item = TilePos> {
    (0..9).filter(|&index| index != 4).map(move |index| at.offset(index % 3 - 1, index / 3 - 1))
}

pub(super) fn square_distance(one: TilePos, other: TilePos) -> i32 {
    (one.x - other.x).pow(2) + (one.y - other.y).pow(2)
}

/// To the nearest of the sites.
pub(super) fn square_gap(sites: impl Iterator<Item = TilePos>, at: TilePos) -> i32 {
    sites.map(|site| square_distance(site, at)).min().unwrap_or(i32::MAX)
}

fn is_off_rim(at: TilePos) -> bool {
    [at.x, at.y].iter().all(|along| (1..ISLAND_TILES - 1).contains(along))
}

fn step_toward(at: TilePos, goal: TilePos) -> Option<TilePos> {
    Direction::ALL
        .map(|way| at.step(way))
        .into_iter()
        .min_by_key(|&next| square_distance(next, goal))
        .filter(|_| at != goal)
}

/// A direction, as a vector 256 long.
fn any_bearing(random: &mut Stream) -> (i32, i32) {
    let Point { x, y } = Point::on_circle(random.random_range(0..360), 360, px(1));
    (x.0, y.0)
}

struct Range {
    start: TilePos,
    bearing: (i32, i32),
    /// Of half of its angle, in thousandths.
    cosine: i64,
}

impl Range {
    fn new(start: TilePos, random: &mut Stream) -> Range {
        let half_degrees = random.random_range(30..=60i64) / 2;
        // Bhaskara's formula, which is within a fifth of a percent.
        let cosine =
            i64::from(UNIT) * (32_400 - 4 * half_degrees.pow(2)) / (32_400 + half_degrees.pow(2));
        Range { start, bearing: any_bearing(random), cosine }
    }

    /// The wedge's tip lies a tile behind the start, or a narrow one could miss all eight neighbours.
    fn holds(&self, at: TilePos) -> bool {
        let (off, (across, down)) = (at - self.start, self.bearing);
        let (x, y) = (i64::from(off.x * 256 + across), i64::from(off.y * 256 + down));
        (x * i64::from(across) + y * i64::from(down)) * i64::from(UNIT) / 256
            >= self.cosine * (x * x + y * y).isqrt()
    }
}

/// In integers, as all play is, so that a seed gives the same island everywhere.
struct Perlin(Grid<(i32, i32)>);

impl Perlin {
    fn new(random: &mut Stream) -> Perlin {
        let corners = ISLAND_TILES / NOISE_CELL_TILES + 1;
        Perlin(Grid::from_fn(corners, corners, |_| any_bearing(random)))
    }

    /// From 0 to 1000.
    fn at(&self, tile: TilePos) -> i32 {
        let cell = tile / NOISE_CELL_TILES;
        let [x, y] = tile
            .pair()
            .map(|along| (2 * (along % NOISE_CELL_TILES) + 1) * UNIT / (2 * NOISE_CELL_TILES));
        let slope = |dx: i32, dy: i32| {
            let (across, down) = self.0[cell.offset(dx, dy)];
            (across * (x - dx * UNIT) + down * (y - dy * UNIT)) / 256
        };
        let blend = |from: i32, to: i32, share: i32| {
            from + (to - from) * (share * share / UNIT * (3 * UNIT - 2 * share) / UNIT) / UNIT
        };
        let noise =
            blend(blend(slope(0, 0), slope(1, 0), x), blend(slope(0, 1), slope(1, 1), x), y);
        (UNIT / 2 + noise).clamp(0, UNIT)
    }
}
