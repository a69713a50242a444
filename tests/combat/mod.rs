//! Small scenes, played by inputs, for every weapon, bonus, spell and enemy.

mod bonuses;
mod enemies;
mod floors;
mod found_moves;
mod interruptions;
mod pilot;
mod reactions;
mod relics;
pub mod scene;
mod spells;
mod strokes;
mod tables;
mod teams;
mod terrain;
mod twisted;
mod two_players;
mod variety;
mod weapons;
