//! How every screen answers keys, pad and mouse.

use crate::{
    base::{Px, Rect},
    input::{Control, Controls},
};

/// What the player did with a menu in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Nothing,
    Picked(usize),
    Back,
}

/// One choice among several.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub chosen: usize,
}

impl Menu {
    pub const ROW_PX: i32 = 16;

    /// The choice follows the direction keys, and a mouse that moves. Returns whether it was clicked.
    pub fn follow(&mut self, controls: &Controls, choices: Choices) -> bool {
        let pointed = controls.pointing_at((0..choices.count).map(|choice| choices.area(choice)));
        self.chosen = pointed.unwrap_or_else(|| choices.stepped(self.chosen, controls.menu_step()));
        pointed.is_some() && controls.pressed(Control::Click)
    }

    /// For a menu whose rows say what they do, so that it has no prompts.
    pub fn update(&mut self, controls: &Controls, choices: Choices) -> Response {
        let is_picked = self.follow(controls, choices) || controls.pressed(Control::Confirm);
        if is_picked && choices.count > 0 {
            Response::Picked(self.chosen)
        } else if controls.pressed(Control::Back) {
            Response::Back
        } else {
            Response::Nothing
        }
    }
}

/// Where a menu's choices lie.
#[derive(Clone, Copy)]
pub struct Choices {
    pub first: Rect,
    pub count: usize,
    pub gap_px: i32,
    pub arrangement: Arrangement,
}

#[derive(Clone, Copy)]
pub enum Arrangement {
    Column,
    Row,
    /// In reading order, with the first row set apart by a further gap.
    Grid {
        columns: usize,
        first_row_gap_px: i32,
    },
}

impl Choices {
    pub fn column(first: Rect, count: usize) -> Choices {
        Choices { first, count, gap_px: 0, arrangement: Arrangement::Column }
    }

    /// A grid of slots for icons.
    pub fn slots(corner: Px, count: usize, columns: usize, first_row_gap_px: i32) -> Choices {
        let arrangement = Arrangement::Grid { columns, first_row_gap_px };
        Choices { first: Rect::at(corner, 22, 22), count, gap_px: 2, arrangement }
    }

    pub fn area(self, choice: usize) -> Rect {
        let (column, row, apart_px) = match self.arrangement {
            Arrangement::Column => (0, choice, 0),
            Arrangement::Row => (choice, 0, 0),
            Arrangement::Grid { columns, first_row_gap_px } => (
                choice % columns,
                choice / columns,
                first_row_gap_px * i32::from(choice >= columns),
            ),
        };
        self.first.moved(Px::new(
            column as i32 * (self.first.w + self.gap_px),
            row as i32 * (self.first.h + self.gap_px) + apart_px,
        ))
    }

    /// It goes round at the ends, but not off the top or bottom of a grid.
    fn stepped(self, from: usize, step: Px) -> usize {
        let round = |by: i32| (from as i32 + by).rem_euclid(self.count.max(1) as i32) as usize;
        match self.arrangement {
            Arrangement::Column => round(step.y),
            Arrangement::Grid { columns, .. } if step.y != 0 => {
                let to = from.checked_add_signed(step.y as isize * columns as isize);
                to.filter(|&to| to < self.count).unwrap_or(from)
            }
            Arrangement::Row | Arrangement::Grid { .. } => round(step.x),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{
        Button::{self, Down, Enter, Escape, MouseLeft, PadDown, PadRight, PadSouth, Right, Up},
        Devices,
    };

    const FIRST: Rect = Rect::new(10, 10, 20, 10);

    /// The last response, and where the choice ended.
    fn work(choices: Choices, frames: &[(&[Button], Px)]) -> (Response, usize) {
        let (mut menu, mut controls, mut response) =
            (Menu::default(), Controls::default(), Response::Nothing);
        for &(pressed, mouse) in frames {
            controls.update(
                Devices { pressed: pressed.to_vec(), mouse, ..Devices::default() },
                Default::default(),
            );
            response = menu.update(&controls, choices);
        }
        (response, menu.chosen)
    }

    fn keys(choices: Choices, buttons: &[Button]) -> (Response, usize) {
        work(choices, &Vec::from_iter(buttons.chunks(1).map(|button| (button, Px::ZERO))))
    }

    #[test]
    fn keys_and_pads_step_along_the_arrangement() {
        let (column, grid) = (Choices::column(FIRST, 3), Choices::slots(FIRST.corner(), 7, 3, 5));
        assert_eq!(keys(column, &[Up, Right, Enter]), (Response::Picked(2), 2));
        assert_eq!(
            keys(
                Choices { arrangement: Arrangement::Row, ..column },
                &[PadRight, PadDown, PadSouth]
            ),
            (Response::Picked(1), 1)
        );
        assert_eq!(keys(grid, &[Up, Right, Down, Down, Escape]), (Response::Back, 4));
        assert_eq!(keys(Choices::column(FIRST, 0), &[Down, Enter]), (Response::Nothing, 0));
    }

    #[test]
    fn a_mouse_chooses_only_as_it_moves_and_picks_only_what_it_is_on() {
        let column = Choices::column(FIRST, 3);
        let (on_last, off) = (column.area(2).centre(), Px::new(200, 200));
        assert_eq!(work(column, &[(&[], on_last), (&[Down], on_last)]), (Response::Nothing, 1));
        assert_eq!(
            work(column, &[(&[], off), (&[], on_last), (&[MouseLeft], off)]),
            (Response::Nothing, 2)
        );
        assert_eq!(work(column, &[(&[MouseLeft], on_last)]), (Response::Picked(2), 2));
    }
}
