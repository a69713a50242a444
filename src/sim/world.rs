//! The state of a floor, and the tick.

use super::{Event, Hero};
use crate::{
    base::{Grid, Seed, Ticks, TilePos},
    content::{Terrain, Theme},
    dungeon::{COLUMNS, Feature, Floor, ROWS},
    motion::{Action, Input, Stance},
};

#[derive(Clone, Debug)]
pub struct World {
    pub seed: Seed,
    pub depth: u32,
    pub theme: &'static Theme,
    pub terrain: Terrain,
    pub start: TilePos,
    pub exit: TilePos,
    pub features: Vec<Feature>,
    pub hero: Hero,
    /// The cells that the hero has been in.
    pub explored: Grid<bool>,
    pub tick: Ticks,
    pub has_left: bool,
    /// Those of the last tick.
    pub events: Vec<Event>,
}

impl World {
    pub fn new(floor: Floor) -> World {
        let Floor { seed, depth, theme, terrain, start, exit, features, .. } = floor;
        let (hero, explored) = (Hero::at(start), Grid::filled(COLUMNS, ROWS, false));
        let (tick, has_left, events) = (0, false, Vec::new());
        let mut world = World {
            seed,
            depth,
            theme,
            terrain,
            start,
            exit,
            features,
            hero,
            explored,
            tick,
            has_left,
            events,
        };
        world.explore();
        world
    }

    pub fn step(&mut self, input: Input) {
        self.events.clear();
        self.tick += 1;
        if self.has_left {
            return;
        }
        self.hero.step(input, &self.terrain, &mut self.events);
        self.explore();
        self.use_exit(input);
    }

    pub fn cell_of(&self, tile: TilePos) -> TilePos {
        let (width, height) = self.theme.kit.size();
        TilePos::new(tile.x / width, tile.y / height)
    }

    pub fn hero_tile(&self) -> TilePos {
        self.hero.body.feet.feet_tile()
    }

    pub fn is_at_exit(&self) -> bool {
        let offset = self.hero_tile() - self.exit;
        self.hero.body.stance == Stance::Ground && offset.y == 0 && offset.x.abs() <= 1
    }

    fn explore(&mut self) {
        let cell = self.cell_of(self.hero_tile());
        self.explored[cell] = true;
    }

    fn use_exit(&mut self, input: Input) {
        if self.is_at_exit()
            && (input.pressed.has(Action::Interact) || input.pressed.has(Action::Up))
        {
            self.has_left = true;
            self.events.push(Event::LeftFloor);
        }
    }
}
