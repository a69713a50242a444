//! Floors that are one authored room: a guardian's arena, and a camp.

use super::{BuildError, FeatureKind, Floor, FloorKind, Library, Spawn, populate::Populator};
use crate::{
    base::{Seed, Side},
    content::{EnemyKind, Id, Marker, Role, Theme},
};

const WARES: u8 = 3;

/// The guardian of a leg, if it has one.
pub fn guardian_at(leg: u32) -> Option<Id<EnemyKind>> {
    Id::<EnemyKind>::all().find(|kind| kind.is_guardian() && kind.first_depth == leg)
}

/// With no guardian, a camp. The start is at the leftmost `@`, and the exit at the rightmost.
pub(super) fn build(
    guardian: Option<Id<EnemyKind>>,
    library: &Library,
    seed: &Seed,
    depth: u32,
    theme: &'static Theme,
) -> Result<Floor, BuildError> {
    let role = if guardian.is_some() { Role::Arena } else { Role::Camp };
    let form = library.choose_lone(role, theme, depth, &mut seed.stream(depth, "paste"))?;
    let mut floor = Floor::bare_room(&form.section, theme, seed, depth);
    let (room, section) = (floor.rooms[0].clone(), &form.section);
    let mut populator = Populator::new(theme, depth, seed.stream(depth, "populate"));
    let mut claim = |marker, from| room.corner + populator.claim_outermost(&room, marker, from);

    (floor.start, floor.exit) =
        (claim(Marker::Landmark, Side::Left), claim(Marker::Landmark, Side::Right));
    let mut things = Vec::new();
    if let Some((kind, lair)) = guardian.zip(section.lair()) {
        floor.kind = FloorKind::Guardian;
        let spawn = Spawn { kind, facing: Side::Left, is_elite: false, post: None };
        things.push((room.corner + lair, FeatureKind::Enemy(spawn)));
    } else {
        floor.kind = FloorKind::Camp;
        things.extend(
            (0..WARES).map(|number| (claim(Marker::Chest, Side::Left), FeatureKind::Ware(number))),
        );
        let stall = things[0].0;
        let mut places = [(); 3].map(|()| claim(Marker::Landmark, Side::Left));
        places.sort_by_key(|at| at.steps_to(stall));
        places[1..].sort_by_key(|at| at.steps_to(floor.start));
        things.extend(places.into_iter().zip([
            FeatureKind::Merchant,
            FeatureKind::Campfire,
            FeatureKind::Shrine,
        ]));
    }
    things.extend(section.marked(Marker::Light).map(|at| (room.corner + at, FeatureKind::Torch)));
    things.into_iter().for_each(|(at, kind)| populator.put(at, kind));
    floor.features = populator.features;
    Ok(floor)
}
