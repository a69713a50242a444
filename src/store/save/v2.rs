//! Format 2, which this version writes. `tests/formats/save-v2.ron` is a sample.

use std::collections::BTreeSet;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

pub use super::shared::*;

pub const VERSION: u64 = 2;

/// The parts, each of which loads by itself. One that is damaged is `None`.
#[derive(Default)]
pub struct Save {
    pub town: Option<Home>,
    pub island: Option<IslandPart>,
    pub climb: Option<Run>,
    pub storm: Option<Run>,
    pub recording: Option<Recording>,
}

/// Of the climb. It is in the same file, so that the two cannot disagree.
#[derive(Serialize, Deserialize)]
pub struct Recording {
    /// The history's id for the climb that is being raced.
    pub rival: Option<u32>,
    /// A replay's file, in lines of Base64.
    pub replay: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Home {
    pub bag: Bag,
    pub town: Town,
    pub records: Records,
    pub hints_shown: BTreeSet<String>,
    pub graves: Vec<Grave>,
    pub hero: Option<String>,
    pub chronicle: Chronicle,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Chronicle {
    pub foes: Vec<String>,
    pub relics: Vec<String>,
    pub events: Vec<String>,
    pub freed: Vec<String>,
    pub story: Vec<String>,
    pub is_story_due: bool,
    /// With its floor.
    pub last_climb: Option<(u32, ClimbEnd)>,
}

#[derive(Serialize, Deserialize)]
pub enum ClimbEnd {
    Won,
    GaveUp,
    Fell(Option<String>),
}

#[derive(Serialize, Deserialize)]
pub struct Event {
    pub kind: String,
    pub place: Place,
    pub used_at: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub enum IslandPart {
    Unvisited { turns_left: u32 },
    Visited(Box<Island>),
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub tally: Tally,
    /// With the hero's node.
    pub route: Option<(Route, usize)>,
    /// The indexes of the route's nodes that turn.
    pub turning_nodes: Vec<usize>,
    pub storming: Option<Place>,
    pub seed: String,
    pub depth: u32,
    pub kind: FloorKind,
    pub theme: String,
    /// Whole, so that a save never needs the generator, or the sections that it was made from.
    pub terrain: Vec<String>,
    pub machines: Vec<Machine>,
    pub drum: Option<Drum>,
    pub start: Place,
    pub exit: Place,
    pub torches: Vec<Place>,
    pub reachable: Vec<Place>,
    /// Cells.
    pub explored: Vec<Place>,
    /// Those of them that a spell has shown, and nobody has entered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub foreseen: Vec<Place>,
    pub fights: Vec<Place>,
    pub trodden: Vec<Trodden>,
    pub tick: u32,
    pub is_disturbed: bool,
    pub has_left: bool,
    pub heroes: Vec<Hero>,
    pub foes: Vec<Foe>,
    pub props: Vec<Prop>,
    pub events: Vec<Event>,
    pub pickups: Vec<Pickup>,
    pub finds: Vec<Find>,
    pub snapshot: Option<Snapshot>,
}

/// A floor that turns. Its rooms are named by the cells that they had as it began.
#[derive(Serialize, Deserialize)]
pub struct Drum {
    /// Each with its openings, as letters of `LRUD`.
    pub rooms: Vec<(Place, String)>,
    pub rings: Vec<Ring>,
    pub winches: Vec<Winch>,
    pub vault: Option<Place>,
}

#[derive(Serialize, Deserialize)]
pub struct Ring {
    pub row: i32,
    pub stops: Vec<i32>,
    pub rests_at: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Winch {
    pub room: Place,
    pub ring: i32,
    /// The tile at which it stands now.
    pub place: Place,
    pub is_lit: bool,
}

/// For Left, Right, Up and Down.
pub const OPENING_LETTERS: [char; 4] = ['L', 'R', 'U', 'D'];

/// A room whose parts can change, as it lies on the floor.
#[derive(Serialize, Deserialize)]
pub struct Machine {
    pub corner: Place,
    /// In its first state, with its markers. Its doors are where its border is open.
    pub rows: Vec<String>,
    pub parts: Vec<Part>,
    pub ambush: Ambush,
}

/// By the room's own tiles.
#[derive(Serialize, Deserialize)]
pub struct Part {
    pub kind: PartKind,
    pub first: Place,
    pub last: Place,
    pub levers: Vec<Place>,
    pub form: u8,
}

#[derive(Serialize, Deserialize)]
pub enum PartKind {
    Swap { once: bool, rows: Vec<String> },
    Wheel { toward: Side },
    Chance,
    Brittle,
    Ambush,
}

#[derive(Serialize, Deserialize)]
pub enum Ambush {
    Spent,
    Set(Vec<Foe>),
    Sprung { since: u32, last_blood: u32 },
}

#[derive(Serialize, Deserialize)]
pub struct Hero {
    pub body: Body,
    pub safe_ground: Place,
    /// It has been hurt by spikes, and is about to be put back on safe ground.
    pub is_spiked: bool,
    pub cooldowns: [u32; 2],
    pub ailments: Vec<Ailment>,
    pub character: Character,
    pub relics: Vec<String>,
    pub rare_finds: usize,
    pub moves: Vec<String>,
    pub move_finds: usize,
    /// The first of the table, if none is named.
    pub kind: Option<String>,
    pub favours: Vec<Keyword>,
    /// A second player who has left.
    #[serde(default)]
    pub is_away: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Foe {
    pub kind: String,
    pub is_elite: bool,
    pub affix: Option<String>,
    /// In gold.
    pub stolen: i32,
    /// It is on the players' team.
    pub is_ally: bool,
    pub feet: Point,
    pub facing: Side,
    pub hp: i32,
    pub max_hp: i32,
    pub power: i32,
    pub mood: Mood,
    pub home: Place,
    pub post: Option<Place>,
    /// The event, and the index of the choice, whose gains wait on its death.
    pub stake: Option<(String, usize)>,
    pub ailments: Vec<Ailment>,
}

#[derive(Serialize, Deserialize)]
pub enum Mood {
    Hidden,
    Calm,
    Fighting,
}

/// All that moves on the floor, to the tick, in the game's own types. It is no part of the format:
/// only a build with the same `rules` reads it, and any other does without.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub rules: u64,
    pub state: Box<RawValue>,
}
