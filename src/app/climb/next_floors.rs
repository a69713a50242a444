//! The floors that may come next. They are built while the screen fades and the way is chosen.

use std::iter::once_with;

use super::Rival;
use crate::{
    app::ahead::{Ahead, ahead},
    campaign::{NextFloor, Run},
    dungeon::{Library, RoomSource},
    view::{Scene, Scenery},
};

pub(super) struct NextFloors(Vec<(usize, Ahead<(NextFloor, Scenery)>)>);

impl NextFloors {
    pub fn begin(run: &Run, library: &Library, rival: Option<&Rival>) -> NextFloors {
        let begin = |node| {
            let (mut run, library) = (run.clone(), library.clone());
            let replay = rival.map(|rival| rival.0.clone());
            let floor = once_with(move || {
                let (seed, route) = (&run.world().level().seed, run.whereabouts().0);
                let build = |rooms: &dyn RoomSource| NextFloor::build(rooms, seed, &route, node);
                // A rival's rooms may be unsound.
                let rivals = replay.and_then(|replay| build(replay.rooms_at(node)).ok());
                let floor = rivals
                    .unwrap_or_else(|| build(&library).expect("the library was checked at launch"));
                // Only a copy goes up: the heroes may change before the way is chosen.
                run.ascend_to(floor.clone());
                (floor, Scene::scenery_for(run.world()))
            });
            (node, ahead(floor, 1))
        };
        NextFloors(run.ways_on().into_iter().map(begin).collect())
    }

    /// `None` if no way leads to that node.
    pub fn take(self, node: usize) -> Option<(NextFloor, Scenery)> {
        self.0.into_iter().find(|(way, _)| *way == node)?.1.next()
    }
}
