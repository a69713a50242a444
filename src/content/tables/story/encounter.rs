//! Events: strange things that offer a choice with a cost. In code, an `Event` is what happens in a tick.

use serde::Deserialize;

use crate::content::{
    Boon, Drops, Effect, EnemyKind, Id, SpriteId, Stat, price_at, tables::id::rows_of,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub id: String,
    pub name: String,
    /// Before a choice is made, and after.
    pub sprites: (SpriteId, SpriteId),
    pub text: String,
    pub weight: u32,
    pub first_depth: u32,
    /// Walking away is always a further one.
    pub choices: Vec<Choice>,
}
rows_of!(Encounter, "tables/events.ron");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub deed: String,
    pub costs: Vec<Cost>,
    /// After a `Fight`, they come when its last foe is slain.
    pub gains: Vec<Gain>,
}

#[derive(Debug, Deserialize)]
pub enum Cost {
    /// On floor 1.
    Gold(i32),
    /// In percent of the most. It never kills.
    Health(i32),
    /// For the rest of the climb.
    Lasting(Stat, i32),
    Draught,
    /// The one that was taken last.
    Relic,
    Armour,
    Curse(Id<Boon>),
    Fight(Foes),
    /// They need not be slain.
    Wakes(Foes),
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Foes {
    Named(Id<EnemyKind>, u32),
    /// Walkers of the floor's own biome.
    Natives(u32),
    Elites(u32),
}

#[derive(Debug, Deserialize)]
pub enum Gain {
    Pick,
    RareWeapon,
    /// On floor 1.
    Gold(i32),
    Resources(Drops),
    Level,
    /// The hero casts these. The words come first.
    Cast(String, Vec<Effect>),
    FullFlask,
    /// The held weapon gets one more.
    Bonus,
    /// The held weapon is made this many floors stronger.
    Tempering(u32),
    /// Of the relic that was taken last.
    Copy,
    /// With this chance in percent, and otherwise nothing.
    Maybe(u32, Box<Gain>),
    Prisoner,
    StoryLine,
}

impl Choice {
    pub fn fight(&self) -> Option<Foes> {
        self.costs
            .iter()
            .find_map(|cost| if let Cost::Fight(foes) = *cost { Some(foes) } else { None })
    }

    pub fn describe(&self, depth: u32) -> String {
        format!(
            "{}. Costs: {}. Gives: {}.",
            self.deed,
            self.describe_costs(depth),
            self.describe_gains(depth)
        )
    }

    pub fn describe_costs(&self, depth: u32) -> String {
        Vec::from_iter(self.costs.iter().map(|cost| cost.describe(depth))).join(", and ")
    }

    pub fn describe_gains(&self, depth: u32) -> String {
        let alike =
            self.gains.chunk_by(|one, next| matches!((one, next), (Gain::Pick, Gain::Pick)));
        let words = |run: &[Gain]| match run.len() {
            1 => run[0].describe(depth),
            picks => format!("{picks} picks of a relic or perk"),
        };
        Vec::from_iter(alike.map(words)).join(", and ")
    }
}

impl Cost {
    pub fn describe(&self, depth: u32) -> String {
        match *self {
            Cost::Gold(gold) => format!("{} gold", price_at(gold, depth)),
            Cost::Health(percent) => format!("{percent}% of your max HP"),
            Cost::Lasting(stat, amount) => {
                format!("{}, for this climb", stat.describe(amount).trim_start_matches('+'))
            }
            Cost::Draught => "a draught of your flask".to_owned(),
            Cost::Relic => "your newest relic".to_owned(),
            Cost::Armour => "the armour that you wear".to_owned(),
            Cost::Curse(curse) => {
                format!("you take {}% more harm until you slay {}", curse.harm_percent, curse.ticks)
            }
            Cost::Fight(foes) => format!("a fight with {}", foes.describe()),
            Cost::Wakes(foes) => format!("{} on your heels", foes.describe()),
        }
    }
}

impl Foes {
    pub fn count(self) -> u32 {
        let (Foes::Named(_, count) | Foes::Natives(count) | Foes::Elites(count)) = self;
        count
    }

    fn describe(self) -> String {
        match self {
            Foes::Named(kind, 1) => format!("the {}", kind.name),
            Foes::Named(kind, count) => format!("{count} {}s", kind.name),
            Foes::Natives(count) => format!("{count} foes"),
            Foes::Elites(1) => "an elite".to_owned(),
            Foes::Elites(count) => format!("{count} elites"),
        }
    }
}

impl Gain {
    fn describe(&self, depth: u32) -> String {
        match self {
            Gain::Pick => "a pick of a relic or perk".to_owned(),
            Gain::RareWeapon => "a rare weapon".to_owned(),
            Gain::Gold(gold) => format!("{} gold", price_at(*gold, depth)),
            Gain::Resources(drops) => {
                Vec::from_iter(drops.iter().map(|(it, _)| it.name.as_str())).join(", ")
            }
            Gain::Level => "a level".to_owned(),
            Gain::Cast(words, effects) => Effect::describe(effects, words),
            Gain::FullFlask => "a full flask".to_owned(),
            Gain::Bonus => "one more bonus on your weapon".to_owned(),
            Gain::Tempering(floors) => format!("{floors} more levels on your weapon"),
            Gain::Copy => "a copy of your newest relic".to_owned(),
            Gain::Maybe(percent, gain) => {
                format!("{percent}% of the time, {}", gain.describe(depth))
            }
            Gain::Prisoner => "a prisoner's freedom".to_owned(),
            Gain::StoryLine => "a page of the tower's story".to_owned(),
        }
    }
}
