//! Which screen is up, and what a frame does on it.

mod draw;
mod flow;
mod launch;
mod own_sections;
mod past_climbs;
mod seating;
mod sharing;
mod transfer;

use std::time::Duration;

pub use self::launch::{Host, Launch};
use self::{own_sections::Sections, seating::Seating};
use super::{
    Playtest, Wanted,
    autosave::Autosave,
    climb::{ClimbScreen, interruption},
    clock::Clock,
    island::IslandScreen,
    menus::{MenuInput, Next, Overlay},
    title::TitleScreen,
    town::TownScreen,
};
use crate::{
    audio::Audio,
    base::{Px, Rect, Seed, Stream, TICKS_PER_SECOND, Ticks},
    campaign::{Profile, Run},
    content::{MusicId, SoundId, Theme, music, sound},
    input::{Arrival, Button, Controls, Devices},
    motion::Input,
    render::{Canvas, SMALLEST_CANVAS},
    sim::{PlayerId, World},
    store::{History, Import, Settings},
    ui::widgets,
};

/// Longer than the Twist takes to play.
const REST_AFTER: Ticks = 4 * TICKS_PER_SECOND;

enum Screen {
    Title(Box<TitleScreen>),
    Town(TownScreen),
    Island(Box<IslandScreen>),
    Climbing(Box<ClimbScreen>),
    Closed,
}

struct Practice {
    seed: Option<Seed>,
    depth: u32,
    theme: &'static Theme,
    is_turning: bool,
}

pub struct Game {
    sections: Sections,
    /// A room that is played by itself. All else waits for it.
    trial: Option<Playtest>,
    /// The host takes it, and opens the system's dialog.
    pub wanted: Option<Wanted>,
    autosave: Autosave,
    /// One that is being written. All else waits for it.
    import: Option<Import>,
    screen: Screen,
    /// The topmost is last.
    overlays: Vec<Box<dyn Overlay>>,
    /// A seed from the command line, which waits for any news about the save.
    asked_seed: Option<Seed>,
    /// The floor that the command line asked for.
    practice: Practice,
    /// Of all devices together, as menus and one player read them.
    controls: Controls,
    /// While there is a second player.
    seating: Option<Seating>,
    clock: Clock,
    /// Runs on through pauses, for menus to animate by.
    tick: Ticks,
    fresh_seeds: Stream,
    /// Days since 1970, in UTC. The host keeps it up to date.
    pub today: u32,
    cues: Vec<SoundId>,
    was_warned_of_loss: bool,
    was_too_small: bool,
    /// Since a key, button or the mouse was last used.
    idle_for: Ticks,
}

impl Game {
    pub fn new(launch: Launch, Host { files, entropy }: Host) -> Game {
        let Launch { library, collection, room, replay, seed, depth, theme, is_turning, autoplay } =
            launch;
        let is_practice = depth.is_some()
            || theme.is_some()
            || is_turning
            || autoplay
            || room.is_some()
            || replay.is_some();
        let mut game = Game {
            sections: Sections::new(library, collection),
            trial: None,
            wanted: None,
            import: None,
            autosave: Autosave::new(files, is_practice),
            screen: Screen::Town(TownScreen::new()),
            overlays: Vec::new(),
            asked_seed: None,
            practice: Practice {
                seed: seed.clone(),
                depth: Launch::practice_depth(depth, is_turning),
                theme: theme.unwrap_or(Theme::first()),
                is_turning,
            },
            controls: Controls::default(),
            seating: None,
            clock: Clock::default(),
            tick: 0,
            fresh_seeds: Seed::from(entropy).stream(0, "seeds"),
            today: 0,
            cues: Vec::new(),
            was_warned_of_loss: false,
            was_too_small: false,
            idle_for: 0,
        };
        if let Some(room) = room {
            game.act(Next::Title);
            game.play_alone(room, theme, seed);
        } else if let Some(file) = replay {
            game.act(Next::Title);
            game.receive(file)
                .unwrap_or_else(|why| game.tell(&format!("That replay cannot be used: {why}.")));
        } else if is_practice {
            game.practise(autoplay);
        } else if seed.is_some() {
            game.asked_seed = seed;
            game.take_up_asked_seed();
        } else {
            game.act(Next::Title);
        }
        game
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.screen, Screen::Closed)
    }

    /// The screen that takes the input.
    pub fn screen_name(&self) -> &'static str {
        match (self.overlays.last(), &self.screen) {
            (_, Screen::Closed) => "Closed",
            _ if self.trial.is_some() => "Room",
            (Some(overlay), _) => overlay.name().trim_end_matches("Screen"),
            (None, Screen::Title(_)) => "Title",
            (None, Screen::Town(_)) => "Town",
            (None, Screen::Island(_)) => "Island",
            (None, Screen::Climbing(_)) => "Climb",
        }
    }

    /// How long a frame should last at least, once a menu has been left alone.
    pub fn restful_frame(&self) -> Option<Duration> {
        let frames_per_second = match self.screen {
            Screen::Climbing(_) if self.overlays.is_empty() => return None,
            _ if self.idle_for < REST_AFTER
                || self.trial.is_some()
                || self.overlay_sounds().is_some() =>
            {
                return None;
            }
            Screen::Climbing(_) => 12,
            _ => 30,
        };
        Some(Duration::from_secs(1) / frames_per_second)
    }

    /// Saves and closes, as when the window's own button is pressed.
    pub fn close(&mut self) {
        self.go_on_importing();
        self.act(Next::Quit);
    }

    /// The floor that is being played.
    pub fn world(&self) -> Option<&World> {
        match (&self.trial, &self.screen) {
            (Some(trial), _) => Some(trial.world()),
            (None, Screen::Climbing(climb)) => Some(climb.run().world()),
            _ => None,
        }
    }

    /// For tests, to set a scene in it.
    pub fn run(&mut self) -> Option<&mut Run> {
        self.screen.climb().map(ClimbScreen::run_mut)
    }

    pub fn profile(&mut self) -> &mut Profile {
        &mut self.autosave.profile
    }

    pub fn history(&self) -> &History {
        &self.autosave.files.history
    }

    pub fn settings(&self) -> &Settings {
        &self.autosave.settings
    }

    /// For tests.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.autosave.settings
    }

    /// Whether a press of it now would be taken as meant for the last screen.
    pub fn ignores(&self, button: Button) -> bool {
        self.controls.ignores(button) || !self.autosave.news.is_empty()
    }

    /// For a host whose full screen can end, or be refused, without the game's asking.
    pub fn note_full_screen(&mut self, is_on: bool) {
        self.autosave.settings.full_screen = is_on;
    }

    /// Moves on by `elapsed`, draws, and returns what there is to hear.
    pub fn frame(
        &mut self,
        mut devices: Devices,
        mut elapsed: Duration,
        canvas: &mut Canvas,
    ) -> Audio {
        let fits = canvas.area().w >= SMALLEST_CANVAS.x && canvas.area().h >= SMALLEST_CANVAS.y;
        if !fits {
            // Nothing happens unseen.
            let was_interrupted = !self.was_too_small;
            (devices, elapsed) = (
                Devices { layout: devices.layout, was_interrupted, ..Devices::default() },
                Duration::ZERO,
            );
        }
        self.was_too_small = !fits;
        if self.go_on_importing() {
            (devices, elapsed) =
                (Devices { layout: devices.layout, ..Devices::default() }, Duration::ZERO);
        }
        self.take_what_is_shared(&mut devices);
        if fits && let Some(trial) = &mut self.trial {
            let goes_on = trial.frame(devices, elapsed, canvas);
            let (cues, place) = trial.sounds();
            if !goes_on {
                self.trial = None;
                self.controls.begin_screen(Arrival::Unasked);
            }
            return self.audio(cues, place);
        }
        self.take_in(devices, elapsed);
        let is_playing = self.overlays.is_empty()
            && !matches!(self.screen, Screen::Title(_) | Screen::Island(_));
        let ticks = self.clock.ticks_in(
            elapsed * if is_playing { self.autosave.settings.speed_percent } else { 100 } / 100,
        );
        self.tick += ticks;
        self.idle_for =
            if self.controls.is_being_used() { 0 } else { self.idle_for.saturating_add(ticks) };
        self.run_backdrop(ticks);
        let next = self.update(ticks, canvas.area());
        if !is_playing {
            let has_moved = self.controls.menu_step() != Px::ZERO;
            self.cues.extend(next.cue().or(has_moved.then_some(sound!("menu_move"))));
        }
        next.arrival().into_iter().for_each(|arrival| self.controls.begin_screen(arrival));
        if !is_playing || next.arrival().is_some() {
            self.controls.swallow_presses();
            self.seating.iter_mut().for_each(|it| it.seats.swallow_presses());
        }
        self.act(next);
        if self.overlays.is_empty() {
            self.act(Next::Focus(PlayerId::FIRST));
        }
        // A tab may be closed with any menu open, and that is the last that a page hears.
        if self.controls.devices().was_interrupted && self.screen.climb().is_some() && !is_playing {
            self.save();
        }
        self.take_up_asked_seed();
        self.autosave.save_settings();
        if fits {
            self.draw(canvas)
        } else {
            draw::ask_for_room(canvas)
        }
        self.controls.prompts.clone_from(&canvas.prompts);
        self.controls.touch_zones.clone_from(&canvas.touch_zones);
        let mut place = match &self.screen {
            Screen::Climbing(climb) => climb.music(),
            Screen::Town(_) | Screen::Island(_) => music!("town"),
            Screen::Title(_) | Screen::Closed => music!("title"),
        };
        let mut cues = std::mem::take(&mut self.cues);
        if let Some((own_cues, own_place)) = self.overlay_sounds() {
            cues.extend(own_cues);
            place = own_place;
        }
        self.audio(cues, place)
    }

    fn overlay_sounds(&self) -> Option<(&[SoundId], MusicId)> {
        self.overlays.last()?.sounds()
    }

    fn audio(&self, cues: Vec<SoundId>, place: MusicId) -> Audio {
        let Settings { music_percent, effects_percent, .. } = self.autosave.settings;
        Audio { cues, place, music_percent, effects_percent }
    }

    /// Reads the devices, and brings up any news before they can answer what it covers.
    fn take_in(&mut self, devices: Devices, elapsed: Duration) {
        if let Some(layout) = &devices.layout {
            self.autosave.fit_keys_to(layout);
            self.controls.layout = widgets::printable(layout);
        }
        if self.controls.bindings != self.autosave.settings.bindings {
            self.controls.bindings = self.autosave.settings.bindings.clone();
        }
        self.controls.touch_layout.clone_from(&self.autosave.settings.touch);
        if self.autosave.is_retry_due(elapsed) {
            self.retry_saving();
        }
        self.tell_of_left_out();
        if !self.autosave.news.is_empty() {
            self.overlays.append(&mut self.autosave.news);
            self.controls.begin_screen(Arrival::Unasked);
        }
        if let Some(Seating { seats, .. }) = &mut self.seating {
            let Settings { bindings, second_bindings, .. } = &self.autosave.settings;
            seats.update(&self.controls, &devices, [bindings, second_bindings], elapsed);
        }
        self.controls.update(devices, elapsed);
    }

    fn run_backdrop(&mut self, ticks: Ticks) {
        let is_hidden = self.overlays.last().is_some_and(|overlay| overlay.hides_all());
        let (Screen::Title(title), false) = (&mut self.screen, is_hidden) else { return };
        (0..ticks).for_each(|_| {
            title.backdrop.tick(
                [Input::NONE; 2],
                &mut self.autosave.profile,
                &self.autosave.settings,
            )
        });
        title.backdrop.move_on(&self.autosave.profile);
        if title.backdrop.ending().is_some() {
            let backdrop = self.piloted_climb();
            if let Screen::Title(title) = &mut self.screen {
                title.backdrop = backdrop;
            }
        }
    }

    fn update(&mut self, ticks: Ticks, screen: Rect) -> Next {
        let Autosave { profile, settings, files, .. } = &mut self.autosave;
        if let Some(overlay) = self.overlays.last_mut() {
            let next = overlay.update(MenuInput {
                controls: &self.controls,
                seats: self.seating.as_ref().map(|it| &it.seats),
                profile,
                settings,
                collection: self.sections.collection(),
                history: &files.history,
                climb: self.screen.climb().map(|climb| &*climb),
                screen,
                ticks,
                today: self.today,
            });

            if !matches!(next, Next::Stay | Next::Close) {
                self.overlays.pop_if(|overlay| overlay.closes_once_answered());
            }
            return next;
        }
        match &mut self.screen {
            Screen::Title(title) => {
                title.update(&self.controls, profile.in_progress().is_some(), screen)
            }
            Screen::Town(town) => {
                town.update(&mut self.controls, profile, screen, (self.tick, ticks))
            }
            Screen::Island(island) => island.update(&self.controls, profile, screen, ticks),
            Screen::Climbing(climb) => {
                let was_on = climb.run().ending().is_none();
                let is_pair = climb.world().partner().is_some();
                let mut seats = self.seating.as_mut().map(|it| &mut it.seats).filter(|_| is_pair);
                for (id, controls) in
                    PlayerId::BOTH.into_iter().zip(seats.iter_mut().flat_map(|it| &mut it.controls))
                {
                    self.cues.extend(climb.work_panel(id, controls, profile));
                }
                // A saved pair waits until the second player has a seat.
                for _ in 0..if is_pair && seats.is_none() { 0 } else { ticks } {
                    let alone = [self.controls.take_input(), Input::NONE];
                    let inputs = seats
                        .as_mut()
                        .map_or(alone, |it| it.controls.each_mut().map(Controls::take_input));
                    climb.tick(inputs, profile, settings);
                    self.cues.extend(climb.cues());
                    if let Some(next) = climb.call() {
                        return next;
                    }
                }
                climb.move_on(profile);
                // At once, so that no way of quitting can undo a death.
                if was_on && climb.run().ending().is_some() && !climb.is_piloted() {
                    let run = climb.run().clone();
                    self.finish(&run);
                    return Next::Stay;
                }
                interruption(climb, profile, &self.controls, seats.as_deref())
            }
            Screen::Closed => Next::Stay,
        }
    }
}

impl Screen {
    fn climb(&mut self) -> Option<&mut ClimbScreen> {
        if let Screen::Climbing(climb) = self { Some(climb) } else { None }
    }
}
