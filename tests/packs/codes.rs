//! Share codes. The editor's own tests take every built-in room through one.

use twisted_tower::{
    Section,
    content::share_code::{Fault, decode, encode},
};

use super::SOUND;
use crate::mutations::mutate::{Sample, try_many};

#[test]
fn a_code_that_is_cut_short_anywhere_says_so() {
    let code = encode(SOUND.as_bytes());
    assert_eq!(decode(&code).unwrap(), SOUND.as_bytes());
    for length in 3..code.len() {
        assert_eq!(decode(&format!("{}\n", &code[..length])), Err(Fault::CutShort), "{length}");
    }
}

#[test]
fn other_faults_are_told_apart() {
    let code = encode(SOUND.as_bytes());
    assert_eq!(decode("HTTP is not one"), Err(Fault::NoCode));
    assert_eq!(decode(&code.replacen("TT1", "TT2", 1)), Err(Fault::Newer));
    assert_eq!(decode(&encode(&vec![b' '; (1 << 20) + 1])), Err(Fault::TooLarge));
    let other = if &code[40..41] == "A" { "B" } else { "A" };
    assert_eq!(decode(&format!("{}{other}{}", &code[..40], &code[41..])), Err(Fault::Damaged));
}

#[test]
fn a_code_outlasts_what_mail_and_chat_do_to_it() {
    let code = encode(SOUND.as_bytes());
    let lines = Vec::from_iter(code.as_bytes().chunks(60).map(String::from_utf8_lossy));
    let joined = ["\r\n> > ", "=\r\n", "\u{200b}", "\u{ad}"].map(|between| lines.join(between));
    let dashed = ["\u{2013}", "\u{2011}", "\\-"].map(|dash| code.replace('-', dash));
    let linked = format!("[{}…](https://a.example/#room={code})", &code[..20]);
    for text in joined.iter().chain(&dashed).chain([&linked]) {
        assert_eq!(decode(text).as_deref(), Ok(SOUND.as_bytes()), "{text}");
    }
}

#[test]
fn a_stored_code_still_gives_its_room() {
    let file = decode(include_str!("../formats/code-v1.txt")).unwrap();
    assert_eq!(Section::read(file), Section::read(include_str!("../formats/section-v2.ron")));
}

#[test]
fn mutations_of_codes_give_the_very_room_or_are_refused() {
    let code = encode(SOUND.as_bytes());
    // Wrapped, so that a change is often of a few letters.
    let lines = Vec::from_iter(code.as_bytes().chunks(30).map(String::from_utf8_lossy));
    let sample = Sample::new(&format!(
        "Here is a room that I drew last night (with spikes): [{}], so try it, and then say how far you got",
        lines.join("\n")
    ));
    let read = |bytes: &[u8]| decode(&String::from_utf8_lossy(bytes)).ok();
    try_many(
        "codes",
        3000,
        |random| sample.mutated(random),
        read,
        |file, _| assert_eq!(file, SOUND.as_bytes()),
    );
}
