//! Work, food and growth.

use super::{Building, Ground, Island, Mark, News, neighbours};
use crate::content::{ISLAND, Purpose, Stock};

impl Island {
    pub fn people(&self) -> i32 {
        self.buildings.iter().map(|building| building.people).sum()
    }

    /// The town's own, and every villager's.
    pub fn hands(&self) -> i32 {
        ISLAND.town_hands + self.people()
    }

    /// Those that each need a pair of hands, oldest first.
    pub fn workplaces(&self) -> impl Iterator<Item = &Building> {
        self.buildings
            .iter()
            .filter(|building| building.kind.needs_hands() && building.falls_in.is_none())
    }

    /// When hands are short, the newest stand idle.
    pub fn is_working(&self, building: &Building) -> bool {
        let is_staffed = || {
            self.workplaces().take(self.hands() as usize).any(|staffed| staffed.at == building.at)
        };
        building.falls_in.is_none() && (!building.kind.needs_hands() || is_staffed())
    }

    /// What it gives in a turn of work.
    pub fn output(&self, building: &Building) -> Stock {
        let round = || neighbours(building.at);
        let is_village =
            |at| self.building_at(at).is_some_and(|other| other.kind.purpose == Purpose::Village);
        let times = match building.kind.purpose {
            Purpose::Village => return building.kind.gives * (building.people / 2),
            Purpose::Farm => round().any(is_village).into(),
            Purpose::Mine => {
                (round().filter(|&at| self.land.at(at) == Ground::Mountain).count() as i32 / 2)
                    .min(2)
            }
            Purpose::Watchtower | Purpose::Beacon => 0,
        };
        building.kind.gives + building.kind.bonus * times
    }

    /// What the next turn adds, or lacks.
    pub fn balance(&self) -> Stock {
        self.production() - Stock { food: self.people(), ..Stock::NONE }
    }

    /// The town's share never fails, so there is always a way to build again.
    fn production(&self) -> Stock {
        let working = self.buildings.iter().filter(|building| self.is_working(building));
        working.fold(ISLAND.town_gives, |total, building| total + self.output(building))
    }

    pub(super) fn produce(&mut self, news: &mut Vec<News>) {
        let (made, idle) = (self.production(), self.workplaces().count() as i32 - self.hands());
        self.stock = self.stock + made;
        news.push(News::Produced { made, eaten: self.people().min(self.stock.food) });
        news.extend((idle > 0).then_some(News::Idle(idle)));
    }

    /// The oldest villages eat first. They grow only when all are fed, with food to spare.
    pub(super) fn feed(&mut self, news: &mut Vec<News>) {
        let (mut starved, mut born) = (0, 0);
        for village in self.buildings.iter_mut().filter(|building| building.people > 0) {
            let is_fed = self.stock.food >= village.people;
            self.stock.food = (self.stock.food - village.people).max(0);
            if !is_fed {
                (village.people, starved) = (village.people - 1, starved + 1);
                self.marks.push(Mark { at: village.at, is_death: true, turn: self.turn });
            }
        }
        let may_grow = |building: &&mut Building| {
            building.kind.purpose == Purpose::Village
                && building.people < ISLAND.most_people
                && building.falls_in.is_none()
        };
        for village in self.buildings.iter_mut().filter(may_grow) {
            if starved == 0
                && self.stock.food >= ISLAND.food_to_grow
                && self.turn.is_multiple_of(ISLAND.grow_every)
            {
                (village.people, born) = (village.people + 1, born + 1);
            }
        }
        news.extend((starved > 0).then_some(News::Starved(starved)));
        news.extend((born > 0).then_some(News::Born(born)));
    }

    pub(super) fn decay(&mut self, news: &mut Vec<News>) {
        self.buildings.retain_mut(|building| {
            building.falls_in = building.falls_in.map(|turns| turns - 1);
            if building.falls_in == Some(0) {
                news.push(News::Fell(building.kind));
                self.marks.extend((building.people > 0).then_some(Mark {
                    at: building.at,
                    is_death: true,
                    turn: self.turn,
                }));
            }
            news.extend((building.falls_in == Some(1)).then_some(News::Tottering(building.kind)));
            building.falls_in != Some(0)
        });
        self.marks.retain(|mark| self.turn - mark.turn < ISLAND.mark_turns);
    }
}
