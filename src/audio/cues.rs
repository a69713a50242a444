//! What there is to hear, with no need of a sound device.

use crate::{
    base::Sub,
    sim::{Event, Loot, Source},
};

/// What a frame asks of the speakers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Audio {
    /// The names of effects to play now.
    pub cues: Vec<&'static str>,
    /// Whose music and soundscape should be playing.
    pub place: &'static str,
    pub music_percent: u32,
    pub effects_percent: u32,
}

pub fn cue_for(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Jumped => "jump",
        Event::Landed { speed } => {
            if *speed > Sub(700) {
                "land"
            } else {
                "step"
            }
        }
        Event::Rolled => "roll",
        Event::Sprang(_) => "spring",
        Event::Splashed => "splash",
        Event::Trod => "tread",
        Event::Crumbled { .. } => "pot",
        Event::SpearsShot => "thrust",
        Event::Rested => "waystone",
        Event::Moved => "blink",
        Event::Launched { kind } => kind.row().sound.as_deref().unwrap_or(kind.as_str()),
        Event::Cast(spell) if !spell.is_offensive => "cast",
        Event::Lightning { .. } => "lightning",
        Event::EnemyHurt { harm, .. } if harm.is_critical => "crit",
        Event::EnemyHurt { harm, .. } if harm.source != Source::Ailment => "hit",
        Event::HeroHurt { by, .. } if *by != Source::Ailment => "hurt",
        Event::Blocked { .. } => "blocked",
        Event::Healed(_) => "healed",
        Event::Noticed { .. } => "noticed",
        Event::WoundUp => "windup",
        Event::Slain { .. } => "slain",
        Event::Gained(Loot::Gold(_)) => "coin",
        Event::Gained(Loot::Exp(_)) => "exp",
        Event::Gained(Loot::Mana(_)) => "mana",
        Event::Gained(Loot::Resource(_)) => "resource",
        Event::Took(_) => "item",
        Event::LevelledUp => "level_up",
        Event::ChestOpened { .. } => "chest",
        Event::PotBroken { .. } => "pot",
        Event::NodeStruck { .. } => "node",
        Event::WaystoneLit { .. } => "waystone",
        Event::SealBroken { .. } => "seal",
        Event::Refused(_) => "refused",
        Event::LeftFloor => "exit",
        Event::Died => "death",
        Event::Cast(_)
        | Event::Shown { .. }
        | Event::Dropped(_)
        | Event::EnemyHurt { .. }
        | Event::HeroHurt { .. } => return None,
    })
}

#[test]
fn every_cue_in_the_code_and_every_strike_has_a_sound() {
    use crate::content::{Id, StrikeKind};
    let effects = super::synth::effects();
    let (code, _) = include_str!("cues.rs").split_once("#[test]").unwrap();
    let named = code.split('"').skip(1).step_by(2);
    let launched = Id::<StrikeKind>::all().filter_map(|kind| cue_for(&Event::Launched { kind }));
    for name in named.chain(launched) {
        assert!(effects.contains_key(name), "{name}");
    }
}
