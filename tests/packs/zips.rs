//! Zips as people make them, and those that must be refused.

use rand::{RngExt, seq::IndexedRandom};
use twisted_tower::{
    Section,
    store::archive::{self, Fault},
};

use super::{room, usual_zip, zip_of};
use crate::mutations::mutate::try_many;

fn names_in(zip: &[u8]) -> Vec<String> {
    let name =
        |(_, bytes): archive::Entry| Section::read(bytes.unwrap()).unwrap().name().to_owned();
    archive::read(zip).unwrap().into_iter().map(name).collect()
}

/// Sets bytes of the first file's entry in the central directory.
fn patched(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let entry = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    zip[entry + offset..][..bytes.len()].copy_from_slice(bytes);
    zip
}

#[test]
fn zips_as_each_system_writes_them_give_the_same_rooms_in_the_same_order() {
    let [first, last] = [room("Fen", "Zoë"), room("Été", "Zoë")];
    let [first_crlf, last_crlf] =
        [&first, &last].map(|it| format!("\u{feff}{}", it.replace('\n', "\r\n")));
    let (first, last, junk) = (first.as_bytes(), last.as_bytes(), &b"\0\x05\x16\x07"[..]);
    let kinds: [&[(&str, &[u8])]; 4] = [
        &[("été.ron", last), ("fen.ron", first)],
        &[
            ("./My pack/", b""),
            ("./My pack/fen.ron", first),
            ("./My pack/été.ron", last),
            ("READ ME.txt", junk),
        ],
        &[
            ("Pack\\FEN.RON", first_crlf.as_bytes()),
            ("Pack\\ÉTÉ.Ron", last_crlf.as_bytes()),
            ("Pack\\Thumbs.db", junk),
        ],
        &[
            ("Pack/e\u{301}te\u{301}.ron", last),
            ("__MACOSX/Pack/._fen.ron", junk),
            ("__MACOSX/fen.ron", junk),
            ("Pack/.DS_Store", junk),
            ("Pack/fen.ron", first),
        ],
    ];
    for files in kinds {
        assert_eq!(names_in(&zip_of(files)), ["Fen", "Été"], "{:?}", files[0].0);
    }
    // Windows writes names in its own code page, where 0x82 is an é.
    let mut old = zip_of(&[("QtQ.ron", last)]);
    while let Some(at) = old.windows(3).position(|it| it == b"QtQ") {
        old[at..at + 3].copy_from_slice(b"\x82t\x82");
    }
    assert_eq!(archive::read(&old).unwrap()[0].0.to_str(), Some("été.ron"));
}

#[test]
fn a_zip_that_cannot_be_used_says_why() {
    let (zip, refusal) = (usual_zip(), |zip: &[u8]| archive::read(zip).unwrap_err());
    assert!(matches!(refusal(&zip[..zip.len() / 2]), Fault::Damaged));
    assert!(matches!(refusal(b""), Fault::Damaged));
    assert!(
        matches!(refusal(&patched(zip.clone(), 16, &[0; 4])), Fault::Damaged),
        "a wrong checksum"
    );
    assert!(
        matches!(refusal(&patched(zip.clone(), 24, &[9, 0, 0, 0])), Fault::Damaged),
        "a false size"
    );
    assert!(matches!(refusal(&patched(zip.clone(), 8, &[1])), Fault::Encrypted));
    assert!(matches!(refusal(&patched(zip.clone(), 10, &[14])), Fault::Method));
    assert!(matches!(refusal(&zip_of(&[("inner.ZIP", &zip)])), Fault::Nested));
    assert!(matches!(refusal(&zip_of(&[("notes.txt", b"")])), Fault::NoSections));
}

#[test]
fn the_limits_are_10_000_files_and_64_mib() {
    let (sound, names) = (room("A", ""), Vec::from_iter((0..10_000).map(|it| format!("{it}.txt"))));
    let mut files = Vec::from_iter(names.iter().map(|name| (name.as_str(), &b""[..])));
    files.push(("a.ron", sound.as_bytes()));
    assert!(matches!(archive::read(&zip_of(&files)), Err(Fault::TooManyFiles)));
    assert_eq!(names_in(&zip_of(&files[1..])), ["A"]);
    let with_size = |size: usize| {
        let zip = zip_of(&[("film.mp4", b""), ("a.ron", sound.as_bytes())]);
        archive::read(&patched(zip, 24, &((size - sound.len()) as u32).to_le_bytes()))
    };
    assert!(with_size(64 << 20).is_ok());
    assert!(matches!(with_size((64 << 20) + 1), Err(Fault::TooLarge)));
}

#[test]
fn a_huge_file_or_an_inner_zip_costs_only_itself() {
    let (sound, huge) = (room("A", ""), vec![b' '; 2 << 20]);
    let zip =
        zip_of(&[("../../a.ron", sound.as_bytes()), ("b.ron", &huge), ("c.zip", &usual_zip())]);
    let read = archive::read(&zip).unwrap();
    let said = |index: usize| read[index].1.as_ref().unwrap_err().to_string();
    assert!(read[0].0.as_os_str() == "a.ron" && read[0].1.is_ok());
    assert!(said(1).contains("over 1 MiB") && said(2).contains("nested zip"));
}

#[test]
fn mutations_of_zips_are_read_or_refused() {
    let zip = usual_zip();
    let directory = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    let make = |random: &mut twisted_tower::base::Stream| {
        let mut bytes = zip.clone();
        for _ in 0..random.random_range(1..4) {
            let first = *[0, directory].choose(random).unwrap();
            let at = random.random_range(first..zip.len()).min(bytes.len() - 1);
            match random.random_range(0..8) {
                0 => bytes.truncate(at + 1),
                1 => bytes.insert(at, random.random()),
                2 | 3 => bytes[at..].iter_mut().take(4).for_each(|byte| *byte = 0xff),
                _ => bytes[at] = random.random(),
            }
        }
        bytes
    };
    try_many(
        "zips",
        3000,
        make,
        |bytes| archive::read(bytes).ok(),
        |entries, _| {
            assert!(entries.iter().all(|(path, _)| path.is_relative() && !path.starts_with("..")));
        },
    );
}
