//! What sets one elite apart from another.

use serde::Deserialize;

use super::{Effect, id::rows_of};
use crate::{base::Ticks, content::SpriteId};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Affix {
    pub id: String,
    pub name: String,
    pub icon: SpriteId,
    pub on: Moment,
    /// After it has been set off, it waits this long.
    #[serde(default)]
    pub rest_ticks: Ticks,
    pub effects: Vec<Effect>,
    pub description: String,
}
rows_of!(Affix, "tables/affixes.ron");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Moment {
    /// Any tick of a fight that is no part of an attack.
    Chasing,
    Strike,
    Hurt,
    Death,
}
