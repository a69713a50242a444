//! What each system knows of its keyboard and mouse, beyond its window's events.

#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use super::{Button, Layout, System};

#[derive(Default)]
pub(super) struct ThisSystem {
    #[cfg(target_os = "linux")]
    x11: x11::X11,
}

impl System for ThisSystem {
    #[cfg(target_os = "linux")]
    fn layout(&mut self) -> Option<Layout> {
        self.x11.layout()
    }

    #[cfg(windows)]
    fn layout(&mut self) -> Option<Layout> {
        Some(windows::layout())
    }

    #[cfg(target_family = "wasm")]
    fn layout(&mut self) -> Option<Layout> {
        Some(Layout::of(|key| super::browser::key_label(key.place).into_iter().collect()))
    }

    #[cfg(not(any(target_os = "linux", windows, target_family = "wasm")))]
    fn layout(&mut self) -> Option<Layout> {
        None
    }

    fn is_down(&self, place: Button) -> Option<bool> {
        #[cfg(target_os = "linux")]
        if !place.is_mouse() {
            return self.x11.is_down(place);
        }
        (place.is_mouse() && is_mouse_let_go()).then_some(false)
    }

    fn clipboard(&mut self) -> String {
        clipboard()
    }
}

pub fn clipboard() -> String {
    // miniquad's is always empty there.
    #[cfg(target_os = "macos")]
    return arboard::Clipboard::new().and_then(|mut it| it.get_text()).unwrap_or_default();
    #[cfg(not(target_os = "macos"))]
    macroquad::miniquad::window::clipboard_get().unwrap_or_default()
}

/// Whether the system says that every mouse button is up. On Windows, miniquad does not capture the
/// mouse, so it never hears of a button that is let go outside the window.
pub fn is_mouse_let_go() -> bool {
    #[cfg(windows)]
    return windows::is_mouse_let_go();
    #[cfg(not(windows))]
    false
}
