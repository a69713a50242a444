//! From the game's types to the newest format's.

mod run;

use base64::{Engine, prelude::BASE64_STANDARD};

use super::v2;
use crate::{
    base::TilePos,
    campaign::{
        Bag, Chronicle, ClimbEnd, LastClimb, Profile, Records, Town,
        island::{Building, Island},
        replay::Replay,
    },
    content::{Id, Row, Stock},
    store::encode_replay,
};

/// A multiple of three, so that only the last line is padded.
const BYTES_IN_A_LINE: usize = 150;

pub fn profile(profile: &Profile) -> v2::Save {
    let Records { climbs, wins, highest_floor, kills, fastest_win, highest_tier } = profile.records;
    let graves = profile.graves.iter().map(|grave| v2::Grave {
        seed: grave.seed.clone(),
        depth: grave.depth,
        lane: grave.lane,
        at: grave.at.into(),
    });
    v2::Save {
        town: Some(v2::Home {
            bag: bag(&profile.bag),
            town: town(&profile.town),
            records: v2::Records { climbs, wins, highest_floor, kills, fastest_win, highest_tier },
            hints_shown: profile.hints_shown.clone(),
            graves: graves.collect(),
            hero: profile.town.hero.map(id),
            chronicle: chronicle(&profile.chronicle),
        }),
        island: Some(match &profile.island {
            Some(visited) => v2::IslandPart::Visited(Box::new(island(visited))),
            None => v2::IslandPart::Unvisited { turns_left: profile.island_turns() },
        }),
        climb: profile.run.as_ref().map(run::run),
        storm: profile.storm.as_ref().map(run::run),
        recording: profile.run.as_ref().and_then(Replay::of).map(|replay| v2::Recording {
            rival: profile.rival,
            replay: encode_replay(&replay)
                .chunks(BYTES_IN_A_LINE)
                .map(|it| BASE64_STANDARD.encode(it))
                .collect(),
        }),
    }
}

fn chronicle(chronicle: &Chronicle) -> v2::Chronicle {
    let last_climb = chronicle.last_climb.map(|LastClimb { depth, end }| match end {
        ClimbEnd::Won => (depth, v2::ClimbEnd::Won),
        ClimbEnd::GaveUp => (depth, v2::ClimbEnd::GaveUp),
        ClimbEnd::Fell(killer) => (depth, v2::ClimbEnd::Fell(killer.map(id))),
    });
    v2::Chronicle {
        foes: ids(&chronicle.foes),
        relics: ids(&chronicle.relics),
        events: ids(&chronicle.encounters),
        freed: ids(&chronicle.freed),
        story: ids(&chronicle.story),
        is_story_due: chronicle.is_story_due,
        last_climb,
    }
}

fn town(town: &Town) -> v2::Town {
    v2::Town {
        gold: town.gold,
        crafted: ids(&town.crafted),
        runes: ids(&town.runes),
        rune_rolls: town.rune_rolls,
        weapon: town.weapon.map(id),
        spell: town.spell.map(id),
        tiers: town.tiers,
    }
}

fn island(island: &Island) -> v2::Island {
    let (land, Stock { food, stone, prayer }) = (&island.land, island.stock);
    let building = |&Building { kind, at, people, falls_in }: &Building| v2::Building {
        kind: id(kind),
        at: at.into(),
        people,
        falls_in,
    };
    let ground = v2::Grid {
        width: land.ground.width(),
        height: land.ground.height(),
        items: land.ground.iter().map(|(_, &ground)| ground.into()).collect(),
    };
    let camps = island.camps.iter().map(|it| v2::Camp { at: it.at.into(), is_open: it.is_open });
    let bands = island.bands.iter().map(|band| v2::Band {
        at: band.at.into(),
        raiders: band.raiders,
        trail: places(&band.trail),
        set_out: band.set_out,
    });
    let marks = island.marks.iter().map(|it| v2::Mark {
        at: it.at.into(),
        is_death: it.is_death,
        turn: it.turn,
    });
    v2::Island {
        seed: island.seed.to_string(),
        land: v2::Land {
            twist: land.twist,
            origin: land.origin.into(),
            town: land.town.into(),
            ground,
        },
        turn: island.turn,
        turns_left: island.turns_left,
        stock: v2::Stock { food, stone, prayer },
        buildings: island.buildings.iter().map(building).collect(),
        adrift: island.adrift.iter().map(building).collect(),
        camps: camps.collect(),
        bands: bands.collect(),
        marks: marks.collect(),
        camps_razed: island.camps_razed,
        villages_founded: island.villages_founded,
        is_won: island.is_won,
    }
}

fn bag(bag: &Bag) -> v2::Bag {
    v2::Bag(bag.contents().map(|(resource, count)| (id(resource), count)).collect())
}

fn id<T: Row>(row: Id<T>) -> String {
    row.as_str().to_owned()
}

fn ids<'a, T: Row>(rows: impl IntoIterator<Item = &'a Id<T>>) -> Vec<String> {
    rows.into_iter().copied().map(id).collect()
}

fn places(places: &[TilePos]) -> Vec<v2::Place> {
    places.iter().map(|&at| at.into()).collect()
}
