//! A run on the screen, played by a person or by the pilot.

mod banner;
mod hints;
pub(super) mod hud;
mod inventory;
mod level_up;
mod map;
mod notices;
mod offer;
mod route;
mod summary;

use self::{banner::BANNER_TICKS, hints::Hints, notices::Notices};
use crate::{
    audio::cue_for,
    base::{Px, Sub, Ticks, TilePos},
    campaign::{Bag, Ending, Profile, Run},
    content::{SoundId, sound, sprite},
    dungeon::Library,
    motion::{Input, Stance},
    pilot::{Pilot, PlayStyle, choose_way},
    render::Canvas,
    sim::World,
    store::Settings,
    ui::widgets,
    view::{Comfort, STEP_TICKS, Scene},
};

pub(super) use self::{
    inventory::Inventory, level_up::LevelUp, map::MapScreen, route::RouteScreen, summary::Summary,
};

const LEAVING_TICKS: Ticks = 40;
const DYING_TICKS: Ticks = 90;
const ARRIVING_TICKS: Ticks = 24;

pub struct ClimbScreen {
    pub run: Run,
    pub(super) scene: Scene,
    pub notices: Notices,
    pub hints: Hints,
    /// Where earlier climbs of this seed ended on this floor.
    pub(super) graves: Vec<TilePos>,
    pilot: Option<Pilot>,
    /// Ticks since the hero came to this floor, and since leaving it or dying.
    pub(super) age: Ticks,
    over_for: Ticks,
}

impl ClimbScreen {
    pub fn new(run: Run, piloted: bool, profile: &Profile) -> ClimbScreen {
        let (scene, pilot) =
            (Scene::new(&run.world), piloted.then(|| Pilot::new(&run.world, PlayStyle::HUMAN)));
        ClimbScreen {
            graves: profile.graves_on(&run),
            hints: Hints::default(),
            run,
            scene,
            notices: Notices::default(),
            pilot,
            age: 0,
            over_for: 0,
        }
    }

    pub fn world(&self) -> &World {
        &self.run.world
    }

    pub(super) fn announce_gifts(&mut self) {
        for &(stat, amount) in &self.run.world.character.gifts {
            self.notices.add(
                sprite!("island/icon_village"),
                &format!("From the island: {}", stat.describe(amount)),
                0,
            );
        }
    }

    pub(super) fn is_piloted(&self) -> bool {
        self.pilot.is_some()
    }

    /// How the run ended, once that has been seen.
    pub fn ending(&self) -> Option<Ending> {
        self.run.ending().filter(|_| self.over_for >= DYING_TICKS)
    }

    pub fn tick(&mut self, player: Input, profile: &mut Profile, settings: &Settings) {
        self.scene.comfort = Comfort { shakes: settings.shake, flashes: settings.flashes };
        let mut input = player;
        if let Some(pilot) = &mut self.pilot {
            pilot
                .command(&self.run.world)
                .into_iter()
                .for_each(|command| self.run.world.obey(command));
            input = pilot.input(&self.run.world).unwrap_or(Input::NONE);
            // What the pilot gathers is not the player's.
            self.run.step(input, &mut Bag::default());
        } else {
            self.run.world.spared_percent = settings.spared_percent();
            self.run.step(input, &mut profile.bag);
            if self.age > BANNER_TICKS && self.run.world.guardian().is_none() {
                self.hints.tick(&self.run.world, &mut profile.hints_shown);
            }
        }
        self.scene.observe(&self.run.world, input);
        self.notices.observe(&self.run.world);
        self.age += 1;
        self.over_for += Ticks::from(self.run.world.outcome.is_some());
    }

    /// What there was to hear in the last tick.
    pub(super) fn cues(&self) -> impl Iterator<Item = SoundId> {
        let World { hero, events, tick, freeze, .. } = self.world();
        let is_stepping = hero.body.stance == Stance::Ground
            && hero.body.velocity.x != Sub::ZERO
            && tick.is_multiple_of(STEP_TICKS);
        events
            .iter()
            .filter_map(cue_for)
            .chain((is_stepping && *freeze == 0).then_some(sound!("step")))
    }

    /// The hero has gone out of this floor, and there is another.
    pub(super) fn is_between_floors(&self) -> bool {
        self.over_for >= LEAVING_TICKS && self.run.ending().is_none()
    }

    pub(super) fn ascend(&mut self, library: &Library, node: usize, profile: &Profile) {
        self.run.ascend(library, node).expect("the library was checked at launch");
        let world = &self.run.world;
        (self.scene, self.graves) = (Scene::new(world), profile.graves_on(&self.run));
        self.pilot = self.pilot.take().map(|_| Pilot::new(world, PlayStyle::HUMAN));
        (self.age, self.over_for, self.hints) = (0, 0, Hints::default());
    }

    /// The pilot chooses its way with no map on the screen.
    pub(super) fn move_on(&mut self, library: &Library, profile: &Profile) {
        if self.is_piloted() && self.is_between_floors() {
            self.ascend(library, choose_way(&self.run), profile);
        }
    }

    /// `focus` is where on the canvas the middle of the view goes.
    pub fn draw_still(&self, canvas: &mut Canvas, focus: Px, fraction: f32) {
        let corner = self.scene.corner(focus, fraction);
        canvas.seen_from(corner, |canvas| self.scene.draw(canvas, self.world(), fraction));
    }

    /// It fades in on arriving, and out on leaving.
    pub fn draw(&self, canvas: &mut Canvas, focus: Px, fraction: f32) {
        self.draw_still(canvas, focus, fraction);
        let arriving =
            ARRIVING_TICKS.saturating_sub(self.world().tick) as f32 / ARRIVING_TICKS as f32;
        let leaving = if self.run.ending().is_some() {
            0.0
        } else {
            self.over_for as f32 / LEAVING_TICKS as f32
        };
        if arriving.max(leaving) > 0.0 {
            widgets::veil(canvas, arriving.max(leaving));
        }
    }
}
