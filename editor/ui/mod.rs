//! The window, its panels, and what they ask of the core.

pub mod editor;
mod events;
mod gui;
mod panels;
#[cfg(test)]
mod tests;
mod turns;
pub mod window;
