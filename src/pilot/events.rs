//! Which choice the pilot makes at an event, if any.

use crate::{
    base::TilePos,
    content::{Cost, Encounter, Id},
    sim::{Command, Viewpoint},
};

/// With less, it takes no wound and picks no fight.
const BOLD_FROM_PERCENT: i32 = 70;

/// Where both choices are open to it, the place stands in for a whim.
pub(super) fn choice_at(
    world: Viewpoint,
    encounter: Id<Encounter>,
    place: TilePos,
) -> Option<usize> {
    let is_bold = !world.hero.character.has_health_under(BOLD_FROM_PERCENT);
    let is_bearable = |cost: &Cost| match cost {
        Cost::Gold(_) | Cost::Lasting(..) | Cost::Draught | Cost::Relic => true,
        Cost::Health(_) | Cost::Curse(_) | Cost::Fight(_) | Cost::Wakes(_) => is_bold,
        Cost::Armour => false,
    };
    let (choices, whim) = (&encounter.row().choices, (place.x + place.y) as usize);
    (0..choices.len()).map(|number| (number + whim) % choices.len()).find(|&number| {
        choices[number].costs.iter().all(is_bearable) && world.objection(&choices[number]).is_none()
    })
}

/// For the event by which it stands.
pub(super) fn answer(world: Viewpoint) -> Option<Command> {
    let (index, encounter) = world.encounter()?;
    choice_at(world, encounter, world.props()[index].place).map(Command::Answer)
}
