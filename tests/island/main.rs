//! The island: its land, its rules, a scripted player, and its screen.

#[path = "../common/mod.rs"]
pub mod common;
mod governor;
mod land;
mod rules;
mod screen;
