//! One attempt at the tower, floor after floor.

use serde::{Deserialize, Serialize};

use super::Bag;
use crate::{
    base::{Seed, Ticks},
    content::{DEPTHS, Stat, Theme},
    dungeon::{BuildError, Floor, Library},
    motion::Input,
    sim::{Character, Event, Loot, Outcome, Source, World},
};

/// The flask refills on leaving every floor whose depth this divides.
const REFILL_EVERY: u32 = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub world: World,
    pub tally: Tally,
}

/// What the summary tells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub ticks: Ticks,
    pub kills: u32,
    pub gathered: Bag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Summit,
    Death(Source),
}

impl Run {
    pub fn new(
        library: &Library,
        seed: &Seed,
        depth: u32,
        theme: &'static Theme,
        character: Character,
    ) -> Result<Run, BuildError> {
        let floor = Floor::build_from(library, seed, depth, theme)?;
        Ok(Run { world: World::new(floor, character), tally: Tally::default() })
    }

    /// A resource goes into `bag` as it is picked up, so no ending can lose it.
    pub fn step(&mut self, input: Input, bag: &mut Bag) {
        self.tally.ticks += Ticks::from(self.world.outcome.is_none());
        self.world.step(input);
        for event in &self.world.events {
            match *event {
                Event::Slain { .. } => self.tally.kills += 1,
                Event::Gained(Loot::Resource(resource)) => {
                    bag.add(resource, 1);
                    self.tally.gathered.add(resource, 1);
                }
                _ => {}
            }
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.world.outcome? {
            Outcome::Died(source) => Some(Ending::Death(source)),
            Outcome::Left => (self.world.depth == *DEPTHS.end()).then_some(Ending::Summit),
        }
    }

    /// Takes the hero up to the next floor.
    pub fn ascend(&mut self, library: &Library) -> Result<(), BuildError> {
        let World { seed, depth, theme, character, .. } = &self.world;
        let mut character = character.clone();
        if depth.is_multiple_of(REFILL_EVERY) {
            character.draughts = character.stat(Stat::Draughts);
        }
        self.world = World::new(Floor::build_from(library, seed, depth + 1, theme)?, character);
        Ok(())
    }
}
