//! What is told of a climb. It is all text and numbers, so that it outlasts the tables.

use serde::{Deserialize, Serialize};

use crate::{
    base::Ticks,
    campaign::{Ending, Run},
    content::{Id, Row},
    sim::{Player, Source},
};

/// The history and replays hold it as JSON, so a field keeps its name, and a new one needs a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastClimb {
    pub seed: String,
    pub depth: u32,
    pub ticks: Ticks,
    pub kills: u32,
    pub end: End,
    /// Counted from 1.
    pub tier: u32,
    #[serde(flatten)]
    pub build: Build,
    /// Of a second player who was there for any of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<Build>,
    pub assists: Assists,
    /// Some of its rooms were not the game's own.
    pub has_added_rooms: bool,
}

/// What a hero ended with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    pub level: i32,
    /// In words.
    pub weapon: String,
    // These are ids.
    pub hero: String,
    pub weapon_class: String,
    pub spells: Vec<String>,
    pub relics: Vec<String>,
    pub family: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Won,
    GaveUp,
    /// To what, in words.
    Fell(String),
}

/// The most help that was had at any moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assists {
    pub slowed_percent: u32,
    pub spared_percent: u32,
}

impl PastClimb {
    /// One that has not ended counts as given up.
    pub fn of(run: &Run) -> PastClimb {
        let (world, recording) = (run.world(), run.recording());
        PastClimb {
            seed: world.level().seed.to_string(),
            depth: world.level().depth,
            ticks: run.tally().ticks,
            kills: run.tally().kills,
            end: match run.ending() {
                Some(Ending::Summit | Ending::Razed) => End::Won,
                Some(Ending::Death(source)) => End::Fell(name_of(source).to_owned()),
                None => End::GaveUp,
            },
            tier: world.difficulty().tiers + 1,
            build: Build::of(world.first_player()),
            partner: world.players_here_or_away().get(1).map(Build::of),
            assists: recording.map(|it| it.assists).unwrap_or_default(),
            has_added_rooms: recording.is_some_and(|it| it.has_added_rooms),
        }
    }
}

impl Build {
    fn of(Player { character, .. }: &Player) -> Build {
        Build {
            level: character.level,
            weapon: character.weapon.name(),
            hero: id(character.hero),
            weapon_class: id(character.weapon.class),
            spells: character.spells.into_iter().flatten().map(id).collect(),
            relics: character.relics.iter().copied().map(id).collect(),
            family: character.main_family().map(|family| family.id().to_owned()),
        }
    }
}

impl Assists {
    /// `None` if there were none.
    pub fn describe(self) -> Option<String> {
        let left = |percent: u32| 100u32.saturating_sub(percent);
        let speed =
            (self.slowed_percent > 0).then(|| format!("{}% speed", left(self.slowed_percent)));
        let harm = match left(self.spared_percent) {
            100 => None,
            0 => Some("invincible".to_owned()),
            taken => Some(format!("{taken}% damage")),
        };
        speed.into_iter().chain(harm).reduce(|speed, harm| format!("{speed}, {harm}"))
    }
}

fn name_of(source: Source) -> &'static str {
    match source {
        Source::Enemy(kind) => &kind.row().name,
        Source::Trap => "A trap",
        Source::Rule => "An ember",
        Source::Spikes => "Spikes",
        Source::Weapon | Source::Spell | Source::Bonus | Source::Ailment => "An ailment",
    }
}

fn id<T: Row>(row: Id<T>) -> String {
    row.as_str().to_owned()
}
