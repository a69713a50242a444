//! What the player can do on a tile, what it costs, and why it may be refused.

use super::{Building, Ground, Island, land::square_gap, neighbours};
use crate::{
    base::TilePos,
    campaign::Bag,
    content::{BuildingKind, ISLAND, Id, Purpose, Resource, Stock},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Build(Id<BuildingKind>),
    Repair,
    PullDown,
    /// The first of those adrift.
    Rescue,
    /// Opens a camp to be stormed.
    BreakWard,
    /// In the town: turns spare food into prayer.
    Feast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OrderRefusal {
    #[error("Nothing stands in the sea")]
    Sea,
    #[error("Nothing stands on a mountain")]
    Mountain,
    #[error("Something stands here")]
    Occupied,
    #[error("This is beyond the frontier")]
    CoilLand,
    #[error("A mine needs a mountain beside it")]
    NoMountain,
    #[error("There is only one Beacon")]
    OnlyOne,
    #[error("First build within {} tiles of it", ISLAND.siege_tiles)]
    TooFar,
    #[error("You need {0} more {1}")]
    Short(i32, &'static str),
    #[error("There is nothing here for that")]
    Nothing,
    #[error("First rescue what is adrift, or let it go")]
    Adrift,
    #[error("No turns are left. Each floor that you clear earns more")]
    NoTurns,
}

impl Island {
    /// Those that make sense on a tile, whether or not they are possible.
    pub fn orders_at(&self, at: TilePos) -> Vec<Order> {
        match (self.building_at(at), self.camp_at(at)) {
            (Some(building), _) => building
                .falls_in
                .map(|_| Order::Repair)
                .into_iter()
                .chain([Order::PullDown])
                .collect(),
            (_, Some(_)) => vec![Order::BreakWard],
            _ if at == self.land.town => vec![Order::Feast],
            _ => Id::all().map(Order::Build).collect(),
        }
    }

    /// What an order takes from the island, and from the bag. Pulling down gives stone back.
    pub fn cost(&self, order: Order, at: TilePos) -> (Stock, &'static [(Id<Resource>, u32)]) {
        let half = self.building_at(at).map_or(0, |building| building.kind.cost.stone / 2);
        let is_whole = self.building_at(at).is_some_and(|building| building.falls_in.is_none());
        let stock = match order {
            Order::Build(kind) => {
                let (each, most) = ISLAND.village_stone;
                let stone = if kind.purpose == Purpose::Village {
                    (each * self.villages_founded).min(most)
                } else {
                    0
                };
                return (kind.cost + Stock { stone, ..Stock::NONE }, &kind.row().needs);
            }
            Order::Feast => ISLAND.feast,
            Order::Repair => Stock { stone: half, ..Stock::NONE },
            Order::PullDown => Stock { stone: -half * i32::from(is_whole), ..Stock::NONE },
            Order::Rescue => self.adrift.first().map_or(Stock::NONE, Building::rescue_cost),
            Order::BreakWard if self.camp_at(at).is_some_and(|camp| camp.is_open) => Stock::NONE,
            Order::BreakWard => Stock {
                prayer: ISLAND.ward_prayer.0 + ISLAND.ward_prayer.1 * self.camps_razed as i32,
                ..Stock::NONE
            },
        };
        (stock, &[])
    }

    pub fn check(&self, order: Order, at: TilePos, bag: &Bag) -> Result<(), OrderRefusal> {
        self.check_tile(order, at)?;
        let (cost, needs) = self.cost(order, at);
        let from_stock = (cost - self.stock).parts().into_iter().map(|(name, short)| (short, name));
        let from_bag = needs.iter().map(|&(resource, count)| {
            (count.saturating_sub(bag.count(resource)) as i32, resource.row().name.as_str())
        });
        from_stock
            .chain(from_bag)
            .find(|&(short, _)| short > 0)
            .map_or(Ok(()), |(short, name)| Err(OrderRefusal::Short(short, name)))
    }

    /// Whether the tile suits, whatever the cost.
    pub fn check_tile(&self, order: Order, at: TilePos) -> Result<(), OrderRefusal> {
        let unless = |is_fine: bool, refusal| if is_fine { Ok(()) } else { Err(refusal) };

        let kind = match order {
            Order::Build(kind) => kind,
            Order::Rescue => self.adrift.first().ok_or(OrderRefusal::Nothing)?.kind,
            Order::Repair => {
                return unless(
                    self.building_at(at).is_some_and(|building| building.falls_in.is_some()),
                    OrderRefusal::Nothing,
                );
            }
            Order::Feast => return unless(at == self.land.town, OrderRefusal::Nothing),
            Order::PullDown => {
                return unless(self.building_at(at).is_some(), OrderRefusal::Nothing);
            }
            Order::BreakWard => {
                let camp = self.camp_at(at).ok_or(OrderRefusal::Nothing)?;
                return unless(
                    camp.is_open || square_gap(self.our_sites(), at) <= ISLAND.siege_tiles.pow(2),
                    OrderRefusal::TooFar,
                );
            }
        };
        unless(self.land.at(at) != Ground::Sea, OrderRefusal::Sea)?;
        unless(self.land.at(at) != Ground::Mountain, OrderRefusal::Mountain)?;
        unless(
            !self.is_built_on(at) && self.bands.iter().all(|band| band.at != at),
            OrderRefusal::Occupied,
        )?;
        unless(!self.is_beyond_frontier(at), OrderRefusal::CoilLand)?;
        let is_by_mountain = neighbours(at).any(|next| self.land.at(next) == Ground::Mountain);
        // A mine that is rescued may go anywhere, since the Twist may have left no mountain in reach.
        unless(
            kind.purpose != Purpose::Mine || is_by_mountain || order == Order::Rescue,
            OrderRefusal::NoMountain,
        )?;
        let has_beacon = self
            .buildings
            .iter()
            .chain(&self.adrift)
            .any(|building| building.kind.purpose == Purpose::Beacon);
        unless(
            order == Order::Rescue || kind.purpose != Purpose::Beacon || !has_beacon,
            OrderRefusal::OnlyOne,
        )
    }

    /// If it is refused, nothing is spent.
    pub fn carry_out(
        &mut self,
        order: Order,
        at: TilePos,
        bag: &mut Bag,
    ) -> Result<(), OrderRefusal> {
        self.check(order, at, bag)?;
        let (cost, needs) = self.cost(order, at);
        self.stock = self.stock - cost;
        needs.iter().for_each(|&(resource, count)| bag.spend(resource, count));
        match order {
            Order::Build(kind) => {
                self.villages_founded += i32::from(kind.purpose == Purpose::Village);
                self.buildings.push(Building::new(kind, at));
            }
            Order::Rescue => self.buildings.push(Building { at, ..self.adrift.remove(0) }),
            Order::Repair => self
                .buildings
                .iter_mut()
                .filter(|building| building.at == at)
                .for_each(|building| building.falls_in = None),
            Order::Feast => {}
            Order::PullDown => self.buildings.retain(|building| building.at != at),
            Order::BreakWard => {
                self.camps.iter_mut().for_each(|camp| camp.is_open |= camp.at == at)
            }
        }
        self.note_victory();
        Ok(())
    }

    /// Sends the first of those adrift to the back, so that another can be rescued before it.
    pub fn put_off_rescue(&mut self) {
        let first = self.adrift.len().min(1);
        self.adrift.rotate_left(first);
    }

    /// Gives up the first of those adrift.
    pub fn let_go(&mut self) {
        self.adrift.drain(..self.adrift.len().min(1));
    }
}

impl Building {
    pub fn new(kind: Id<BuildingKind>, at: TilePos) -> Building {
        Building {
            kind,
            at,
            people: if kind.purpose == Purpose::Village { ISLAND.first_people } else { 0 },
            falls_in: None,
        }
    }
}
