//! One attempt at the tower, floor after floor.

use super::Bag;
use crate::{
    base::{Seed, Ticks, TilePos},
    content::{DEPTHS, Stat, Theme},
    dungeon::{BuildError, Floor, FloorKind, Library, Route, guardian_at},
    motion::Input,
    sim::{Character, Event, Loot, Outcome, Source, World},
};

#[derive(Clone, Debug)]
pub struct Run {
    pub world: World,
    pub tally: Tally,
    /// The route, and the hero's node of it, from the first choice on.
    route: Option<(Route, usize)>,
    /// The camp of the Coil's that is being stormed, if this is no climb.
    pub storming: Option<TilePos>,
}

/// What the summary tells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub ticks: Ticks,
    pub kills: u32,
    pub gathered: Bag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Summit,
    /// A camp on the island is no more.
    Razed,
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
        let is_lair =
            guardian_at(depth).is_some_and(|guardian| guardian.themes.contains(&theme.name));
        let floor = Floor::build_as(
            if is_lair { FloorKind::Guardian } else { FloorKind::Floor },
            library,
            seed,
            depth,
            theme,
        )?;
        Ok(Run::on(World::new(floor, character)))
    }

    pub fn on(world: World) -> Run {
        Run { world, tally: Tally::default(), route: None, storming: None }
    }

    pub fn resume(
        world: World,
        tally: Tally,
        route: Option<(Route, usize)>,
        storming: Option<TilePos>,
    ) -> Run {
        Run { world, tally, route, storming }
    }

    /// The route and the hero's node of it, once a way has been chosen.
    pub fn chosen_route(&self) -> Option<&(Route, usize)> {
        self.route.as_ref()
    }

    /// A run that began above floor 1 is at the first node of its leg.
    pub fn whereabouts(&self) -> (Route, usize) {
        self.route.clone().unwrap_or_else(|| {
            let route = Route::of(&self.world.seed);
            let here = route.leg(self.world.depth).start;
            (route, here)
        })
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
            Outcome::Left if self.storming.is_some() => Some(Ending::Razed),
            Outcome::Left => (self.world.depth == *DEPTHS.end()).then_some(Ending::Summit),
        }
    }

    pub fn legs_cleared(&self) -> u32 {
        if self.storming.is_some() {
            0
        } else {
            self.world.depth - u32::from(!self.world.has_left())
        }
    }

    /// Takes the hero up to a node of the next leg.
    pub fn ascend(&mut self, library: &Library, node: usize) -> Result<(), BuildError> {
        let (route, _) = self.whereabouts();
        let World { seed, depth, character, .. } = &self.world;
        let mut character = character.clone();
        if guardian_at(*depth).is_some() {
            character.draughts = character.stat(Stat::Draughts);
        }
        let next = &route.nodes[node];
        character.difficulty.rule = next.rule;
        self.world = World::new(
            Floor::build_as(next.kind, library, seed, next.leg, next.theme())?,
            character,
        );
        self.route = Some((route, node));
        Ok(())
    }
}
