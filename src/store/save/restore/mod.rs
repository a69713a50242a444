//! From the newest format's types to the game's. An id that is missing costs only the thing it names.

mod character;
mod run;

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{Missing, v2};
use crate::{
    base::{Grid, TilePos},
    campaign::{
        Bag, Chronicle, ClimbEnd, Grave, LastClimb, Profile, Records, Town,
        island::{Band, Building, Camp, Island, Land, Mark},
    },
    content::Stock,
    store::replay::decode_own,
};

pub fn profile(save: v2::Save, missing: &Missing) -> Profile {
    let mut profile = save.town.map_or_else(Profile::default, |saved| home(saved, missing));
    match save.island {
        Some(v2::IslandPart::Visited(saved)) => profile.island = Some(island(*saved, missing)),
        Some(v2::IslandPart::Unvisited { turns_left }) => profile.turns_before_visit = turns_left,
        None => {}
    }
    profile.run = save.climb.and_then(|saved| run::run(saved, missing));
    if let Some(saved) = save.recording.filter(|_| profile.run.is_some()) {
        let replay =
            BASE64_STANDARD.decode(saved.replay.concat()).ok().and_then(|it| decode_own(&it).ok());
        profile.run = profile.run.map(|run| run.with_recording(replay.map(|it| it.recording)));
        profile.rival = saved.rival;
    }
    profile.storm = save.storm.and_then(|saved| run::run(saved, missing));
    profile
}

fn home(saved: v2::Home, missing: &Missing) -> Profile {
    let v2::Records { climbs, wins, highest_floor, kills, fastest_win, highest_tier } =
        saved.records;
    let grave = |v2::Grave { seed, depth, lane, at }| Grave { seed, depth, lane, at: at.into() };
    let town = saved.town;
    Profile {
        bag: bag(saved.bag, missing),
        town: Town {
            gold: town.gold,
            crafted: missing.find_each(&town.crafted),
            runes: missing.find_each(&town.runes),
            rune_rolls: town.rune_rolls,
            hero: missing.find_any(&saved.hero),
            weapon: missing.find_any(&town.weapon),
            spell: missing.find_any(&town.spell),
            tiers: town.tiers,
        },
        records: Records { climbs, wins, highest_floor, kills, fastest_win, highest_tier },
        chronicle: chronicle(saved.chronicle, missing),
        hints_shown: saved.hints_shown,
        graves: saved.graves.into_iter().map(grave).collect(),
        ..Profile::default()
    }
}

fn chronicle(saved: v2::Chronicle, missing: &Missing) -> Chronicle {
    let last_climb = saved.last_climb.map(|(depth, end)| LastClimb {
        depth,
        end: match end {
            v2::ClimbEnd::Won => ClimbEnd::Won,
            v2::ClimbEnd::GaveUp => ClimbEnd::GaveUp,
            v2::ClimbEnd::Fell(killer) => ClimbEnd::Fell(missing.find_any(&killer)),
        },
    });
    Chronicle {
        foes: missing.find_each(&saved.foes).into_iter().collect(),
        relics: missing.find_each(&saved.relics).into_iter().collect(),
        encounters: missing.find_each(&saved.events).into_iter().collect(),
        freed: missing.find_each(&saved.freed).into_iter().collect(),
        story: missing.find_each(&saved.story).into_iter().collect(),
        is_story_due: saved.is_story_due,
        last_climb,
    }
}

fn island(saved: v2::Island, missing: &Missing) -> Island {
    let (v2::Land { twist, origin, town, ground }, v2::Stock { food, stone, prayer }) =
        (saved.land, saved.stock);
    let mut tiles = ground.items.into_iter();
    let ground = Grid::from_fn(ground.width, ground.height, |_| {
        tiles.next().unwrap_or(v2::Ground::Sea).into()
    });
    let building = |v2::Building { kind, at, people, falls_in }| {
        Some(Building { kind: missing.find(&kind)?, at: at.into(), people, falls_in })
    };
    let camp = |v2::Camp { at, is_open }| Camp { at: at.into(), is_open };
    let band = |v2::Band { at, raiders, trail, set_out }| Band {
        at: at.into(),
        raiders,
        trail: places(trail),
        set_out,
    };
    let mark = |v2::Mark { at, is_death, turn }| Mark { at: at.into(), is_death, turn };
    Island {
        seed: saved.seed.as_str().into(),
        land: Land { twist, origin: origin.into(), town: town.into(), ground },
        turn: saved.turn,
        turns_left: saved.turns_left,
        stock: Stock { food, stone, prayer },
        buildings: saved.buildings.into_iter().filter_map(building).collect(),
        adrift: saved.adrift.into_iter().filter_map(building).collect(),
        camps: saved.camps.into_iter().map(camp).collect(),
        bands: saved.bands.into_iter().map(band).collect(),
        marks: saved.marks.into_iter().map(mark).collect(),
        camps_razed: saved.camps_razed,
        villages_founded: saved.villages_founded,
        is_won: saved.is_won,
    }
}

fn bag(saved: v2::Bag, missing: &Missing) -> Bag {
    let mut bag = Bag::default();
    for (id, count) in saved.0.into_iter().filter(|&(_, count)| count > 0) {
        missing.find(&id).into_iter().for_each(|resource| bag.add(resource, count));
    }
    bag
}

fn places(saved: Vec<v2::Place>) -> Vec<TilePos> {
    saved.into_iter().map(Into::into).collect()
}
