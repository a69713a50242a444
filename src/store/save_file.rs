//! The text of a save, version 1.

use ron::{ser::PrettyConfig, value::RawValue};
use serde::Deserialize;

use crate::{base::hash_text, campaign::Profile};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveFault {
    #[error("is from a newer version of the game")]
    Newer,
    #[error("is damaged")]
    Damaged,
}

#[derive(Deserialize)]
struct Envelope<'text> {
    /// Of the profile's text, less white space. Damage that still parses would crash the game later.
    checksum: u64,
    #[serde(borrow)]
    profile: &'text RawValue,
}

pub fn encode_save(profile: &Profile) -> String {
    let profile =
        ron::ser::to_string_pretty(profile, PrettyConfig::new().depth_limit(4).indentor(" "));
    let profile = profile.expect("a profile is plain data");
    format!("(version: {VERSION}, checksum: {}, profile: {profile})\n", checksum(&profile))
}

pub fn decode_save(bytes: &[u8]) -> Result<Profile, SaveFault> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let profile = ron::from_str::<Envelope>(&text)
        .ok()
        .filter(|it| it.checksum == checksum(it.profile.get_ron()));
    // Read apart from the rest, which a newer version may have laid out in any way.
    let version = text
        .strip_prefix("(version:")
        .and_then(|rest| rest.split(',').next()?.trim().parse::<u64>().ok());
    match (version, profile) {
        (Some(version), _) if version > VERSION => Err(SaveFault::Newer),
        // Whole, but with a weapon or an enemy that this game has never heard of.
        (Some(VERSION), Some(whole)) => whole.profile.into_rust().map_err(|_| SaveFault::Newer),
        _ => Err(SaveFault::Damaged),
    }
}

fn checksum(text: &str) -> u64 {
    hash_text(&text.split_ascii_whitespace().collect::<String>())
}
