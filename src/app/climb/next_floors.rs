//! The floors that may come next. They are built while the screen fades and the way is chosen.

use std::iter::once_with;

use super::Rival;
use crate::{
    app::ahead::{Ahead, ahead},
    campaign::{NextFloor, Run},
    dungeon::{Library, RoomSource},
};

pub(super) struct NextFloors(Vec<(usize, Ahead<NextFloor>)>);

impl NextFloors {
    pub fn begin(run: &Run, library: &Library, rival: Option<&Rival>) -> NextFloors {
        let begin = |node| {
            let (seed, route) = (run.world().level().seed.clone(), run.whereabouts().0);
            let (library, replay) = (library.clone(), rival.map(|rival| rival.0.clone()));
            let floor = once_with(move || {
                let build = |rooms: &dyn RoomSource| NextFloor::build(rooms, &seed, &route, node);
                // A rival's rooms may be unsound.
                let rivals = replay.and_then(|replay| build(replay.rooms_at(node)).ok());
                rivals
                    .unwrap_or_else(|| build(&library).expect("the library was checked at launch"))
            });
            (node, ahead(floor, 1))
        };
        NextFloors(run.ways_on().into_iter().map(begin).collect())
    }

    /// `None` if no way leads to that node.
    pub fn take(self, node: usize) -> Option<NextFloor> {
        self.0.into_iter().find(|(way, _)| *way == node)?.1.next()
    }
}
