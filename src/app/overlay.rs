//! What covers a climb, and stops it.

use super::{
    bag_screen::BagScreen, choice::Choice, climb::Climb, inventory::Inventory,
    map_screen::MapScreen, pause::Pause, summary::Summary,
};
use crate::{
    base::Ticks,
    campaign::Bag,
    sim::{Command, World},
    view::{Canvas, Control, Controls, Rect},
};

pub(super) enum Overlay {
    Pause(Pause),
    Map(MapScreen),
    Inventory(Inventory),
    Bag(BagScreen),
    LevelUp(Choice),
    Summary(Summary),
}

/// What an overlay wants to happen.
pub(super) enum Next {
    Stay,
    Close,
    Open(Overlay),
    NewRun,
    Title,
    Quit,
}

impl Overlay {
    /// The one that the state of the climb, or a key, calls for.
    pub fn called_for(climb: &Climb, controls: &Controls) -> Option<Overlay> {
        let (world, perks) = (climb.world(), climb.world().perks_on_offer());
        if let Some(ending) = climb.ending() {
            Some(Overlay::Summary(Summary::new(ending)))
        } else if controls.pressed(Control::Pause) {
            Some(Overlay::Pause(Pause::default()))
        } else if controls.pressed(Control::Map) {
            Some(Overlay::Map(MapScreen::new(world)))
        } else if controls.pressed(Control::Inventory) {
            Some(Overlay::Inventory(Inventory::on_pack()))
        } else if !perks.is_empty() && !climb.is_piloted() {
            Some(Overlay::LevelUp(Choice::of_perks(&perks, world.character.perks.len() + 2)))
        } else {
            None
        }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        world: &mut World,
        screen: Rect,
        ticks: Ticks,
    ) -> Next {
        match self {
            Overlay::Pause(pause) => pause.update(controls, world, screen),
            Overlay::Map(map) => map.update(controls, world, screen, ticks),
            Overlay::Inventory(inventory) => inventory.update(controls, world, screen),
            Overlay::Bag(bag) => bag.update(controls, screen),
            Overlay::Summary(summary) => summary.update(controls, screen),
            Overlay::LevelUp(choice) => {
                choice.update(controls, screen, ticks).map_or(Next::Stay, |card| {
                    world.obey(Command::Choose(world.perks_on_offer()[card]));
                    Next::Close
                })
            }
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        climb: &Climb,
        bag: &Bag,
        controls: &Controls,
        tick: Ticks,
    ) {
        match self {
            Overlay::Pause(pause) => pause.draw(canvas, climb.world(), controls, tick),
            Overlay::Map(map) => map.draw(canvas, climb.world(), controls),
            Overlay::Inventory(inventory) => {
                inventory.draw(canvas, &climb.world().character, bag, controls)
            }
            Overlay::Bag(screen) => screen.draw(canvas, bag, controls),
            Overlay::LevelUp(choice) => choice.draw(canvas, controls),
            Overlay::Summary(summary) => summary.draw(canvas, &climb.run, tick),
        }
    }
}
