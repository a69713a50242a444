//! Who climbs. The first of the table needs no earning.

use std::sync::OnceLock;

use serde::Deserialize;

use crate::content::{Effect, SpriteId, Trigger, tables::id::rows_of};

const FIRST_FOLDER: &str = "hero/";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub id: String,
    pub name: String,
    pub description: String,
    /// A folder that has a twin of each sprite in `hero`.
    pub sprites: String,
    pub has_flask: bool,
    /// Each with words for its effects.
    #[serde(default)]
    pub rules: Vec<(Trigger, Vec<Effect>, String)>,
    /// By the index of a sprite.
    #[serde(skip)]
    twins: OnceLock<Vec<Option<SpriteId>>>,
}
rows_of!(Hero, "tables/heroes.ron");

impl Hero {
    /// This hero's own, for one of the first hero's.
    pub fn twin_of(&self, sprite: SpriteId) -> SpriteId {
        self.twins()[sprite.index()].unwrap_or(sprite)
    }

    pub(in crate::content) fn sprite_with_no_twin(&self) -> Option<SpriteId> {
        SpriteId::all()
            .find(|it| it.name().starts_with(FIRST_FOLDER) && self.twins()[it.index()].is_none())
    }

    fn twins(&self) -> &[Option<SpriteId>] {
        let twin = |sprite: SpriteId| {
            SpriteId::find(&format!(
                "{}/{}",
                self.sprites,
                sprite.name().strip_prefix(FIRST_FOLDER)?
            ))
        };
        self.twins.get_or_init(|| SpriteId::all().map(twin).collect())
    }

    pub fn describe(&self) -> String {
        let rules = self
            .rules
            .iter()
            .map(|(_, effects, words)| format!(" {}.", Effect::describe(effects, words)));
        self.description.clone() + &String::from_iter(rules)
    }
}
