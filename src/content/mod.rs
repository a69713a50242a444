//! Tiles, sections, themes and data tables, from text to checked values.

mod built_in;
mod doors;
mod draft;
mod effect;
mod element;
mod enemy;
mod gear;
mod id;
mod island;
mod kit;
mod problem;
mod recipe;
mod rules;
mod section;
mod section_file;
mod section_rows;
mod stat;
mod theme;
mod tile;
mod twisted;

pub use built_in::{asset, built_in_section_files, sprite_sheets, table};
pub use doors::{HATCH_HEADROOM, door_tiles};
pub use draft::Draft;
pub use effect::{Ailment, Boon, Effect, Flight, Hits, StrikeKind};
pub use element::{Element, Matchup};
pub use enemy::{Attack, EnemyKind, Gait, Rush, Trait};
pub use gear::{
    ArmourKind, Bonus, Drops, Gift, NodeKind, Perk, Potion, Rarity, Resource, Spell, Swing,
    Trigger, WeaponClass,
};
pub use id::{Id, Row};
pub use island::{BuildingKind, ISLAND, Purpose, Stock};
pub use kit::Kit;
pub use problem::{Problem, ProblemKind, Refusal};
pub use recipe::{Recipe, Reward, Shop};
pub use rules::{RULES, at_depth};
pub use section::{DEPTHS, Role, Section, SpawnWish};
pub use section_file::{MAX_FILE_BYTES, too_large};
pub use stat::Stat;
pub use theme::{Dressing, Glow, Placement, Theme};
pub use tile::{FLAME_TILES, GLYPHS, Marker, Terrain, Tile};
pub use twisted::{Burden, Tiers, TwistedRule};
