//! One floor of a replay's file. All but `play` is read by every later version.

use std::io::{Read, Write};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use serde::{Deserialize, Serialize};

use super::ReplayFault;
use crate::{
    base::{Side, TILE_PX, TilePos},
    campaign::{
        Step,
        replay::{FloorRecord, Footprint, Look, MOST_STEPS, Play, Pose},
    },
    content::DEPTHS,
    sim::MOST_PLAYERS,
};

/// Across or down. The largest floor has 192.
const MOST_TILES: usize = 400;

#[derive(Serialize, Deserialize)]
struct Floor {
    depth: u32,
    node: u32,
    theme: String,
    began_at: u32,
    looks: Vec<StoredLook>,
    /// The first player's, and the second's.
    tracks: [Track; 2],
    play: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Track {
    /// From each footprint to the next, in pixels: across, and then down.
    strides: [Vec<i16>; 2],
    /// Twice the pose's number, and one more if it faces left.
    poses: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct StoredLook {
    from: u32,
    changes: u32,
    rows: Vec<(u16, String)>,
    start: Place,
    exit: Place,
    torches: Vec<Place>,
}

type Place = [i16; 2];

impl Track {
    fn of(track: &[Footprint]) -> Track {
        let strides = |axis: usize| {
            let along = track.iter().map(move |print| print.feet_px[axis]);
            along
                .clone()
                .zip([0].into_iter().chain(along))
                .map(|(now, before)| now.wrapping_sub(before))
                .collect()
        };
        let poses = track.iter().map(|it| it.pose as u8 * 2 + u8::from(it.facing == Side::Left));
        Track { strides: [0, 1].map(strides), poses: poses.collect() }
    }

    fn footprints(self) -> Vec<Footprint> {
        let ([across, down], mut feet_px) = (self.strides, [0i16; 2]);
        let print = |((x, y), pose): ((i16, i16), u8)| {
            feet_px = [feet_px[0].wrapping_add(x), feet_px[1].wrapping_add(y)];
            Footprint {
                feet_px,
                // A later game may have more.
                pose: Pose::ALL.get(usize::from(pose / 2)).copied().unwrap_or(Pose::Standing),
                facing: if pose % 2 == 1 { Side::Left } else { Side::Right },
            }
        };
        across.into_iter().zip(down).zip(self.poses).map(print).collect()
    }
}

pub fn pack(record: &FloorRecord) -> Vec<u8> {
    let place = |at: &TilePos| at.pair().map(|it| it as i16);
    let look = |look: &Look| StoredLook {
        from: look.from,
        changes: look.changes,
        rows: look.rows.iter().map(|(number, row)| (*number as u16, row.clone())).collect(),
        start: place(&look.start),
        exit: place(&look.exit),
        torches: look.torches.iter().map(place).collect(),
    };
    let floor = Floor {
        depth: record.depth,
        node: record.node as u32,
        theme: record.theme.clone(),
        began_at: record.began_at,
        looks: record.looks.iter().map(look).collect(),
        tracks: [Track::of(&record.track), Track::of(&record.partners_track)],
        play: postcard::to_allocvec(&record.play).expect("it is plain data"),
    };
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::default());
    let plain = postcard::to_allocvec(&floor).expect("it is plain data");
    packer.write_all(&plain).and_then(|()| packer.finish()).expect("it is written to memory")
}

/// What it inflates to is taken from `room_bytes`.
pub fn unpack(
    packed: &[u8],
    is_of_these_rules: bool,
    room_bytes: &mut u64,
) -> Result<FloorRecord, ReplayFault> {
    let mut plain = Vec::new();
    let read = DeflateDecoder::new(packed).take(*room_bytes + 1).read_to_end(&mut plain);
    let read = read.map_err(|_| ReplayFault::Damaged)?;
    *room_bytes = room_bytes.checked_sub(read as u64).ok_or(ReplayFault::TooLong)?;
    let floor: Floor = postcard::from_bytes(&plain).map_err(|_| ReplayFault::Damaged)?;
    let play = match is_of_these_rules {
        true => postcard::from_bytes(&floor.play).map_err(|_| ReplayFault::Damaged)?,
        false => None,
    };
    let place = |[x, y]: Place| TilePos::new(x.into(), y.into());
    let look = |look: StoredLook| Look {
        from: look.from,
        changes: look.changes,
        rows: look.rows.into_iter().map(|(number, row)| (number.into(), row)).collect(),
        start: place(look.start),
        exit: place(look.exit),
        torches: look.torches.into_iter().map(place).collect(),
    };
    let [track, partners_track] = floor.tracks.map(Track::footprints);
    let record = FloorRecord {
        depth: floor.depth,
        node: floor.node as usize,
        theme: floor.theme,
        began_at: floor.began_at,
        looks: floor.looks.into_iter().map(look).collect(),
        track,
        partners_track,
        play,
    };
    is_whole(&record).then_some(record).ok_or(ReplayFault::Damaged)
}

/// Whether it can be drawn and played.
fn is_whole(
    FloorRecord { depth, began_at, looks, track, partners_track, play, .. }: &FloorRecord,
) -> bool {
    let rows = Look::rows_after(looks);
    let width = rows.first().map_or(0, |row| row.len());
    let is_near = |at: TilePos| at.pair().iter().all(|it| it.unsigned_abs() as usize <= MOST_TILES);
    let is_drawable = |look: &Look| {
        look.rows.iter().all(|(_, row)| row.len() == width && row.is_ascii())
            && look.torches.len() <= MOST_TILES * 10
            && look.torches.iter().chain([&look.start, &look.exit]).copied().all(is_near)
    };
    let is_playable = |play: &Play| {
        (1..=MOST_PLAYERS).contains(&play.characters.len())
            && play.kills <= MOST_STEPS
            && play
                .repeats
                .iter()
                .all(|(step, count)| *count > 0 && !matches!(step, Step::Ascend(_)))
    };
    DEPTHS.contains(depth)
        && *began_at <= MOST_STEPS * DEPTHS.end()
        && [width, rows.len()].iter().all(|tiles| (1..=MOST_TILES).contains(tiles))
        && looks[0].rows.iter().map(|(number, _)| *number).eq(0..rows.len())
        && looks.is_sorted_by_key(|look| look.from)
        && looks.iter().all(is_drawable)
        && track
            .iter()
            .chain(partners_track)
            .all(|it| is_near(TilePos::new(it.feet().x / TILE_PX, it.feet().y / TILE_PX)))
        && play.iter().all(is_playable)
}
