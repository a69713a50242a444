//! Finding those that a box touches, without trying it against each.

use crate::{
    base::{Bounds, Sub},
    sim::Actor,
};

pub(super) struct Targets {
    /// In order of left edge.
    list: Vec<Actor>,
    widest: Sub,
}

impl Targets {
    pub fn of(actors: impl Iterator<Item = Actor>) -> Targets {
        let mut list = Vec::from_iter(actors);
        list.sort_unstable_by_key(|actor| actor.bounds.left);
        let widths = list.iter().map(|actor| actor.bounds.right - actor.bounds.left);
        Targets { widest: widths.max().unwrap_or_default(), list }
    }

    /// In no useful order.
    pub fn touching(&self, area: Bounds) -> impl Iterator<Item = &Actor> {
        let first = self.list.partition_point(|actor| actor.bounds.left <= area.left - self.widest);
        let near =
            self.list[first..].iter().take_while(move |actor| actor.bounds.left < area.right);
        near.filter(move |actor| actor.bounds.overlaps(area))
    }
}
