//! A player made of inputs.

mod fighter;
mod guide;
mod walker;

pub use guide::{Pilot, walk};
pub use walker::Walker;
