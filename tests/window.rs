//! The real window, driven by real keys. It needs an X display, `xdotool` and ImageMagick:
//! `xvfb-run -s '-screen 0 1280x720x24' cargo test --test window -- --ignored`.

use std::{
    process::{Child, Command},
    thread::sleep,
    time::Duration,
};

use image::GrayImage;
use tempfile::TempDir;

struct Window {
    program: Child,
    _home: TempDir,
}

impl Window {
    fn open(program: &str, arguments: &[&str]) -> Window {
        let home = TempDir::new().unwrap();
        let program = Command::new(program)
            .args(arguments)
            .env("TWISTED_TOWER_HOME", home.path())
            .spawn()
            .unwrap();
        let window = Window { program, _home: home };
        // With no window manager, keys go to the window under the pointer.
        until("the window opens", || xdotool("search --onlyvisible --name ."));
        xdotool("mousemove 640 360");
        window
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}

fn xdotool(line: &str) -> bool {
    Command::new("xdotool").args(line.split(' ')).output().unwrap().status.success()
}

/// Waits for something to come true, however slow the machine is.
fn until(what: &str, mut holds: impl FnMut() -> bool) {
    let came_true = (0..150).any(|_| {
        sleep(Duration::from_millis(200));
        holds()
    });
    assert!(came_true, "gave up waiting until {what}");
}

/// At the size of the canvas.
fn screenshot() -> GrayImage {
    let import = Command::new("import").args(["-window", "root", "png:-"]).output().unwrap();
    let screen = image::load_from_memory(&import.stdout).unwrap().into_luma8();
    GrayImage::from_fn(426, 240, |x, y| screen[(x * 3, y * 3)])
}

/// How far the scenery has slid to the left, in pixels. The camera follows the hero.
fn scroll(before: &GrayImage, after: &GrayImage) -> i32 {
    let difference = |shift: &i32| -> u32 {
        let pixels = (90..190).flat_map(|y| (140..290).map(move |x| (x, y)));
        pixels
            .map(|(x, y)| {
                u32::from(before[(x, y)][0].abs_diff(after[((x as i32 - shift) as u32, y)][0]))
            })
            .sum()
    };
    (-130..=130).min_by_key(difference).unwrap()
}

#[test]
#[ignore = "needs a display"]
fn real_keys_move_the_hero() {
    let _window = Window::open(env!("CARGO_BIN_EXE_twisted-tower"), &["play", "--seed", "7"]);
    until("the floor is drawn", || {
        screenshot().pixels().filter(|pixel| pixel[0] > 120).count() > 1500
    });
    sleep(Duration::from_secs(1));
    let start = screenshot();
    sleep(Duration::from_millis(500));
    assert_eq!(scroll(&start, &screenshot()), 0, "the hero moved with no key down");
    until("the right arrow moves the hero", || {
        xdotool("keydown Right sleep 0.1 keyup Right");
        (8..90).contains(&scroll(&start, &screenshot()))
    });
    until("A moves the hero back", || {
        xdotool("keydown a sleep 0.1 keyup a");
        (-90..-4).contains(&scroll(&start, &screenshot()))
    });
}
