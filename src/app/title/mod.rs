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
    ui::{Choices, Menu, Response, widgets},
};

/// Words, and what they lead to.
type Choice = (&'static str, fn() -> Next);

const CHOICES: &[Choice] = without_quit_on_the_web(&[
    ("Continue", || Next::Continue),
    ("Climb the tower", || Next::open(Departure::default())),
    ("Town", || Next::Town),
    ("Watch a demo", || Next::Watch),
    ("Settings", || Next::open(SettingsScreen::default())),
    ("Credits", || Next::Open(Question::tell(CREDITS))),
    ("Quit", || Next::Quit),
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

    pub fn update(&mut self, controls: &Controls, has_run: bool, screen: Rect) -> Next {
        let choices = choices(has_run);
        match self.menu.update(controls, Choices::column(first_row(screen), choices.len())) {
            Response::Picked(row) => choices[row].1(),
            Response::Nothing | Response::Back => Next::Stay,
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
        canvas.icon(sprite!("ui/logo"), Px::new(column, first_row.y - 62));
        let rows = Rect { h: choices(has_run).len() as i32 * Menu::ROW_PX, ..first_row };
        widgets::frame(canvas, sprite!("ui/panel_stone"), rows.inset(-10));
        self.menu.draw(
            canvas,
            first_row,
            &Vec::from_iter(choices(has_run).iter().map(|choice| choice.0)),
            tick,
        );
    }
}

fn choices(has_run: bool) -> &'static [Choice] {
    &CHOICES[usize::from(!has_run)..]
}

fn first_row(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(-86, 2), 116, Menu::ROW_PX)
}
