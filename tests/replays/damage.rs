//! Replays that are cut short, altered or made to do harm. `MUTATIONS=N` tries more.

use std::{
    io::{Read, Write},
    sync::Arc,
};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use rand::{RngExt, seq::IndexedRandom};
use twisted_tower::{
    Section, Seed,
    campaign::{
        Step,
        replay::{End, FloorRecord, PastFloor, Recording, Replay},
    },
    content::built_in_section_files,
    dungeon::Library,
    motion::Input,
    sim::Command,
    store::{ReplayFault, decode_replay, encode_replay},
};

use super::{SHORT, climb, of_other_rules, resealed, screens::watching, short_file};
use crate::common::driver::*;

/// The rules, the summary and the floors.
type Contents = (u64, String, Vec<Vec<u8>>);

fn verifies(file: &[u8]) -> bool {
    decode_replay(file).is_ok_and(|replay| replay.verify().is_ok())
}

fn with_floors(change: impl FnOnce(&mut Vec<FloorRecord>)) -> Vec<u8> {
    let mut floors = Vec::from_iter(SHORT.recording.floors().cloned());
    change(&mut floors);
    let present = floors.pop().unwrap();
    let past =
        floors.into_iter().map(|record| Arc::new(PastFloor { record, packed: Default::default() }));
    encode_replay(&Replay {
        climb: SHORT.climb.clone(),
        recording: Recording::of(past.collect(), present),
    })
}

/// Changes the inflated bytes of the last floor.
fn with_plain_floor(file: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut contents: Contents = postcard::from_bytes(&file[13..]).unwrap();
    let (floor, mut plain) = (contents.2.last_mut().unwrap(), Vec::new());
    DeflateDecoder::new(&floor[..]).read_to_end(&mut plain).unwrap();
    change(&mut plain);
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&plain).unwrap();
    *floor = packer.finish().unwrap();
    resealed([&file[..13], &postcard::to_allocvec(&contents).unwrap()].concat())
}

#[test]
fn one_that_is_empty_cut_short_or_has_any_byte_changed_is_refused() {
    let file = short_file();
    assert!(verifies(&file) && matches!(decode_replay(&[]), Err(ReplayFault::Empty)));
    for at in (1..file.len()).filter(|at| at % 7 == 0 || *at < 400) {
        assert!(matches!(decode_replay(&file[..at]), Err(ReplayFault::Damaged)), "{at}");
        let mut changed = file.clone();
        changed[at] ^= 1 << (at % 8);
        assert!(decode_replay(&changed).is_err(), "{at}");
    }
    assert!(matches!(decode_replay(&[&file[..], &[0]].concat()), Err(ReplayFault::Damaged)));
    assert!(matches!(decode_replay(b"TTREPLAY\x02"), Err(ReplayFault::Newer)));
}

#[test]
fn one_that_is_altered_with_care_does_not_verify() {
    let claims: [fn(&mut Replay); 5] = [
        |it| it.climb.end = End::Won,
        |it| it.climb.ticks -= 1,
        |it| it.climb.seed.push('1'),
        |it| it.climb.assists = Default::default(),
        |it| it.climb.has_added_rooms = true,
    ];
    for (number, claim) in claims.into_iter().enumerate() {
        let mut replay = SHORT.clone();
        claim(&mut replay);
        assert!(!verifies(&encode_replay(&replay)), "claim {number}");
    }
    let changes: [fn(&mut Vec<FloorRecord>); 8] = [
        |it| _ = it.remove(0),
        |it| _ = it.remove(1),
        |it| _ = it.pop(),
        |it| it[1].track[9].feet_px[0] += 1,
        |it| it[1].looks[0].exit.x += 1,
        |it| it[1].play.as_mut().unwrap().characters[0].gold += 1,
        |it| it[2].play.as_mut().unwrap().repeats[20].0 = Step::alone(Input::toward(0, 1)),
        |it| {
            it[0]
                .play
                .as_mut()
                .unwrap()
                .repeats
                .retain(|it| !matches!(it.0, Step::Command(_, Command::Assist { .. })))
        },
    ];
    assert!(verifies(&with_floors(|_| {})));
    for (number, change) in changes.into_iter().enumerate() {
        assert!(!verifies(&with_floors(change)), "change {number}");
    }
}

#[test]
fn one_that_claims_a_huge_length_is_refused_unplayed() {
    let endless = with_floors(|it| it[0].play.as_mut().unwrap().repeats[5].1 = u32::MAX);
    let bomb = with_plain_floor(&short_file(), |plain| plain.resize(17 << 20, 0));
    let mut boast = SHORT.clone();
    boast.climb.ticks = u32::MAX;
    for file in [endless, bomb, encode_replay(&boast)] {
        assert!(matches!(decode_replay(&file), Err(ReplayFault::TooLong)));
    }
}

#[test]
fn a_room_in_it_that_is_not_sound_is_not_played() {
    let mut library = Library::built_in().clone();
    let trap = std::fs::read("tests/rooms/unsound/oubliette.ron").unwrap();
    library.add_from_pack(Section::read(trap).unwrap(), true);
    let hero = || vec![twisted_tower::campaign::Town::default().outfit(1)];
    let begun = (0..).map(|seed| {
        twisted_tower::campaign::Run::recorded(&library, &seed.into(), hero()).unwrap()
    });
    let replay =
        begun.filter_map(|run| Replay::of(&run)).find(|it| it.climb.has_added_rooms).unwrap();
    assert!(replay.verify().unwrap_err().to_string().contains("is not sound"));
}

#[test]
fn seeded_changes_behind_the_checksum_never_panic_as_it_is_verified_watched_or_raced() {
    let mut library = Library::built_in().clone();
    let own =
        built_in_section_files().into_iter().step_by(40).map(|(_, file)| [file, b" "].concat());
    own.for_each(|file| library.add_from_pack(Section::read(file).unwrap(), true));
    let files = [short_file(), encode_replay(&Replay::of(&climb(&library, 2, 1)).unwrap())];
    let mut opened = 0;
    for seed in 0..std::env::var("MUTATIONS").map_or(150, |it| it.parse().unwrap()) {
        let random = &mut Seed::from(seed).stream(0, "damage");
        let file = with_plain_floor(files.choose(random).unwrap(), |plain| {
            let hero =
                plain.windows(5).rposition(|it| it == b"sword" || it == b"dagge").unwrap_or(0);
            for _ in 0..random.random_range(1..4) {
                let places = [0..40, hero.saturating_sub(90)..hero + 150, 0..plain.len()];
                let place = places.choose(random).unwrap().clone();
                let at = random.random_range(place).min(plain.len() - 1);
                let new: [&[u8]; 5] = [
                    &[0],
                    &[1],
                    &[random.random()],
                    &[0xff, 0x7f],
                    &[0xfe, 0xff, 0xff, 0xff, 0x0f],
                ];
                plain.splice(at..=at, new.choose(random).unwrap().iter().copied());
            }
        });
        let file = if seed % 3 == 0 { of_other_rules(file) } else { file };
        let Ok(replay) = decode_replay(&file) else { continue };
        let _ = replay.verify();
        let mut game = watching(file);
        tap(&mut game, "Up Up Up Right Right E E E");
        hold(&mut game, &[], 5);
        tap(&mut game, "M Enter");
        hold(&mut game, &["Right"], 5);
        opened += 1;
    }
    assert!(opened > 30, "{opened}");
}
