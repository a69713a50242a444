//! A scripted player, who sees only what the screen shows.

use rayon::prelude::*;
use twisted_tower::{
    base::TilePos,
    campaign::{
        Bag,
        island::{Building, Island, Order},
    },
    content::{BuildingKind, ISLAND, Id, Purpose},
};

/// About six climbs' worth.
const TURN_LIMIT: u32 = 60;
/// Less than the pilot brings home from a climb that earns this many turns.
const HAUL: (u32, [(&str, u32); 3]) = (10, [("bone", 4), ("rune_shard", 2), ("soul_crystal", 1)]);

#[derive(Clone, Copy)]
struct Habits {
    /// Without, it still has villages and breaks wards, but lets all that is adrift go.
    rescues: bool,
    /// Without, it builds no watchtower and repairs nothing.
    defends: bool,
}

struct Governor {
    island: Island,
    bag: Bag,
    habits: Habits,
}

pub fn kind(purpose: Purpose) -> Id<BuildingKind> {
    Id::<BuildingKind>::all().find(|kind| kind.purpose == purpose).unwrap()
}

fn gap(at: TilePos, others: impl IntoIterator<Item = TilePos>) -> i32 {
    others.into_iter().map(|other| other.steps_to(at)).min().unwrap_or(20)
}

impl Governor {
    /// The turn on which it won. Every storm succeeds, as one may be tried again for nothing.
    fn play(seed: u64, habits: Habits) -> Option<u32> {
        let mut governor =
            Governor { island: Island::new(&seed.into()), bag: Bag::default(), habits };
        governor.island.turns_left = TURN_LIMIT;
        while !governor.island.is_won {
            if governor.island.turn.is_multiple_of(HAUL.0) {
                HAUL.1
                    .into_iter()
                    .for_each(|(id, count)| governor.bag.add(Id::find(id).unwrap(), count));
            }
            while governor.act() {}
            if !governor.island.is_won {
                governor.island.end_turn().ok()?;
            }
        }
        Some(governor.island.turn)
    }

    /// Returns whether it did anything.
    fn act(&mut self) -> bool {
        let island = &self.island;
        if let Some(building) = island.adrift.first() {
            if !(self.habits.rescues && self.place(Order::Rescue, building.kind)) {
                self.island.let_go();
            }
            return true;
        }
        let damaged = island
            .buildings
            .iter()
            .filter(|it| it.falls_in.is_some() && self.habits.defends)
            .map(|it| (Order::Repair, it.at));
        let spare = island.stock.prayer
            - if island.turns_until(ISLAND.twist_every) < 3 && self.habits.rescues {
                island.buildings.len() as i32 / 2
            } else {
                0
            };
        let storms = island
            .camps
            .iter()
            .map(|camp| (Order::BreakWard, camp.at))
            .filter(|&(order, at)| island.cost(order, at).0.prayer <= spare);
        if let Some((order, at)) = Vec::from_iter(damaged.chain(storms))
            .into_iter()
            .find(|&(order, at)| island.check(order, at, &self.bag).is_ok())
        {
            self.island.carry_out(order, at, &mut self.bag).unwrap();
            self.island.raze(at);
            return true;
        }
        if island.stock.food >= 2 * ISLAND.feast.food {
            return self
                .island
                .carry_out(Order::Feast, self.island.land.town, &mut self.bag)
                .is_ok();
        }
        self.wanted()
            .into_iter()
            .any(|purpose| self.place(Order::Build(kind(purpose)), kind(purpose)))
    }

    fn wanted(&self) -> Vec<Purpose> {
        let (island, balance) = (&self.island, self.island.balance());
        let has_hands = island.hands() > island.workplaces().count() as i32;
        let towers = if self.habits.defends && island.turn >= 4 {
            (island.buildings.len() as i32 + 2) / 5
        } else {
            0
        };
        let is_beyond_siege =
            island.camps.iter().all(|camp| island.check_tile(Order::BreakWard, camp.at).is_err());
        let wishes = [
            (Purpose::Beacon, island.camps.is_empty()),
            (
                Purpose::Farm,
                has_hands && balance.food < 2 && island.stock.food + 4 * balance.food < 12,
            ),
            (
                Purpose::Watchtower,
                has_hands && island.count(Purpose::Watchtower) < towers && !island.camps.is_empty(),
            ),
            (Purpose::Mine, has_hands && balance.stone < 5 + 2 * island.count(Purpose::Village)),
            (Purpose::Village, island.count(Purpose::Village) < 6 && balance.food >= 0),
            (Purpose::Farm, !island.camps.is_empty() && is_beyond_siege && island.stock.stone > 12),
        ];
        wishes.into_iter().filter(|&(_, is_wanted)| is_wanted).map(|(purpose, _)| purpose).collect()
    }

    fn place(&mut self, order: Order, kind: Id<BuildingKind>) -> bool {
        let island = &self.island;
        let (ours, camps) =
            (Vec::from_iter(island.our_sites()), Vec::from_iter(island.camp_sites()));
        let is_sieging = island.stock.prayer >= ISLAND.ward_prayer.0
            && camps.iter().all(|&camp| island.check_tile(Order::BreakWard, camp).is_err());
        let appeal = |&at: &TilePos| {
            let (output, from_camp) =
                (island.output(&Building::new(kind, at)), gap(at, camps.clone()));
            let towers = island
                .buildings
                .iter()
                .filter(|it| it.kind.purpose == Purpose::Watchtower)
                .map(|it| it.at);
            match kind.purpose {
                Purpose::Watchtower => {
                    gap(at, towers).min(3) - from_camp - 2 * gap(at, ours.clone())
                }
                Purpose::Farm if is_sieging => -from_camp,
                _ => {
                    4 * (output.food + output.stone) - gap(at, ours.clone()) - gap(at, towers) / 2
                        + from_camp / 2
                }
            }
        };
        let site = island
            .land
            .dry()
            .filter(|&at| island.check(order, at, &self.bag).is_ok())
            .max_by_key(appeal);
        site.is_some_and(|at| self.island.carry_out(order, at, &mut self.bag).is_ok())
    }
}

#[test]
fn a_scripted_player_wins_and_needs_both_prayer_and_defence() {
    let wins = |(rescues, defends)| {
        let mut turns: Vec<u32> = (0..100)
            .into_par_iter()
            .filter_map(|seed| Governor::play(seed, Habits { rescues, defends }))
            .collect();
        turns.sort_unstable();
        let [least, median, most] =
            [0, 50, 99].map(|percent| turns.get(turns.len() * percent / 100));
        println!(
            "rescues {rescues}, defends {defends}: {} wins, on turns {least:?}, {median:?}, {most:?}",
            turns.len()
        );
        turns.len()
    };
    let [whole, faithless, defenceless] = [(true, true), (false, true), (true, false)].map(wins);
    assert!(whole >= 90 && 2 * faithless <= whole && 2 * defenceless <= whole);
}
