//! One attempt at the tower, floor after floor. It changes only by a [`Step`].

use serde::{Deserialize, Serialize};

use super::{
    Bag, NextFloor,
    replay::{FloorRecord, Recording},
};
use crate::{
    base::{Seed, Ticks, TilePos},
    content::{Burden, DEPTHS, Stat, Theme, guardians_of},
    dungeon::{BuildError, Floor, FloorKind, Library, RoomSource, Route},
    motion::Input,
    sim::{Character, Command, Event, MOST_PLAYERS, Outcome, PlayerId, Source, World},
};

#[derive(Clone, Debug)]
pub struct Run {
    world: World,
    tally: Tally,
    /// The route, and the players' node of it, from the first choice on.
    route: Option<(Route, usize)>,
    /// The camp of the Coil's that is being stormed, if this is no climb.
    storming: Option<TilePos>,
    recording: Option<Recording>,
}

/// All that can be done to a run. The same steps from the same start give the same run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// With an input for each player.
    Tick([Input; MOST_PLAYERS]),
    Command(PlayerId, Command),
    /// The choice of a node of the route, once a floor has been left.
    Ascend(usize),
    /// An assist has slowed the game. It changes nothing but what is told of the climb.
    Slow {
        by_percent: u32,
    },
}

impl Step {
    /// A tick with an input for the first player only.
    pub const fn alone(input: Input) -> Step {
        Step::Tick([input, Input::NONE])
    }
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

    /// A climb from the tower's door, whose every step is kept.
    pub fn recorded(
        rooms: &dyn RoomSource,
        seed: &Seed,
        characters: Vec<Character>,
    ) -> Result<Run, BuildError> {
        let (world, record) = NextFloor::build(rooms, seed, &Route::of(seed), 0)?
            .enter(characters, &Tally::default());
        Ok(Run { recording: Some(Recording::of(Vec::new(), record)), ..Run::on(world) })
    }

    /// A climb as it comes to a node of its route.
    pub(super) fn arriving(
        rooms: &dyn RoomSource,
        seed: &Seed,
        node: usize,
        characters: Vec<Character>,
        tally: Tally,
    ) -> Result<Run, BuildError> {
        let route = Route::of(seed);
        let (world, _) = NextFloor::build(rooms, seed, &route, node)?.enter(characters, &tally);
        Ok(Run::resume(world, tally, Some((route, node)), None))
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
        Run { world, tally, route, storming, recording: None }
    }

    /// A step that does not apply does nothing. `rooms` are for the floor that a choice leads to.
    pub fn apply(&mut self, step: Step, rooms: &dyn RoomSource) -> Result<(), BuildError> {
        match step {
            Step::Tick(ref inputs) => self.tick(inputs),
            Step::Command(player, command) => self.world.obey(player, command),
            Step::Ascend(node) => return self.ascend(node, rooms),
            Step::Slow { .. } => {}
        }
        if self.recording.as_mut().is_some_and(|recording| !recording.note(step, &self.world)) {
            self.recording = None;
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

    /// The nodes that may be chosen now: none until the floor has been left.
    pub fn ways_on(&self) -> Vec<usize> {
        if !self.world.has_left() || self.ending().is_some() {
            return Vec::new();
        }
        let (route, here) = self.whereabouts();
        route.onward(here)
    }

    fn ascend(&mut self, node: usize, rooms: &dyn RoomSource) -> Result<(), BuildError> {
        if self.ways_on().contains(&node) {
            let (route, seed) = (self.whereabouts().0, &self.world.level().seed);
            self.ascend_to(NextFloor::build(rooms, seed, &route, node)?);
        }
        Ok(())
    }

    /// [`Step::Ascend`], to a floor that has been built ahead.
    pub fn ascend_to(&mut self, next: NextFloor) {
        if !self.ways_on().contains(&next.node) {
            return;
        }
        let (route, level, node) = (self.whereabouts().0, self.world.level(), next.node);
        let characters = self.world.players_here_or_away().iter().map(|player| {
            let mut character = player.character.clone();
            if guardians_of(level.depth).next().is_some()
                && !character.difficulty.has(Burden::NoRefill)
            {
                character.draughts = character.stat(Stat::Draughts);
                if !character.hero.has_flask {
                    character.hp = character.stat(Stat::MaxHp);
                }
            }
            character.difficulty.rule = route.nodes[node].rule;
            character
        });
        let (world, record) = next.enter(characters.collect(), &self.tally);
        (self.world, self.route) = (world, Some((route, node)));
        if let Some(recording) = &mut self.recording {
            recording.begin_floor(record);
        }
    }

    pub fn recording(&self) -> Option<&Recording> {
        self.recording.as_ref()
    }

    /// With what a save held of it.
    pub fn with_recording(self, recording: Option<Recording>) -> Run {
        Run { recording, ..self }
    }

    /// For a climb from a save that holds no recording. Its steps so far are lost, so only its track is kept.
    pub fn record_from_here(&mut self) {
        if self.recording.is_none() && self.storming.is_none() {
            let record = FloorRecord::of(&self.world, self.whereabouts().1, &self.tally, None);
            self.recording = Some(Recording::of(Vec::new(), record));
        }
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

    /// Two players have one purse.
    pub fn gold(&self) -> i32 {
        self.world.first_player().character.gold
    }
}
