//! Rectangles of tiles or cells.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

use super::{Direction, Point, TILE};

/// A column and a row, counted from 0 at the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct TilePos {
    pub x: i32,
    pub y: i32,
}

impl TilePos {
    pub const fn new(x: i32, y: i32) -> TilePos {
        TilePos { x, y }
    }

    pub const fn offset(self, dx: i32, dy: i32) -> TilePos {
        TilePos::new(self.x + dx, self.y + dy)
    }

    pub const fn step(self, direction: Direction) -> TilePos {
        match direction {
            Direction::Left => self.offset(-1, 0),
            Direction::Right => self.offset(1, 0),
            Direction::Up => self.above(),
            Direction::Down => self.below(),
        }
    }

    pub const fn above(self) -> TilePos {
        self.offset(0, -1)
    }

    pub const fn below(self) -> TilePos {
        self.offset(0, 1)
    }

    pub const fn steps_to(self, other: TilePos) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The middle of the bottom edge, where feet stand.
    pub fn floor(self) -> Point {
        Point::new(TILE * self.x + TILE / 2, TILE * (self.y + 1))
    }

    pub fn centre(self) -> Point {
        self.floor().above(TILE / 2)
    }

    pub const fn pair(self) -> [i32; 2] {
        [self.x, self.y]
    }
}

impl From<(i32, i32)> for TilePos {
    fn from((x, y): (i32, i32)) -> TilePos {
        TilePos { x, y }
    }
}

impl From<TilePos> for (i32, i32) {
    fn from(at: TilePos) -> (i32, i32) {
        (at.x, at.y)
    }
}

impl fmt::Display for TilePos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    items: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(width: i32, height: i32, item: impl FnMut(TilePos) -> T) -> Grid<T> {
        Grid { width, height, items: positions(width, height).map(item).collect() }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    #[inline]
    pub fn contains(&self, at: TilePos) -> bool {
        (at.x as u32) < self.width as u32 && (at.y as u32) < self.height as u32
    }

    #[inline]
    pub fn get(&self, at: TilePos) -> Option<&T> {
        if self.contains(at) { self.items.get(self.offset_of(at)) } else { None }
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = TilePos> + use<T> {
        positions(self.width, self.height)
    }

    pub fn iter(&self) -> impl Iterator<Item = (TilePos, &T)> {
        self.positions().zip(&self.items)
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            items: self.items.iter().map(change).collect(),
        }
    }

    /// Moves a row right, and brings what leaves it in at the left.
    pub fn rotate_row(&mut self, y: i32, steps: i32) {
        let first = self.offset_of(TilePos::new(0, y));
        self.items[first..][..self.width as usize]
            .rotate_right(steps.rem_euclid(self.width) as usize);
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.items.chunks(self.width.max(1) as usize)
    }

    #[inline]
    fn offset_of(&self, at: TilePos) -> usize {
        (at.y * self.width + at.x) as usize
    }
}

impl<T: Clone> Grid<T> {
    pub fn filled(width: i32, height: i32, item: T) -> Grid<T> {
        Grid { width, height, items: vec![item; (width * height) as usize] }
    }

    /// Copies in all of `source`, which must fit, with its top left at `corner`.
    pub fn paste(&mut self, source: &Grid<T>, corner: TilePos) {
        for (y, row) in (0..).zip(source.rows()) {
            let first = self.offset_of(corner.offset(0, y));
            self.items[first..first + row.len()].clone_from_slice(row);
        }
    }

    pub fn mirrored(&self) -> Grid<T> {
        Grid::from_fn(self.width, self.height, |at| self[self.mirror(at)].clone())
    }

    /// Where `at` lies in the mirrored grid.
    pub fn mirror(&self, at: TilePos) -> TilePos {
        TilePos::new(self.width - 1 - at.x, at.y)
    }
}

impl Grid<char> {
    /// As wide as the longest line. The others are filled out with `missing`.
    pub fn of_lines(lines: &[impl AsRef<str>], missing: char) -> Grid<char> {
        let rows = Vec::from_iter(lines.iter().map(|line| Vec::from_iter(line.as_ref().chars())));
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        Grid::from_fn(width as i32, rows.len() as i32, |at| {
            rows[at.y as usize].get(at.x as usize).copied().unwrap_or(missing)
        })
    }

    pub fn lines(&self) -> Vec<String> {
        self.rows().map(String::from_iter).collect()
    }
}

impl Grid<Option<u16>> {
    /// Floods from `sources` through the steps that `passes` allows, and counts the steps.
    pub fn distances(
        (width, height): (i32, i32),
        sources: impl IntoIterator<Item = TilePos>,
        passes: impl Fn(TilePos, Direction) -> bool,
    ) -> Self {
        let mut distances = Grid::filled(width, height, None);
        let mut queue: Vec<(TilePos, u16)> = sources.into_iter().map(|at| (at, 0)).collect();
        for &(at, _) in &queue {
            distances[at] = Some(0);
        }
        let mut visited = 0;
        while let Some(&(at, distance)) = queue.get(visited) {
            visited += 1;
            for direction in Direction::ALL {
                let next = at.step(direction);
                if distances.get(next) == Some(&None) && passes(at, direction) {
                    distances[next] = Some(distance + 1);
                    queue.push((next, distance + 1));
                }
            }
        }
        distances
    }
}

fn positions(width: i32, height: i32) -> impl Iterator<Item = TilePos> {
    (0..height).flat_map(move |y| (0..width).map(move |x| TilePos::new(x, y)))
}

impl<T> Index<TilePos> for Grid<T> {
    type Output = T;

    fn index(&self, at: TilePos) -> &T {
        debug_assert!(self.contains(at), "{at} is outside the grid");
        &self.items[self.offset_of(at)]
    }
}

impl<T> IndexMut<TilePos> for Grid<T> {
    fn index_mut(&mut self, at: TilePos) -> &mut T {
        debug_assert!(self.contains(at), "{at} is outside the grid");
        let offset = self.offset_of(at);
        &mut self.items[offset]
    }
}
