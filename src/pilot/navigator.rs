//! The way to a place on a floor with levers, a room at a time.
//!
//! Each room is proved alone, so the pilot keeps to one chain of cells, and asks a moving room's
//! proof what to pull only once it is in that room.

use super::Walker;
use crate::{
    base::{Area, Direction, Grid, TilePos},
    content::{HATCH_HEADROOM, door_tiles, threshold},
    dungeon::{COLUMNS, ROWS},
    motion::{Action, Input},
    proof::{Advice, Grip, MoveGraph, Place, PullPlanner},
    sim::{Level, Viewpoint},
};

/// A move that ends against the rock outside a door, in its proof, ends no further on than this on a floor.
const OVERSHOOT_TILES: i32 = 10;
const NEARBY_TILES: i32 = 26;

#[derive(Clone, Debug)]
pub struct Navigator {
    pub walker: Walker,
    /// That of the level, when the walker was made.
    changes: u32,
    /// By the index of the machine and then by whether its Up door is shut, each made when it is first needed.
    planners: Vec<[Option<PullPlanner>; 2]>,
    /// With the place and the goal that it was chosen for.
    stop: Option<(Place, TilePos, Stop)>,
}

/// Where to walk for now.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub place: Place,
    is_lever: bool,
}

impl Stop {
    /// The keys of the walk, with the use key once the lever is at hand.
    pub fn input(self, world: Viewpoint, walking: Input) -> Input {
        let pulls =
            self.is_lever && world.hero.tile() == self.place.tile && world.usable().is_some();
        if pulls { walking.pressing(Action::Interact) } else { walking }
    }
}

impl Navigator {
    pub fn new(level: &Level) -> Navigator {
        let planners = vec![[None, None]; level.machines().len()];
        Navigator { walker: walker_for(level), changes: level.changes(), planners, stop: None }
    }

    /// The keys for this tick, with no heed of traps or foes. `None` if no way leads there.
    pub fn input(&mut self, world: Viewpoint, goal: TilePos) -> Option<Input> {
        self.keep_up(world.level());
        let stop = self.next_stop(world, goal);
        Some(stop.input(world, self.walker.input(&world.hero.body, stop.place)?))
    }

    /// Returns whether the terrain had changed.
    pub fn keep_up(&mut self, level: &Level) -> bool {
        let has_changed = std::mem::replace(&mut self.changes, level.changes()) != level.changes();
        if has_changed {
            (self.walker, self.stop) = (walker_for(level), None);
        }
        has_changed
    }

    /// For a way to a place nearby, with no lever pulled.
    pub(super) fn walker_near(&mut self, here: TilePos) -> &mut Walker {
        self.stop = None;
        self.walker.keep_within(vec![Area::between(here, here).grown(NEARBY_TILES)]);
        &mut self.walker
    }

    pub fn next_stop(&mut self, world: Viewpoint, goal: TilePos) -> Stop {
        let straight = Stop { place: Place::standing(goal), is_lever: false };
        if self.stop.is_none() {
            self.walker.keep_within(Vec::new());
        }
        if !world.level().machines().iter().any(|machine| machine.room.moves()) {
            return straight;
        }
        let here = self.walker.place_of(&world.hero.body);
        // A ladder through a hatch may be part of a way in either room.
        let is_in_hatch = |place: Place| {
            world.level().cell_of(place.tile.below()) != world.level().cell_of(place.tile)
        };
        match (self.stop, here) {
            (Some((_, to, stop)), Some(here)) if to == goal && is_in_hatch(here) => stop,
            (Some((from, to, stop)), _) if here.is_none_or(|here| (here, goal) == (from, to)) => {
                stop
            }
            (_, None) => straight,
            (_, Some(here)) => {
                let (stop, fence) =
                    self.choose(world.level(), here, goal).unwrap_or((straight, Vec::new()));
                self.walker.keep_within(fence);
                self.stop = Some((here, goal, stop));
                stop
            }
        }
    }

    /// With the areas that the walk there must keep to.
    fn choose(&mut self, level: &Level, here: Place, goal: TilePos) -> Option<(Stop, Vec<Area>)> {
        let cells = Cells::toward(level, goal);
        let (mut cell, mut fence) = (cells.home_of(here)?, Vec::new());
        let moving = |cell| {
            level.machine_at(cells.corner(cell)).filter(|&it| level.machines()[it].room.moves())
        };
        let walk_to = |tile| Stop { place: Place::standing(tile), is_lever: false };
        if let Some(index) = moving(cell) {
            let (machine, way_on) = (&level.machines()[index], cells.way_on(cell));
            let target =
                way_on.map_or(goal - machine.corner, |way| threshold(level.theme.kit, way));
            let is_shut = level.is_shut(cell, Direction::Up);
            let planner = self.planners[index][usize::from(is_shut)]
                .get_or_insert_with(|| PullPlanner::of(&machine.room, is_shut));
            let from = Place { tile: here.tile - machine.corner, ..here };
            // It keeps to its lever, since the way to one may lead nearer to another, and back.
            let lever = self
                .stop
                .filter(|&(_, to, stop)| to == goal && stop.is_lever)
                .map(|(.., stop)| stop);
            if let Some(stop) = lever.filter(|it| machine.area().contains(it.place.tile)) {
                let lever = Place { tile: stop.place.tile - machine.corner, ..stop.place };
                if planner.advise(machine.state(), from, lever) == Some(Advice::Go) {
                    return Some((stop, cells.stage(cell)));
                }
            }
            let stop = match planner.advise(machine.state(), from, Place::standing(target))? {
                Advice::Go => walk_to(way_on.map_or(goal, |way| cells.entrance(cell, way))),
                Advice::Pull(lever) => Stop {
                    place: Place::at_lever(machine.corner + lever, level.terrain()),
                    is_lever: true,
                },
            };
            return Some((stop, cells.stage(cell)));
        }
        loop {
            fence.extend(cells.stage(cell));
            match cells.way_on(cell) {
                None => return Some((walk_to(goal), fence)),
                Some(way) if moving(cell.step(way)).is_some() => {
                    return Some((walk_to(cells.entrance(cell, way)), fence));
                }
                Some(way) => cell = cell.step(way),
            }
        }
    }
}

fn walker_for(level: &Level) -> Walker {
    Walker::new(MoveGraph::of_floor(level.whole_terrain(), level.theme.kit))
}

/// The cells of a floor, each with its distance from that of a goal.
struct Cells<'a> {
    level: &'a Level,
    distances: Grid<Option<u16>>,
}

impl Cells<'_> {
    fn toward(level: &Level, goal: TilePos) -> Cells<'_> {
        let mut cells = Cells { level, distances: Grid::filled(0, 0, None) };
        cells.distances = Grid::distances((COLUMNS, ROWS), [level.cell_of(goal)], |cell, way| {
            cells.has_door(cell, way)
        });
        cells
    }

    fn corner(&self, cell: TilePos) -> TilePos {
        self.level.theme.kit.corner_of(cell)
    }

    fn has_door(&self, cell: TilePos, way: Direction) -> bool {
        let door = self.corner(cell) + door_tiles(self.level.theme.kit, way)[0];
        [door, door.step(way)].into_iter().all(|at| !self.level.terrain().is_solid(at))
    }

    /// `None` in the goal's own.
    fn way_on(&self, cell: TilePos) -> Option<Direction> {
        let is_nearer = |&way: &Direction| {
            self.has_door(cell, way) && self.distances[cell.step(way)] < self.distances[cell]
        };
        Direction::ALL.into_iter().find(is_nearer)
    }

    /// The first place of the next room. A hatch is a place of both.
    fn entrance(&self, cell: TilePos, way: Direction) -> TilePos {
        self.corner(cell.step(way)) + threshold(self.level.theme.kit, way.opposite())
    }

    /// The two rows over an Up door, which are proved with the room below.
    fn hatch_over(&self, cell: TilePos) -> Option<Area> {
        let door = door_tiles(self.level.theme.kit, Direction::Up);
        let hatch = Area::between(door[0].offset(0, -2), door.last()?.above());
        self.has_door(cell, Direction::Up).then(|| hatch.moved(self.corner(cell)))
    }

    /// The cell whose proof has this place or, of two, the one nearer to the goal.
    fn home_of(&self, Place { tile, grip }: Place) -> Option<TilePos> {
        let own = self.level.cell_of(tile);
        let below = Some(own.below())
            .filter(|&it| self.hatch_over(it).is_some_and(|hatch| hatch.contains(tile)));
        let own = Some(own).filter(|&own| self.level.cell_of(tile.below()) == own);
        // A ladder that stands on the hatch is only in the proof of its own room.
        let below = below.filter(|_| own.is_none() || grip == Grip::Stand);
        own.into_iter()
            .chain(below)
            .filter_map(|cell| Some((self.distances[cell]?, cell)))
            .min()
            .map(|(_, cell)| cell)
    }

    /// All the places that a room's proof may use.
    fn stage(&self, cell: TilePos) -> Vec<Area> {
        let (kit, corner) = (self.level.theme.kit, self.corner(cell));
        let [left, right] =
            [Direction::Left, Direction::Right].map(|way| corner + threshold(kit, way));
        let doorsteps =
            Area::between(left.offset(-OVERSHOOT_TILES, 0), right.offset(OVERSHOOT_TILES, 0));
        let landing = |Area { first, last }| Area {
            first: first.offset(-OVERSHOOT_TILES, -HATCH_HEADROOM),
            last: last.offset(OVERSHOOT_TILES, 0),
        };
        [kit.area_of(cell), doorsteps]
            .into_iter()
            .chain(self.hatch_over(cell).map(landing))
            .collect()
    }
}
