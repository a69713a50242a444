//! A run on the screen, played by a person or by the pilot.

use super::notices::Notices;
use crate::{
    base::Ticks,
    campaign::{Bag, Ending, Run},
    dungeon::Library,
    motion::Input,
    pilot::Pilot,
    sim::World,
    view::{Canvas, Px, Scene, widgets},
};

const LEAVING_TICKS: Ticks = 40;
const DYING_TICKS: Ticks = 90;
const ARRIVING_TICKS: Ticks = 24;

pub struct Climb {
    pub run: Run,
    pub(super) scene: Scene,
    pub(super) notices: Notices,
    pilot: Option<Pilot>,
    /// Ticks since the hero came to this floor, and since leaving it or dying.
    pub(super) age: Ticks,
    over_for: Ticks,
}

impl Climb {
    pub fn new(run: Run, piloted: bool) -> Climb {
        let (scene, pilot) = (Scene::new(&run.world), piloted.then(|| Pilot::new(&run.world)));
        Climb { run, scene, notices: Notices::default(), pilot, age: 0, over_for: 0 }
    }

    pub fn world(&self) -> &World {
        &self.run.world
    }

    pub(super) fn is_piloted(&self) -> bool {
        self.pilot.is_some()
    }

    /// How the run ended, once that has been seen.
    pub fn ending(&self) -> Option<Ending> {
        self.run.ending().filter(|_| self.over_for >= DYING_TICKS)
    }

    pub fn tick(&mut self, player: Input, bag: &mut Bag) {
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
            self.run.step(input, bag);
        }
        self.scene.observe(&self.run.world, input);
        self.notices.observe(&self.run.world);
        self.age += 1;
        self.over_for += Ticks::from(self.run.world.outcome.is_some());
    }

    /// Goes on to the next floor once the hero has gone out of this one.
    pub(super) fn move_on(mut self, library: &Library) -> Climb {
        if self.over_for < LEAVING_TICKS || self.run.ending().is_some() {
            return self;
        }
        self.run.ascend(library).expect("the library was checked at launch");
        Climb::new(self.run, self.pilot.is_some())
    }

    /// `focus` is where on the canvas the middle of the view goes.
    pub fn draw(&self, canvas: &mut Canvas, focus: Px, fraction: f32) {
        let corner = self.scene.corner(focus, fraction);
        canvas.seen_from(corner, |canvas| self.scene.draw(canvas, self.world(), fraction));
        let arriving = ARRIVING_TICKS.saturating_sub(self.age) as f32 / ARRIVING_TICKS as f32;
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
