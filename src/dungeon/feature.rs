//! What stands on a floor when it is made.

use crate::{
    base::{Side, TilePos},
    content::{Encounter, EnemyKind, Id, NodeKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature {
    pub at: TilePos,
    pub kind: FeatureKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureKind {
    Torch,
    Chest {
        is_secret: bool,
    },
    Node(Id<NodeKind>),
    Pot,
    Waystone,
    /// By its index in the drum's winches.
    Winch(usize),
    Seal,
    Campfire,
    Shrine,
    Merchant,
    /// The merchant's first, second or third.
    Ware(u8),
    Enemy(Spawn),
    Encounter(Id<Encounter>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    pub kind: Id<EnemyKind>,
    pub facing: Side,
    pub is_elite: bool,
    /// The seal that it guards.
    pub post: Option<TilePos>,
}
