//! What the proof knows of each place in a section, for an author to see.

use super::{
    Effort, Grip, MoveGraph, Performance, Place, Stage, goal::Goal, memo::Memo, states::arising,
    ways::Ways,
};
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
    graph: MoveGraph,
    pub places: Vec<(TilePos, Standing)>,
}

impl Chart {
    /// `effort` is that spent on reaching places. Traps always get a thorough search. `None` if the section
    /// has no opening, its first door has no place to stand, its parts break a rule, or the state cannot arise.
    pub fn of(section: &Section, state: &[u8], effort: Effort) -> Option<Chart> {
        let &(_, door) =
            Stage::doors(section).first().filter(|_| section.part_problems().is_empty())?;
        let room = section.chosen(state);
        let (states, terrain) = (arising(&room), Stage::terrain(&room, state));
        let scene = states.iter().position(|it| it.terrain == terrain)?;
        let mut ways = Ways::new(&states, Memo::default());
        let (from, mut home) = (ways.node(scene, door)?, Goal::new(&ways, door));
        let mut places = Vec::new();
        for node in ways.nodes_in(scene) {
            let span = ways.span(node);
            let at = span.tiles.first;
            if span.grip == Grip::Hang
                || !Stage::is_in_section(at)
                || states[scene].open_space[at].is_none()
            {
                continue;
            }
            let standing = if !home.is_reached(&mut ways, node, Effort::Thorough) {
                Standing::Trap
            } else if Goal::of_nodes(&ways, vec![node]).is_reached(&mut ways, from, effort) {
                Standing::Reachable
            } else {
                Standing::OutOfReach
            };
            places.extend(span.tiles.tiles().map(|at| (Stage::off(at), standing)));
        }
        Some(Chart { graph: MoveGraph::new(terrain), places })
    }

    /// The track of the feet in each proved flight from a tile, or from the ground below it.
    pub fn arcs(&mut self, tile: TilePos) -> Vec<Vec<Point>> {
        let graph = &mut self.graph;
        let tile = Stage::onto(tile);
        let candidates = [
            Place::standing(tile),
            Place { tile, grip: Grip::Hang },
            Place::standing(graph.terrain().ground_below(tile)),
        ];
        let Some(from) =
            candidates.into_iter().find(|place| graph.footings().number(*place).is_some())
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
