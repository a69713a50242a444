//! Opens the window, and runs the game in it.

use std::{
    iter::once_with,
    panic,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use image::imageops;
use macroquad::{miniquad, prelude as mq};

use super::{Game, Host, Launch, ahead::ahead, dropped};
use crate::{
    base::Px,
    content::sprite,
    input::{Devices, Layout, reader::Reader},
    render::{
        Canvas, atlas_picture, canvas_scale,
        gpu::{Gpu, QUADS_PER_DRAW_CALL},
    },
    store::PlayerFiles,
};

#[cfg(target_family = "wasm")]
use crate::audio::browser::Speaker;
#[cfg(feature = "sound")]
use crate::audio::speaker::Speaker;

/// Vsync is only a hint. Without it, the loop sleeps rather than draw more often than this.
const SHORTEST_FRAME: Duration = Duration::from_micros(4000);
/// Longer than any wait for vsync.
const SLOW_FRAME: Duration = Duration::from_millis(20);
const LONGEST_REST: Duration = Duration::from_millis(150);
const SECONDS_PER_DAY: f64 = 86_400.0;
const NO_WINDOW: &str = "cannot open a window: there is no display, or it has no OpenGL. \
    Run this from a desktop (on Linux, DISPLAY must name an X11 or XWayland display)";

static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub fn play(launch: Launch) -> Result<(), &'static str> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_back_large_blocks();
    open("Twisted Tower", async |mut window| {
        let host = Host { files: PlayerFiles::usual(), entropy: miniquad::date::now().to_bits() };
        let (mut game, mut full_screen) = (Game::new(launch, host), FullScreen::default());
        #[cfg(any(feature = "sound", target_family = "wasm"))]
        let mut speaker: Option<Speaker> = Speaker::start();
        mq::show_mouse(false);
        mq::simulate_mouse_with_touch(false);
        // Or the letters that move the hero would open it.
        miniquad::window::set_ime_enabled(false);
        while !game.is_closed() {
            game.today = (miniquad::date::now() / SECONDS_PER_DAY) as u32;
            window.restful_frame = game.restful_frame();
            let _audio = window.show(|devices, elapsed, canvas| {
                game.frame(Devices { dropped: dropped::take(), ..devices }, elapsed, canvas)
            });
            game.wanted.take().into_iter().for_each(dropped::choose);
            #[cfg(any(feature = "sound", target_family = "wasm"))]
            speaker.iter_mut().for_each(|speaker| speaker.play(&_audio));
            full_screen.follow(&mut game);
            if mq::is_quit_requested() {
                game.close();
            }
            mq::next_frame().await;
            // Not before the first frame, which it would hold up.
            #[cfg(not(target_family = "wasm"))]
            super::prove_first_rooms();
        }
    })
}

/// Once glibc has freed a large block it keeps others of that size, for each thread apart, which
/// adds tens of megabytes over a climb. Any setting of this limit stops that (mallopt(3)).
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn give_back_large_blocks() {
    // SAFETY: it takes no pointer, and locks the allocator itself.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10) };
}

/// Keeps the window and the setting alike.
#[derive(Default)]
struct FullScreen {
    is_on: bool,

    size_before: (f32, f32),
}

impl FullScreen {
    fn follow(&mut self, game: &mut Game) {
        if self.is_on != game.settings().full_screen {
            self.is_on = !self.is_on;
            mq::set_fullscreen(self.is_on);
            if self.is_on {
                self.size_before = miniquad::window::screen_size();
            } else if cfg!(windows) {
                // There it would keep the screen's size.
                miniquad::window::set_window_size(
                    self.size_before.0 as u32,
                    self.size_before.1 as u32,
                );
            }
        }
        // A browser refuses it with no gesture, and ends it on Esc.
        #[cfg(target_family = "wasm")]
        {
            self.is_on = crate::input::browser::is_full_screen();
            game.note_full_screen(self.is_on);
        }
    }
}

pub struct Window {
    gpu: Gpu,
    reader: Reader,
    /// How long a frame should last at least, while nobody is playing.
    restful_frame: Option<Duration>,
    last_frame_seconds: Option<f64>,
}

impl Window {
    /// Reads the devices, has `frame` draw on a canvas that fills the window, and shows it.
    pub fn show<T>(&mut self, frame: impl FnOnce(Devices, Duration, &mut Canvas) -> T) -> T {
        // With software OpenGL no rate leaves time over, so a slow frame is followed by a longer rest.
        let drawing = self.since_last_frame();
        let rest =
            if drawing > SLOW_FRAME { (drawing * 3).min(LONGEST_REST) } else { Duration::ZERO };
        let elapsed =
            self.wait(self.restful_frame.map_or(SHORTEST_FRAME, |restful| restful.max(rest)));
        // In real pixels, or a display scaled by a fraction would get pixels of mixed sizes.
        let (width, height) = miniquad::window::screen_size();
        let (scale, size) =
            canvas_scale(Px::new(width as i32, height as i32), mq::screen_dpi_scale());
        let (devices, mut canvas) =
            (self.reader.read(scale / mq::screen_dpi_scale(), elapsed), Canvas::new(size));
        let result = frame(devices, elapsed, &mut canvas);
        self.gpu.show(&canvas, scale);
        result
    }

    /// Begins a frame that something else will draw, and drops its input. Returns the keyboard's layout.
    pub fn pass(&mut self, shortest: Duration) -> &Layout {
        let elapsed = self.wait(shortest);
        self.reader.read(1.0, elapsed);
        self.reader.keys_and_mouse.report_layout_again();
        self.reader.keys_and_mouse.layout()
    }

    /// Sleeps if the frame is early, and returns the time since the last one.
    fn wait(&mut self, shortest: Duration) -> Duration {
        // A page may not sleep, and the browser paces it.
        if !cfg!(target_family = "wasm") {
            std::thread::sleep(shortest.saturating_sub(self.since_last_frame()));
        }
        let elapsed = self.since_last_frame();
        self.last_frame_seconds = Some(mq::get_time());
        elapsed
    }

    fn since_last_frame(&self) -> Duration {
        let seconds = self.last_frame_seconds.map_or(0.0, |last| mq::get_time() - last);
        Duration::try_from_secs_f64(seconds).unwrap_or_default()
    }
}

/// Runs `main` in a new window, which it must close itself when asked, or says why there can be none.
pub fn open(title: &str, main: impl AsyncFnOnce(Window) + 'static) -> Result<(), &'static str> {
    let mut atlas = ahead(once_with(atlas_picture), 1);
    let conf = macroquad::conf::Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: title.to_owned(),
            window_width: 1280,
            window_height: 720,
            high_dpi: true,
            icon: Some(icon()),
            ..Default::default()
        },
        draw_call_vertex_capacity: QUADS_PER_DRAW_CALL * 4 + 1,
        draw_call_index_capacity: QUADS_PER_DRAW_CALL * 6 + 1,
        ..Default::default()
    };
    // A panic is the only way in which miniquad says that it could not open a window.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    let ended = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            IS_OPEN.store(true, Ordering::Relaxed);
            mq::prevent_quit();
            dropped::listen();
            let gpu = Gpu::new(atlas.next().expect("there is one"))
                .expect("the shaders use only what every OpenGL has");
            main(Window {
                gpu,
                reader: Reader::start(),
                restful_frame: None,
                last_frame_seconds: None,
            })
            .await;
        });
    }));
    match ended {
        Ok(()) => Ok(()),
        Err(bug) if IS_OPEN.load(Ordering::Relaxed) => panic::resume_unwind(bug),
        Err(_) => Err(NO_WINDOW),
    }
}

fn icon() -> miniquad::conf::Icon {
    fn scaled<const BYTES: usize>() -> [u8; BYTES] {
        let (side, eye) = ((BYTES / 4).isqrt() as u32, sprite!("route/guardian").thumbnail(16));
        imageops::resize(&eye, side, side, imageops::Nearest)
            .into_raw()
            .try_into()
            .expect("four bytes a pixel")
    }
    miniquad::conf::Icon { small: scaled(), medium: scaled(), big: scaled() }
}
