use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use rayon::prelude::*;
use twisted_tower::{
    base::{Grid, Seed, TilePos},
    campaign::{
        Bag, Ending, Profile,
        island::{Building, Camp, Ground, Island, News, Order, OrderRefusal},
    },
    content::{
        ISLAND, Id,
        Purpose::{self, *},
        Stat, Stock,
    },
    dungeon::Library,
    pilot::{PlayStyle, play_floor},
};

use super::governor::kind;

const RICH: Stock = Stock { food: 500, stone: 500, prayer: 500 };

/// A plain with a wall of mountains along column 10, open at its south end. The town is west of it, and one camp east.
fn field(buildings: &[(Purpose, i32, i32)]) -> Island {
    let mut island = Island::new(&1.into());
    island.land.ground = Grid::from_fn(20, 20, |at| {
        if at.x == 10 && at.y < 8 { Ground::Mountain } else { Ground::Plain }
    });
    (island.land.town, island.turns_left) = (TilePos::new(2, 2), 100);
    island.camps = vec![Camp { at: TilePos::new(12, 5), is_open: false }];
    island.buildings = buildings
        .iter()
        .map(|&(purpose, x, y)| Building::new(kind(purpose), TilePos::new(x, y)))
        .collect();
    island
}

fn pass(island: &mut Island, turns: u32) -> Vec<News> {
    (0..turns).flat_map(|_| island.end_turn().unwrap()).collect()
}

#[test]
fn a_farm_or_mine_built_this_turn_counts_this_turn_as_the_balance_said() {
    let mut island = field(&[(Village, 8, 4)]);
    (island.buildings[0].people, island.stock) = (4, Stock { food: 2, stone: 11, prayer: 0 });
    for (purpose, at) in [(Farm, (7, 4)), (Mine, (9, 4))] {
        island.carry_out(Order::Build(kind(purpose)), at.into(), &mut Bag::default()).unwrap();
    }
    assert_eq!(
        (island.stock, island.balance()),
        (Stock::NONE, Stock { food: 1, stone: 3, prayer: 2 })
    );
    pass(&mut island, 1);
    assert_eq!((island.stock, island.people()), (Stock { food: 1, stone: 3, prayer: 2 }, 4));
}

#[test]
fn villages_grow_when_fed_shrink_when_not_and_supply_the_hands() {
    let mut island = field(&[
        (Farm, 3, 3),
        (Farm, 3, 4),
        (Farm, 3, 5),
        (Farm, 3, 6),
        (Farm, 3, 7),
        (Village, 6, 6),
    ]);
    island.camps.clear();
    assert!(pass(&mut island, 1).contains(&News::Idle(1)));
    assert!(!pass(&mut island, 10).contains(&News::Starved(1)) && island.people() == 4);
    let mut island = field(&[(Village, 6, 6)]);
    (island.buildings[0].people, island.stock) = (6, Stock::NONE);
    assert!(pass(&mut island, 2).contains(&News::Starved(1)) && island.people() == 4);
}

#[test]
fn a_refused_order_names_its_cause_and_costs_nothing() {
    let mut island = field(&[(Farm, 4, 4)]);
    island.land.ground[TilePos::new(0, 0)] = Ground::Sea;
    let before = island.clone();
    let cases = [
        (Farm, (0, 0), OrderRefusal::Sea),
        (Farm, (10, 1), OrderRefusal::Mountain),
        (Farm, (4, 4), OrderRefusal::Occupied),
        (Farm, (11, 5), OrderRefusal::CoilLand),
        (Mine, (5, 5), OrderRefusal::NoMountain),
        (Watchtower, (5, 5), OrderRefusal::Short(1, "Bone")),
        (Beacon, (5, 5), OrderRefusal::Short(41, "stone")),
    ];
    for (purpose, at, refusal) in cases {
        assert_eq!(
            island.carry_out(Order::Build(kind(purpose)), at.into(), &mut Bag::default()),
            Err(refusal)
        );
    }
    assert_eq!(
        island.carry_out(Order::BreakWard, (12, 5).into(), &mut Bag::default()),
        Err(OrderRefusal::TooFar)
    );
    assert_eq!(island, before);
}

#[test]
fn raiders_go_round_mountains_and_what_they_damage_falls_unless_repaired() {
    let mut island = field(&[(Village, 8, 5)]);
    (island.stock, island.turn) = (RICH, ISLAND.raid_every - 1);
    pass(&mut island, 1);
    let mut trail = Vec::new();
    while island.buildings[0].falls_in.is_none() {
        pass(&mut island, 1);
        trail.extend(island.bands[0].trail.clone());
    }
    assert!(trail.contains(&TilePos::new(10, 8)) && island.marks.iter().any(|mark| mark.is_death));
    (island.turn, island.bands, island.marks) = (0, Vec::new(), Vec::new());
    let mut mended = island.clone();
    mended.carry_out(Order::Repair, (8, 5).into(), &mut Bag::default()).unwrap();
    assert_eq!(
        [island, mended].map(|mut island| pass(&mut island, ISLAND.turns_to_fall)
            .contains(&News::Fell(kind(Village)))),
        [true, false]
    );
}

#[test]
fn a_watchtower_intercepts_and_a_razed_camp_raids_no_more() {
    let mut island = field(&[(Village, 8, 5), (Watchtower, 8, 7)]);
    island.stock = RICH;
    let mut razed = island.clone();
    assert!(pass(&mut island, 8).contains(&News::Intercepted { slain: 2, left: 0 }));
    assert!(
        island.buildings.iter().all(|building| building.falls_in.is_none())
            && island.marks.iter().any(|mark| !mark.is_death)
    );
    razed.raze((12, 5).into());
    assert!(!pass(&mut razed, 11).iter().any(|news| matches!(news, News::Raid { .. })));
}

#[test]
fn a_twist_loses_nothing_that_is_paid_for_and_resettles_the_coil() {
    for seed in 0..60u64 {
        let mut island = Island::new(&seed.into());
        let sites = Vec::from_iter(
            island
                .land
                .dry()
                .filter(|&at| island.check_tile(Order::Build(kind(Village)), at).is_ok())
                .step_by(3)
                .take(8),
        );
        island.buildings = (1..)
            .zip(sites)
            .map(|(people, at)| Building {
                people: people % 6 + 1,
                ..Building::new(kind(Village), at)
            })
            .collect();
        (island.stock, island.turn) = (RICH, ISLAND.twist_every - 1);
        pass(&mut island, 1);
        let sizes = |island: &Island| {
            Vec::from_iter(
                island.buildings.iter().chain(&island.adrift).map(|building| building.people),
            )
        };
        let (before, owed) = (
            sizes(&island),
            island.adrift.iter().map(|building| building.rescue_cost().prayer).sum::<i32>(),
        );
        let prayer = island.stock.prayer;
        while !island.adrift.is_empty() {
            assert_eq!(island.end_turn(), Err(OrderRefusal::Adrift));
            let at =
                island.land.dry().find(|&at| island.check_tile(Order::Rescue, at).is_ok()).unwrap();
            island.carry_out(Order::Rescue, at, &mut Bag::default()).unwrap();
        }
        assert_eq!(
            (sizes(&island), prayer - island.stock.prayer, island.camps.len()),
            (before, owed, 3)
        );
        assert!(island.all_sites().all(|at| island.land.at(at) == Ground::Plain), "seed {seed}");
    }
}

#[test]
fn from_any_state_of_random_play_building_is_possible_again() {
    (0..40u64).into_par_iter().for_each(|seed| {
        let (mut island, mut random) =
            (Island::new(&seed.into()), Seed::from(seed).stream(0, "whims"));
        let mut bag = Bag::default();
        Id::all().for_each(|resource| bag.add(resource, 10));
        island.turns_left = 1000;
        for _ in 0..70 {
            for _ in 0..random.random_range(0..30) {
                let at = island.land.dry().choose(&mut random).unwrap();
                let order = if island.adrift.is_empty() {
                    *island.orders_at(at).choose(&mut random).unwrap()
                } else {
                    Order::Rescue
                };
                if island.carry_out(order, at, &mut bag).is_ok() && random.random() {
                    island.raze(at);
                }
            }
            island.adrift.clear();
            // With an empty bag, by waiting alone.
            let mut patient = island.clone();
            let can_build = (0..8).any(|_| {
                patient.adrift.clear();
                let can = patient
                    .land
                    .dry()
                    .any(|at| patient.check(Order::Build(kind(Farm)), at, &Bag::default()).is_ok());
                patient.end_turn().unwrap();
                can
            });
            assert!(
                can_build && island.stock.parts().iter().all(|&(_, held)| held >= 0),
                "seed {seed}: {island:?}"
            );
            island.end_turn().unwrap();
        }
    });
}

#[test]
fn the_pilot_storms_camps_by_inputs_and_the_last_with_the_beacon_wins() {
    let storms = |seed: u64| {
        let mut profile = Profile::default();
        let island = profile.visit_island(&seed.into());
        island.buildings.push(Building::new(kind(Beacon), island.land.town.below()));
        let island = |profile: &Profile| profile.island.clone().unwrap();
        for Camp { at, .. } in island(&profile).camps {
            assert!(!island(&profile).is_won);
            let mut run = profile.storm_camp(Library::built_in(), &island(&profile), at).unwrap();
            assert_eq!(run.world().enemies().guards_left(), 2);
            play_floor(&mut run, PlayStyle::DIRECT, |_| {});
            assert!(run.ending().is_some());
            profile.finish(&run);
            assert_eq!(island(&profile).camp_at(at).is_none(), run.ending() == Some(Ending::Razed));
        }
        assert_eq!((profile.records.climbs, profile.island_turns()), (0, ISLAND.first_turns));
        assert_eq!(profile.outfit(1).stat(Stat::Draughts), 3 + i32::from(island(&profile).is_won));
        island(&profile).is_won
    };
    assert!((0..10).into_par_iter().filter(|&seed| storms(seed)).count() >= 6);
}

#[test]
fn gifts_reach_the_climber_up_to_their_limits() {
    let mut profile = Profile::default();
    let plain = profile.outfit(1);
    profile.island =
        Some(field(&Vec::from_iter((0..9).map(|x| (Farm, x, 12)).chain([(Mine, 9, 3)]))));
    let gifted = profile.outfit(1);
    assert_eq!((gifted.hp - plain.hp, gifted.stat(Stat::Damage), plain.gifts.len()), (12, 2, 0));
}

#[test]
fn a_band_that_mountains_cut_off_goes_home() {
    let mut island = field(&[(Village, 8, 5)]);
    (8..20).for_each(|y| island.land.ground[TilePos::new(10, y)] = Ground::Mountain);
    island.stock = RICH;
    assert!(pass(&mut island, 9).contains(&News::TurnedBack) && island.bands.is_empty());
}
