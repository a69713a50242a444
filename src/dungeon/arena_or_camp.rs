//! Floors that are one authored room: a guardian's arena, and a camp.

use std::iter::from_fn;

use super::{
    BuildError, FeatureKind, Floor, FloorKind, RoomSource, Spawn, blueprint::PlannedRoom,
    populate::Populator,
};
use crate::{
    base::{Seed, Side, TilePos},
    content::{EnemyKind, Id, Marker, Role, Theme},
};

const WARES: u8 = 3;
const RESTS: [FeatureKind; 2] = [FeatureKind::Campfire, FeatureKind::Shrine];

/// With no guardian, a camp. The start is at the leftmost `@`, and the exit at the rightmost.
pub(super) fn build(
    guardian: Option<Id<EnemyKind>>,
    source: &dyn RoomSource,
    seed: &Seed,
    depth: u32,
    theme: &'static Theme,
) -> Result<Floor, BuildError> {
    let role = if guardian.is_some() { Role::Arena } else { Role::Camp };
    let pick = source.lone_room(role, seed, depth, theme)?;
    let section = pick.variant.room(pick.choice);
    let mut floor = Floor::bare_room(section, theme, seed, depth);
    floor.blueprint.rooms.push(PlannedRoom::of(&pick));
    let room = floor.rooms[0].clone();
    let mut populator = Populator::new(theme, depth, seed.stream(depth, "populate"));
    let mut claim =
        |marker, from| Some(room.corner + populator.claim_outermost(&room, marker, from)?);

    floor.start =
        claim(Marker::Landmark, Side::Left).expect("a sound section has a place to stand");
    floor.exit = claim(Marker::Landmark, Side::Right).unwrap_or(floor.start);
    let mut things = Vec::new();
    if let Some((kind, lair)) = guardian.zip(section.lair()) {
        floor.kind = FloorKind::Guardian;
        let spawn = Spawn { kind, facing: Side::Left, is_elite: false, post: None };
        things.push((room.corner + lair, FeatureKind::Enemy(spawn)));
    } else {
        floor.kind = FloorKind::Camp;
        things = fittings(floor.start, floor.exit, |marker| claim(marker, Side::Left));
    }
    things.extend(section.marked(Marker::Light).map(|at| (room.corner + at, FeatureKind::Torch)));
    things.into_iter().for_each(|(at, kind)| populator.put(at, kind));
    floor.features = populator.features;
    Ok(floor)
}

/// Each that answers the use key has a place to itself. In a camp with too few, the fire comes
/// first, then the shrine, and then the wares; the rest are left out.
fn fittings(
    start: TilePos,
    exit: TilePos,
    mut claim: impl FnMut(Marker) -> Option<TilePos>,
) -> Vec<(TilePos, FeatureKind)> {
    let mut stalls = Vec::from_iter((0..WARES).filter_map(|_| claim(Marker::Chest)));
    let mut places = Vec::from_iter((0..=RESTS.len()).filter_map(|_| claim(Marker::Landmark)));
    let mut merchant = None;
    if places.len() > RESTS.len() {
        places.sort_by_key(|at| stalls.first().map(|&stall| at.steps_to(stall)));
        merchant = Some(places.remove(0));
    }
    let spare = (start != exit).then_some(start).into_iter().chain(from_fn(|| stalls.pop()));
    places.extend(spare.take(RESTS.len() - places.len()));
    places.sort_by_key(|at| at.steps_to(start));
    let merchant = merchant.or(stalls.first().copied()).map(|at| (at, FeatureKind::Merchant));
    let wares = stalls.into_iter().zip((0..).map(FeatureKind::Ware));
    wares.chain(merchant).chain(places.into_iter().zip(RESTS)).collect()
}
