//! Which screen is up, and what a frame does on it.

use std::time::Duration;

use rand::RngExt;

use super::{
    choice::Choice,
    climb::Climb,
    clock::Clock,
    hud,
    overlay::{Next, Overlay},
    title::{Title, TitleChoice},
};
use crate::{
    base::{Seed, Stream, Ticks},
    campaign::{Bag, Run},
    content::{Id, RULES, Theme, WeaponClass},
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
    Title(Title, Option<Choice>),
    Climbing(Climb, Option<Overlay>),
    Closed,
}

pub struct Game {
    library: Library,
    screen: Screen,
    bag: Bag,
    /// The one last set out with.
    weapon: Id<WeaponClass>,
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
            library,
            screen: Screen::Closed,
            bag: Bag::default(),
            weapon: RULES.first_weapons[0],
            controls: Controls::default(),
            clock: Clock::default(),
            tick: 0,
            fresh_seeds: Seed::from(entropy).stream(0, "seeds"),
        };
        game.screen = if seed.is_some() || depth.is_some() || theme.is_some() || autoplay {
            Screen::Climbing(
                game.climb(seed, depth.unwrap_or(1), theme.unwrap_or(Theme::first()), autoplay),
                None,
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
    pub fn world(&mut self) -> Option<&mut World> {
        match &mut self.screen {
            Screen::Climbing(climb, _) => Some(&mut climb.run.world),
            _ => None,
        }
    }

    pub fn bag(&self) -> &Bag {
        &self.bag
    }

    /// Moves on by `elapsed`, and draws.
    pub fn frame(&mut self, devices: Devices, elapsed: Duration, canvas: &mut Canvas) {
        self.controls.update(devices);
        let ticks = self.clock.ticks_in(elapsed);
        self.tick += ticks;
        let was_playing = matches!(self.screen, Screen::Climbing(_, None));
        self.screen = match std::mem::replace(&mut self.screen, Screen::Closed) {
            Screen::Title(title, choice) => self.update_title(title, choice, ticks, canvas.area()),
            Screen::Climbing(climb, None) => self.play(climb, ticks),
            Screen::Climbing(climb, Some(overlay)) => {
                self.update_overlay(climb, overlay, ticks, canvas.area())
            }
            Screen::Closed => Screen::Closed,
        };
        if !was_playing {
            self.controls.swallow_presses();
        }
        self.draw(canvas);
    }

    fn update_title(
        &mut self,
        mut title: Title,
        choice: Option<Choice>,
        ticks: Ticks,
        screen: Rect,
    ) -> Screen {
        (0..ticks).for_each(|_| title.backdrop.tick(Input::NONE, &mut self.bag));
        title.backdrop = match title.backdrop.ending() {
            Some(_) => self.fresh_climb(true),
            None => title.backdrop.move_on(&self.library),
        };
        if let Some(mut choice) = choice {
            let Some(card) = choice.update(&self.controls, screen, ticks) else {
                return Screen::Title(
                    title,
                    Some(choice).filter(|_| !self.controls.pressed(Control::Back)),
                );
            };
            self.weapon = RULES.first_weapons[card];
            return Screen::Climbing(self.fresh_climb(false), None);
        }
        match title.update(&self.controls, screen) {
            None => Screen::Title(title, None),
            Some(TitleChoice::Climb) => Screen::Title(title, Some(Choice::of_weapons())),
            Some(TitleChoice::Watch) => Screen::Climbing(title.backdrop, None),
            Some(TitleChoice::Quit) => Screen::Closed,
        }
    }

    fn play(&mut self, mut climb: Climb, ticks: Ticks) -> Screen {
        (0..ticks).for_each(|_| climb.tick(self.controls.take_input(), &mut self.bag));
        let climb = climb.move_on(&self.library);
        let overlay = Overlay::called_for(&climb, &self.controls);
        Screen::Climbing(climb, overlay)
    }

    fn update_overlay(
        &mut self,
        mut climb: Climb,
        mut overlay: Overlay,
        ticks: Ticks,
        screen: Rect,
    ) -> Screen {
        match overlay.update(&self.controls, &mut climb.run.world, screen, ticks) {
            Next::Stay => Screen::Climbing(climb, Some(overlay)),
            Next::Close => Screen::Climbing(climb, None),
            Next::Open(next) => Screen::Climbing(climb, Some(next)),
            Next::NewRun => Screen::Climbing(self.fresh_climb(climb.is_piloted()), None),
            Next::Title => self.title(None),
            Next::Quit => Screen::Closed,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (controls, fraction) = (&self.controls, self.clock.fraction());
        match &self.screen {
            Screen::Title(title, None) => title.draw(canvas, fraction, self.tick),
            Screen::Title(title, Some(choice)) => {
                title.draw_backdrop(canvas, fraction);
                choice.draw(canvas, controls);
            }
            Screen::Climbing(climb, None) => {
                climb.draw(canvas, canvas.area().centre(), fraction);
                return hud::draw(canvas, climb, controls, fraction);
            }
            Screen::Climbing(climb, Some(overlay)) => {
                climb.draw(canvas, canvas.area().centre(), 1.0);
                overlay.draw(canvas, climb, &self.bag, controls, self.tick);
            }
            Screen::Closed => {}
        }
        if let Some(mouse) = controls.mouse() {
            let is_dragging = controls.held(Control::Click)
                && matches!(self.screen, Screen::Climbing(_, Some(Overlay::Map(_))));
            canvas.icon(if is_dragging { "ui/cursor_grab" } else { "ui/cursor" }, mouse);
        }
    }

    fn title(&mut self, notice: Option<String>) -> Screen {
        Screen::Title(Title::new(self.fresh_climb(true), notice), None)
    }

    fn fresh_climb(&mut self, piloted: bool) -> Climb {
        self.climb(None, 1, Theme::first(), piloted)
    }

    fn climb(
        &mut self,
        seed: Option<Seed>,
        depth: u32,
        theme: &'static Theme,
        piloted: bool,
    ) -> Climb {
        // Short enough to read out to a friend.
        let seed = seed.unwrap_or_else(|| self.fresh_seeds.random_range(0..100_000_000u64).into());
        let run = Run::new(&self.library, &seed, depth, theme, self.weapon);
        Climb::new(run.expect("the library was checked at launch"), piloted)
    }
}
