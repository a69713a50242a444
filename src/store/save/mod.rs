//! The save. It has types of its own, by version, so that the game's may change and it stays as it is.
//!
//! `capture` turns the game into the newest format, and `restore` turns that back. An older format
//! is migrated to the newest first.

mod capture;
mod missing;
mod restore;
mod shared;
mod text;
mod v1;
mod v2;

use self::missing::Missing;
use crate::campaign::{Profile, Run};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveFault {
    #[error("is from a newer version of the game")]
    Newer,
    #[error("is damaged")]
    Damaged,
}

/// A save that could be used, whole or in part.
#[derive(Debug, Default)]
pub struct Loaded {
    pub profile: Profile,
    /// The parts that were lost, of `town`, `island`, `climb`, `storm` and `recording`.
    pub damaged: Vec<&'static str>,
    /// The ids that the tables no longer have.
    pub missing: Vec<String>,
    /// The format that it is in, if that is not the newest.
    pub old_version: Option<u64>,
}

impl Loaded {
    /// What was lost, in words that follow "Your save".
    pub fn losses(&self) -> Option<String> {
        const MOST_NAMED: usize = 6;
        let damage = (!self.damaged.is_empty()).then(|| {
            format!("is damaged in part, and has lost its {}", self.damaged.join(" and "))
        });
        let named = self.missing.chunks(MOST_NAMED).next().map(|named| {
            let more = self.missing.len() - named.len();
            let more = if more > 0 { format!(", and {more} more") } else { String::new() };
            format!(
                "holds what the game no longer has, which is left out: {}{more}",
                named.join(", ")
            )
        });
        damage.into_iter().chain(named).reduce(|first, second| format!("{first}. It {second}"))
    }
}

pub fn encode_save(profile: &Profile) -> String {
    text::write(&capture::profile(profile))
}

/// For tests: the run as another version of the game would take it up from a save.
pub fn without_snapshot(run: &Run) -> Run {
    let run = Some(run.clone().with_recording(None));
    let mut save = capture::profile(&Profile { run, ..Profile::default() });
    save.climb.iter_mut().for_each(|climb| climb.snapshot = None);
    restore::profile(save, &Missing::default()).run.expect("its theme is in the tables")
}

pub fn decode_save(bytes: &[u8]) -> Result<Loaded, SaveFault> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Damage to the first line need not cost the parts, which have their own checksums.
    let version = text::version_of(&text).unwrap_or(v2::VERSION);
    let (save, damaged) = match version {
        v1::VERSION => (v1::read(&text).ok_or(SaveFault::Damaged)?, Vec::new()),
        v2::VERSION => text::read(&text),
        0 => return Err(SaveFault::Damaged),
        _ => return Err(SaveFault::Newer),
    };
    if let v2::Save { town: None, island: None, climb: None, storm: None, .. } = save {
        return Err(SaveFault::Damaged);
    }
    let missing = Missing::default();
    Ok(Loaded {
        profile: restore::profile(save, &missing),
        damaged,
        missing: missing.into_names(),
        old_version: (version != v2::VERSION).then_some(version),
    })
}
