//! One program, so that it is linked once, proves each room once and keeps every core busy.

mod architecture;
mod cli;
mod cli_output;
mod combat;
pub mod common;
mod connectivity;
#[cfg(feature = "editor")]
mod convert;
mod finds;
mod fonts;
mod game;
mod guardians;
mod island;
mod keyboards;
mod movement;
mod mutations;
mod packs;
mod pads;
mod pair;
mod parts;
mod playable;
mod practice;
mod proof;
mod reading;
mod replays;
mod route;
mod saves;
mod screens;
mod script;
mod sections;
mod settings;
mod shortcuts;
mod steps;
mod touch;
mod town;
mod turning;
