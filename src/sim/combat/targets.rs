//! Finding those that a box touches, without trying it against each.

use serde::{Deserialize, Serialize};

use crate::{
    base::{Bounds, Sub},
    sim::{Actor, ActorId},
};

/// An actor or a prop as one number, since a missile in a crowd compares a great many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Victim(u32);

impl Victim {
    const FIRST_ENEMY: u32 = 1 << u8::BITS;
    const FIRST_PROP: u32 = 1 << 31;

    fn actor(id: ActorId) -> Victim {
        match id {
            ActorId::Player(player) => Victim(player.0.into()),
            ActorId::Enemy(serial) => Victim(Victim::FIRST_ENEMY + serial),
        }
    }

    pub fn prop(index: usize) -> Victim {
        Victim(Victim::FIRST_PROP + index as u32)
    }
}

pub(super) struct Target {
    pub victim: Victim,
    pub actor: Actor,
}

pub(super) struct Targets {
    /// In order of left edge.
    list: Vec<Target>,
    /// Those edges by themselves, to be searched quickly.
    lefts: Vec<Sub>,
    widest: Sub,
}

impl Targets {
    pub fn of(actors: impl Iterator<Item = Actor>) -> Targets {
        let mut list =
            Vec::from_iter(actors.map(|actor| Target { victim: Victim::actor(actor.id), actor }));
        list.sort_unstable_by_key(|Target { actor, .. }| actor.bounds.left);
        let widths = list.iter().map(|Target { actor, .. }| actor.bounds.right - actor.bounds.left);
        let lefts = list.iter().map(|target| target.actor.bounds.left).collect();
        Targets { widest: widths.max().unwrap_or_default(), lefts, list }
    }

    /// In no useful order.
    pub fn touching(&self, area: Bounds) -> impl Iterator<Item = &Target> {
        let first = self.lefts.partition_point(|&left| left <= area.left - self.widest);
        let count = self.lefts[first..].partition_point(|&left| left < area.right);
        // All are short of its right edge. The rest is tested with no branch, since none could be foreseen.
        let touches = move |Target { actor: Actor { bounds, .. }, .. }: &&Target| {
            (bounds.right > area.left) & (bounds.top < area.bottom) & (bounds.bottom > area.top)
        };
        self.list[first..first + count].iter().filter(touches)
    }
}
