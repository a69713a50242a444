//! What covers the title, the town or a climb, and stops it.

mod bag;
mod ending;
mod key_list;
mod pause;
mod question;
pub(super) mod speech;

pub(super) use self::{
    bag::BagScreen, ending::Epilogue, pause::Pause, question::Question, speech::Speech,
};
use super::{
    climb::{ClimbScreen, SeatChange},
    history,
    packs::Deed,
    settings::Transfer,
};
use crate::{
    base::{Rect, Seed, Ticks, TilePos},
    campaign::{Profile, Step},
    content::{MusicId, SoundId, sound},
    input::{Arrival, Controls, Seats},
    render::Canvas,
    sim::{Command, PlayerId, Viewpoint},
    store::{Collection, History, Settings},
};

/// A screen that covers the title, the town, the island or a climb.
pub(super) trait Overlay {
    fn update(&mut self, input: MenuInput) -> Next;

    fn draw(&self, canvas: &mut Canvas, view: MenuView);

    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap_or_default()
    }

    /// For one that the player may leave the game on.
    fn saves_as_it_opens(&self) -> bool {
        false
    }

    /// Whatever the answer leads to.
    fn closes_once_answered(&self) -> bool {
        false
    }

    /// What it covers is then not drawn.
    fn hides_all(&self) -> bool {
        false
    }

    /// For one that shows a floor in play: what there was to hear in the last frame, and the music.
    fn sounds(&self) -> Option<(&[SoundId], MusicId)> {
        None
    }

    fn can_be_dragged(&self) -> bool {
        false
    }
}

/// What a screen wants to happen.
pub(super) enum Next {
    Stay,
    /// The same screen asks something new, so a double tap must not answer that too.
    Page,
    /// No press of the player's called for it.
    Unasked(Box<Next>),
    /// Back to what is under it.
    Close,
    CloseAll,
    Open(Box<dyn Overlay>),
    /// With no seed, a fresh one. It asks first if a run is in progress.
    Depart(Option<Seed>),
    /// Ends the run in progress, and then does the other thing.
    GiveUp(Box<Next>),
    Continue,
    /// To the run that is being played.
    Apply(Step),
    Seat(SeatChange),
    /// The menus that follow are this player's.
    Focus(PlayerId),
    Watch,
    /// Again, on the floor that the command line asked for.
    Practise,
    /// Takes up the other save that was offered, or turns it down.
    Restore(bool),
    /// With a pack, or a room that has been handed over.
    Share(Deed),
    /// With a past climb.
    History(history::Deed),
    Transfer(Transfer),
    Amend(fn(&mut Profile)),
    /// The profile has changed and must be saved, with this sound.
    Changed(SoundId),
    Sound(SoundId),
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
    pub seats: Option<&'a Seats>,
    pub profile: &'a mut Profile,
    pub settings: &'a mut Settings,
    pub collection: &'a Collection,
    pub history: &'a History,
    pub climb: Option<&'a ClimbScreen>,
    pub screen: Rect,
    pub ticks: Ticks,
    /// Days since 1970, in UTC.
    pub today: u32,
}

/// What a menu may show.
#[derive(Clone, Copy)]
pub(super) struct MenuView<'a> {
    pub controls: &'a Controls,
    pub profile: &'a Profile,
    pub settings: &'a Settings,
    pub collection: &'a Collection,
    pub climb: Option<&'a ClimbScreen>,
    pub history: &'a History,
    pub seats: Option<&'a Seats>,
    pub tick: Ticks,
    /// How far time has got toward the next tick.
    pub fraction: f32,
    pub today: u32,
}

impl Next {
    pub fn open(overlay: impl Overlay + 'static) -> Next {
        Next::Open(Box::new(overlay))
    }

    pub fn command(world: Viewpoint, command: Command) -> Next {
        Next::Apply(Step::Command(world.hero.id, command))
    }

    pub fn unasked(self) -> Next {
        Next::Unasked(Box::new(self))
    }

    /// Whether what the player sees next is asking something new, and how it came to.
    pub fn arrival(&self) -> Option<Arrival> {
        match self {
            Next::Stay | Next::Refused | Next::Sound(_) => None,
            Next::Unasked(_) => Some(Arrival::Unasked),
            _ => Some(Arrival::Asked),
        }
    }

    pub fn then(self, second: Next) -> Next {
        Next::Both(Box::new([self, second]))
    }

    /// What a menu sounds like as it asks for this.
    pub fn cue(&self) -> Option<SoundId> {
        match self {
            Next::Stay | Next::Unasked(_) | Next::Apply(Step::Command(..)) | Next::Changed(_) => {
                None
            }
            Next::Close | Next::CloseAll => Some(sound!("menu_back")),
            Next::Sound(sound) => Some(*sound),
            Next::Refused => Some(sound!("refused")),
            Next::Both(both) if matches!(both[0], Next::Changed(_)) => None,
            Next::Both(both) => both[0].cue().or(both[1].cue()),
            _ => Some(sound!("menu_pick")),
        }
    }
}

/// A page is left by closing it. Quitting is the last of the choices.
pub(super) const fn without_quit_on_the_web<T>(choices: &[T]) -> &[T] {
    choices.split_at(choices.len() - cfg!(target_family = "wasm") as usize).0
}
