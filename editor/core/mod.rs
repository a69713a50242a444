//! The document, its history, the tools and conversion. None of it knows a window.

pub mod convert;
pub mod document;
pub mod edit;
#[cfg(test)]
mod mutations;
pub mod parts;
pub mod play;
pub mod recovery;
pub mod shelf;
pub mod source;
pub mod tiled;
pub mod tools;
pub mod verdict;
