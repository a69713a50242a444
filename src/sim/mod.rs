//! One floor in play. Inputs go in, a tick at a time, and events come out.
//!
//! A [`World`] is a few owners, each with private state: the level, its props, the players, the enemies,
//! the strikes and the spoils. `tick` hands each what it needs.

mod actor;
mod ambush;
mod combat;
mod command;
mod difficulty;
mod encounters;
mod enemy;
mod event;
mod favours;
mod guardians;
mod interaction;
mod items;
mod level;
mod levers;
mod pair;
mod player;
mod resume;
mod shortcuts;
mod staging;
mod tick;
mod twisted_rule;
mod viewpoint;
mod winches;
mod world;

pub use actor::{Actor, ActorId, MOST_PLAYERS, PlayerId, Team};
pub use ambush::LULL_TICKS;
pub use combat::{Ailments, Boons, Case, Cause, Source, Strike};
pub use command::Command;
pub use difficulty::Difficulty;
pub use encounters::Stake;
pub use enemy::{Enemies, Enemy, EnemyState};
pub use event::{Event, Harm, Refused};
pub use guardians::{
    Antlers, Bout, Crown, Cue, Hourglass, Pace, Ploy, Reel, Sluice, Stage, Tail, Throne, Works,
};
pub use interaction::{EQUIP_HOLD_TICKS, Offer};
pub use items::{Armour, Find, Item, Loot, Pickup, Weapon};
pub use level::{
    Ambush, Flame, LEDGE_HOLD_TICKS, Level, LevelPlan, Machine, PLATE_WARNING_TICKS, Prop,
    PropKind, Rings, SPEAR_TICKS, Shift, TRAP_CYCLE_TICKS, TURN_TICKS, Trodden, WinchStand,
    can_see,
};
pub use pair::TETHER_PX;
pub use player::{Act, CHARGE_TICKS, Character, Cooldowns, MERCY_TICKS, Pick, Player, Tempering};
pub use resume::SavedFloor;
pub use viewpoint::{Usable, Viewpoint};
pub use world::{Outcome, World};
