//! A climb: floor after floor, played by a person or by the pilot.

use std::sync::Arc;

use crate::{
    base::{Seed, Ticks},
    content::{DEPTHS, Theme},
    dungeon::{Floor, Library},
    motion::Input,
    pilot::Pilot,
    sim::World,
    view::{Canvas, Px, Scene, widgets},
};

const LEAVING_TICKS: Ticks = 40;
const ARRIVING_TICKS: Ticks = 24;

pub(super) struct Climb {
    library: Arc<Library>,
    pub world: World,
    pub scene: Scene,
    pilot: Option<Pilot>,
    /// Ticks since the hero went through the exit.
    leaving: Ticks,
}

impl Climb {
    pub fn new(
        library: &Arc<Library>,
        seed: &Seed,
        depth: u32,
        theme: &'static Theme,
        piloted: bool,
    ) -> Climb {
        let floor = Floor::build_from(library, seed, depth, theme);
        let world = World::new(floor.expect("the library was checked at launch"));
        let (scene, pilot) = (Scene::new(&world), piloted.then(|| Pilot::new(&world)));
        Climb { library: Arc::clone(library), world, scene, pilot, leaving: 0 }
    }

    pub fn is_piloted(&self) -> bool {
        self.pilot.is_some()
    }

    /// The hero has gone out by the exit of the last floor.
    pub fn is_won(&self) -> bool {
        self.leaving >= LEAVING_TICKS
    }

    pub fn tick(&mut self, player: Input) {
        let input = match &mut self.pilot {
            Some(pilot) => pilot.input(&self.world).unwrap_or(Input::NONE),
            None => player,
        };
        self.world.step(input);
        self.scene.observe(&self.world, input);
        self.leaving += Ticks::from(self.world.has_left);
        let World { seed, depth, theme, .. } = &self.world;
        if self.leaving >= LEAVING_TICKS && depth < DEPTHS.end() {
            *self = Climb::new(&self.library, seed, depth + 1, theme, self.is_piloted());
        }
    }

    /// `focus` is where on the canvas the middle of the view goes.
    pub fn draw(&self, canvas: &mut Canvas, focus: Px, fraction: f32) {
        let corner = self.scene.corner(focus, fraction);
        canvas.seen_from(corner, |canvas| self.scene.draw(canvas, &self.world, fraction));
        let arriving =
            ARRIVING_TICKS.saturating_sub(self.world.tick) as f32 / ARRIVING_TICKS as f32;
        let darkness = arriving.max(self.leaving as f32 / LEAVING_TICKS as f32);
        if darkness > 0.0 {
            widgets::veil(canvas, darkness);
        }
    }
}
