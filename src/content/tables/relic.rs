//! Relics, which change the rules for one climb, and reactions between ailments.

use serde::Deserialize;

use super::{Ailment, Effect, Id, Stat, Trigger, id::rows_of};
use crate::content::SpriteId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Family {
    Fire,
    Water,
    Plant,
    Earth,
    Rot,
    Gears,
}

impl Family {
    pub const ALL: [Family; 6] =
        [Self::Fire, Self::Water, Self::Plant, Self::Earth, Self::Rot, Self::Gears];

    pub const fn id(self) -> &'static str {
        ["fire", "water", "plant", "earth", "rot", "gears"][self as usize]
    }

    /// A letter of the palette.
    pub const fn color(self) -> char {
        ['r', 'E', 'v', 'e', 'J', 'm'][self as usize]
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    pub id: String,
    pub name: String,
    pub icon: SpriteId,
    pub families: Vec<Family>,
    /// It is offered only to a hero who holds enough of its family.
    #[serde(default)]
    pub is_great: bool,
    pub trigger: Trigger,
    #[serde(default)]
    pub when: Option<RelicCondition>,
    #[serde(default = "certain")]
    pub chance_percent: u32,
    pub effects: Vec<Effect>,
    /// What a cursed one takes away.
    #[serde(default)]
    pub costs: Vec<(Stat, i32)>,
    pub description: String,
}
rows_of!(Relic, "tables/relics.ron");

const fn certain() -> u32 {
    100
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum RelicCondition {
    /// The one that was hit or slain.
    FoeHas(Id<Ailment>),
    /// The hero's, in percent.
    HealthUnder(i32),
}

impl Relic {
    /// With its damage in points at this `power` or, with none, in percent.
    pub fn describe(&self, power: Option<i32>) -> String {
        let damage = |percent: i32| match power {
            Some(power) => ((power * percent + 50) / 100).max(1).to_string(),
            None => format!("{percent}%"),
        };
        let mut text = self.description.replace("{chance}", &self.chance_percent.to_string());
        if let Some(percent) = Effect::damage_percent(&self.effects) {
            text = text.replace("{damage}", &damage(percent));
        }
        Effect::describe(&self.effects, &text)
    }

    pub fn curse(&self) -> Option<String> {
        let costs = self.costs.iter().map(|&(stat, amount)| (stat, -amount));
        (!self.costs.is_empty()).then(|| format!("Cursed: {}", Stat::describe_all(costs)))
    }

    /// A further copy only adds to damage. A curse or a great relic is taken once.
    pub fn stacks(&self) -> bool {
        self.costs.is_empty()
            && !self.is_great
            && Effect::damage_percent(&self.effects).is_some_and(|it| it > 0)
    }

    pub fn is_kin_of(&self, other: &Relic) -> bool {
        self.id != other.id && self.families.iter().any(|family| other.families.contains(family))
    }
}

/// What happens to a foe that has two ailments at once. It uses up both.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    pub id: String,
    pub name: String,
    pub between: (Id<Ailment>, Id<Ailment>),
    pub effects: Vec<Effect>,
    pub description: String,
}
rows_of!(Reaction, "tables/reactions.ron");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RelicRules {
    /// Before this floor, a level offers only perks.
    pub first_depth: u32,
    /// A relic's power is that of a weapon with this damage, of the held one's level and rarity.
    pub damage: i32,
    pub most_copies: usize,
    /// What each further copy adds to its power, and each other relic of its family.
    pub copy_percent: i32,
    pub kin_percent: i32,
    /// This many different relics of a family bring its great one.
    pub kin_for_great: usize,
}
