//! Guidance through the first three turns, and through each rescue.

use super::END_TURN;
use crate::{
    base::TilePos,
    campaign::island::{Building, Island, Order},
    content::{BuildingKind, Id, Purpose},
    input::Controls,
};

/// What to build on each turn, why, and what to say once it stands.
const LESSONS: [(Purpose, &str, &str); 3] = [
    (
        Purpose::Farm,
        "This is your island, and what you build here helps every climb. Choose a lit tile, and build a farm.",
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
        "Raiders will come from beyond the dashed line: build watchtowers. Raze every camp and raise the Beacon to win.",
    ),
];
const SUGGESTIONS: usize = 4;

/// The first lesson so far whose building does not stand.
fn skipped(island: &Island) -> Option<&'static (Purpose, &'static str, &'static str)> {
    LESSONS.get(..=island.turn as usize)?.iter().find(|(purpose, ..)| island.count(*purpose) == 0)
}

pub(super) fn lesson(island: &Island) -> Option<Id<BuildingKind>> {
    let &(purpose, ..) = skipped(island)?;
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
        at.steps_to(near) + 4 * i32::from(island.land.is_hidden(at))
            - 2 * island.output(&Building::new(kind, at)).stone
    });
    tiles.truncate(SUGGESTIONS);
    tiles
}

pub(super) fn advice(island: &Island, controls: &Controls) -> Option<String> {
    if let Some(building) = island.adrift.first() {
        let (name, more) = (building.kind.as_str(), island.adrift.len() - 1);
        let rest = if more > 0 { format!(" {more} more wait.") } else { String::new() };
        let cost = building.rescue_cost();
        let remedy = if cost.prayer > island.stock.prayer {
            format!("You lack the {cost} to move it: hold a feast in the town, or let it go")
        } else {
            format!("{cost} moves it to a lit tile")
        };
        return Some(format!("A {name} is adrift. {remedy}.{rest}"));
    }
    let (.., then) = LESSONS.get(island.turn as usize)?;
    let ask = skipped(island)
        .filter(|_| !suggested(island).is_empty())
        .map(|(_, ask, _)| (*ask).to_owned());
    Some(ask.unwrap_or_else(|| match controls.is_by_touch {
        true => format!("{then} Then tap End turn."),
        false => format!("{then} End the turn with {}.", controls.label(END_TURN)),
    }))
}
