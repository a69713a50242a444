//! The Coil's camps, and the bands that raid from them.

use super::{
    Ground, Island, News,
    land::{square_distance, square_gap},
};
use crate::{
    base::{Seed, TilePos, seek},
    content::{ISLAND, Purpose},
};

/// A band looks no further, so on a winding coast it takes the partial path and plans again.
const SEEK_BUDGET_TILES: usize = 300;
/// A band that has found nothing by now goes home.
const RAID_TURNS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camp {
    pub at: TilePos,
    /// Prayer has broken its ward, so the hero may storm it, and try again for nothing.
    pub is_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Band {
    pub at: TilePos,
    pub raiders: i32,
    /// The tiles of its last march, from where it stood before.
    pub trail: Vec<TilePos>,
    pub set_out: u32,
}

/// Swords for a skirmish, or a skull for a death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub at: TilePos,
    pub is_death: bool,
    pub turn: u32,
}

impl Island {
    pub fn camp_at(&self, at: TilePos) -> Option<&Camp> {
        self.camps.iter().find(|camp| camp.at == at)
    }

    /// The floor behind a camp's gate.
    pub fn storm_seed(&self) -> Seed {
        self.seed.plus(u64::from(1 + self.camps_razed + 10 * self.land.twist))
    }

    /// Its raids stop, and its stores go to the town.
    pub fn raze(&mut self, at: TilePos) {
        if self.camps.extract_if(.., |camp| camp.at == at).count() > 0 {
            (self.camps_razed, self.stock) = (self.camps_razed + 1, self.stock + ISLAND.plunder);
            self.marks.push(Mark { at, is_death: false, turn: self.turn });
            if self.camps.is_empty() {
                self.bands.clear();
            }
            self.note_victory();
        }
    }

    /// On a plain that has a way to the town and no mountain in front to hide it, as far as may be from all else.
    pub(super) fn settle_camp(&mut self, is_open: bool) {
        let steps = self.land.steps_from(self.land.town);

        let plains = self
            .land
            .dry()
            .filter(|&at| self.land.at(at) == Ground::Plain && !self.is_built_on(at));
        let site = plains.max_by_key(|&at| {
            (
                steps[at].is_some(),
                !self.land.is_hidden(at),
                square_gap(self.all_sites(), at),
                square_distance(at, self.land.town),
            )
        });
        // With no plain left free, the Coil takes a mountain.
        let site = site.or_else(|| self.land.dry().find(|&at| !self.is_built_on(at)));
        self.camps.extend(site.map(|at| Camp { at, is_open }));
    }

    pub(super) fn raid(&mut self, news: &mut Vec<News>) {
        let mut towers = Vec::from_iter(
            self.buildings
                .iter()
                .filter(|it| it.kind.purpose == Purpose::Watchtower && self.is_working(it))
                .map(|it| it.at),
        );
        for mut band in std::mem::take(&mut self.bands) {
            self.march(&mut band, &mut towers, news);
            self.bands.extend(
                Some(band).filter(|band| band.raiders > 0 && self.turn - band.set_out < RAID_TURNS),
            );
        }
        if self.turn.is_multiple_of(ISLAND.raid_every) && !self.camps.is_empty() {
            // Before the first Twist, one camp only, so that there is time to learn.
            let camps = self.camps.iter().take(if self.land.twist == 0 { 1 } else { usize::MAX });
            let raiders = (ISLAND.raiders.0 + self.land.twist as i32).min(ISLAND.raiders.1);
            let before = self.bands.len();
            self.bands.extend(camps.map(|camp| Band {
                at: camp.at,
                raiders,
                trail: Vec::new(),
                set_out: self.turn,
            }));
            news.push(News::Raid { bands: self.bands.len() - before, raiders });
        }
    }

    /// A band goes for what is near, and a tile further for each villager. `towers` are those that have not shot this turn.
    fn march(&mut self, band: &mut Band, towers: &mut Vec<TilePos>, news: &mut Vec<News>) {
        let is_open = |at| self.land.at(at) == Ground::Plain;
        let walk = self.land.steps_from(band.at);
        let whole = self
            .buildings
            .iter()
            .filter(|building| building.falls_in.is_none() && walk[building.at].is_some());
        let nearest = whole
            .min_by_key(|building| i32::from(walk[building.at].unwrap_or(0)) - building.people);
        let target = nearest.map_or(self.land.town, |building| building.at);
        let way = seek(band.at, target, SEEK_BUDGET_TILES, is_open);
        let steps = way.into_iter().rev().take_while(|&at| at != target).take(ISLAND.march_tiles);
        band.trail.clear();
        for at in std::iter::once(band.at).chain(steps) {
            band.at = at;
            band.trail.push(at);
            let in_range = |tower: &mut TilePos| is_in_tower_range(*tower, at);
            let shots = towers
                .extract_if(.., in_range)
                .take((band.raiders as usize).div_ceil(ISLAND.tower_kills as usize))
                .count() as i32;
            if shots > 0 {
                let slain = (shots * ISLAND.tower_kills).min(band.raiders);
                band.raiders -= slain;
                self.marks.push(Mark { at, is_death: false, turn: self.turn });
                news.push(News::Intercepted { slain, left: band.raiders });
            }
            if band.raiders == 0 {
                return;
            }
        }
        if band.at.steps_to(target) <= 1 {
            self.sack(band, target, news);
        } else if band.trail.len() == 1 {
            band.raiders = 0;
            news.push(News::TurnedBack);
        }
    }

    /// One raider goes home with the spoils of each building.
    fn sack(&mut self, band: &mut Band, target: TilePos, news: &mut Vec<News>) {
        let Some(building) = self.buildings.iter_mut().find(|building| building.at == target)
        else {
            let food = self.stock.food.min(2 * std::mem::take(&mut band.raiders));
            self.stock.food -= food;
            self.marks.push(Mark { at: band.at, is_death: false, turn: self.turn });
            return news.push(News::Robbed(food));
        };
        let killed = building.people.min(band.raiders);
        (building.people, building.falls_in) =
            (building.people - killed, Some(ISLAND.turns_to_fall));
        band.raiders -= 1;
        self.marks.push(Mark { at: target, is_death: killed > 0, turn: self.turn });
        news.push(News::Sacked { kind: building.kind, killed });
    }
}

/// One over the square, so that the range is round and has no spikes.
pub fn is_in_tower_range(tower: TilePos, at: TilePos) -> bool {
    square_distance(tower, at) <= ISLAND.tower_range.pow(2) + 1
}
