//! A climb that is kept: what is told of it, what can be shown of it, and the steps that make it again.

mod past_climb;
mod recording;
mod track;

pub use self::{
    past_climb::{Assists, Build, End, PastClimb},
    recording::{FloorRecord, MOST_STEPS, PastFloor, Play, Recording},
    track::{Footprint, Look, Pose},
};
use super::{Run, Step, Tally};
use crate::{
    base::{Seed, Ticks},
    dungeon::{BuildError, Library, RoomSource},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub climb: PastClimb,
    pub recording: Recording,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unverified {
    #[error("it was made under other rules, so it can be watched but not verified")]
    OtherRules,
    #[error("its floor {0} cannot be built: {1}")]
    Floor(u32, BuildError),
    #[error("its inputs do not play floor {0} as it says")]
    Astray(u32),
    #[error("its inputs do not end as it says")]
    OtherEnd,
}

impl Replay {
    /// `None` if the run is not being recorded.
    pub fn of(run: &Run) -> Option<Replay> {
        Some(Replay { climb: PastClimb::of(run), recording: run.recording()?.clone() })
    }

    pub fn seed(&self) -> Seed {
        self.climb.seed.as_str().into()
    }

    /// The time at which the floor of this depth was left.
    pub fn split(&self, depth: u32) -> Option<Ticks> {
        let next = self.recording.floors().find(|floor| floor.depth == depth + 1);
        let is_summit = self.climb.end == End::Won && self.climb.depth == depth;
        next.map(|floor| floor.began_at).or(is_summit.then_some(self.climb.ticks))
    }

    /// The run as it came to one of its floors. No floor before it is played.
    pub fn arrival(&self, floor: &FloorRecord) -> Result<Run, Unverified> {
        let play = floor.play.as_ref().ok_or(Unverified::OtherRules)?;
        let tally = Tally { ticks: floor.began_at, kills: play.kills, ..Tally::default() };
        Run::arriving(play.rooms(), &self.seed(), floor.node, play.characters.clone(), tally)
            .map_err(|why| Unverified::Floor(floor.depth, why))
    }

    /// Plays its inputs from the door, and records them afresh. All that it holds must come out the same.
    pub fn verify(&self) -> Result<(), Unverified> {
        let floors = Vec::from_iter(self.recording.floors());
        let plays = Option::<Vec<_>>::from_iter(floors.iter().map(|floor| floor.play.as_ref()));
        let plays = plays.ok_or(Unverified::OtherRules)?;
        let unbuilt = |floor: &FloorRecord, why| Unverified::Floor(floor.depth, why);
        let mut run = Run::recorded(plays[0].rooms(), &self.seed(), plays[0].characters.clone())
            .map_err(|why| unbuilt(floors[0], why))?;
        for (number, (&floor, play)) in floors.iter().zip(plays).enumerate() {
            let ascent = (number > 0).then_some(Step::Ascend(floor.node));
            for step in ascent.into_iter().chain(play.steps()) {
                run.apply(step, play.rooms()).map_err(|why| unbuilt(floor, why))?;
            }
            if run.recording().map(Recording::present) != Some(floor) {
                return Err(Unverified::Astray(floor.depth));
            }
        }
        (Replay::of(&run).as_ref() == Some(self)).then_some(()).ok_or(Unverified::OtherEnd)
    }

    /// For one who races it, and should have the same rooms wherever the two take the same way.
    pub fn rooms_at(&self, node: usize) -> &dyn RoomSource {
        let floor = self.recording.floors().find(|floor| floor.node == node);
        floor.and_then(|floor| floor.play.as_ref()).map_or(Library::built_in(), Play::rooms)
    }
}
