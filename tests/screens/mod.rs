//! The screens in careless hands.

mod haste;
mod island;
mod menus;
mod offers;
mod prompts;
mod tour;
mod truth;
