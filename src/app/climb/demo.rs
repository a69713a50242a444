//! The pilot's play of one floor. It plays a copy of the run, a little ahead, so its planning holds up no frame.

use std::iter::{repeat_n, repeat_with};

use super::ARRIVING_TICKS;
use crate::{
    app::ahead::{Ahead, ahead},
    base::TICKS_PER_SECOND,
    campaign::{Run, Step},
    dungeon::Library,
    motion::Input,
    pilot::{Pilot, PlayStyle},
    sim::PlayerId,
};

const MOST_TICKS_AHEAD: usize = 2 * TICKS_PER_SECOND as usize;

/// The steps of each tick, of which the tick itself is the last.
pub(super) fn plan(run: &Run) -> Ahead<Vec<Step>> {
    let (mut run, mut pilot, no_sections) = (run.clone(), None, Library::default());
    let play = move |waits: bool| {
        let mut steps = Vec::new();
        let mut apply = |run: &mut Run, step| {
            run.apply(step, &no_sections).expect("no floor is built");
            steps.push(step);
        };
        let mut input = Input::NONE;
        if !waits {
            let pilot = pilot.get_or_insert_with(|| {
                Pilot::new(run.world().seen_by(PlayerId::FIRST), PlayStyle::HUMAN)
            });
            pilot.command(run.world()).into_iter().for_each(|step| apply(&mut run, step));
            input = pilot.input(run.world()).unwrap_or_default();
        }
        apply(&mut run, Step::alone(input));
        steps
    };
    // The hero waits for the floor to fade in, which is the pilot's head start.
    let waits = repeat_n(true, ARRIVING_TICKS as usize).chain(repeat_with(|| false));
    ahead(waits.map(play), MOST_TICKS_AHEAD)
}
