//! One attempt at the tower, floor after floor. It changes only by [`Run::apply`].

use super::Bag;
use crate::{
    base::{Seed, Ticks, TilePos},
    content::{Burden, DEPTHS, Stat, Theme, guardians_of},
    dungeon::{BuildError, Floor, FloorKind, FloorSpec, Library, Route},
    motion::Input,
    sim::{Character, Command, Event, Outcome, PlayerId, Source, World},
};

#[derive(Clone, Debug)]
pub struct Run {
    world: World,
    tally: Tally,
    /// The route, and the players' node of it, from the first choice on.
    route: Option<(Route, usize)>,
    /// The camp of the Coil's that is being stormed, if this is no climb.
    storming: Option<TilePos>,
    /// The steps so far, if they are being recorded.
    steps: Option<Vec<Step>>,
}

/// All that can be done to a run. The same steps from the same start give the same run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// With an input for each player.
    Tick(Vec<Input>),
    Command(PlayerId, Command),
    /// The choice of a node of the route, once a floor has been left.
    Ascend(usize),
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
        characters: impl IntoIterator<Item = Character>,
    ) -> Result<Run, BuildError> {
        let is_lair = guardians_of(depth).any(|guardian| guardian.themes.contains(&theme.name));
        let kind = if is_lair { FloorKind::Guardian } else { FloorKind::Floor };
        Ok(Run::on(World::new(Floor::build_as(kind, library, seed, depth, theme)?, characters)))
    }

    pub fn on(world: World) -> Run {
        Run::resume(world, Tally::default(), None, None)
    }

    pub fn resume(
        world: World,
        tally: Tally,
        route: Option<(Route, usize)>,
        storming: Option<TilePos>,
    ) -> Run {
        Run { world, tally, route, storming, steps: None }
    }

    /// A step that does not apply does nothing. `library` is for the floor that a choice leads to.
    pub fn apply(&mut self, step: Step, library: &Library) -> Result<(), BuildError> {
        match step {
            Step::Tick(ref inputs) => self.tick(inputs),
            Step::Command(player, command) => self.world.obey(player, command),
            Step::Ascend(node) => self.ascend(node, library)?,
        }
        if let Some(steps) = &mut self.steps {
            steps.push(step);
        }
        Ok(())
    }

    fn tick(&mut self, inputs: &[Input]) {
        self.tally.ticks += Ticks::from(self.world.outcome().is_none());
        self.world.step(inputs);
        let slain = self.world.events().filter(|event| matches!(event, Event::Slain { .. }));
        self.tally.kills += slain.count() as u32;
        self.tally.gathered.gather(&self.world);
    }

    fn ascend(&mut self, node: usize, library: &Library) -> Result<(), BuildError> {
        let ((route, here), level) = (self.whereabouts(), self.world.level());
        if !self.world.has_left() || self.ending().is_some() || !route.onward(here).contains(&node)
        {
            return Ok(());
        }
        let next = &route.nodes[node];
        // A library with too few rooms that are fit to turn still gives a climb.
        let is_turning = next.is_turning && library.covers(next.theme(), next.leg, true).is_ok();
        let spec = FloorSpec { is_turning, ..next.spec() };
        let floor = Floor::build_as(spec, library, &level.seed, next.leg, next.theme())?;
        let characters = self.world.players().iter().map(|player| {
            let mut character = player.character.clone();
            if guardians_of(level.depth).next().is_some()
                && !character.difficulty.has(Burden::NoRefill)
            {
                character.draughts = character.stat(Stat::Draughts);
            }
            character.difficulty.rule = next.rule;
            character
        });
        self.world = World::new(floor, characters);
        self.route = Some((route, node));
        Ok(())
    }

    /// Keeps each step from now on.
    pub fn record(&mut self) {
        self.steps = Some(Vec::new());
    }

    pub fn recorded_steps(&self) -> &[Step] {
        self.steps.as_deref().unwrap_or_default()
    }

    /// For tests and benchmarks, to set a scene. What is done to it is no step, and is not recorded.
    pub fn stage(&mut self) -> &mut World {
        &mut self.world
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn into_world(self) -> World {
        self.world
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn storming(&self) -> Option<TilePos> {
        self.storming
    }

    /// The route and the players' node of it, once a way has been chosen.
    pub fn chosen_route(&self) -> Option<&(Route, usize)> {
        self.route.as_ref()
    }

    /// A run that began above floor 1 is at the first node of its leg.
    pub fn whereabouts(&self) -> (Route, usize) {
        self.route.clone().unwrap_or_else(|| {
            let route = Route::of(&self.world.level().seed);
            let here = route.leg(self.world.level().depth).start;
            (route, here)
        })
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.world.outcome()? {
            Outcome::Died(source) => Some(Ending::Death(source)),
            Outcome::Left if self.storming.is_some() => Some(Ending::Razed),
            Outcome::Left => (self.world.level().depth == *DEPTHS.end()).then_some(Ending::Summit),
        }
    }

    pub fn legs_cleared(&self) -> u32 {
        if self.storming.is_some() {
            0
        } else {
            self.world.level().depth - u32::from(!self.world.has_left())
        }
    }

    /// What the players carry between them.
    pub fn gold(&self) -> i32 {
        self.world.players().iter().map(|player| player.character.gold).sum()
    }
}
