//! Which screen stops a climb, and when.

use super::{ClimbScreen, Inventory, JoinScreen, LevelUp, MapScreen, RouteScreen, Summary};
use crate::{
    app::menus::{Epilogue, Next, Overlay, Pause, Question},
    campaign::{Ending, Profile},
    content::{DEPTHS, ISLAND},
    dungeon::FloorKind,
    input::{Control, Controls, Seats},
    sim::PlayerId,
    ui::Prompts,
};

/// The one that the state of the climb, or a key, calls for.
pub(in crate::app) fn interruption(
    climb: &ClimbScreen,
    profile: &Profile,
    controls: &Controls,
    seats: Option<&Seats>,
) -> Next {
    let (world, picks) = (climb.world(), climb.world().picks_on_offer());
    let is_won = world.level().depth == *DEPTHS.end()
        && world.level().kind == FloorKind::Guardian
        && world.enemies().guardian().is_none();
    if let Some(ending) = climb.ending() {
        Next::Open(after(ending, climb, profile)).unasked()
    } else if climb.is_piloted() {
        demo_prompts().answer(controls, false).unwrap_or(Next::Stay)
    } else if climb.is_between_floors() {
        Next::open(RouteScreen::new(climb.run())).unasked()
    } else if climb.run().ending().is_some() {
        Next::Stay
    } else if controls.pressed(Control::Pause) {
        Next::open(Pause::in_tower())
    } else if controls.devices().was_interrupted {
        Next::open(Pause::in_tower()).unasked()
    } else if world.partner().is_some() {
        // Picks and packs have panels of their own, which stop nothing.
        let Some(seats) = seats else { return Next::open(JoinScreen::default()).unasked() };
        let asks = |id: &PlayerId| seats.controls[id.index()].pressed(Control::Map);
        let open = |id| Next::Focus(id).then(Next::open(MapScreen::new(world.seen_by(id))));
        PlayerId::BOTH.into_iter().find(asks).map_or(Next::Stay, open)
    } else if controls.pressed(Control::Map) {
        Next::open(MapScreen::new(world))
    } else if controls.pressed(Control::Inventory) {
        Next::open(Inventory::new(&world.hero.character))
    } else if !picks.is_empty() && !is_won {
        Next::open(LevelUp::new(picks)).unasked()
    } else {
        Next::Stay
    }
}

pub(super) fn demo_prompts() -> Prompts<Next> {
    Prompts::default().button(Control::Pause, "Leave the demo", Next::Title)
}

fn after(ending: Ending, climb: &ClimbScreen, profile: &Profile) -> Box<dyn Overlay> {
    match ending {
        Ending::Summit => Box::new(Epilogue::of_tower()),
        Ending::Razed if profile.island.as_ref().is_some_and(|island| island.is_won) => {
            Box::new(Epilogue::of_island())
        }
        _ if climb.run().storming().is_some() => {
            Question::ask(&end_of_storm(ending), vec![("Back to the island", Next::Island)])
        }
        _ => Box::new(Summary::new(ending, profile)),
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
