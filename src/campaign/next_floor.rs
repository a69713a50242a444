//! The floor of a node of the route. It is the same whoever comes to it, so it can be built before they choose.

use super::{
    Tally,
    replay::{FloorRecord, Play},
};
use crate::{
    base::Seed,
    dungeon::{Blueprint, BuildError, Floor, FloorSpec, Library, RoomSource, Route},
    sim::{Character, World},
};

#[derive(Clone)]
pub struct NextFloor {
    pub(super) node: usize,
    floor: Floor,
    /// If the built-in sections would have made it otherwise.
    blueprint: Option<Blueprint>,
}

impl NextFloor {
    pub fn build(
        rooms: &dyn RoomSource,
        seed: &Seed,
        route: &Route,
        node: usize,
    ) -> Result<NextFloor, BuildError> {
        let place = route.nodes.get(node).ok_or(BuildError::NoLayout)?;
        let (depth, theme) = (place.leg, place.theme());
        let build = |rooms: &dyn RoomSource| {
            let is_turning = place.is_turning && rooms.can_turn(depth, theme);
            Floor::build_as(FloorSpec { is_turning, ..place.spec() }, rooms, seed, depth, theme)
        };
        let floor = build(rooms)?;
        let is_usual = !floor.blueprint.has_rooms()
            || build(Library::built_in()).is_ok_and(|usual| usual.blueprint == floor.blueprint);
        // Each room keeps what this finds, which leaves `enter` no proof to make.
        floor.reachable_places();
        Ok(NextFloor { node, blueprint: (!is_usual).then(|| floor.blueprint.clone()), floor })
    }

    /// With the start of its record.
    pub(super) fn enter(self, characters: Vec<Character>, tally: &Tally) -> (World, FloorRecord) {
        let NextFloor { node, floor, blueprint } = self;
        let world = World::new(floor, characters.clone());
        let play = Play { characters, kills: tally.kills, blueprint, repeats: Vec::new() };
        let record = FloorRecord::of(&world, node, tally, Some(play));
        (world, record)
    }
}
