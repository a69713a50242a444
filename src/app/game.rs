//! Which screen is up, and what a frame does on it.

use std::{sync::Arc, time::Duration};

use rand::RngExt;

use super::{
    climb::Climb,
    clock::Clock,
    hud,
    map_screen::MapScreen,
    pause::{Pause, PauseChoice},
    title::{Title, TitleChoice},
};
use crate::{
    base::{Seed, Stream, Ticks},
    content::Theme,
    dungeon::Library,
    motion::Input,
    sim::World,
    view::{Canvas, Control, Controls, Devices, Rect},
};

/// What the command line asked for. The library must cover the theme at every depth.
pub struct Launch {
    pub library: Library,
    pub sections_left_out: usize,
    pub seed: Option<Seed>,
    pub depth: Option<u32>,
    pub theme: Option<&'static Theme>,
    pub autoplay: bool,
}

enum Screen {
    Title(Title),
    Climbing(Climb, Overlay),
    Closed,
}

/// What covers a climb, and stops it.
enum Overlay {
    None,
    Pause(Pause),
    Map(MapScreen),
}

pub struct Game {
    library: Arc<Library>,
    screen: Screen,
    controls: Controls,
    clock: Clock,
    /// Runs on through pauses, for menus to animate by.
    tick: Ticks,
    fresh_seeds: Stream,
}

impl Game {
    /// `entropy` picks the seeds that the player does not.
    pub fn new(launch: Launch, entropy: u64) -> Game {
        let Launch { library, sections_left_out, seed, depth, theme, autoplay } = launch;
        let mut game = Game {
            library: Arc::new(library),
            screen: Screen::Closed,
            controls: Controls::default(),
            clock: Clock::default(),
            tick: 0,
            fresh_seeds: Seed::from(entropy).stream(0, "seeds"),
        };
        game.screen = if seed.is_some() || depth.is_some() || theme.is_some() || autoplay {
            let (seed, theme) =
                (seed.unwrap_or_else(|| game.fresh_seed()), theme.unwrap_or(Theme::first()));
            Screen::Climbing(
                Climb::new(&game.library, &seed, depth.unwrap_or(1), theme, autoplay),
                Overlay::None,
            )
        } else {
            let notice =
                format!("Sections left out: {sections_left_out}. `twisted-tower check` says why.");
            game.title((sections_left_out > 0).then_some(notice))
        };
        game
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.screen, Screen::Closed)
    }

    /// The floor that is being played.
    pub fn world(&self) -> Option<&World> {
        match &self.screen {
            Screen::Climbing(climb, _) => Some(&climb.world),
            _ => None,
        }
    }

    /// Moves on by `elapsed`, and draws.
    pub fn frame(&mut self, devices: Devices, elapsed: Duration, canvas: &mut Canvas) {
        self.controls.update(devices);
        let ticks = self.clock.ticks_in(elapsed);
        self.tick += ticks;
        self.screen = match std::mem::replace(&mut self.screen, Screen::Closed) {
            Screen::Title(title) => self.update_title(title, ticks, canvas.area()),
            Screen::Climbing(climb, Overlay::None) => self.play(climb, ticks),
            Screen::Climbing(climb, overlay) => {
                self.update_overlay(climb, overlay, ticks, canvas.area())
            }
            Screen::Closed => Screen::Closed,
        };
        self.draw(canvas);
    }

    fn update_title(&mut self, mut title: Title, ticks: Ticks, screen: Rect) -> Screen {
        (0..ticks).for_each(|_| title.backdrop.tick(Input::NONE));
        if title.backdrop.is_won() {
            title.backdrop = self.new_climb(true);
        }
        let choice = title.update(&self.controls, screen);
        self.controls.swallow_presses();
        match choice {
            None => Screen::Title(title),
            Some(TitleChoice::Climb) => Screen::Climbing(self.new_climb(false), Overlay::None),
            Some(TitleChoice::Watch) => Screen::Climbing(title.backdrop, Overlay::None),
            Some(TitleChoice::Quit) => Screen::Closed,
        }
    }

    fn play(&mut self, mut climb: Climb, ticks: Ticks) -> Screen {
        (0..ticks).for_each(|_| climb.tick(self.controls.take_input()));
        let overlay = if climb.is_won() {
            return self.title(Some("You reached the top of the tower!".to_owned()));
        } else if self.controls.pressed(Control::Pause) {
            Overlay::Pause(Pause::default())
        } else if self.controls.pressed(Control::Map) {
            Overlay::Map(MapScreen::new(&climb.world))
        } else {
            Overlay::None
        };
        Screen::Climbing(climb, overlay)
    }

    fn update_overlay(
        &mut self,
        climb: Climb,
        mut overlay: Overlay,
        ticks: Ticks,
        screen: Rect,
    ) -> Screen {
        let next = match &mut overlay {
            Overlay::Pause(pause) => match pause.update(&self.controls, screen) {
                None => None,
                Some(PauseChoice::Resume) => Some(Overlay::None),
                Some(PauseChoice::Map) => Some(Overlay::Map(MapScreen::new(&climb.world))),
                Some(PauseChoice::Title) => return self.title(None),
                Some(PauseChoice::Quit) => return Screen::Closed,
            },
            Overlay::Map(map) => {
                (!map.update(&self.controls, &climb.world, ticks)).then_some(Overlay::None)
            }
            Overlay::None => None,
        };
        self.controls.swallow_presses();
        Screen::Climbing(climb, next.unwrap_or(overlay))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (controls, fraction) = (&self.controls, self.clock.fraction());
        match &self.screen {
            Screen::Title(title) => title.draw(canvas, fraction, self.tick),
            Screen::Climbing(climb, Overlay::None) => {
                climb.draw(canvas, canvas.area().centre(), fraction);
                return hud::draw(canvas, climb, controls, fraction);
            }
            Screen::Climbing(climb, overlay) => {
                climb.draw(canvas, canvas.area().centre(), 1.0);
                match overlay {
                    Overlay::Pause(pause) => pause.draw(canvas, &climb.world, controls, self.tick),
                    Overlay::Map(map) => map.draw(canvas, &climb.world, controls),
                    Overlay::None => {}
                }
            }
            Screen::Closed => {}
        }
        if let Some(mouse) = controls.mouse() {
            let is_dragging = controls.held(Control::Click)
                && matches!(self.screen, Screen::Climbing(_, Overlay::Map(_)));
            canvas.icon(if is_dragging { "ui/cursor_grab" } else { "ui/cursor" }, mouse);
        }
    }

    fn title(&mut self, notice: Option<String>) -> Screen {
        Screen::Title(Title::new(self.new_climb(true), notice))
    }

    fn new_climb(&mut self, piloted: bool) -> Climb {
        let seed = self.fresh_seed();
        Climb::new(&self.library, &seed, 1, Theme::first(), piloted)
    }

    /// Short enough to read out to a friend.
    fn fresh_seed(&mut self) -> Seed {
        self.fresh_seeds.random_range(0..100_000_000u64).into()
    }
}
