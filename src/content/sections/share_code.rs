//! A section file as one line of letters: `TT1-`, their count, a dash, and the letters.

use std::io::{Read, Write};

use base64::{
    Engine,
    alphabet::Alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use flate2::{Compression, Crc, read::DeflateDecoder, write::DeflateEncoder};

use super::MAX_FILE_BYTES;

const PREFIX: &str = "TT";
const VERSION: u8 = b'1';
/// A link's text may show the start of the code that its address holds.
const MOST_CODES_TRIED: usize = 8;
/// With no underscore, which chat programs take for emphasis.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.";
const BASE64: GeneralPurpose = match Alphabet::new(LETTERS) {
    Ok(alphabet) => GeneralPurpose::new(&alphabet, NO_PAD),
    Err(_) => panic!("they are 64 different letters"),
};
/// Every code is deflated as if it followed this text, which saves a fifth. It is part of the format.
const USUAL_TEXT: &str = concat!(
    " through between above below under over from with that into where their which round each only",
    " and the of a to is on in one two its for by up down ladder platform spikes chest ledge floor",
    " hatch door wall pit jump climb lever wheel stair tower secret room way left right",
    r##"Brittle(at:(,size:(Ambush(at:(Chance(at:(,forms:[["..","Swap(at:(,rows:[".","#"],once:true)"##,
    "Wheel(at:(,size:9,levers:[(,13),(,role:Camp,role:Arena,weight:,mirror:false,depths:(,12),",
    r#"themes:["mountains","forest","swamp","ocean","desert","catacombs"],author:","#,
    r#"spawns:[(at:(,kind:"archer",facing:Left),facing:Right)],parts:["#,
    r#"(version:2,name:"The ",openings:[Left,Right,Up,Down],notes:"A "#,
    "\",\"##~~~~~~^^^^^^##\",\"#..-----..H..i..e..$..@.....\",\"................................\",",
    "\"################################\",\"##########----##########\"],",
    "rows:[\"##########....##########\",\"",
);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("there is no share code in it: one begins with TT1-")]
    NoCode,
    #[error("the code is cut short: copy all of it")]
    CutShort,
    #[error("the code is damaged, or is cut short and followed by other words")]
    Damaged,
    #[error("the code is from a newer version of the game")]
    Newer,
    #[error("the code holds over 1 MiB, which no room does")]
    TooLarge,
}

pub fn encode(file: &[u8]) -> String {
    let deflate = || {
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
        packer.write_all(USUAL_TEXT.as_bytes())?;
        packer.flush()?;
        let start = packer.get_ref().len();
        packer.write_all(file)?;
        packer.finish().map(|mut all| all.split_off(start))
    };
    let packed: std::io::Result<Vec<u8>> = deflate();
    // The zero keeps a dot or a dash from being last, where a link would lose it.
    let bytes = [&checksum(file)[..], &packed.expect("it is written to memory"), &[0]].concat();
    let letters = BASE64.encode(bytes);
    format!("{PREFIX}{}-{}-{letters}", char::from(VERSION), letters.len())
}

pub fn is_in(text: &str) -> bool {
    decode(text) != Err(Fault::NoCode)
}

/// Whether `text` opens with a code, sound or not, and so is no other kind of file that quotes one.
pub fn opens(text: &str) -> bool {
    text.trim_start().starts_with(PREFIX) && is_in(text)
}

/// The section file of the first whole code in `text`, which may be a link or a message, wrapped or quoted.
pub fn decode(text: &str) -> Result<Vec<u8>, Fault> {
    // Word processors put their own dashes for a hyphen.
    let plain =
        text.chars().map(|it| if ('\u{2010}'..='\u{2013}').contains(&it) { '-' } else { it });
    let text = String::from_iter(plain.filter(|&it| LETTERS.contains(it)));
    let starts = text.match_indices(PREFIX).map(|(at, _)| &text.as_bytes()[at + PREFIX.len()..]);
    let codes = starts.filter(|rest| matches!(rest, [b'1'..=b'9', b'-', ..] | [VERSION]));
    let mut first_fault = None;
    for code in codes.take(MOST_CODES_TRIED) {
        match decode_after_prefix(code) {
            Ok(file) => return Ok(file),
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    Err(first_fault.unwrap_or(Fault::NoCode))
}

fn decode_after_prefix(code: &[u8]) -> Result<Vec<u8>, Fault> {
    let [VERSION, rest @ ..] = code else { return Err(Fault::Newer) };
    let rest = rest.get(1..).unwrap_or_default();
    let (count, letters) = rest.split_at(rest.iter().take_while(|it| it.is_ascii_digit()).count());
    let letters = match letters {
        [] => return Err(Fault::CutShort),
        [b'-', letters @ ..] => letters,
        _ => return Err(Fault::Damaged),
    };
    let count = String::from_utf8_lossy(count).parse().map_err(|_| Fault::Damaged)?;
    let bytes = BASE64.decode(letters.get(..count).ok_or(Fault::CutShort)?);
    let bytes = bytes.map_err(|_| Fault::Damaged)?;
    let (sum, packed) = bytes.split_first_chunk().ok_or(Fault::Damaged)?;
    let file = inflate(packed)?;
    if checksum(&file) == *sum { Ok(file) } else { Err(Fault::Damaged) }
}

fn inflate(packed: &[u8]) -> Result<Vec<u8>, Fault> {
    // Deflate's block of bytes that are stored as they are.
    let length = USUAL_TEXT.len() as u16;
    let usual = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), USUAL_TEXT.as_bytes()];
    let (usual, mut all) = (usual.concat(), Vec::new());
    let most = u64::from(length) + MAX_FILE_BYTES;
    let mut unpacker = DeflateDecoder::new(usual.chain(packed)).take(most + 1);
    match unpacker.read_to_end(&mut all) {
        Ok(read) if read as u64 > most => Err(Fault::TooLarge),
        Ok(_) => Ok(all.split_off(USUAL_TEXT.len())),
        Err(_) => Err(Fault::Damaged),
    }
}

fn checksum(file: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(file);
    crc.sum().to_le_bytes()
}
