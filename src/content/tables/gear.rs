//! The tables of what the hero can hold, learn and gather.

use serde::{Deserialize, Serialize};

use super::{Effect, Element, Glow, Id, Stat, StrikeKind, id::rows_of};
use crate::{
    base::{Sub, Ticks},
    content::SpriteId,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponClass {
    pub id: String,
    pub name: String,
    pub description: String,
    pub icon: SpriteId,
    pub damage: i32,
    pub is_melee: bool,
    /// Attacks in quick succession on the ground go through these in turn.
    pub combo: Vec<Swing>,
    pub air: Swing,
    pub up: Swing,
    pub down: Swing,
    pub special: Swing,
    pub special_description: String,
}
rows_of!(WeaponClass, "tables/weapons.ron");

/// Which of a class's attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stroke {
    Combo(usize),
    Air,
    Up,
    Down,
    Special,
}

impl WeaponClass {
    pub fn swing(&self, stroke: Stroke) -> &Swing {
        match stroke {
            Stroke::Combo(number) => &self.combo[number % self.combo.len()],
            Stroke::Air => &self.air,
            Stroke::Up => &self.up,
            Stroke::Down => &self.down,
            Stroke::Special => &self.special,
        }
    }

    pub fn swings(&self) -> impl Iterator<Item = &Swing> + Clone {
        self.combo.iter().chain([&self.air, &self.up, &self.down, &self.special])
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swing {
    pub sprite: SpriteId,
    pub windup: Ticks,
    pub recovery: Ticks,
    pub strike: Id<StrikeKind>,
    /// On the ground. One below 0 goes backward.
    #[serde(default)]
    pub lunge: Sub,
    /// These happen with the strike, and count as the weapon's.
    #[serde(default)]
    pub also: Vec<Effect>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub id: String,
    /// Before the weapon's name.
    pub name: String,
    /// After it.
    pub suffix: String,
    #[serde(default)]
    pub melee_only: bool,
    pub gives: Gift,
}
rows_of!(Bonus, "tables/bonuses.ron");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Gift {
    Stat(Stat, i32),
    On { trigger: Trigger, chance_percent: u32, effects: Vec<Effect>, description: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Trigger {
    Swing,
    SwingUnhurt,
    /// The last swing of a combo.
    Finisher,
    Special,
    Hit,
    ThirdHit,
    AirHit,
    Crit,
    Kill,
    HardLanding,
    /// The landing of the found move, which is a hard one too.
    Slam,
    RollStart,
    /// A roll that a blow meets as it begins.
    LateRoll,
    /// Off a foe, a missile or spikes, with a strike downward.
    Bounce,
    /// Every few ticks of a roll.
    Rolling,
    Hurt,
    /// From the flask.
    Drink,
    /// Of a lever, a hub or a winch.
    Pull,
    /// A room that nobody has been in, on the map or not.
    NewRoom,
}

impl Bonus {
    pub fn description(&self) -> String {
        match &self.gives {
            Gift::Stat(stat, amount) => stat.describe(*amount),
            Gift::On { chance_percent, effects, description, .. } => Effect::describe(
                effects,
                &description.replace("{chance}", &chance_percent.to_string()),
            ),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rarity {
    pub id: String,
    pub name: String,
    pub color: char,
    pub bonuses: usize,
    pub strength_percent: i32,
    /// How often it drops on floor 1, and how much more often on each floor above.
    pub weight: (u32, u32),
}
rows_of!(Rarity, "tables/rarities.ron");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmourKind {
    pub id: String,
    pub name: String,
    pub icon: SpriteId,
    pub gives: Vec<(Stat, i32)>,
}
rows_of!(ArmourKind, "tables/armour.ron");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Potion {
    pub id: String,
    pub name: String,
    pub description: String,
    pub icon: SpriteId,
    pub effects: Vec<Effect>,
}
rows_of!(Potion, "tables/potions.ron");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub id: String,
    pub name: String,
    pub description: String,
    pub icon: SpriteId,
    pub is_offensive: bool,
    #[serde(default)]
    pub element: Option<Element>,
    pub mp: i32,
    pub cooldown: Ticks,
    /// Cast again at each cooldown for as long as the button is held.
    #[serde(default)]
    pub is_sustained: bool,
    pub glow: Glow,
    pub effects: Vec<Effect>,
}
rows_of!(Spell, "tables/spells.ron");

/// A choice at a level-up.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    pub id: String,
    pub name: String,
    pub icon: SpriteId,
    pub gives: Vec<(Stat, i32)>,
}
rows_of!(Perk, "tables/perks.ron");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resource {
    pub id: String,
    pub name: String,
    pub description: String,
    pub icon: SpriteId,
    pub rarity: Id<Rarity>,
    #[serde(default)]
    pub element: Option<Element>,
}
rows_of!(Resource, "tables/resources.ron");

/// Something on a floor that yields resources when struck.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NodeKind {
    pub id: String,
    pub name: String,
    pub sprite: SpriteId,
    pub themes: Vec<String>,
    pub drops: Drops,
}
rows_of!(NodeKind, "tables/nodes.ron");

/// Resources, each with its own chance in percent.
pub type Drops = Vec<(Id<Resource>, u32)>;
