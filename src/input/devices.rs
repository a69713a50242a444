//! What the keyboard, mouse, pads and fingers did in one frame, before any of it has a meaning.

use std::path::PathBuf;

use super::{Button, Layout, Touch};
use crate::base::Px;

#[derive(Clone, Debug, Default)]
pub struct Devices {
    pub down: Vec<Button>,
    /// Went down since the last frame, even if already up again.
    pub pressed: Vec<Button>,
    /// Typed or pasted. A backspace is `\u{8}`.
    pub typed: String,
    /// Files and folders that were dropped on the window, or chosen in the system's dialog.
    pub dropped: Vec<PathBuf>,
    /// On the canvas.
    pub mouse: Px,
    pub touches: Vec<Touch>,
    /// Each by itself. Their buttons are in `down` and `pressed` too.
    pub pads: Vec<Pad>,
    /// A notch of the wheel, positive away from the player.
    pub wheel: i32,
    /// The window lost the focus, or a pad was pulled out.
    pub was_interrupted: bool,
    /// In the first frame, and when it changes.
    pub layout: Option<Layout>,
}

/// One that is plugged in, and has been heard from.
#[derive(Clone, Debug, Default)]
pub struct Pad {
    pub number: usize,
    pub down: Vec<Button>,
    pub pressed: Vec<Button>,
}
