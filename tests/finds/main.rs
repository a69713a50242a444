//! Events, prisoners, townsfolk, the book, heroes, tiers' rules and favours.

#[path = "../common/mod.rs"]
pub mod common;
mod events;
mod favours;
mod floors;
#[path = "../combat/scene.rs"]
pub mod scene;
mod town;
