//! Which screen stops a climb, and when.

use super::{ClimbScreen, Inventory, LevelUp, MapScreen, RouteScreen, Summary};
use crate::{
    app::menus::{Epilogue, Next, Overlay, Pause, Question},
    campaign::{Ending, Profile},
    content::ISLAND,
    input::{Control, Controls},
};

/// The one that the state of the climb, or a key, calls for.
pub(in crate::app) fn overlay_called_for(
    climb: &ClimbScreen,
    profile: &Profile,
    controls: &Controls,
) -> Option<Box<dyn Overlay>> {
    let (world, perks) = (climb.world(), climb.world().perks_on_offer());
    if climb.ending() == Some(Ending::Summit) {
        Some(Box::new(Epilogue::of_tower()))
    } else if climb.ending() == Some(Ending::Razed)
        && profile.island.as_ref().is_some_and(|island| island.is_won)
    {
        Some(Box::new(Epilogue::of_island()))
    } else if let Some(ending) = climb.ending().filter(|_| climb.run().storming().is_some()) {
        Some(Question::ask(&end_of_storm(ending), vec![("Back to the island", Next::Island)]))
    } else if let Some(ending) = climb.ending() {
        Some(Box::new(Summary::new(ending)))
    } else if climb.is_between_floors() {
        Some(Box::new(RouteScreen::new(climb.run())))
    } else if climb.run().ending().is_some() {
        None
    } else if controls.pressed(Control::Pause)
        || controls.devices().was_interrupted && !climb.is_piloted()
    {
        Some(Box::new(Pause::in_tower()))
    } else if controls.pressed(Control::Map) {
        Some(Box::new(MapScreen::new(world)))
    } else if controls.pressed(Control::Inventory) {
        Some(Box::new(Inventory::new(&world.hero.character)))
    } else if !perks.is_empty() && !climb.is_piloted() {
        Some(Box::new(LevelUp::new(perks)))
    } else {
        None
    }
}

fn end_of_storm(ending: Ending) -> String {
    if ending == Ending::Razed {
        format!(
            "The camp is razed, and its raids are over.\nIts stores are yours: {}.",
            ISLAND.plunder
        )
    } else {
        "You are beaten back, but the ward stays broken.\nStorm the camp again when you like."
            .to_owned()
    }
}
