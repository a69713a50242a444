//! Who sits at the game, and keeping the climb to match. A second player stays seated from one climb to the next.

use super::Game;
use crate::{
    app::climb::SeatChange,
    campaign::Step,
    content::{Id, WeaponClass},
    input::Seats,
    sim::{Command, PlayerId},
};

pub(super) struct Seating {
    pub seats: Seats,
    /// What the second player sets out with.
    class: Id<WeaponClass>,
}

impl Game {
    pub(super) fn change_seats(&mut self, change: SeatChange) {
        self.seating = match change {
            SeatChange::Join(seat, class) => {
                Some(Seating { seats: Seats::new(seat, &self.controls.devices().pads), class })
            }
            SeatChange::Leave => None,
        };
        self.command_second(
            self.seating.as_ref().map_or(Command::Leave, |it| Command::Join(it.class)),
        );
        self.save();
    }

    /// For a climb that has just been entered.
    pub(super) fn bring_in_second(&mut self) {
        self.seating
            .as_ref()
            .map(|it| Command::Join(it.class))
            .into_iter()
            .for_each(|join| self.command_second(join));
    }

    fn command_second(&mut self, command: Command) {
        let Some(climb) = self.screen.climb().filter(|climb| !climb.is_piloted()) else { return };
        if climb.world().partner().is_some() == (command == Command::Leave) {
            climb.apply(Step::Command(PlayerId::SECOND, command), &self.autosave.profile);
        }
    }
}
