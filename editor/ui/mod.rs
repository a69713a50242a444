//! The window, its panels, and what they ask of the core.

pub mod editor;
mod events;
mod exchange;
mod gui;
#[cfg(target_family = "wasm")]
pub mod page;
mod panels;
mod queue;
mod start;
#[cfg(test)]
mod tests;
pub mod window;
