//! Keeps the sound on whatever device there is, as devices come and go.

use std::{
    sync::mpsc::{self, SyncSender},
    thread,
    time::{Duration, Instant},
};

use kira::{DefaultBackend, backend::Backend};

use super::{Audio, mixer::Mixer};

/// How long a device may take no sound before it counts as gone, and the wait between looks for one.
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_FRAMES_WAITING: usize = 16;

/// The device is on a thread of its own, since opening one can take seconds.
pub struct Speaker(SyncSender<Audio>);

impl Speaker {
    /// `None` if there can be no thread.
    pub fn start() -> Option<Speaker> {
        Speaker::on::<DefaultBackend>()
    }

    fn on<B: Backend<Settings: Default>>() -> Option<Speaker> {
        let (sender, frames) = mpsc::sync_channel(MOST_FRAMES_WAITING);
        let listen = move || {
            let mut output = Output::<B>::default();
            while let Ok(audio) = frames.recv() {
                if output.look_after_device(Instant::now()) {
                    // What was cued while the device opened would sound late.
                    frames.try_iter().for_each(drop);
                } else if let Some(mixer) = &mut output.mixer {
                    mixer.play(&audio);
                }
            }
        };
        thread::Builder::new().name("sound".to_owned()).spawn(listen).ok()?;
        Some(Speaker(sender))
    }

    /// It never waits. A frame that finds no room loses its effects, and the next says the rest again.
    pub fn play(&mut self, audio: &Audio) {
        let _ = self.0.try_send(audio.clone());
    }
}

/// kira moves to another device only if there is one at the moment that its own goes.
struct Output<B: Backend> {
    mixer: Option<Mixer<B>>,
    played_ms: u64,
    /// Since the device last took sound, or was looked for.
    quiet_since: Option<Instant>,
    has_looked: bool,
}

impl<B: Backend> Default for Output<B> {
    fn default() -> Output<B> {
        Output { mixer: None, played_ms: 0, quiet_since: None, has_looked: false }
    }
}

impl<B: Backend<Settings: Default>> Output<B> {
    /// Returns whether it went looking for a device.
    fn look_after_device(&mut self, now: Instant) -> bool {
        let played_ms = self.mixer.as_ref().map_or(0, Mixer::played_ms);
        if std::mem::replace(&mut self.played_ms, played_ms) != played_ms {
            self.quiet_since = None;
        }
        if self.has_looked && now - *self.quiet_since.get_or_insert(now) < PATIENCE {
            return false;
        }
        // ALSA would print eight lines each time that it found nothing.
        #[cfg(target_os = "linux")]
        let _unread = alsa::Output::local_error_handler();
        // First, since a device may allow only one user.
        self.mixer = None;
        // The wait starts at the next frame, so that a slow opening does not count against it.
        *self = Output { mixer: Mixer::start(), has_looked: true, ..Output::default() };
        true
    }
}

#[cfg(test)]
mod tests {
    use std::{cell::RefCell, sync::Barrier};

    use kira::backend::Renderer;

    use super::*;
    use crate::content::{music, sound};

    #[derive(Default)]
    struct Socket {
        is_plugged: bool,
        looks: u32,
        renderer: Option<Renderer>,
    }

    thread_local!(static SOCKET: RefCell<Socket> = RefCell::default());

    /// Like kira's own, it stays silent for good once it has been pulled out.
    struct Headphones;

    impl Backend for Headphones {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Headphones, u32), ()> {
            SOCKET.with_borrow_mut(|socket| {
                socket.looks += 1;
                socket.is_plugged.then_some((Headphones, 22_050)).ok_or(())
            })
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            SOCKET.with_borrow_mut(|socket| socket.renderer = Some(renderer));
            Ok(())
        }
    }

    fn a_hit() -> Audio {
        let (cues, place) = (vec![sound!("hit")], music!("town"));
        Audio { cues, place, music_percent: 0, effects_percent: 100 }
    }

    /// Plays a frame each second. Returns whether the last was heard, and how often it looked.
    fn ten_seconds(output: &mut Output<Headphones>, now: &mut Instant) -> (bool, u32) {
        let mut samples = [0.0; 8192];
        for _ in 0..10 {
            *now += Duration::from_secs(1);
            output.look_after_device(*now);
            output.mixer.iter_mut().for_each(|mixer| mixer.play(&a_hit()));
            samples.fill(0.0);
            SOCKET.with_borrow_mut(|socket| {
                if let Some(renderer) = &mut socket.renderer {
                    renderer.on_start_processing();
                    renderer.process(&mut samples, 2);
                }
            });
        }
        let looks = SOCKET.with_borrow_mut(|socket| std::mem::take(&mut socket.looks));
        (samples.iter().any(|sample| sample.abs() > 0.05), looks)
    }

    #[test]
    fn sound_comes_with_a_device_and_returns_with_it() {
        let (mut output, mut now) = (Output::default(), Instant::now());
        for _ in 0..2 {
            SOCKET.set(Socket::default());
            let (is_heard, looks) = ten_seconds(&mut output, &mut now);
            assert!(!is_heard && (1..=3).contains(&looks), "{looks}");
            SOCKET.set(Socket { is_plugged: true, ..Socket::default() });
            assert_eq!(ten_seconds(&mut output, &mut now), (true, 1));
            assert_eq!(ten_seconds(&mut output, &mut now), (true, 0), "one that works is kept");
        }
    }

    static OPENING: Barrier = Barrier::new(2);

    /// It takes as long to open as the test likes.
    struct Slow;

    impl Backend for Slow {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Slow, u32), ()> {
            OPENING.wait();
            OPENING.wait();
            Err(())
        }

        fn start(&mut self, _: Renderer) -> Result<(), ()> {
            Err(())
        }
    }

    #[test]
    fn frames_go_on_while_a_device_opens() {
        let mut speaker = Speaker::on::<Slow>().unwrap();
        speaker.play(&a_hit());
        OPENING.wait();
        // If any of these waited for the device, the test would never end.
        (0..10 * MOST_FRAMES_WAITING).for_each(|_| speaker.play(&a_hit()));
        OPENING.wait();
    }
}
