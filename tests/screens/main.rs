//! The screens in careless hands.

#[path = "../common/mod.rs"]
pub mod common;
mod haste;
mod island;
mod menus;
mod offers;
mod prompts;
mod tour;
mod truth;
