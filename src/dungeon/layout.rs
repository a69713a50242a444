//! The array of direction flags: a random walk, then branches, then loops.

use rand::{RngExt, seq::IndexedRandom};

use super::{CellSet, Drum, Setting};
use crate::{
    base::{Direction, Grid, Openings, Stream, TilePos},
    content::DEPTHS,
};

pub const COLUMNS: i32 = 6;
pub const ROWS: i32 = 7;
const FEWEST_CELLS: u32 = 14;
const MOST_CELLS: u32 = 30;
pub(super) const MIN_FORKS: usize = 3;
pub(super) const MIN_SPARE_DEAD_ENDS: usize = 2;
pub(super) const MIN_EXIT_DISTANCE: u16 = 5;
/// The walk carves this much of the floor, and branches the rest.
const WALK_PERCENT: usize = 55;
const MAX_WALK_STEPS: usize = 200;
/// About half of all tries pass, so all of these fail less often than once in 2^64 seeds.
const MAX_TRIES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub cells: Grid<Openings>,
    pub start: TilePos,
    pub exit: TilePos,
    /// Of a floor that turns. The rest is then as the floor begins.
    pub drum: Option<Drum>,
}

impl Layout {
    pub(super) fn carve(depth: u32, random: &mut Stream) -> Option<Layout> {
        let growth = (MOST_CELLS - FEWEST_CELLS) * (depth - 1) / (DEPTHS.end() - 1);
        let size = (FEWEST_CELLS + growth) as usize;
        (0..MAX_TRIES).find_map(|_| {
            let start = TilePos::new(random.random_range(0..COLUMNS), random.random_range(0..ROWS));
            let cells = Grid::filled(COLUMNS, ROWS, Openings::NONE);
            let mut carver = Carver { cells, carved: vec![start], random };
            carver.walk(size * WALK_PERCENT / 100);
            carver.branch(size);
            carver.close_loops();
            let mut layout = Layout { cells: carver.cells, start, exit: start, drum: None };
            layout.exit = layout.best_exit()?;
            let spare = layout.dead_ends().count();
            (layout.forks() >= MIN_FORKS && spare >= MIN_SPARE_DEAD_ENDS).then_some(layout)
        })
    }

    /// Five cells in a row, with the exit one short of the far end.
    pub(super) fn lane() -> Layout {
        let (start, last) = (TilePos::new(0, ROWS / 2), 4);
        let ways = |cell: TilePos| {
            [(Direction::Left, cell.x > 0), (Direction::Right, cell.x < last)]
                .into_iter()
                .filter(move |&(_, is_open)| is_open && cell.y == start.y && cell.x <= last)
        };
        Layout {
            cells: Grid::from_fn(COLUMNS, ROWS, |cell| ways(cell).map(|(way, _)| way).collect()),
            start,
            exit: start.offset(last - 1, 0),
            drum: None,
        }
    }

    pub fn carved(&self) -> impl Iterator<Item = (TilePos, Openings)> {
        self.cells.iter().map(|(cell, &openings)| (cell, openings)).filter(|(_, o)| o.count() > 0)
    }

    pub fn forks(&self) -> usize {
        self.carved().filter(|(_, openings)| openings.count() >= 3).count()
    }

    /// Those of the start and the exit are left out.
    pub fn dead_ends(&self) -> impl Iterator<Item = TilePos> {
        let ends =
            self.carved().filter(|(_, openings)| openings.count() == 1).map(|(cell, _)| cell);
        ends.filter(|&cell| cell != self.start && cell != self.exit)
    }

    /// How many doors could be shut with every cell still reachable.
    pub fn loops(&self) -> usize {
        let doors = self.carved().map(|(_, openings)| openings.count() as usize).sum::<usize>() / 2;
        doors + 1 - self.carved().count()
    }

    /// The walk from `from` to each cell, in cells.
    pub fn distances(&self, from: TilePos) -> Grid<Option<u16>> {
        Grid::distances((COLUMNS, ROWS), [from], |cell, way| {
            self.cells[cell].has(way) && self.cells[cell.step(way)].has(way.opposite())
        })
    }

    /// On a floor that turns, the fewest that lead from the start to the exit.
    pub fn turns_to_exit(&self) -> Option<usize> {
        let (drum, exit) = (self.drum.as_ref()?, CellSet::of(self.exit));
        drum.turns_to(Setting::default(), self.start, CellSet::ALL, exit).map(|turns| turns.len())
    }

    /// The room of the last winch that is needed, or else the dead end that is furthest from both ends of the walk.
    pub fn seal_room(&self) -> Option<TilePos> {
        if let Some(drum) = &self.drum {
            return drum.winches.last().map(|winch| winch.room);
        }
        let (from_start, from_exit) = (self.distances(self.start), self.distances(self.exit));
        self.dead_ends().max_by_key(|&cell| from_start[cell].min(from_exit[cell]))
    }

    /// Far from the start, and the higher the better: this is a tower.
    fn best_exit(&self) -> Option<TilePos> {
        let distances = self.distances(self.start);
        let scored = self.carved().filter_map(|(cell, _)| {
            let (distance, rise) = (distances[cell]?, self.start.y - cell.y);
            (distance >= MIN_EXIT_DISTANCE && rise >= 0)
                .then_some((i32::from(distance) + rise, cell))
        });
        scored.max().map(|(_, cell)| cell)
    }
}

struct Carver<'a> {
    cells: Grid<Openings>,
    carved: Vec<TilePos>,
    random: &'a mut Stream,
}

impl Carver<'_> {
    fn walk(&mut self, until_carved: usize) {
        let (mut at, mut back) = (self.carved[0], None);
        for _ in 0..MAX_WALK_STEPS {
            if self.carved.len() >= until_carved {
                return;
            }
            // It may cross itself, but seldom does, or the floor would be one blob.
            let appeal = |&way: &Direction| match self.cells.get(at.step(way)) {
                None => 0,
                Some(_) if Some(way) == back => 0,
                Some(&Openings::NONE) => 6 * Self::ease(way),
                Some(_) => 1u32,
            };
            let Ok(&way) = Direction::ALL.choose_weighted(self.random, appeal) else { return };
            (at, back) = (self.join(at, way), Some(way.opposite()));
        }
    }

    /// Side branches of one to three cells, each ending in a dead end.
    fn branch(&mut self, until_carved: usize) {
        while self.carved.len() < until_carved {
            // Growing from a dead end would only lengthen it.
            let appeal = |&cell: &TilePos| match self.cells[cell].count() {
                _ if self.ways_into_rock(cell).is_empty() => 0,
                1 => 1u32,
                2 => 12,
                _ => 3,
            };
            let appeals: Vec<(TilePos, u32)> =
                self.carved.iter().map(|c| (*c, appeal(c))).collect();
            let Ok(&(mut at, _)) = appeals.choose_weighted(self.random, |pair| pair.1) else {
                return;
            };
            for _ in 0..self.random.random_range(1..=3).min(until_carved - self.carved.len()) {
                let ways = self.ways_into_rock(at);
                let Ok(&way) = ways.choose_weighted(self.random, |&way| Self::ease(way)) else {
                    break;
                };
                at = self.join(at, way);
            }
        }
    }

    fn close_loops(&mut self) {
        for _ in 0..self.random.random_range(1..=2) {
            let is_passage = |cell| self.cells.get(cell).is_some_and(|flags| flags.count() >= 2);
            let walls: Vec<(TilePos, Direction)> = (self.carved.iter())
                .flat_map(|&cell| [(cell, Direction::Right), (cell, Direction::Down)])
                .filter(|&(cell, way)| !self.cells[cell].has(way))
                .filter(|&(cell, way)| is_passage(cell) && is_passage(cell.step(way)))
                .collect();
            let Some(&(cell, way)) = walls.choose(self.random) else { return };
            self.join(cell, way);
        }
    }

    /// Running is more fun than climbing, so floors lean sideways.
    fn ease(way: Direction) -> u32 {
        match way {
            Direction::Left | Direction::Right => 4,
            Direction::Up => 3,
            Direction::Down => 2,
        }
    }

    fn ways_into_rock(&self, cell: TilePos) -> Vec<Direction> {
        let is_rock = |&way: &Direction| self.cells.get(cell.step(way)) == Some(&Openings::NONE);
        Direction::ALL.into_iter().filter(is_rock).collect()
    }

    fn join(&mut self, from: TilePos, way: Direction) -> TilePos {
        let to = from.step(way);
        if self.cells[to] == Openings::NONE {
            self.carved.push(to);
        }
        self.cells[from] = self.cells[from].with(way);
        self.cells[to] = self.cells[to].with(way.opposite());
        to
    }
}
