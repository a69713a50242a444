//! The tower turns, and the land is made anew.

use super::{Building, Ground, Island, News};
use crate::content::{ISLAND, Stock};

impl Island {
    pub(super) fn twist(&mut self, news: &mut Vec<News>) {
        self.land = self.land.twisted(&self.seed);
        let land = &self.land;
        self.adrift = self
            .buildings
            .extract_if(.., |building| land.at(building.at) != Ground::Plain)
            .collect();
        // Dearest first, since prayer may not stretch to all.
        self.adrift.sort_by_key(|building| {
            std::cmp::Reverse(building.kind.cost.stone + 3 * building.people)
        });
        self.bands.retain(|band| land.at(band.at) == Ground::Plain);
        self.bands.iter_mut().for_each(|band| band.trail.clear());
        self.marks.retain(|mark| land.at(mark.at) != Ground::Sea);
        let drowned =
            Vec::from_iter(self.camps.extract_if(.., |camp| land.at(camp.at) != Ground::Plain));
        drowned.iter().for_each(|camp| self.settle_camp(camp.is_open));
        news.push(News::Twisted { adrift: self.adrift.len(), resettled: drowned.len() });
    }
}

impl Building {
    pub fn rescue_cost(&self) -> Stock {
        Stock { prayer: ISLAND.rescue_prayer + self.people / 2, ..Stock::NONE }
    }
}
