//! Going from screen to screen, and saving on the way.

use rand::RngExt;

use super::{Game, Screen};
use crate::{
    app::{
        climb::ClimbScreen,
        island::IslandScreen,
        menus::{Next, Pause, Question},
        title::TitleScreen,
        town::TownScreen,
    },
    base::Seed,
    campaign::{Run, Step, Town, island::Island},
    content::Theme,
    render::text::BODY,
    sim::Character,
};

impl Game {
    pub(super) fn act(&mut self, next: Next) {
        match next {
            Next::Stay | Next::Refused => {}
            Next::Close => {
                self.overlays.pop();
                self.was_warned_of_loss = false;
            }
            Next::CloseAll => self.overlays.clear(),
            Next::Open(overlay) => self.overlays.push(overlay),
            Next::Changed(cue) => {
                self.cues.push(cue);
                self.save();
            }
            Next::Both(both) => both.into_iter().for_each(|next| self.act(next)),
            Next::Island => {
                let seed = self.fresh_seed();

                self.keep_climb();
                self.break_off_storm();
                self.overlays.clear();
                let island = self.autosave.profile.visit_island(&seed);
                self.screen = Screen::Island(Box::new(IslandScreen::new(island)));
                self.save();
            }
            Next::Storm(camp) => {
                let profile = &self.autosave.profile;
                let Some(island) = &profile.island else { return };
                let run = profile.storm_camp(&self.library, island, camp);
                self.enter(run.expect("the library was checked at launch"), false);
                self.save();
            }
            Next::Restore(backup) => self.autosave.restore(backup),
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
            Next::Watch => {
                let climb = self.piloted_climb();
                self.go_to(Screen::Climbing(Box::new(climb)));
            }
            Next::GiveUp(then) => {
                let is_watching = self.screen.climb().is_some_and(|climb| climb.is_piloted());
                self.go_to(Screen::Town(TownScreen::new()));
                if let Some(run) =
                    self.autosave.profile.in_progress().filter(|_| !is_watching).cloned()
                {
                    self.autosave.profile.finish(&run);
                    self.save();
                    if matches!(*then, Next::Town) {
                        return self.overlays.push(Question::tell(&homecoming(&run)));
                    }
                }
                self.act(*then);
            }
            Next::Town if matches!(self.screen, Screen::Island(_)) => {
                self.go_to(Screen::Town(TownScreen::at_lookout()))
            }
            Next::Town => self.go_to(Screen::Town(TownScreen::new())),
            Next::Title => {
                let title = TitleScreen::new(self.piloted_climb());
                self.go_to(Screen::Title(Box::new(title)));
            }
            Next::Quit if self.save() || std::mem::replace(&mut self.was_warned_of_loss, true) => {
                self.screen = Screen::Closed
            }
            Next::Quit => {
                self.autosave.news.clear();
                let answers = vec![("Stay", Next::Close), ("Quit all the same", Next::Quit)];
                self.overlays
                    .push(Question::ask("The game could not be saved. Is the disk full?", answers));
            }
        }
    }

    pub(super) fn take_up_asked_seed(&mut self) {
        if self.overlays.is_empty()
            && self.autosave.news.is_empty()
            && !self.autosave.is_offering_backup()
            && let Some(seed) = self.asked_seed.take()
        {
            self.depart(Some(seed));
        }
    }

    fn depart(&mut self, seed: Option<Seed>) {
        if self.screen.climb().is_some_and(|climb| climb.is_piloted()) {
            return self.act(Next::Watch);
        }
        self.break_off_storm();
        if let Some(world) = self.autosave.profile.run.as_ref().map(Run::world) {
            let text = format!(
                "A climb is in progress, on floor {} of seed {}.",
                world.level().depth,
                BODY.fitted(&world.level().seed.to_string(), 120)
            );
            let anew = Next::GiveUp(Box::new(Next::Depart(seed)));
            return self.overlays.push(Question::ask(
                &text,
                vec![("Go on with it", Next::Continue), ("Give it up, and start anew", anew)],
            ));
        }
        let run = self.new_run(seed, 1, Theme::first(), self.autosave.profile.outfit(1));
        self.enter(run, false);
        self.save();
        self.screen.climb().into_iter().for_each(ClimbScreen::announce_gifts);
    }

    /// Nothing is lost by that: its loot comes home, and the camp's ward stays broken.
    fn break_off_storm(&mut self) {
        if let Some(storm) = self.autosave.profile.storm.take() {
            self.autosave.profile.finish(&storm);
        }
    }

    /// Short enough to read out to a friend.
    fn fresh_seed(&mut self) -> Seed {
        self.fresh_seeds.random_range(0..100_000_000u64).into()
    }

    pub(super) fn enter(&mut self, run: Run, piloted: bool) {
        self.overlays.clear();
        self.screen = Screen::Climbing(Box::new(ClimbScreen::new(
            run,
            self.library.clone(),
            piloted,
            &self.autosave.profile,
        )));
    }

    /// Saves the climb that it leaves.
    fn go_to(&mut self, screen: Screen) {
        if self.screen.climb().is_some() {
            self.save();
        }
        self.overlays.clear();
        self.screen = screen;
    }

    pub(super) fn save(&mut self) -> bool {
        self.keep_climb();
        self.autosave.save()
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
        ClimbScreen::new(
            self.new_run(None, 1, Theme::first(), Town::default().outfit(1)),
            self.library.clone(),
            true,
            &self.autosave.profile,
        )
    }

    pub(super) fn new_run(
        &mut self,
        seed: Option<Seed>,
        depth: u32,
        theme: &'static Theme,
        hero: Character,
    ) -> Run {
        let seed = seed.unwrap_or_else(|| self.fresh_seed());
        Run::new(&self.library, &seed, depth, theme, [hero])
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
