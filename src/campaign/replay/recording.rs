//! A climb's steps and track, taken down as it is played.

use std::{
    iter::repeat_n,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};

use super::{Assists, Footprint, Look};
use crate::{
    base::Ticks,
    campaign::{Step, Tally},
    content::Terrain,
    dungeon::{Blueprint, Library, RoomSource},
    sim::{Character, Command, World},
};

/// Four and a half hours. A longer climb goes in the history with no replay.
pub const MOST_STEPS: u32 = 1_000_000;

#[derive(Clone, Debug)]
pub struct Recording {
    past: Vec<Arc<PastFloor>>,
    present: FloorRecord,
    pub assists: Assists,
    pub has_added_rooms: bool,
    steps_left: u32,
    /// The tiles at the last look, if they are known, so that few rows need be read for the next.
    last_seen: Option<Terrain>,
}

/// A floor that has been left.
#[derive(Debug)]
pub struct PastFloor {
    pub record: FloorRecord,
    /// As a file has it, so that each save need not pack it again.
    pub packed: OnceLock<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FloorRecord {
    pub depth: u32,
    /// Of the route.
    pub node: usize,
    pub theme: String,
    /// The climb's time.
    pub began_at: Ticks,
    /// There is one at least.
    pub looks: Vec<Look>,
    pub track: Vec<Footprint>,
    /// It ends with the last tick at which a second player was there.
    pub partners_track: Vec<Footprint>,
    /// `None` if it was played under other rules.
    pub play: Option<Play>,
}

/// What makes a floor again. Only the same rules read it, so its types may change freely.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    /// As they came to it.
    pub characters: Vec<Character>,
    /// On the floors before.
    pub kills: u32,
    /// If the built-in sections would have made it otherwise.
    pub blueprint: Option<Blueprint>,
    /// Each with how often it came in a row.
    pub repeats: Vec<(Step, u32)>,
}

impl Play {
    pub fn rooms(&self) -> &dyn RoomSource {
        self.blueprint.as_ref().map_or(Library::built_in(), |blueprint| blueprint)
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.repeats.iter().flat_map(|&(step, count)| repeat_n(step, count as usize))
    }
}

impl FloorRecord {
    pub(in crate::campaign) fn of(
        world: &World,
        node: usize,
        tally: &Tally,
        play: Option<Play>,
    ) -> FloorRecord {
        FloorRecord {
            depth: world.level().depth,
            node,
            theme: world.level().theme.name.clone(),
            began_at: tally.ticks,
            looks: vec![Look::of(world, 0, &[], None)],
            track: Vec::new(),
            partners_track: Vec::new(),
            play,
        }
    }

    /// Its steps, or with none its ticks.
    pub fn length(&self) -> u64 {
        let counts = self.play.iter().flat_map(|play| &play.repeats).map(|it| u64::from(it.1));
        counts.sum::<u64>().max(self.track.len() as u64)
    }

    fn has_added_rooms(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.blueprint.is_some())
    }
}

impl Recording {
    pub fn of(past: Vec<Arc<PastFloor>>, present: FloorRecord) -> Recording {
        let has_added_rooms = present.has_added_rooms();
        let mut recording = Recording {
            past,
            present,
            assists: Assists::default(),
            has_added_rooms,
            steps_left: 0,
            last_seen: None,
        };
        let length = recording.floors().map(FloorRecord::length).sum();
        recording.steps_left = u64::from(MOST_STEPS).saturating_sub(length) as u32;
        recording
    }

    pub fn past(&self) -> &[Arc<PastFloor>] {
        &self.past
    }

    pub fn present(&self) -> &FloorRecord {
        &self.present
    }

    pub fn floors(&self) -> impl Iterator<Item = &FloorRecord> + Clone {
        self.past.iter().map(|floor| &floor.record).chain([&self.present])
    }

    /// Takes down a step that has just been applied. Returns false if there is no room for it.
    #[inline]
    pub(in crate::campaign) fn note(&mut self, step: Step, world: &World) -> bool {
        let Some(steps_left) = self.steps_left.checked_sub(1) else { return false };
        let (FloorRecord { looks, track, partners_track, play, .. }, assists) =
            (&mut self.present, &mut self.assists);
        self.steps_left = steps_left;
        if looks.last().is_some_and(|look| look.changes != world.level().changes()) {
            let last_seen = self.last_seen.replace(world.terrain().clone());
            looks.push(Look::of(world, track.len() as Ticks, looks, last_seen.as_ref()));
        }
        match step {
            Step::Tick(_) => {
                if let [_, partner] = world.players() {
                    partners_track.resize(track.len(), Footprint::AWAY);
                    partners_track.push(Footprint::of(partner, world.has_left()));
                }
                track.push(Footprint::of(world.first_player(), world.has_left()));
            }
            Step::Command(_, Command::Assist { spared_percent }) => {
                assists.spared_percent = assists.spared_percent.max(spared_percent)
            }
            Step::Slow { by_percent } => {
                assists.slowed_percent = assists.slowed_percent.max(by_percent)
            }
            Step::Command(..) | Step::Ascend(_) => {}
        }
        if let Some(Play { repeats, .. }) = play {
            match repeats.last_mut() {
                Some((last, count)) if *last == step => *count += 1,
                _ => repeats.push((step, 1)),
            }
        }
        true
    }

    /// Once one floor cannot be played again, those after it cannot be trusted to.
    pub(in crate::campaign) fn begin_floor(&mut self, mut floor: FloorRecord) {
        self.has_added_rooms |= floor.has_added_rooms();
        floor.play.take_if(|_| self.present.play.is_none());
        self.last_seen = None;
        let record = std::mem::replace(&mut self.present, floor);
        self.past.push(Arc::new(PastFloor { record, packed: OnceLock::new() }));
    }
}

impl PartialEq for Recording {
    fn eq(&self, other: &Recording) -> bool {
        (self.assists, self.has_added_rooms) == (other.assists, other.has_added_rooms)
            && self.floors().eq(other.floors())
    }
}

impl Eq for Recording {}
