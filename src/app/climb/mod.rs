//! A run on the screen, played by a person or by the pilot.

mod banner;
mod demo;
mod encounter;
mod hands;
mod hints;
pub(super) mod hud;
mod interruptions;
mod inventory;
mod level_up;
mod map;
mod next_floors;
mod notices;
mod offer;
mod pair;
mod relics;
mod rival;
mod route;
mod summary;
pub(super) mod touch_pad;
mod winch;

use self::{
    banner::BANNER_TICKS, encounter::EncounterScreen, hands::Hand, hints::Hints,
    next_floors::NextFloors, notices::Notices, pair::SidePanel, winch::WinchCall,
};
use super::{
    ahead::Ahead,
    menus::{Next, Speech},
};
use crate::{
    audio::cue_for,
    base::{Px, Sub, Ticks, TilePos},
    campaign::{Discovery, Ending, Profile, Run, Step},
    content::{MusicId, SoundId, sound, sprite},
    dungeon::Library,
    motion::{Input, Stance},
    pilot::choose_way,
    render::Canvas,
    sim::{ActorId, Command, Event, MOST_PLAYERS, Player, PlayerId, Shift, Viewpoint},
    store::Settings,
    ui::widgets,
    view::{Comfort, STEP_TICKS, Scene},
};

pub(super) use self::{
    interruptions::interruption,
    inventory::Inventory,
    level_up::LevelUp,
    map::MapScreen,
    pair::{JoinScreen, SeatChange},
    rival::Rival,
    route::RouteScreen,
    summary::Summary,
    winch::WinchScreen,
};

const LEAVING_TICKS: Ticks = 40;
const DYING_TICKS: Ticks = 90;
const ARRIVING_TICKS: Ticks = 24;

/// What a climb counts for.
#[derive(Clone, Copy, PartialEq)]
pub enum Stakes {
    Real,
    Practice,
    /// The pilot plays.
    Demo,
}

pub struct ClimbScreen {
    run: Run,
    pub(super) stakes: Stakes,
    library: Library,
    pub(super) scene: Scene,
    pub notices: Notices,
    pub hints: Hints,
    /// Where earlier climbs of this seed ended on this floor.
    pub(super) graves: Vec<TilePos>,
    /// Of a demo, from its first tick on this floor.
    pilots_steps: Option<Ahead<Vec<Step>>>,
    /// Once this floor has been left.
    next_floors: Option<NextFloors>,
    pub(super) rival: Option<Rival>,
    /// Whose the menu is that stops the climb.
    pub(super) focus: PlayerId,
    panels: [Option<SidePanel>; MOST_PLAYERS],
    /// Of the last tick.
    discovery: Option<Discovery>,
    /// Ticks since the hero came to this floor, and since leaving it or dying.
    pub(super) age: Ticks,
    over_for: Ticks,
}

impl ClimbScreen {
    pub fn new(run: Run, library: Library, stakes: Stakes, profile: &Profile) -> ClimbScreen {
        let scene = Scene::new(run.world());
        // Today's tower is the same for all, whatever sections they have.
        let library = library.for_seed(&run.world().level().seed).clone();
        ClimbScreen {
            graves: profile.graves_on(&run),
            hints: Hints::default(),
            run,
            stakes,
            library,
            scene,
            notices: Notices::default(),
            pilots_steps: None,
            next_floors: None,
            rival: None,
            focus: PlayerId::FIRST,
            panels: Default::default(),
            discovery: None,
            age: 0,
            over_for: 0,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// As the first player has it or, in a menu, whoever opened that.
    pub fn world(&self) -> Viewpoint<'_> {
        let players = self.run.world().players();
        self.run
            .world()
            .seen_by(players.get(self.focus.index()).map_or(PlayerId::FIRST, |it| it.id))
    }

    /// For tests, through `Game::run`.
    pub(super) fn run_mut(&mut self) -> &mut Run {
        self.pilots_steps = None;
        &mut self.run
    }

    pub(super) fn announce_gifts(&mut self) {
        let character = &self.run.world().first_player().character;
        for &(stat, amount) in &character.gifts {
            self.notices.add(
                sprite!("island/icon_village"),
                &format!("From the island: {}", stat.describe(amount)),
                0,
            );
        }
        for favour in &character.favours {
            self.notices.add(sprite!("island/icon_village"), favour.description(), 0);
        }
    }

    pub(super) fn is_piloted(&self) -> bool {
        self.stakes == Stakes::Demo
    }

    /// How the run ended, once that has been seen.
    pub fn ending(&self) -> Option<Ending> {
        self.run.ending().filter(|_| self.over_for >= DYING_TICKS)
    }

    /// The one way in which a screen changes its run.
    pub(super) fn apply(&mut self, step: Step, profile: &Profile) {
        if let Step::Ascend(node) = step {
            return self.ascend(node, profile);
        }
        let shift = self.shift_by(&step);
        self.run.apply(step, &self.library).expect("no floor is built");
        if let Some(shift) = shift {
            self.scene.go_round(self.run.world(), shift);
            self.graves = profile.graves_on(&self.run);
        }
    }

    fn begin_next_floors(&self) -> NextFloors {
        NextFloors::begin(&self.run, &self.library, self.rival.as_ref())
    }

    fn ascend(&mut self, node: usize, profile: &Profile) {
        let floors = self.next_floors.take().unwrap_or_else(|| self.begin_next_floors());
        let Some((next, scenery)) = floors.take(node) else { return };
        self.run.ascend_to(next);
        self.scene = Scene::with_scenery(self.run.world(), scenery);
        self.graves = profile.graves_on(&self.run);
        (self.age, self.over_for, self.hints, self.pilots_steps) = (0, 0, Hints::default(), None);
    }

    fn shift_by(&self, step: &Step) -> Option<Shift> {
        let Step::Command(player, Command::Turn(side)) = *step else { return None };
        self.world().level().shift(self.run.world().seen_by(player).winch()?, side)
    }

    /// What the last tick has left to be shown or chosen, before there is another.
    pub(super) fn call(&self) -> Option<Next> {
        let asked = self.run.world().events_by_actor().iter().find_map(|(actor, event)| {
            let focus = Next::Focus(actor.and_then(ActorId::player).unwrap_or(PlayerId::FIRST));
            match *event {
                Event::Gripped(winch) => {
                    Some(Next::open(WinchScreen::new(WinchCall::Gripped(winch))))
                }
                Event::RingTurned(_) if self.is_piloted() => self.ring_turn().map(Next::open),
                Event::Met(encounter) if !self.is_piloted() => {
                    Some(Next::open(EncounterScreen::new(encounter)))
                }
                _ => None,
            }
            .map(|screen| focus.then(screen))
        });
        let told = || Some(Next::open(Speech::of(self.discovery?)?).unasked());
        asked.or_else(told).filter(|_| self.run.ending().is_none())
    }

    /// For one who watches: the turn that came with the last tick.
    pub(super) fn ring_turn(&self) -> Option<WinchScreen> {
        self.run.world().events().find_map(|event| match *event {
            Event::RingTurned(shift) => Some(WinchScreen::new(WinchCall::Turned(shift))),
            _ => None,
        })
    }

    /// In a demo, the inputs are the pilot's instead.
    pub fn tick(
        &mut self,
        inputs: [Input; MOST_PLAYERS],
        profile: &mut Profile,
        settings: &Settings,
    ) {
        let steps = if self.is_piloted() {
            let steps = self.pilots_steps.get_or_insert_with(|| demo::plan(&self.run));
            steps.next().expect("the pilot plays for as long as it is asked")
        } else {
            self.players_steps(inputs, settings)
        };
        steps.into_iter().for_each(|step| self.apply(step, profile));
        self.close_panels_of_the_hurt();
        let world = self.run.world().seen_by(PlayerId::FIRST);
        // What the pilot gathers is not the player's.
        if !self.is_piloted() {
            profile.bag.gather(&world);
            self.discovery = profile.chronicle.observe(&world);
            if world.enemies().guardian().is_none() {
                self.hints.tick(world, self.age <= BANNER_TICKS, &mut profile.hints_shown);
            }
        }
        self.observe(settings);
    }

    /// A change of assists comes before the tick.
    fn players_steps(&self, mut inputs: [Input; MOST_PLAYERS], settings: &Settings) -> Vec<Step> {
        let (by_percent, spared_percent) =
            (100 - settings.speed_percent, settings.spared_percent());
        let is_slower =
            self.run.recording().is_some_and(|it| it.assists.slowed_percent < by_percent);
        let mut players = self.run.world().players().iter();
        let assist = players
            .find(|it| it.spared_percent != spared_percent && !it.is_down())
            .map(|hero| Step::Command(hero.id, Command::Assist { spared_percent }));
        for (input, _) in inputs.iter_mut().zip(&self.panels).filter(|(_, panel)| panel.is_some()) {
            *input = Input::NONE;
        }
        let slow = is_slower.then_some(Step::Slow { by_percent });
        slow.into_iter().chain(assist).chain([Step::Tick(inputs)]).collect()
    }

    /// Takes in the tick that has just been applied.
    pub(super) fn observe(&mut self, settings: &Settings) {
        let world = self.run.world().seen_by(PlayerId::FIRST);
        self.scene.comfort = Comfort { shakes: settings.shake, flashes: settings.flashes };
        self.scene.observe(&world);
        self.notices.observe(world);
        self.age += 1;
        self.over_for += Ticks::from(self.run.world().outcome().is_some());
    }

    pub(super) fn music(&self) -> MusicId {
        let world = self.run.world();
        let bout = world.bout().filter(|bout| bout.is_on());
        bout.map_or(world.level().theme.music, |bout| bout.table().music)
    }

    /// What there was to hear in the last tick.
    pub(super) fn cues(&self) -> impl Iterator<Item = SoundId> {
        let world = self.run.world();
        let is_running =
            |it: &Player| it.body.stance == Stance::Ground && it.body.velocity.x != Sub::ZERO;
        let is_stepping = world.tick().is_multiple_of(STEP_TICKS)
            && !world.is_frozen()
            && world.players().iter().any(is_running);
        world.events().filter_map(cue_for).chain(is_stepping.then_some(sound!("step")))
    }

    /// The hero has gone out of this floor, and there is another.
    pub(super) fn is_between_floors(&self) -> bool {
        self.over_for >= LEAVING_TICKS && self.run.ending().is_none()
    }

    /// Once a frame, for a climb that may go on to another floor. The pilot chooses its way with no map on the screen.
    pub(super) fn move_on(&mut self, profile: &Profile) {
        if self.run.world().has_left() && self.next_floors.is_none() {
            self.next_floors = Some(self.begin_next_floors());
        }
        if self.is_piloted() && self.is_between_floors() {
            self.apply(Step::Ascend(choose_way(&self.run)), profile);
        }
    }

    /// `focus` is where on the canvas the middle of the view goes.
    pub fn draw_still(&self, canvas: &mut Canvas, focus: Px, fraction: f32) {
        let corner = self.scene.corner(focus, fraction);
        canvas.seen_from(corner, |canvas| {
            self.scene.draw(canvas, self.run.world(), fraction);
            self.rival.iter().for_each(|rival| rival.draw_ghost(canvas, &self.run, fraction));
        });
    }

    /// It fades in on arriving, and out on leaving.
    pub fn draw(&self, canvas: &mut Canvas, focus: Px, fraction: f32) {
        self.draw_still(canvas, focus, fraction);
        let arriving =
            ARRIVING_TICKS.saturating_sub(self.world().tick()) as f32 / ARRIVING_TICKS as f32;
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
