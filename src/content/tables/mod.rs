//! The tables in `assets`: weapons, spells, enemies, themes and the rest.

mod affix;
mod attack;
mod effect;
mod element;
mod enemy;
mod found_move;
mod gear;
mod guardian;
mod id;
mod island;
mod limits;
mod listing;
mod loading;
mod recipe;
mod relic;
mod rules;
mod sprite_sets;
mod stat;
mod story;
mod theme;
mod twisted;

pub use affix::{Affix, Moment};
pub use attack::{Attack, AttackStep, Condition, Rush};
pub use effect::{Ailment, Boon, Effect, Flight, Hits, StrikeKind};
pub use element::{Element, Matchup};
pub use enemy::{EnemyKind, Gait, Pair, Rank, Trait};
pub use found_move::FoundMove;
pub use gear::{
    ArmourKind, Bonus, Drops, Gift, NodeKind, Perk, Potion, Rarity, Resource, Spell, Stroke, Swing,
    Trigger, WeaponClass,
};
pub use guardian::{GuardianKind, Idea, guardian_at, guardians_of};
pub use id::{Id, Row};
pub use island::{BuildingKind, ISLAND, Purpose, Stock};
pub use listing::TableError;
pub use loading::{Table, load_tables};
pub use recipe::{Recipe, Reward, Shop};
pub use relic::{Family, Reaction, Relic, RelicCondition};
pub use rules::{RULES, at_depth, price_at};
pub use sprite_sets::{EnemySprites, ROCK_CORNERS, ROCK_SIDES, ThemeSprites};
pub use stat::{Stat, raised};
pub use story::{
    Brings, Choice, Cost, Encounter, Favour, Foes, Folk, Gain, Haunt, Hero, Occasion, StoryLine,
};
pub use theme::{Dressing, Glow, Placement, Theme};
pub use twisted::{Burden, TierRule, Tiers, TwistedRule};
