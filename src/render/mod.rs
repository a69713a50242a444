//! Everything is drawn to a [`Canvas`], a list of quads that needs no window. `gpu` shows one on the
//! screen, and `raster` turns one into an image.

mod atlas;
mod canvas;
mod color;
mod fraction;
#[cfg(feature = "window")]
pub mod gpu;
mod indexed;
mod lens;
mod paint;
mod raster;
mod rotation;
pub mod text;

pub use atlas::atlas_picture;
pub use canvas::{Canvas, SMALLEST_CANVAS, canvas_scale};
pub use color::{Color, ink};
pub use lens::Lens;
pub use paint::Paint;
pub use raster::rasterize;
pub use rotation::Rotation;
