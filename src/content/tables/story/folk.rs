//! The townsfolk, what they say, and the story that is told a line at a time.

use serde::Deserialize;

use super::{Favour, Hero};
use crate::content::{Id, Shop, SpriteId, tables::id::rows_of};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Folk {
    pub id: String,
    pub name: String,
    /// Its second frame has the mouth open.
    pub face: SpriteId,
    pub sprite: SpriteId,
    pub haunt: Haunt,
    /// After each climb, such a one has the next line of the story.
    #[serde(default)]
    pub tells_story: bool,
    /// Such a one is a prisoner, and comes to town once freed. The words are said at the cage.
    #[serde(default)]
    pub freed: Option<(String, Brings)>,
    /// The first occasion that fits is spoken to. `{floor}` and `{killer}` are those of the last climb.
    pub lines: Vec<(Occasion, String)>,
}
rows_of!(Folk, "tables/folk.ron");

/// In pixels along the street.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Haunt {
    Keeps(Shop),
    Stands(i32),
    /// Between two places, taking so many ticks for a pixel.
    Walks(i32, i32, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Brings {
    Hero(Id<Hero>),
    Favour(Favour),
}

/// How the last climb ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Occasion {
    Won,
    GaveUp,
    FellToGuardian,
    /// On this floor or below.
    FellBy(u32),
    Fell,
    /// There may have been none.
    Any,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryLine {
    pub id: String,
    pub text: String,
}
rows_of!(StoryLine, "tables/story.ron");

impl Brings {
    pub fn describe(self) -> String {
        match self {
            Brings::Hero(hero) => format!("{} can be chosen at the tower's door", hero.name),
            Brings::Favour(favour) => favour.description().to_owned(),
        }
    }
}
