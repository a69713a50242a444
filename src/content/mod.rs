//! Sections and tables, from text to checked values.

mod asset_ids;
mod built_in;
mod sections;
mod tables;

pub use asset_ids::{MusicId, SoundId, SpriteId};
pub(crate) use asset_ids::{music, sound, sprite};
pub use built_in::{PALETTE, asset, asset_text, built_in_section_files, read_asset, sprite_sheets};
pub use sections::{
    CAMP_DEPTHS, DEPTHS, Draft, FLAME_TILES, GLYPHS, HATCH_HEADROOM, Kit, MAX_FILE_BYTES,
    MAX_STATES, Marker, Part, PartKind, Problem, ProblemKind, Refusal, Role, Section, SpawnWish,
    State, Terrain, Tile, door_tiles, share_code, threshold, too_large, turned,
};
pub use tables::{
    Affix, Ailment, ArmourKind, Attack, AttackStep, Bonus, Boon, Brings, BuildingKind, Burden,
    Choice, Condition, Cost, Dressing, Drops, Effect, Element, Encounter, EnemyKind, EnemySprites,
    Family, Favour, Flight, Foes, Folk, FoundMove, Gain, Gait, Gift, Glow, GuardianKind, Haunt,
    Hero, Hits, ISLAND, Id, Idea, Matchup, Moment, NodeKind, Occasion, Pair, Perk, Placement,
    Potion, Purpose, ROCK_CORNERS, ROCK_SIDES, RULES, Rank, Rarity, Reaction, Recipe, Relic,
    RelicCondition, Resource, Reward, Row, Rush, Shop, Spell, Stat, Stock, StoryLine, StrikeKind,
    Stroke, Swing, Table, TableError, Theme, ThemeSprites, TierRule, Tiers, Trait, Trigger,
    TwistedRule, WeaponClass, at_depth, guardian_at, guardians_of, load_tables, price_at, raised,
};
