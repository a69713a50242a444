//! Wards, haste and other lasting help, on players and on enemies.

use serde::{Deserialize, Serialize};

use crate::{
    base::Ticks,
    content::{Boon, Id, Stat},
};

/// Each with the ticks that it has left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boons(Vec<(Id<Boon>, Ticks)>);

impl FromIterator<(Id<Boon>, Ticks)> for Boons {
    fn from_iter<I: IntoIterator<Item = (Id<Boon>, Ticks)>>(boons: I) -> Boons {
        Boons(boons.into_iter().collect())
    }
}

impl Boons {
    pub fn iter(&self) -> impl Iterator<Item = &(Id<Boon>, Ticks)> {
        self.0.iter()
    }

    pub(in crate::sim) fn gives(&self) -> impl Iterator<Item = (Stat, i32)> {
        self.0.iter().flat_map(|(boon, _)| &boon.gives).copied()
    }

    pub fn stat(&self, wanted: Stat) -> i32 {
        self.gives().filter(|&(stat, _)| stat == wanted).map(|(_, amount)| amount).sum()
    }

    pub(super) fn harm_percent(&self) -> i32 {
        self.0.iter().map(|(boon, _)| boon.harm_percent).sum()
    }

    /// Returns whether there was one.
    pub(in crate::sim) fn spend_wager(&mut self) -> bool {
        self.0.extract_if(.., |(boon, _)| boon.is_wager).count() > 0
    }

    pub(in crate::sim) fn grant(&mut self, boon: Id<Boon>) {
        self.0.retain(|&(held, _)| held != boon);
        self.0.push((boon, boon.ticks));
    }

    pub(in crate::sim) fn count_down(&mut self) {
        self.wear_off(|boon| !boon.counts_kills);
    }

    pub(in crate::sim) fn count_kill(&mut self) {
        self.wear_off(|boon| boon.counts_kills);
    }

    fn wear_off(&mut self, wears: impl Fn(Id<Boon>) -> bool) {
        self.0.retain_mut(|(boon, left)| {
            *left -= Ticks::from(wears(*boon));
            *left > 0
        });
    }

    /// Returns whether there was a ward to turn a blow aside.
    pub(super) fn spend_ward(&mut self) -> bool {
        let wards =
            |(boon, _): &(Id<Boon>, Ticks)| boon.gives.iter().any(|&(stat, _)| stat == Stat::Wards);
        self.0.iter().position(wards).map(|index| self.0.remove(index)).is_some()
    }
}
