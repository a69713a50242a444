//! What covers the title, the town or a climb, and stops it.

mod bag;
mod ending;
mod pause;
mod question;

pub(super) use self::{bag::BagScreen, ending::Epilogue, pause::Pause, question::Question};
use super::{
    climb::{ClimbScreen, Inventory, LevelUp, MapScreen, RouteScreen, Summary},
    settings::{Rebinding, SettingsScreen},
    town::{Departure, ShopScreen},
};
use crate::{
    base::{Rect, Seed, Ticks, TilePos},
    campaign::{Ending, Profile, Step},
    content::{ISLAND, SoundId, sound},
    input::{Control, Controls},
    render::Canvas,
    sim::{Command, Viewpoint},
    store::Settings,
};

pub(super) enum Overlay {
    Pause(Pause),
    Map(MapScreen),
    Inventory(Inventory),
    Bag(BagScreen),
    LevelUp(LevelUp),
    Route(RouteScreen),
    Epilogue(Epilogue),
    Summary(Summary),
    Departure(Departure),
    Shop(ShopScreen),
    Settings(SettingsScreen),
    Rebinding(Rebinding),
    Question(Box<Question>),
}

/// What a screen wants to happen.
pub(super) enum Next {
    Stay,
    /// Back to what is under it.
    Close,
    CloseAll,
    Open(Overlay),
    /// With no seed, a fresh one. It asks first if a run is in progress.
    Depart(Option<Seed>),
    /// Ends the run in progress, and then does the other thing.
    GiveUp(Box<Next>),
    Continue,
    /// To the run that is being played.
    Apply(Step),
    Watch,
    /// Takes up a backup or, with none, turns it down.
    Restore(Option<Box<Profile>>),
    /// The profile has changed and must be saved, with this sound.
    Changed(SoundId),
    Both(Box<[Next; 2]>),
    Island,
    /// The Coil's camp on this tile of the island.
    Storm(TilePos),
    Refused,
    Town,
    Title,
    Quit,
}

/// What a menu may read and change in a frame.
pub(super) struct MenuInput<'a> {
    pub controls: &'a Controls,
    pub profile: &'a mut Profile,
    pub settings: &'a mut Settings,
    pub climb: Option<&'a ClimbScreen>,
    pub screen: Rect,
    pub ticks: Ticks,
}

/// What a menu may show.
#[derive(Clone, Copy)]
pub(super) struct MenuView<'a> {
    pub controls: &'a Controls,
    pub profile: &'a Profile,
    pub settings: &'a Settings,
    pub climb: Option<&'a ClimbScreen>,
    pub tick: Ticks,
}

impl Next {
    pub fn command(world: Viewpoint, command: Command) -> Next {
        Next::Apply(Step::Command(world.hero.id, command))
    }

    pub fn then(self, second: Next) -> Next {
        Next::Both(Box::new([self, second]))
    }

    /// What a menu sounds like as it asks for this.
    pub fn cue(&self) -> Option<SoundId> {
        match self {
            Next::Stay | Next::Apply(Step::Command(..)) | Next::Changed(_) => None,
            Next::Close | Next::CloseAll => Some(sound!("menu_back")),
            Next::Refused => Some(sound!("refused")),
            Next::Both(both) if matches!(both[0], Next::Changed(_)) => None,
            Next::Both(both) => both[0].cue().or(both[1].cue()),
            _ => Some(sound!("menu_pick")),
        }
    }
}

impl Overlay {
    /// The one that the state of the climb, or a key, calls for.
    pub fn called_for(
        climb: &ClimbScreen,
        profile: &Profile,
        controls: &Controls,
    ) -> Option<Overlay> {
        let (world, perks) = (climb.world(), climb.world().perks_on_offer());
        if climb.ending() == Some(Ending::Summit) {
            Some(Overlay::Epilogue(Epilogue::of_tower()))
        } else if climb.ending() == Some(Ending::Razed)
            && profile.island.as_ref().is_some_and(|island| island.is_won)
        {
            Some(Overlay::Epilogue(Epilogue::of_island()))
        } else if let Some(ending) = climb.ending().filter(|_| climb.run().storming().is_some()) {
            let text = match ending {
Ending::Razed => format!("The camp is razed, and its raids are over.\nIts stores are yours: {}.", ISLAND.plunder),
_ => "You are beaten back, but the ward stays broken.\nStorm the camp again when you like.".to_owned(),
};
            Some(Question::ask(&text, vec![("Back to the island", Next::Island)]))
        } else if let Some(ending) = climb.ending() {
            Some(Overlay::Summary(Summary::new(ending)))
        } else if climb.is_between_floors() {
            Some(Overlay::Route(RouteScreen::new(climb.run())))
        } else if climb.run().ending().is_some() {
            None
        } else if controls.pressed(Control::Pause)
            || controls.devices().was_interrupted && !climb.is_piloted()
        {
            Some(Overlay::Pause(Pause::in_tower()))
        } else if controls.pressed(Control::Map) {
            Some(Overlay::Map(MapScreen::new(world)))
        } else if controls.pressed(Control::Inventory) {
            Some(Overlay::Inventory(Inventory::new(&world.hero.character)))
        } else if !perks.is_empty() && !climb.is_piloted() {
            Some(Overlay::LevelUp(LevelUp::new(perks)))
        } else {
            None
        }
    }

    pub fn update(&mut self, input: MenuInput) -> Next {
        let MenuInput { controls, profile, settings, climb, screen, ticks } = input;
        if let (Overlay::Route(route), Some(climb)) = (&mut *self, &climb) {
            return route.update(controls, climb.run(), screen, ticks);
        }
        match (self, climb.map(ClimbScreen::world)) {
            (Overlay::Pause(pause), world) => pause.update(controls, world, &profile.bag, screen),
            (Overlay::Bag(bag), _) => bag.update(controls, screen),
            (Overlay::Epilogue(epilogue), _) => epilogue.update(controls, ticks),
            (Overlay::Summary(summary), _) => summary.update(controls, screen),
            (Overlay::Departure(departure), _) => departure.update(controls, profile, screen),
            (Overlay::Shop(shop), _) => shop.update(controls, profile, screen),
            (Overlay::Settings(options), _) => options.update(controls, settings, screen),
            (Overlay::Rebinding(rebinding), _) => {
                rebinding.update(controls, &mut settings.bindings, screen)
            }
            (Overlay::Question(question), _) => question.update(controls, screen),
            (Overlay::Map(map), Some(world)) => map.update(controls, world, screen, ticks),
            (Overlay::Inventory(inventory), Some(world)) => {
                inventory.update(controls, world, &profile.bag, screen)
            }
            (Overlay::LevelUp(level_up), Some(world)) => {
                level_up.update(controls, world, screen, ticks)
            }
            (Overlay::Route(_), _) | (_, None) => Next::Close,
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        MenuView { controls, profile, settings, climb, tick }: MenuView,
    ) {
        match (self, climb) {
            (Overlay::Pause(pause), _) => {
                pause.draw(canvas, climb.map(ClimbScreen::world), controls, tick)
            }
            (Overlay::Bag(screen), _) => screen.draw(canvas, &profile.bag, controls),
            (Overlay::Departure(departure), _) => departure.draw(canvas, profile, controls, tick),
            (Overlay::Epilogue(epilogue), _) => epilogue.draw(canvas, controls),
            (Overlay::Shop(shop), _) => shop.draw(canvas, profile, controls),
            (Overlay::Settings(options), _) => options.draw(canvas, settings, controls, tick),
            (Overlay::Rebinding(rebinding), _) => rebinding.draw(canvas, controls, tick),
            (Overlay::Question(question), _) => question.draw(canvas, tick),
            (Overlay::Map(map), Some(climb)) => {
                map.draw(canvas, climb.world(), &climb.graves, controls)
            }
            (Overlay::Inventory(inventory), Some(climb)) => {
                inventory.draw(canvas, &climb.world().hero.character, &profile.bag, controls)
            }
            (Overlay::LevelUp(level_up), Some(climb)) => {
                level_up.draw(canvas, &climb.world().hero.character, controls)
            }
            (Overlay::Summary(summary), Some(climb)) => summary.draw(canvas, climb.run(), tick),
            (Overlay::Route(route), Some(climb)) => route.draw(canvas, climb.run(), controls, tick),
            (_, None) => {}
        }
    }
}

/// A page is left by closing it. Quitting is the last of the choices.
pub(super) const fn without_quit_on_the_web<T>(choices: &[T]) -> &[T] {
    choices.split_at(choices.len() - cfg!(target_family = "wasm") as usize).0
}
