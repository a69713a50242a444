//! Guidance through the first three turns, and through each rescue.

use super::END_TURN;
use crate::{
    base::TilePos,
    campaign::island::{Building, Ground, Island, Order},
    content::{BuildingKind, Id, Purpose},
    view::Controls,
};

/// What to build on each turn, why, and what to say once it stands.
const LESSONS: [(Purpose, &str, &str); 3] = [
    (
        Purpose::Farm,
        "This is your island. People need food: choose a lit tile, and build a farm.",
        "The top bar shows what the next turn will bring.",
    ),
    (
        Purpose::Mine,
        "Building takes stone. Put a mine on a lit tile, beside the mountains.",
        "Each farm and mine takes a pair of hands.",
    ),
    (
        Purpose::Village,
        "Now a village. It brings hands, and the prayer that saves buildings from the Twist.",
        "Raiders will come from the violet land: build watchtowers. Raze every camp and raise the Beacon to win.",
    ),
];
const SUGGESTIONS: usize = 4;

/// What this turn's lesson has yet to build.
pub(super) fn lesson(island: &Island) -> Option<Id<BuildingKind>> {
    let &(purpose, ..) =
        LESSONS.get(island.turn as usize).filter(|(purpose, ..)| island.count(*purpose) == 0)?;
    Id::<BuildingKind>::all().find(|kind| kind.purpose == purpose)
}

/// Good tiles for the lesson, the best first. Those that a mountain or the tower hides come later.
pub(super) fn suggested(island: &Island) -> Vec<TilePos> {
    let Some(kind) = lesson(island) else { return Vec::new() };
    let mut tiles = Vec::from_iter(
        island.land.dry().filter(|&at| island.check_tile(Order::Build(kind), at).is_ok()),
    );
    let farm = island.buildings.first().filter(|_| kind.purpose == Purpose::Village);
    let near = farm.map_or(island.land.town.offset(1, 1), |farm| farm.at);
    tiles.sort_by_key(|&at| {
        at.steps_to(near) + 4 * i32::from(island.land.at(at.offset(1, 1)) == Ground::Mountain)
            - 2 * island.output(&Building::new(kind, at)).stone
    });
    tiles.truncate(SUGGESTIONS);
    tiles
}

pub(super) fn advice(island: &Island, controls: &Controls) -> Option<String> {
    if let Some(building) = island.adrift.first() {
        let (name, more) = (building.kind.as_str(), island.adrift.len() - 1);
        let rest = if more > 0 { format!(" {more} more wait.") } else { String::new() };
        return Some(format!(
            "A {name} is adrift. {} moves it to a lit tile.{rest}",
            building.rescue_cost()
        ));
    }
    let (_, ask, then) = LESSONS.get(island.turn as usize)?;
    Some(if suggested(island).is_empty() {
        format!("{then} End the turn with {}.", controls.label(END_TURN))
    } else {
        (*ask).to_owned()
    })
}
