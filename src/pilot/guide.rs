//! Takes the hero from the start of a floor out through its exit.

use super::Walker;
use crate::{
    base::{TICKS_PER_SECOND, Ticks},
    motion::{Action, Input},
    proof::Place,
    sim::World,
};

/// Over five times the longest walk that a survey has seen.
const TIME_LIMIT: Ticks = 15 * 60 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub struct Pilot {
    walker: Walker,
}

impl Pilot {
    pub fn new(world: &World) -> Pilot {
        Pilot { walker: Walker::new(world.terrain.clone()) }
    }

    /// The input for the next tick, or `None` if the pilot sees no way on.
    pub fn input(&mut self, world: &World) -> Option<Input> {
        if world.hero.spiked > 0 {
            Some(Input::NONE)
        } else if world.is_at_exit() && world.hero_tile() == world.exit {
            Some(Input::NONE.pressing(Action::Interact))
        } else {
            self.walker.input(&world.hero.body, Place::standing(world.exit))
        }
    }
}

/// Plays the floor by inputs alone, and shows `watch` each tick. Returns whether the hero left it.
pub fn walk(world: &mut World, mut watch: impl FnMut(&World)) -> bool {
    let mut pilot = Pilot::new(world);
    let deadline = world.tick + TIME_LIMIT;
    while !world.has_left && world.tick < deadline {
        let Some(input) = pilot.input(world) else { break };
        world.step(input);
        watch(world);
    }
    world.has_left
}
