//! Which screen is up, and what the host may ask of the game.

mod draw;
mod flow;
mod frame;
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
    climb::ClimbScreen,
    clock::Clock,
    island::IslandScreen,
    menus::{Next, Overlay},
    title::TitleScreen,
    town::TownScreen,
};
use crate::{
    base::{Seed, Stream, TICKS_PER_SECOND, Ticks},
    campaign::{Profile, Run},
    content::{SoundId, Theme},
    input::{Button, Controls},
    sim::World,
    store::{History, Import, Settings},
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
    /// While the island is shown, the street as it was left.
    street: Option<TownScreen>,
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
            street: None,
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
}

impl Screen {
    fn climb(&mut self) -> Option<&mut ClimbScreen> {
        if let Screen::Climbing(climb) = self { Some(climb) } else { None }
    }
}
