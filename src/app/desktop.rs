//! What miniquad leaves undone on Windows. Elsewhere it does nothing.

#[cfg(windows)]
#[link(name = "user32")]
unsafe extern "system" {
    fn EnumThreadWindows(
        thread: u32,
        each: extern "system" fn(isize, isize) -> i32,
        passed: isize,
    ) -> i32;

}

#[cfg(windows)]
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetCurrentThreadId() -> u32;
}

#[cfg(windows)]
#[link(name = "shell32")]
unsafe extern "system" {
    fn DragAcceptFiles(window: isize, accepts: i32);
}

/// miniquad reads whatever is dropped on the window, and aborts if it cannot, as with a folder.
pub fn refuse_dropped_files() {
    #[cfg(windows)]
    {
        extern "system" fn refuse(window: isize, _: isize) -> i32 {
            // SAFETY: Windows has just named this window.
            unsafe { DragAcceptFiles(window, 0) };
            1
        }
        // SAFETY: `refuse` is of the type that Windows calls, and ignores what is passed.
        unsafe { EnumThreadWindows(GetCurrentThreadId(), refuse, 0) };
    }
}
