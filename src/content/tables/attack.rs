//! An enemy's attack: when it is chosen, and the steps that it goes through.

use serde::Deserialize;

use super::Effect;
use crate::{
    base::{Sub, Ticks},
    content::SpriteId,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// It is chosen, and kept to, only while all of these hold.
    #[serde(default)]
    pub when: Vec<Condition>,
    /// Once it is chosen, the enemy closes in until its target is this near, across and up or down.
    pub range_px: (i32, i32),
    /// The enemy goes to a lever of its room, and not to its target. With none there, it is passed over.
    #[serde(default)]
    pub at_lever: bool,
    /// A guardian's idea turns this one against it, and so chooses when it comes.
    #[serde(default)]
    pub is_bait: bool,
    /// Its own sprites for the wind-up and the blow, in place of the usual ones.
    #[serde(default)]
    pub pose: Option<(SpriteId, SpriteId)>,
    pub steps: Vec<AttackStep>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Condition {
    /// In percent.
    HealthAtMost(i32),
    /// The target, in pixels.
    Nearer(i32),
    Farther(i32),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum AttackStep {
    /// It turns to its target, and takes aim.
    WindUp(Ticks),
    /// The effects happen as it begins.
    Strike {
        ticks: Ticks,
        #[serde(default)]
        rush: Option<Rush>,
        effects: Vec<Effect>,
    },
    /// It stands open.
    Recover(Ticks),
}

impl AttackStep {
    pub fn ticks(&self) -> Ticks {
        let (Self::WindUp(ticks) | Self::Strike { ticks, .. } | Self::Recover(ticks)) = self;
        *ticks
    }
}

/// How an enemy moves as it attacks.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Rush {
    /// Up at this speed, to come down where the target was.
    Leap(Sub),
    /// Straight at where the target was.
    Dive(Sub),
    /// As a dive, but at a target overhead it goes up at full speed, and over the bank.
    Breach(Sub),
    Lunge(Sub),
    /// A hop backward at this speed, if there is ground to land on.
    Retreat(Sub),
}
