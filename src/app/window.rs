//! Opens the window, and runs the game in it.

use std::{
    panic,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use macroquad::{miniquad, prelude as mq};

use super::{Game, Launch};
use crate::view::{
    Canvas, Devices, Px, canvas_scale, devices,
    gpu::{Gpu, QUADS_PER_DRAW_CALL},
};

/// Vsync is only a hint. Without it, the loop sleeps rather than draw more often than this.
const SHORTEST_FRAME: Duration = Duration::from_micros(4000);
const NO_WINDOW: &str = "cannot open a window: there is no display, or it has no OpenGL. \
    Run this from a desktop (on Linux, DISPLAY must name an X11 or XWayland display)";

static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub fn play(launch: Launch) -> Result<(), &'static str> {
    open("Twisted Tower", async |mut gpu| {
        let mut game = Game::new(launch, miniquad::date::now().to_bits());
        mq::show_mouse(false);
        let mut pacer = Pacer::default();
        while !game.is_closed() {
            show_frame(&mut gpu, |devices, canvas| game.frame(devices, pacer.wait(), canvas));
            mq::next_frame().await;
        }
    })
}

/// Reads the devices, has `frame` draw on a canvas that fills the window, and shows it.
pub fn show_frame<T>(gpu: &mut Gpu, frame: impl FnOnce(Devices, &mut Canvas) -> T) -> T {
    // In real pixels, or a display scaled by a fraction would get pixels of mixed sizes.
    let (width, height) = miniquad::window::screen_size();
    let (scale, size) = canvas_scale(Px::new(width as i32, height as i32));
    let (scale, mut canvas) = (scale as f32 / mq::screen_dpi_scale(), Canvas::new(size));
    let result = frame(devices::read(scale), &mut canvas);
    gpu.show(&canvas, scale);
    result
}

/// Runs `main` in a new window, or says why there can be none.
pub fn open(title: &str, main: impl AsyncFnOnce(Gpu) + 'static) -> Result<(), &'static str> {
    let conf = macroquad::conf::Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: title.to_owned(),
            window_width: 1280,
            window_height: 720,
            high_dpi: true,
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
        macroquad::Window::from_config(conf, async {
            IS_OPEN.store(true, Ordering::Relaxed);
            main(Gpu::new().expect("the shaders use only what every OpenGL has")).await;
        });
    }));
    match ended {
        Ok(()) => Ok(()),
        Err(bug) if IS_OPEN.load(Ordering::Relaxed) => panic::resume_unwind(bug),
        Err(_) => Err(NO_WINDOW),
    }
}

#[derive(Default)]
pub struct Pacer {
    last_frame_seconds: Option<f64>,
}

impl Pacer {
    /// Sleeps if the frame is early, and returns the time since the last one.
    pub fn wait(&mut self) -> Duration {
        let last = *self.last_frame_seconds.get_or_insert_with(mq::get_time);
        let since_last = |now: f64| Duration::try_from_secs_f64(now - last).unwrap_or_default();
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(since_last(mq::get_time())));
        since_last(*self.last_frame_seconds.insert(mq::get_time()))
    }
}
