//! The window, its panels, and what they ask of the core.

pub mod editor;
mod events;
mod panels;
pub mod window;
