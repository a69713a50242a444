//! The island at the tower's foot: a small game of turns between climbs.

mod coil;
mod economy;
mod frontier;
mod land;
mod news;
mod orders;
mod twist;

use crate::{
    base::{Seed, TilePos},
    content::{BuildingKind, Favour, ISLAND, Id, Purpose, Stat, Stock},
};

pub use self::{
    coil::{Band, Camp, Mark, is_in_tower_range},
    frontier::{FRONTIER_UNIT, frontier},
    land::{Ground, ISLAND_TILES, Land, neighbours},
    news::News,
    orders::{Order, OrderRefusal},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Island {
    pub seed: Seed,
    pub land: Land,
    /// How many have been played.
    pub turn: u32,
    pub turns_left: u32,
    pub stock: Stock,
    /// In the order that they were built or rescued.
    pub buildings: Vec<Building>,
    /// Those that a Twist took, until each is rescued or let go.
    pub adrift: Vec<Building>,
    pub camps: Vec<Camp>,
    pub bands: Vec<Band>,
    pub marks: Vec<Mark>,
    pub camps_razed: u32,
    pub villages_founded: i32,
    pub is_won: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Building {
    pub kind: Id<BuildingKind>,
    pub at: TilePos,
    /// Only a village has any.
    pub people: i32,
    /// If it is damaged, the turns until it falls.
    pub falls_in: Option<u32>,
}

impl Island {
    pub fn new(seed: &Seed) -> Island {
        let mut island = Island::unsettled(seed, Land::first(seed));
        (0..ISLAND.camps).for_each(|_| island.settle_camp(false));
        island
    }

    /// With nothing on it but the town and the tower.
    pub fn unsettled(seed: &Seed, land: Land) -> Island {
        Island {
            seed: seed.clone(),
            land,
            turn: 0,
            turns_left: ISLAND.first_turns,
            stock: ISLAND.first_stock,
            buildings: Vec::new(),
            adrift: Vec::new(),
            camps: Vec::new(),
            bands: Vec::new(),
            marks: Vec::new(),
            camps_razed: 0,
            villages_founded: 0,
            is_won: false,
        }
    }

    pub fn turns_for(legs_cleared: u32) -> u32 {
        if legs_cleared == 0 { 0 } else { legs_cleared + ISLAND.turns_for_any_leg }
    }

    /// In this order: production, upkeep, decay, raids, and every so often the Twist.
    pub fn end_turn(&mut self) -> Result<Vec<News>, OrderRefusal> {
        if !self.adrift.is_empty() {
            return Err(OrderRefusal::Adrift);
        }
        self.turns_left = self.turns_left.checked_sub(1).ok_or(OrderRefusal::NoTurns)?;
        self.turn += 1;
        let mut news = Vec::new();
        self.produce(&mut news);
        self.feed(&mut news);
        self.decay(&mut news);
        self.raid(&mut news);
        if self.turn.is_multiple_of(ISLAND.twist_every) {
            self.twist(&mut news);
        }
        Ok(news)
    }

    /// How many more turns end before something that comes this often.
    pub fn turns_until(&self, every: u32) -> u32 {
        every - self.turn % every
    }

    pub fn building_at(&self, at: TilePos) -> Option<&Building> {
        self.buildings.iter().find(|building| building.at == at)
    }

    pub fn count(&self, purpose: Purpose) -> i32 {
        self.buildings.iter().filter(|building| building.kind.purpose == purpose).count() as i32
    }

    /// How many of what gives a kind's gift there are: whole buildings, or their people.
    fn givers(&self, kind: Id<BuildingKind>) -> i32 {
        let whole = self.buildings.iter().filter(|it| it.kind == kind && it.falls_in.is_none());
        match kind.purpose {
            Purpose::Beacon => i32::from(self.is_won),
            Purpose::Village => whole.map(|village| village.people).sum(),
            _ => whole.count() as i32,
        }
    }

    pub fn favours(&self) -> impl Iterator<Item = Favour> {
        Id::<BuildingKind>::all().filter(|&kind| self.givers(kind) > 0).map(|kind| kind.opens)
    }

    /// What a climb starts with, and what it is thanks to.
    pub fn gifts(&self) -> Vec<(&'static str, Stat, i32)> {
        let from_buildings = Id::<BuildingKind>::all().map(|kind| {
            let (stat, each, most) = kind.gift;
            (kind.row().giver.as_str(), stat, (each * self.givers(kind)).min(most))
        });
        let (stat, each) = ISLAND.gift_for_camp;
        from_buildings.chain([("Razed camps", stat, each * self.camps_razed as i32)]).collect()
    }

    fn note_victory(&mut self) {
        self.is_won |= self.camps.is_empty() && self.count(Purpose::Beacon) > 0;
    }
}
