//! The hero on a floor.

use super::Event;
use crate::{
    base::{Ticks, TilePos},
    content::Terrain,
    motion::{Body, Input},
};

/// Long enough to see what went wrong and to let go of the keys.
const SPIKED_TICKS: Ticks = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hero {
    pub body: Body,
    /// The last standing place, to which spikes return the hero.
    pub safe_ground: TilePos,
    /// The ticks left on the spikes.
    pub spiked: Ticks,
}

impl Hero {
    pub(super) fn at(start: TilePos) -> Hero {
        Hero { body: Body::standing(start), safe_ground: start, spiked: 0 }
    }

    pub(super) fn step(&mut self, input: Input, terrain: &Terrain, events: &mut Vec<Event>) {
        if self.spiked > 0 {
            self.spiked -= 1;
            if self.spiked == 0 {
                self.body = Body::standing(self.safe_ground);
                events.push(Event::Returned);
            }
            return;
        }
        let moved = self.body.step(input, terrain);
        events.extend(moved.jumped.then_some(Event::Jumped));
        events.extend(moved.rolled.then_some(Event::Rolled));
        events.extend(moved.landed.map(|speed| Event::Landed { speed }));
        if moved.spiked {
            self.spiked = SPIKED_TICKS;
            events.push(Event::Spiked { at: self.body.feet });
        } else if let Some(place) = self.body.standing_place(terrain) {
            self.safe_ground = place;
        }
    }
}
