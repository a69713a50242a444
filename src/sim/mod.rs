//! One floor in play. Inputs go in, a tick at a time, and events come out.

mod ailments;
mod arms;
mod brain;
mod character;
mod command;
mod damage;
mod effects;
mod enemy;
mod event;
mod hero;
mod horde;
mod item;
mod lightning;
mod loot;
mod props;
mod sight;
mod stored;
mod strike;
mod world;

pub use arms::Act;
pub use character::Character;
pub use command::Command;
pub use damage::{Cause, Source};
pub use enemy::{Enemy, Mind};
pub use event::{Event, Harm, Refused};
pub use hero::Hero;
pub use item::{Armour, Item, Weapon};
pub use loot::{Find, Loot, Pickup};
pub use props::{Prop, PropKind, Usable};
pub use sight::can_see;
pub use strike::Strike;
pub use world::{Outcome, World};
