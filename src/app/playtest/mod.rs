//! The real game on one room, or on a floor that the editor hands over.

mod alone;

use std::time::Duration;

use super::{
    climb::{ClimbScreen, Stakes, hud},
    clock::Clock,
};
use crate::{
    base::{Px, TICKS_PER_SECOND, Ticks, TilePos, clock_time},
    campaign::{Profile, Run},
    content::{MusicId, SoundId, sound, sprite},
    dungeon::Library,
    input::{Control, Controls, Devices},
    motion::{Action, Input},
    pilot::Navigator,
    render::{Canvas, Color, ink, text::HEADING},
    sim::{Viewpoint, World},
    store::{PlayerFiles, Settings},
    ui::{Prompts, widgets::printable},
};

const SAME_DOOR_TILES: i32 = 7;
const KEYS_SHOWN_TICKS: Ticks = 8 * TICKS_PER_SECOND;

pub struct Playtest {
    /// To start again from after a death.
    first: World,
    climb: ClimbScreen,
    /// Steers to a place, in place of the player.
    guide: Option<(Navigator, TilePos)>,
    controls: Controls,
    clock: Clock,
    /// Takes what is gathered, and is thrown away.
    profile: Profile,
    settings: Settings,
    is_in_game: bool,
    /// The tick on which the hero first came out by another door.
    crossed_at: Option<Ticks>,
    /// Of the last frame.
    cues: Vec<SoundId>,
}

impl Playtest {
    pub fn new(world: World, goal: Option<TilePos>) -> Playtest {
        let guide = goal.map(|goal| (Navigator::new(world.level()), goal));
        // The player's own keys and assists, read but never written.
        let settings = PlayerFiles::usual().load_settings().0;
        let mut controls = Controls::default();
        controls.bindings = settings.bindings.clone();
        Playtest {
            climb: begin(&world),
            first: world,
            guide,
            controls,
            clock: Clock::default(),
            profile: Profile::default(),
            settings,
            is_in_game: false,
            crossed_at: None,
            cues: Vec::new(),
        }
    }

    /// For the game, whose settings and keyboard are known already.
    pub(super) fn in_game(mut self, settings: &Settings, controls: &Controls) -> Playtest {
        (self.controls.bindings, self.controls.layout) =
            (settings.bindings.clone(), controls.layout.clone());
        (self.controls.touch_layout, self.controls.is_by_touch) =
            (settings.touch.clone(), controls.is_by_touch);
        Playtest { settings: settings.clone(), is_in_game: true, ..self }
    }

    pub(super) fn sounds(&self) -> (Vec<SoundId>, MusicId) {
        (self.cues.clone(), self.climb.music())
    }

    pub fn world(&self) -> &World {
        self.climb.run().world()
    }

    /// Returns whether it goes on.
    pub fn frame(&mut self, devices: Devices, elapsed: Duration, canvas: &mut Canvas) -> bool {
        if let Some(layout) = &devices.layout {
            self.settings.place_keys(layout);
            (self.controls.bindings, self.controls.layout) =
                (self.settings.bindings.clone(), printable(layout));
        }
        self.controls.update(devices, elapsed);
        self.cues.clear();
        for _ in 0..self.clock.ticks_in(elapsed * self.settings.speed_percent / 100) {
            let guided =
                self.guide.as_mut().map(|(guide, goal)| guide.input(self.climb.world(), *goal));
            if guided == Some(None) {
                self.guide = None;
                self.climb.notices.add(sprite!("map/skull"), "The pilot finds no way", 0);
            }
            let input = guided
                .map_or_else(|| self.controls.take_input(), |input| input.unwrap_or(Input::NONE));
            self.climb.tick([input, Input::NONE], &mut self.profile, &self.settings);
            self.cues.extend(self.climb.cues());
            if self.is_in_game && self.crossed_at.is_none() && has_crossed(self.climb.world()) {
                self.crossed_at = Some(self.world().tick());
                self.cues.push(sound!("craft"));
            }
        }
        if self.climb.ending().is_some() {
            (self.climb, self.crossed_at) = (begin(&self.first), None);
            self.guide
                .iter_mut()
                .for_each(|(guide, _)| *guide = Navigator::new(self.first.level()));
        }
        self.climb.draw(canvas, canvas.area().centre(), self.clock.fraction());
        hud::draw_status(canvas, &self.climb, &self.controls, self.clock.fraction(), false);
        // A link may be the first that somebody sees of the game.
        if self.is_in_game && self.world().tick() < KEYS_SHOWN_TICKS && !self.controls.is_by_touch {
            Prompts::legend(&Control::SIDEWAYS, "Run")
                .keys(&[Control::Play(Action::Jump)], "Jump")
                .keys(&[Control::Play(Action::Roll)], "Roll")
                .draw_footer(canvas, &self.controls);
        }
        if let Some(ticks) = self.crossed_at {
            let (words, top) =
                (format!("Crossed in {}", clock_time(ticks)), Px::new(canvas.area().w / 2, 44));
            HEADING.outlined(canvas, &words, top, Color::of(ink::BRIGHT));
        }
        let way_out = if self.is_in_game { "Leave the room" } else { "Back to the editor" };
        let leave = Prompts::default().on_choice(Control::Pause, way_out, ());
        leave.draw(canvas, &self.controls, Px::new(canvas.area().w / 2, 5));
        self.controls.touch_zones.clone_from(&canvas.touch_zones);
        leave.answer(&self.controls, false).is_none() && !self.world().has_left()
    }
}

/// The hero is in a doorway of the room that they began in, far from where they began.
fn has_crossed(world: Viewpoint) -> bool {
    let (level, here) = (world.level(), world.hero.tile());
    let inside = level.theme.kit.area_of(level.cell_of(level.start)).grown(-1);
    !inside.contains(here) && here.steps_to(level.start) > SAME_DOOR_TILES
}

fn begin(world: &World) -> ClimbScreen {
    ClimbScreen::new(
        Run::on(world.clone()),
        Library::default(),
        Stakes::Practice,
        &Profile::default(),
    )
}
