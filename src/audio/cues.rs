//! What there is to hear, with no need of a sound device.

use crate::{
    base::Sub,
    content::{FoundMove, MusicId, PartKind, SoundId, sound},
    sim::{Event, Loot, Source},
};

/// What a frame asks of the speakers.
#[derive(Clone, Debug, PartialEq)]
pub struct Audio {
    /// The effects to play now.
    pub cues: Vec<SoundId>,
    /// Whose music and soundscape should be playing.
    pub place: MusicId,
    pub music_percent: u32,
    pub effects_percent: u32,
}

pub fn cue_for(event: &Event) -> Option<SoundId> {
    Some(match event {
        Event::Jumped => sound!("jump"),
        Event::Landed { speed } => {
            if *speed > Sub(700) {
                sound!("land")
            } else {
                sound!("step")
            }
        }
        Event::Rolled => sound!("roll"),
        Event::Performed(FoundMove::AirDash) => sound!("crescent"),
        Event::Performed(FoundMove::SecondJump) => sound!("spring"),
        Event::Performed(FoundMove::WallJump) => sound!("jump"),
        Event::Performed(FoundMove::Slam) => sound!("dive"),
        Event::Tempered | Event::Reforged => sound!("craft"),
        Event::Evaded => sound!("evaded"),
        Event::Bounced { .. } => sound!("bounce"),
        Event::Charged => sound!("charged"),
        Event::Sprang(_) => sound!("spring"),
        Event::Splashed => sound!("splash"),
        Event::Trod => sound!("tread"),
        Event::Crumbled { .. } => sound!("pot"),
        Event::SpearsShot => sound!("thrust"),
        Event::Pulled(_) | Event::Gripped(_) => sound!("lever"),
        Event::PartChanged { kind: PartKind::Wheel { .. }, .. } => sound!("wheel"),
        Event::PartChanged { kind: PartKind::Brittle, .. } => sound!("rubble"),
        Event::PartChanged { .. } | Event::BarsRose { .. } => sound!("gate"),
        Event::Roared(kind) => kind.guardian.as_ref()?.voice,
        Event::Opened => sound!("opening"),
        Event::Toppled => sound!("toppled"),
        Event::Backfired => sound!("backfired"),
        Event::Crowned | Event::Freed | Event::WagerWon => sound!("crown"),
        Event::Met(_) | Event::Read => sound!("menu_pick"),
        Event::Answered(_) => sound!("gong"),
        Event::Unlucky => sound!("backfired"),
        Event::Slain { kind, .. } if kind.is_guardian() => sound!("guardian_slain"),
        Event::Ambushed => sound!("bars"),
        Event::Rested | Event::Joined | Event::Raised => sound!("waystone"),
        Event::Moved => sound!("blink"),
        Event::Launched { kind } => kind.sound,
        Event::Cast(spell) if !spell.is_offensive => sound!("cast"),
        Event::Lightning { .. } => sound!("lightning"),
        Event::EnemyHurt { harm, .. } if harm.is_critical => sound!("crit"),
        Event::EnemyHurt { harm, .. } if harm.source != Source::Ailment => sound!("hit"),
        Event::HeroHurt { by, .. } if *by != Source::Ailment => sound!("hurt"),
        Event::Blocked { .. } => sound!("blocked"),
        Event::Healed(_) => sound!("healed"),
        Event::Robbed(_) => sound!("coin"),
        Event::Noticed { .. } => sound!("noticed"),
        Event::WoundUp => sound!("windup"),
        Event::Slain { .. } => sound!("slain"),
        Event::Gained(Loot::Gold(_)) => sound!("coin"),
        Event::Gained(Loot::Exp(_)) => sound!("exp"),
        Event::Gained(Loot::Mana(_)) => sound!("mana"),
        Event::Gained(Loot::Resource(_)) => sound!("resource"),
        Event::Took(_) => sound!("item"),
        Event::LevelledUp => sound!("level_up"),
        Event::ChestOpened { .. } => sound!("chest"),
        Event::PotBroken { .. } => sound!("pot"),
        Event::NodeStruck { .. } => sound!("node"),
        Event::WaystoneLit { .. } => sound!("waystone"),
        Event::SealBroken { .. } => sound!("seal"),
        Event::Refused(_) => sound!("refused"),
        Event::Drawn => sound!("blink"),
        Event::LeftFloor => sound!("exit"),
        Event::Died => sound!("death"),
        Event::Cast(_)
        | Event::RingTurned(_)
        | Event::RelicStirred(_)
        | Event::Reacted(_)
        | Event::Shown { .. }
        | Event::Dropped(_)
        | Event::EnemyHurt { .. }
        | Event::HeroHurt { .. } => return None,
    })
}
