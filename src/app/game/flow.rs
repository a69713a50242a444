//! Going from screen to screen, and saving on the way.

use rand::RngExt;

use super::{Game, Practice, Screen};
use crate::{
    app::{
        climb::{ClimbScreen, Stakes},
        island::IslandScreen,
        menus::{Next, Pause, Question},
        title::TitleScreen,
        town::TownScreen,
    },
    base::Seed,
    campaign::{Run, Step, Town, island::Island, practice_hero},
    content::Theme,
    dungeon::{Floor, FloorSpec, Library},
    input::Arrival,
    render::text::BODY,
    sim::{Character, World},
};

impl Game {
    pub(super) fn act(&mut self, next: Next) {
        match next {
            Next::Stay | Next::Page | Next::Refused | Next::Sound(_) => {}
            Next::Unasked(next) => self.act(*next),
            Next::Close => {
                self.overlays.pop();
                self.was_warned_of_loss = false;
            }
            Next::CloseAll => self.overlays.clear(),
            Next::Open(overlay) => {
                if overlay.saves_as_it_opens() {
                    self.save();
                }
                self.overlays.push(overlay);
            }
            Next::Amend(change) => change(&mut self.autosave.profile),
            Next::Share(deed) => self.obey(deed),
            Next::History(deed) => self.obey_history(deed),
            Next::Transfer(transfer) => self.transfer(transfer),
            Next::Practise => self.practise(false),
            Next::Changed(cue) => {
                self.cues.push(cue);
                self.save();
            }
            Next::Both(both) => both.into_iter().for_each(|next| self.act(next)),
            // A turn of the island could move the camp from under the storm.
            Next::Island if self.autosave.profile.storm.is_some() => {
                self.ask_to_give_up(Next::Island)
            }
            Next::Island => {
                let seed = self.fresh_seed();
                self.keep_climb();
                self.overlays.clear();
                let island = self.autosave.profile.visit_island(&seed);
                let screen = Screen::Island(Box::new(IslandScreen::new(island)));
                self.street = match std::mem::replace(&mut self.screen, screen) {
                    Screen::Town(street) => Some(street),
                    _ => None,
                };
                self.save();
            }
            Next::Storm(camp) => {
                let (library, profile) = (self.sections.library().clone(), &self.autosave.profile);
                let Some(island) = &profile.island else { return };
                let run = profile.storm_camp(&library, island, camp);
                self.enter(run.expect("the library was checked at launch"), false);
                self.save();
            }
            Next::Restore(takes_it) => {
                if self.autosave.answer_offer(takes_it) {
                    self.begin_anew();
                }
            }
            Next::Depart(seed) => self.depart(seed),
            Next::Continue => {
                if let Some(run) = self.autosave.profile.in_progress().cloned() {
                    self.enter(run, false);
                    self.overlays.push(Box::new(Pause::in_tower()));
                }
            }
            Next::Apply(step) => {
                let is_new_floor = matches!(step, Step::Ascend(_));
                if let Some(climb) = self.screen.climb() {
                    climb.apply(step, &self.autosave.profile);
                }
                if is_new_floor {
                    self.save();
                }
            }
            Next::Seat(change) => self.change_seats(change),
            Next::Focus(id) => self.screen.climb().into_iter().for_each(|climb| climb.focus = id),
            Next::Watch => {
                let climb = self.piloted_climb();
                self.go_to(Screen::Climbing(Box::new(climb)));
            }
            Next::GiveUp(then) => {
                self.go_to(Screen::Town(TownScreen::new()));
                if let Some(run) = self.autosave.profile.in_progress().cloned() {
                    self.finish(&run);
                    if matches!(*then, Next::Town) {
                        return self.overlays.push(Question::tell(&homecoming(&run)));
                    }
                }
                self.act(*then);
            }
            Next::Town if matches!(self.screen, Screen::Island(_)) => {
                let street = self.street.take().unwrap_or_else(TownScreen::at_lookout);
                self.go_to(Screen::Town(street))
            }
            Next::Town => self.go_to(Screen::Town(TownScreen::new())),
            Next::Title => {
                let title = TitleScreen::new(self.piloted_climb());
                self.go_to(Screen::Title(Box::new(title)));
            }
            Next::Quit
                if self.save_and_wait()
                    || std::mem::replace(&mut self.was_warned_of_loss, true) =>
            {
                self.screen = Screen::Closed
            }
            Next::Quit => {
                self.autosave.news.clear();
                let answers = vec![("Stay", Next::Close), ("Quit all the same", Next::Quit)];
                let why = self.autosave.fault().unwrap_or("another save has not been answered");
                self.overlays
                    .push(Question::ask(&format!("The game could not be saved: {why}."), answers));
                self.controls.begin_screen(Arrival::Unasked);
            }
        }
    }

    pub(super) fn take_up_asked_seed(&mut self) {
        if self.overlays.is_empty()
            && self.autosave.news.is_empty()
            && !self.autosave.has_offer()
            && let Some(seed) = self.asked_seed.take()
        {
            self.depart(Some(seed));
        }
    }

    fn depart(&mut self, seed: Option<Seed>) {
        if self.autosave.profile.in_progress().is_some() {
            return self.ask_to_give_up(Next::Depart(seed));
        }
        let (seed, hero) =
            (seed.unwrap_or_else(|| self.fresh_seed()), self.autosave.profile.outfit(1));
        let run = Run::recorded(self.sections.library().for_seed(&seed), &seed, vec![hero]);
        self.autosave.profile.rival = None;
        self.set_out(run.expect("the library was checked at launch"));
    }

    pub(super) fn set_out(&mut self, run: Run) {
        self.enter(run, false);
        self.save();
        self.screen.climb().into_iter().for_each(ClimbScreen::announce_gifts);
    }

    pub(super) fn ask_to_give_up(&mut self, then: Next) {
        let Some(run) = self.autosave.profile.in_progress() else { return };
        let level = run.world().level();
        let text = match run.storming() {
            Some(_) => "You are in the middle of storming a camp.".to_owned(),
            None => format!(
                "A climb is in progress, on floor {} of seed {}.",
                level.depth,
                BODY.fitted(&level.seed.to_string(), 120)
            ),
        };
        let give_up = if matches!(then, Next::Island) {
            "Give it up, and see the island"
        } else {
            "Give it up, and start anew"
        };
        let answers = vec![
            ("Go on with it", Next::Continue),
            (give_up, Next::GiveUp(Box::new(then))),
            ("Back", Next::Close),
        ];
        self.overlays.push(Question::ask(&text, answers));
    }

    pub(super) fn practise(&mut self, piloted: bool) {
        let Practice { ref seed, depth, theme, is_turning } = self.practice;
        let (seed, hero) = (seed.clone(), practice_hero(depth));
        let run = if is_turning {
            let seed = seed.unwrap_or_else(|| self.fresh_seed());
            let floor = Floor::build_as(
                FloorSpec::TURNING,
                self.sections.library().for_seed(&seed),
                &seed,
                depth,
                theme,
            );
            Run::on(World::new(floor.expect("the library was checked at launch"), [hero]))
        } else {
            self.new_run(seed, depth, theme, hero)
        };
        self.enter(run, piloted);
    }

    /// The title is the player's own game, or what is played from there would be lost.
    pub(super) fn end_practice_at_title(&mut self) {
        let is_due = self.autosave.is_practice
            && self.screen_name() == "Title"
            && self.autosave.news.is_empty();
        if is_due && self.autosave.files.has_home() {
            let settings = self.autosave.settings.clone();
            self.autosave.start_over();
            self.autosave.settings = settings;
            self.begin_anew();
        }
    }

    pub(super) fn retry_saving(&mut self) {
        self.keep_climb();
        if self.autosave.retry() {
            self.begin_anew();
        }
    }

    /// The screens that are up belong to a profile that has been replaced, so nothing of them is kept.
    pub(super) fn begin_anew(&mut self) {
        self.screen = Screen::Town(TownScreen::new());
        self.act(Next::Title);
    }

    /// Short enough to read out to a friend.
    pub(super) fn fresh_seed(&mut self) -> Seed {
        self.fresh_seeds.random_range(0..100_000_000u64).into()
    }

    pub(super) fn enter(&mut self, mut run: Run, piloted: bool) {
        let stakes = match piloted {
            true => Stakes::Demo,
            false if self.autosave.is_practice => Stakes::Practice,
            false => Stakes::Real,
        };
        if stakes == Stakes::Real {
            run.record_from_here();
        }
        let (rival, library) =
            (self.rival_of(&run).filter(|_| !piloted), self.sections.library().clone());
        let mut climb = ClimbScreen::new(run, library, stakes, &self.autosave.profile);
        climb.rival = rival;
        self.overlays.clear();
        self.screen = Screen::Climbing(Box::new(climb));
        self.bring_in_second();
    }

    /// So that a fight does not go on the moment that a long screen closes.
    pub(super) fn pause_if_playing(&mut self) {
        if self.overlays.is_empty() && self.screen.climb().is_some_and(|it| !it.is_piloted()) {
            self.overlays.push(Box::new(Pause::in_tower()));
        }
    }

    /// Saves the climb that it leaves.
    fn go_to(&mut self, screen: Screen) {
        if self.screen.climb().is_some() {
            self.save();
        }
        self.overlays.clear();
        self.screen = screen;
    }

    pub(super) fn save(&mut self) {
        self.keep_climb();
        self.autosave.save();
    }

    /// Returns whether all that has been played is safely written.
    pub(super) fn save_and_wait(&mut self) -> bool {
        self.keep_climb();
        self.autosave.save_and_wait()
    }

    /// Copies the climb that is being played into the profile.
    fn keep_climb(&mut self) {
        let climb = self
            .screen
            .climb()
            .filter(|climb| !climb.is_piloted() && climb.run().ending().is_none());
        climb.into_iter().for_each(|climb| self.autosave.profile.keep(climb.run()));
    }

    pub(super) fn piloted_climb(&mut self) -> ClimbScreen {
        // The title waits for no proofs.
        let (library, hero) = (Library::built_in(), Town::default().outfit(1));
        let run = Run::new(library, &self.fresh_seed(), 1, Theme::first(), [hero]);
        ClimbScreen::new(
            run.expect("the built-in sections cover every floor"),
            library.clone(),
            Stakes::Demo,
            &self.autosave.profile,
        )
    }

    fn new_run(
        &mut self,
        seed: Option<Seed>,
        depth: u32,
        theme: &'static Theme,
        hero: Character,
    ) -> Run {
        let seed = seed.unwrap_or_else(|| self.fresh_seed());
        Run::new(self.sections.library().for_seed(&seed), &seed, depth, theme, [hero])
            .expect("the library was checked at launch")
    }
}

fn homecoming(run: &Run) -> String {
    let resources: u64 = run.tally().gathered.contents().map(|(_, count)| u64::from(count)).sum();
    format!(
        "You are back in town.\nGold: +{} · Resources: +{resources} · Island turns: +{}",
        run.gold(),
        Island::turns_for(run.legs_cleared())
    )
}
