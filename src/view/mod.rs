//! Pictures, sound and input devices. Everything is drawn to a [`Canvas`], a list of quads that needs no
//! window; `gpu` shows one on the screen, and `raster` turns one into an image.

mod actors;
mod atlas;
mod bindings;
#[cfg(target_family = "wasm")]
pub mod browser;
mod camera;
mod canvas;
mod card;
mod color;
mod controls;
mod cues;
#[cfg(feature = "window")]
pub mod devices;
mod dressing;
mod fixtures;
mod flourish;
#[cfg(feature = "window")]
pub mod gpu;
mod hero;
pub mod island;
mod life;
pub mod map;
mod pads;
mod particles;
mod picture;
mod pixels;
mod raster;
mod scene;
mod scenery;
#[cfg(feature = "sound")]
pub mod speaker;
mod stars;
pub mod synth;
pub mod text;
mod tileset;
pub mod tower;
mod town;
pub mod widgets;

pub use atlas::{Sprite, find_sprite, sprite};
pub use bindings::{Bindings, Control};
pub use canvas::{Canvas, Paint, canvas_scale};
pub use card::Card;
pub use color::{Color, ink};
pub use controls::{Controls, Devices};
pub use cues::{Audio, cue_for};
pub use pads::{PadEvent, Pads, Stick};
pub use picture::{floor_picture, glyph_picture, section_picture};
pub use pixels::{Px, Rect};
pub use raster::rasterize;
pub use scene::{Comfort, STEP_TICKS, Scene};
pub use town::{Street, TownView};
