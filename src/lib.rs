//! Twisted Tower: a platformer dungeon crawler whose floors are proved winnable by its own physics.
//!
//! The library reads a section, proves it, and builds a floor from a seed:
//!
//! ```
//! use twisted_tower::{Floor, ProblemKind, Section, prove};
//!
//! let file = std::fs::read("tests/rooms/unsound/oubliette.ron")?;
//! let section = Section::read(file)?;
//! let refusal = prove(&section).unwrap_err();
//! assert_eq!(refusal.problems()[0].kind(), ProblemKind::Trap);
//!
//! let floor = Floor::build("any text, or a number", 1)?;
//! let [x, y] = floor.start();
//! assert_eq!(floor.rows()[y as usize].as_bytes()[x as usize], b'.');
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What this page lists is the whole API. The hidden modules and methods are public only for the
//! game's own binaries, tests and benchmarks, and change without notice.

// A module imports only from those above it here. `tests/architecture.rs` holds that.
#[doc(hidden)]
pub mod base;

#[doc(hidden)]
pub mod content;

#[doc(hidden)]
pub mod motion;

#[doc(hidden)]
pub mod proof;

#[doc(hidden)]
pub mod dungeon;

#[doc(hidden)]
pub mod sim;

#[doc(hidden)]
pub mod campaign;

#[doc(hidden)]
pub mod pilot;

#[doc(hidden)]
pub mod input;

#[doc(hidden)]
pub mod store;

#[doc(hidden)]
pub mod audio;

#[doc(hidden)]
pub mod render;

#[doc(hidden)]
pub mod ui;

#[doc(hidden)]
pub mod view;

#[doc(hidden)]
pub mod app;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;

#[doc(inline)]
pub use self::{
    base::Seed,
    content::{Problem, ProblemKind, Refusal, Section},
    dungeon::{BuildError, Floor},
    proof::prove,
};
