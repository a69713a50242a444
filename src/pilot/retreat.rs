//! Backing off from a foe that keeps knocking the pilot from the same ladder or ledge.

use rand::{RngExt, seq::IteratorRandom};

use super::fighter::drew_blood;
use crate::{
    base::{Stream, TICKS_PER_SECOND, Ticks, TilePos},
    sim::Viewpoint,
};

const BLOWS_BORNE: u32 = 3;
const SAME_PLACE_TILES: i32 = 4;
const REFUGE_TILES: u16 = 24;
/// Long enough for a cloud to clear, and for a foe to lose interest.
const LONGEST_RETREAT: Ticks = 10 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub(super) struct Retreat {
    random: Stream,
    was_stunned: bool,
    last_blow: TilePos,
    /// In a row, in one place, and unanswered.
    blows: u32,
    /// With the tick until which it stays there.
    refuge: Option<(TilePos, Ticks)>,
}

impl Retreat {
    pub fn new(world: Viewpoint) -> Retreat {
        let random = world.level().seed.stream(world.level().depth, "retreat");
        Retreat {
            random,
            was_stunned: false,
            last_blow: world.level().start,
            blows: 0,
            refuge: None,
        }
    }

    pub fn watch(&mut self, world: Viewpoint) {
        let (here, is_stunned) = (world.hero.tile(), world.hero.stunned > 0);
        if drew_blood(world) {
            self.blows = 0;
        } else if is_stunned && !self.was_stunned {
            let is_same_place = here.steps_to(self.last_blow) <= SAME_PLACE_TILES;
            (self.last_blow, self.blows) = (here, if is_same_place { self.blows + 1 } else { 1 });
        }
        self.was_stunned = is_stunned;
        if self.blows == BLOWS_BORNE {
            // Place and time are random, so that it cannot fall into step with the foe again.
            let steps = world.terrain().open_space([here]);
            let is_near = |at: &TilePos| steps[*at].is_some_and(|steps| steps <= REFUGE_TILES);
            let place =
                world.level().reachable.iter().copied().filter(is_near).choose(&mut self.random);
            let until = world.tick() + self.random.random_range(0..LONGEST_RETREAT);
            (self.refuge, self.blows) = (place.map(|place| (place, until)), 0);
        }
    }

    pub fn refuge(&self, world: Viewpoint) -> Option<TilePos> {
        self.refuge.filter(|&(_, until)| world.tick() < until).map(|(place, _)| place)
    }
}
