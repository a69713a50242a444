//! The title screen, with the pilot climbing behind it.

use super::{
    climb::ClimbScreen,
    menus::{Next, Question, without_quit_on_the_web},
    settings::SettingsScreen,
    town::Departure,
};
use crate::{
    base::{Px, Rect, Ticks},
    content::sprite,
    input::Controls,
    render::{Canvas, Color, ink},
    ui::{Choices, Menu, Response},
};

const CHOICES: &[&str] = without_quit_on_the_web(&[
    "Continue",
    "Climb the tower",
    "Town",
    "Watch a demo",
    "Settings",
    "Credits",
    "Quit",
]);

const CREDITS: &str = concat!(
    "Twisted Tower ",
    env!("CARGO_PKG_VERSION"),
    "\n\n",
    "Its rooms, pictures, letters and music were made for it. They and its code are free to use and to change, under the MIT or the Apache 2.0 licence.\n\n",
    "With thanks to all who make Rust, macroquad, kira, gilrs, egui, serde, RON and the other libraries that it stands on.",
);

pub(super) struct TitleScreen {
    pub backdrop: ClimbScreen,
    menu: Menu,
}

impl TitleScreen {
    pub fn new(backdrop: ClimbScreen) -> TitleScreen {
        TitleScreen { backdrop, menu: Menu::default() }
    }

    pub fn update(&mut self, controls: &Controls, has_run: bool, screen: Rect, today: u32) -> Next {
        let skipped = usize::from(!has_run);
        let choices = Choices::column(first_row(screen), CHOICES.len() - skipped);
        let Response::Picked(row) = self.menu.update(controls, choices) else { return Next::Stay };
        match row + skipped {
            0 => Next::Continue,
            1 => Next::open(Departure::new(today)),
            2 => Next::Town,
            3 => Next::Watch,
            4 => Next::open(SettingsScreen::default()),
            5 => Next::Open(Question::tell(CREDITS)),
            _ => Next::Quit,
        }
    }

    pub fn draw_backdrop(&self, canvas: &mut Canvas, fraction: f32) {
        self.backdrop.draw(canvas, canvas.area().centre().offset(114, 8), fraction);
    }

    pub fn draw_menu(&self, canvas: &mut Canvas, has_run: bool, tick: Ticks) {
        let (screen, first_row) = (canvas.area(), first_row(canvas.area()));
        let column = first_row.centre().x;
        for x in (0..screen.w).step_by(2) {
            let shade = ((column + 150 - x) as f32 / 130.0).clamp(0.0, 1.0);
            canvas.fill(Rect::new(x, 0, 2, screen.h), Color::of(ink::BLACK).faded(shade * 0.8));
        }
        canvas.icon(sprite!("ui/logo"), Px::new(column, first_row.y - 58));
        self.menu.draw(canvas, first_row, &CHOICES[usize::from(!has_run)..], tick);
    }
}

fn first_row(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(-86, 0), 116, Menu::ROW_PX)
}
