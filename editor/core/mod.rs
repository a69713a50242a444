//! The document, its history, the tools and conversion. None of it knows a window.

#[cfg(not(target_family = "wasm"))]
pub mod convert;
pub mod document;
pub mod edit;
pub mod filing;
pub mod import;
pub mod ldtk;
#[cfg(test)]
mod mutations;
pub mod parts;
pub mod play;
pub mod recovery;
pub mod remarks;
pub mod resize;
pub mod shelf;
pub mod source;
pub mod stamps;
pub mod tiled;
pub mod tools;
pub mod verdict;
