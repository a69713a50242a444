//! The island: its land, its rules, a scripted player, and its screen.

mod governor;
mod land;
mod rules;
mod screen;
