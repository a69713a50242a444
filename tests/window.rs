//! The real window, driven by real keys. It needs an X display, `xdotool`, `setxkbmap` and ImageMagick:
//! `xvfb-run -s '-screen 0 1280x720x24' cargo test --test window -- --ignored --test-threads 1`.

use std::{
    process::{Child, Command},
    thread::sleep,
    time::Duration,
};

use image::GrayImage;
use tempfile::TempDir;
use twisted_tower::{
    base::Side,
    input::{Button, Control},
    motion::Action,
    store::PlayerFiles,
};

struct Window {
    program: Child,
    home: TempDir,
}

impl Window {
    fn open(program: &str, arguments: &[&str]) -> Window {
        let home = TempDir::new().unwrap();
        let program = Command::new(program)
            .args(arguments)
            .env("TWISTED_TOWER_HOME", home.path())
            .spawn()
            .unwrap();
        let window = Window { program, home };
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
    let came_true = (0..60).any(|_| {
        sleep(Duration::from_millis(200));
        holds()
    });
    assert!(came_true, "gave up waiting until {what}");
}

fn colour_screenshot() -> image::RgbImage {
    let import = Command::new("import").args(["-window", "root", "png:-"]).output().unwrap();
    image::load_from_memory(&import.stdout).unwrap().into_rgb8()
}

/// In grey, at the size of the canvas.
fn screenshot() -> GrayImage {
    let screen = image::imageops::grayscale(&colour_screenshot());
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

/// Drags with a mouse button from one tile of a Halls room to another, as the editor first shows it.
#[cfg(feature = "editor")]
fn drag(button: u8, from: (i32, i32), to: (i32, i32)) {
    let [from, to] =
        [from, to].map(|(x, y)| format!("mousemove {} {} sleep 0.2", 245 + 32 * x, 144 + 32 * y));
    xdotool(&format!("{from} mousedown {button} {to} mouseup {button} sleep 0.2"));
}

#[test]
#[cfg(feature = "editor")]
#[ignore = "needs a display"]
fn a_trap_is_drawn_reported_mended_and_saved() {
    let folder = TempDir::new().unwrap();
    let window =
        Window::open(env!("CARGO_BIN_EXE_section-editor"), &[folder.path().to_str().unwrap()]);
    let heading_is = |color: [u8; 3]| {
        let screen = colour_screenshot();
        (1035..1200)
            .flat_map(|x| (478..506).map(move |y| (x, y)))
            .filter(|&at| {
                screen[at].0.iter().zip(color).all(|(seen, wanted)| seen.abs_diff(wanted) < 40)
            })
            .count()
            > 25
    };
    let (sound, faulty) = ([0xbe, 0xdb, 0x6c], [0xee, 0x3b, 0x3b]);
    let check = || {
        xdotool("key ctrl+s sleep 0.5 key Return sleep 0.5");
        let mut check = Command::new(env!("CARGO_BIN_EXE_twisted-tower"));
        let check = check
            .args(["check", "--json"])
            .arg(folder.path())
            .env("TWISTED_TOWER_HOME", window.home.path());
        String::from_utf8(check.output().unwrap().stdout).unwrap()
    };
    until("the new room is proved", || heading_is(sound));

    // A cup, 6 deep, hanging over the way between the doors.
    xdotool("key r key 1");
    drag(1, (9, 4), (13, 10));
    drag(3, (10, 4), (12, 9));
    until("the trap is reported", || heading_is(faulty) && !heading_is(sound));
    until("the unsound room is saved", || check().contains(r#""kind":"trap""#));

    // Alt-click picks, and leaves the tile as it is.
    xdotool(
        "key 4 keydown alt sleep 0.2 mousemove 533 368 click 1 sleep 0.2 keyup alt key l key 3",
    );
    drag(1, (11, 9), (11, 4));
    until("the room is sound again", || heading_is(sound));
    until("check accepts the file", || check().starts_with(r#"{"coverage":[],"ok":true"#));
    let saved = std::fs::read_to_string(folder.path().join("room-1.ron")).unwrap();
    assert!(saved.contains("#........#.H.#.........#") && !saved.contains('^'), "{saved}");
}

/// Each with the letters at the places of A and Z, and the keycode of the key that undoes.
const LAYOUTS: [(&str, &str, u8); 4] =
    [("us", "az", 52), ("fr", "qw", 25), ("de", "ay", 29), ("ru", "фя", 52)];

/// The server goes back to its first layout when its last window closes, so this follows the opening.
fn set_layout(layout: &str) {
    assert!(Command::new("setxkbmap").arg(layout).status().unwrap().success());
}

/// Keys are X11's keycodes, which are places whatever the layout, or the names of keys that none changes.
fn press(keys: &str) {
    keys.split(' ').for_each(|key| _ = xdotool(&format!("key {key} sleep 0.6")));
}

#[test]
#[ignore = "needs a display"]
fn on_every_layout_the_keys_rebind_type_a_seed_move_and_cast() {
    let (a, d, f, z, c) = (38, 40, 41, 52, 54);
    for (layout, seed, _) in LAYOUTS {
        let window = Window::open(env!("CARGO_BIN_EXE_twisted-tower"), &[]);
        set_layout(layout);
        until("the title is drawn", || {
            screenshot().pixels().filter(|it| it[0] > 120).count() > 1500
        });
        press(&format!("Up Up Up Return Up Up Return Down Return {f} Escape Escape"));
        let files = PlayerFiles::at(window.home.path());
        assert_eq!(
            files.load_settings().0.bindings.buttons(Control::Play(Action::Right))[0],
            Button::F,
            "{layout}"
        );
        press(&format!("Up Up Up Return Up Return {a} {z} Return Return"));
        // Pausing saves.
        let after_holding = |keys: &str| {
            xdotool(&format!("keydown {keys} sleep 0.3 keyup {keys} sleep 0.5"));
            press("Escape Escape");
            let run = files.peek().unwrap().unwrap().unwrap().profile.run.unwrap();
            assert_eq!(run.world().level().seed.to_string(), seed);
            let hero = run.world().first_player();
            (hero.body.facing, hero.character.mp)
        };
        let (_, full_mp) = after_holding("F9");
        let facings = [a, d, f].map(|key| after_holding(&key.to_string()).0);
        assert_eq!(facings, [Side::Left, Side::Left, Side::Right], "{layout}");
        assert!(after_holding(&c.to_string()).1 < full_mp, "{layout}");
        set_layout("us");
    }
}

#[test]
#[cfg(feature = "editor")]
#[ignore = "needs a display"]
fn on_every_layout_the_editor_undoes_and_saves() {
    for (layout, _, undo) in LAYOUTS {
        let folder = TempDir::new().unwrap();
        let _window =
            Window::open(env!("CARGO_BIN_EXE_section-editor"), &[folder.path().to_str().unwrap()]);
        set_layout(layout);
        until("the room is drawn", || screenshot().pixels().filter(|it| it[0] > 120).count() > 300);
        let saved_spikes = || {
            std::fs::read_to_string(folder.path().join("room-1.ron"))
                .map(|it| it.matches('^').count())
        };
        // The key 4, for spikes. Then Ctrl+S.
        press("13");
        drag(1, (9, 13), (9, 13));
        drag(1, (12, 13), (12, 13));
        press("ctrl+39 Return");
        until("both strokes are saved", || saved_spikes().is_ok_and(|count| count == 2));
        press(&format!("ctrl+{undo} ctrl+39"));
        until("one is undone", || saved_spikes().is_ok_and(|count| count == 1));
        set_layout("us");
    }
}
