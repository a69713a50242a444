//! A replay's file: `TTREPLAY`, a byte for its version, a CRC-32, and then the rest in postcard's format.

mod floor;

use std::{io, path::Path, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{RULES_HASH, files};
use crate::{
    campaign::replay::{FloorRecord, MOST_STEPS, PastClimb, PastFloor, Recording, Replay},
    content::DEPTHS,
};

pub const REPLAY_ENDING: &str = "replay";
const MAGIC: &[u8] = b"TTREPLAY";
const VERSION: u8 = 1;
/// Of the file, and of all its floors once inflated. The longest climb needs under 12 MiB.
const MOST_BYTES: u64 = 16 << 20;
/// A seed may be as long as a command line allows.
const MOST_SUMMARY_BYTES: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ReplayFault {
    #[error("it is empty")]
    Empty,
    #[error("it is not a replay")]
    NoReplay,
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it is past the limit of a replay, which is 4½ hours and 16 MiB")]
    TooLong,
    #[error(transparent)]
    Unreadable(io::Error),
}

#[derive(Serialize, Deserialize)]
struct Contents<'a> {
    /// A floor's steps are read only by a build with the same.
    rules: u64,
    /// A [`PastClimb`], as JSON.
    summary: &'a str,
    /// Each is deflated by itself.
    #[serde(borrow)]
    floors: Vec<&'a [u8]>,
}

pub fn encode_replay(Replay { climb, recording }: &Replay) -> Vec<u8> {
    let past =
        recording.past().iter().map(|it| &it.packed.get_or_init(|| floor::pack(&it.record))[..]);
    let (present, summary) =
        (floor::pack(recording.present()), serde_json::json!(climb).to_string());
    let contents = Contents {
        rules: RULES_HASH,
        summary: &summary,
        floors: past.chain([&present[..]]).collect(),
    };
    sealed(&postcard::to_allocvec(&contents).expect("it is plain data"))
}

fn sealed(body: &[u8]) -> Vec<u8> {
    let mut crc = flate2::Crc::new();
    crc.update(body);
    [MAGIC, &[VERSION], &crc.sum().to_le_bytes(), body].concat()
}

/// Whether it was meant as one, whole or not.
pub fn is_replay(path: &Path) -> bool {
    files::ends_in(path, REPLAY_ENDING) || replay_bytes(path).is_ok_and(|it| it.starts_with(MAGIC))
}

pub fn replay_bytes(path: &Path) -> Result<Vec<u8>, ReplayFault> {
    files::read(path, MOST_BYTES).map_err(|why| match why.kind() {
        io::ErrorKind::FileTooLarge => ReplayFault::TooLong,
        _ => ReplayFault::Unreadable(why),
    })
}

/// For one from anywhere. Its heroes must be such as a climb could have.
pub fn decode_replay(bytes: &[u8]) -> Result<Replay, ReplayFault> {
    let replay = decode_own(bytes)?;
    let plays = replay.recording.floors().flat_map(|floor| &floor.play);
    let is_plausible = plays.flat_map(|play| &play.characters).all(|it| it.is_plausible());
    is_plausible.then_some(replay).ok_or(ReplayFault::Damaged)
}

pub(super) fn decode_own(bytes: &[u8]) -> Result<Replay, ReplayFault> {
    let Contents { rules, summary, floors } = contents(bytes)?;
    let climb: PastClimb = serde_json::from_str(summary).map_err(|_| ReplayFault::Damaged)?;
    if climb.ticks > MOST_STEPS * DEPTHS.end() {
        return Err(ReplayFault::TooLong);
    }
    let (mut past, mut room_bytes) = (Vec::new(), MOST_BYTES);
    for packed in floors {
        let record = floor::unpack(packed, rules == RULES_HASH, &mut room_bytes)?;
        let packed = if rules == RULES_HASH { packed.to_vec().into() } else { Default::default() };
        past.push(PastFloor { record, packed });
    }
    if past.iter().map(|it| it.record.length()).sum::<u64>() > MOST_STEPS.into() {
        return Err(ReplayFault::TooLong);
    } else if !past.is_sorted_by(|one, next| one.record.depth < next.record.depth) {
        return Err(ReplayFault::Damaged);
    }
    let present: FloorRecord = past.pop().ok_or(ReplayFault::Damaged)?.record;
    let mut recording = Recording::of(past.into_iter().map(Arc::new).collect(), present);
    (recording.assists, recording.has_added_rooms) = (climb.assists, climb.has_added_rooms);
    Ok(Replay { climb, recording })
}

fn contents(bytes: &[u8]) -> Result<Contents<'_>, ReplayFault> {
    let body = match bytes.strip_prefix(MAGIC) {
        _ if bytes.is_empty() => return Err(ReplayFault::Empty),
        None if !MAGIC.starts_with(bytes) => return Err(ReplayFault::NoReplay),
        Some([version, ..]) if *version > VERSION => return Err(ReplayFault::Newer),
        Some([_, _, _, _, _, body @ ..]) if sealed(body) == bytes => body,
        _ => return Err(ReplayFault::Damaged),
    };
    match postcard::take_from_bytes::<Contents>(body) {
        Ok((it, []))
            if it.floors.len() <= DEPTHS.count() && it.summary.len() <= MOST_SUMMARY_BYTES =>
        {
            Ok(it)
        }
        _ => Err(ReplayFault::Damaged),
    }
}
