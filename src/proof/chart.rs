//! What the proof knows of each place in a section, for an author to see.

use super::{Effort, Grip, Performance, Place, Stage, verdict::search};
use crate::{
    base::{Point, Sub, TilePos},
    content::Section,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The first door leads here, and back.
    Reachable,
    /// No move leads here, but there is a way out.
    OutOfReach,
    /// There is no way from here to the first door.
    Trap,
}

pub struct Chart {
    stage: Stage,
    pub places: Vec<(TilePos, Standing)>,
}

impl Chart {
    /// `effort` is that spent on reaching places. Traps always get a thorough search.
    /// `None` if the section has no opening, or its first door has no place to stand.
    pub fn of(section: &Section, effort: Effort) -> Option<Chart> {
        let mut stage = Stage::of(section);
        let &(_, door) = stage.doors.first().filter(|(_, door)| stage.places.contains(door))?;
        let ways_out = search(&mut stage, &[]).to_first_door;
        let reached = stage.graph.explore(door, effort);
        let standing = |place: &Place| match (ways_out.contains(place), reached.contains(place)) {
            (false, _) => Standing::Trap,
            (true, true) => Standing::Reachable,
            (true, false) => Standing::OutOfReach,
        };
        let own = stage
            .places
            .iter()
            .filter(|place| place.grip == Grip::Stand && Stage::is_in_section(place.tile));
        let places = own.map(|place| (Stage::off(place.tile), standing(place))).collect();
        Some(Chart { stage, places })
    }

    /// The track of the feet in each proved flight from a tile, or from the ground below it.
    pub fn arcs(&mut self, tile: TilePos) -> Vec<Vec<Point>> {
        let graph = &mut self.stage.graph;
        let tile = Stage::onto(tile);
        let candidates = [
            Place::standing(tile),
            Place { tile, grip: Grip::Hang },
            Place::standing(graph.terrain().ground_below(tile)),
        ];
        let Some(from) = candidates.into_iter().find(|place| self.stage.places.contains(place))
        else {
            return Vec::new();
        };
        let flights: Vec<_> = graph
            .moves(from, Effort::Thorough)
            .iter()
            .map(|found| found.script)
            .filter(|script| script.flies())
            .collect();
        let (terrain, footings) = (graph.terrain(), graph.footings());
        let origin = Stage::onto(TilePos::default()).floor() - TilePos::default().floor();
        let track = |script| {
            let mut body = from.pose(terrain, Sub::ZERO);
            let mut performance = Performance::new(script, &body, terrain, footings);
            let mut track = vec![body.feet - origin];
            while let Some(input) = performance.next_input(&body, terrain, footings) {
                body.step(input, terrain);
                track.push(body.feet - origin);
            }
            track
        };
        flights.into_iter().map(track).collect()
    }
}
