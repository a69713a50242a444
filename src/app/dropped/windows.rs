//! Takes Windows' word of a drop before miniquad does, which would read each file and abort on a folder.

use std::{ffi::OsString, os::windows::ffi::OsStringExt, path::PathBuf, ptr};

const WM_DROPFILES: u32 = 0x0233;

type Handler = extern "system" fn(isize, u32, usize, isize, usize, usize) -> isize;

#[link(name = "user32")]
unsafe extern "system" {
    fn EnumThreadWindows(
        thread: u32,
        each: extern "system" fn(isize, isize) -> i32,
        passed: isize,
    ) -> i32;
}

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetCurrentThreadId() -> u32;
}

#[link(name = "comctl32")]
unsafe extern "system" {
    fn SetWindowSubclass(window: isize, handler: Handler, id: usize, passed: usize) -> i32;
    fn DefSubclassProc(window: isize, message: u32, first: usize, second: isize) -> isize;
}

#[link(name = "shell32")]
unsafe extern "system" {
    fn DragQueryFileW(drop: usize, index: u32, into: *mut u16, room: u32) -> u32;
    fn DragFinish(drop: usize);
}

pub fn listen() {
    extern "system" fn take_over(window: isize, _: isize) -> i32 {
        // SAFETY: Windows has just named this window, which is of this thread.
        unsafe { SetWindowSubclass(window, handle, 0, 0) };
        1
    }
    // SAFETY: `take_over` is of the type that Windows calls, and ignores what is passed.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), take_over, 0) };
}

extern "system" fn handle(
    window: isize,
    message: u32,
    first: usize,
    second: isize,
    _: usize,
    _: usize,
) -> isize {
    // SAFETY: these are what Windows passed. For this message `first` is the drop, and each
    // buffer is as long as is said.
    unsafe {
        if message != WM_DROPFILES {
            return DefSubclassProc(window, message, first, second);
        }
        super::add((0..DragQueryFileW(first, u32::MAX, ptr::null_mut(), 0)).map(|index| {
            let length = DragQueryFileW(first, index, ptr::null_mut(), 0);
            let mut path = vec![0; length as usize + 1];
            DragQueryFileW(first, index, path.as_mut_ptr(), length + 1);
            PathBuf::from(OsString::from_wide(&path[..length as usize]))
        }));
        DragFinish(first);
    }
    0
}
