//! Two players on one screen. `combat/two_players.rs` has how foes answer them.

mod mashing;
mod pilots;
mod rules;
mod seats;

use twisted_tower::{
    campaign::{Run, Step},
    content::Id,
    dungeon::Library,
    sim::{Command, PlayerId},
};

const FIRST: PlayerId = PlayerId::FIRST;
const SECOND: PlayerId = PlayerId::SECOND;

fn apply(run: &mut Run, step: Step) {
    run.apply(step, Library::built_in()).unwrap();
}

fn join(run: &mut Run) {
    apply(run, Step::Command(SECOND, Command::Join(Id::find("spear").unwrap())));
}

fn leave(run: &mut Run) {
    apply(run, Step::Command(SECOND, Command::Leave));
}
