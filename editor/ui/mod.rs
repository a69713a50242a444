//! The window, its panels, and what they ask of the core.

pub mod editor;
mod events;
mod exchange;
mod gui;
#[cfg(target_family = "wasm")]
pub mod page;
mod panels;
mod start;
#[cfg(test)]
mod tests;
mod turns;
pub mod window;
