//! The title screen, with the pilot climbing behind it.

use super::climb::Climb;
use crate::{
    base::Ticks,
    view::{Canvas, Color, Controls, Px, Rect, ink, text::BODY, widgets::Menu},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TitleChoice {
    Climb,
    Watch,
    Quit,
}

const CHOICES: [(TitleChoice, &str); 3] = [
    (TitleChoice::Climb, "Climb the tower"),
    (TitleChoice::Watch, "Watch the pilot"),
    (TitleChoice::Quit, "Quit"),
];

pub(super) struct Title {
    pub backdrop: Climb,
    menu: Menu,
    notice: Option<String>,
}

impl Title {
    pub fn new(backdrop: Climb, notice: Option<String>) -> Title {
        Title { backdrop, menu: Menu::default(), notice }
    }

    pub fn update(&mut self, controls: &Controls, screen: Rect) -> Option<TitleChoice> {
        self.menu.update(controls, first_row(screen), CHOICES.len()).map(|row| CHOICES[row].0)
    }

    pub fn draw_backdrop(&self, canvas: &mut Canvas, fraction: f32) {
        self.backdrop.draw(canvas, canvas.area().centre().offset(114, 8), fraction);
    }

    pub fn draw(&self, canvas: &mut Canvas, fraction: f32, tick: Ticks) {
        let (screen, first_row) = (canvas.area(), first_row(canvas.area()));
        let column = first_row.centre().x;
        self.draw_backdrop(canvas, fraction);
        for x in (0..screen.w).step_by(2) {
            let shade = ((column + 150 - x) as f32 / 130.0).clamp(0.0, 1.0);
            canvas.fill(Rect::new(x, 0, 2, screen.h), Color::of(ink::BLACK).faded(shade * 0.8));
        }
        canvas.icon("ui/logo", Px::new(column, first_row.y - 66));
        self.menu.draw(canvas, first_row, &CHOICES.map(|(_, label)| label), tick);
        let motto = "Every floor is proved winnable.";
        let (footnote, color) =
            self.notice.as_deref().map_or((motto, ink::FAINT), |notice| (notice, ink::GOLD));
        BODY.draw(canvas, footnote, Px::new(8, screen.h - 15), color);
    }
}

fn first_row(screen: Rect) -> Rect {
    Rect::around(screen.centre().offset(-86, 20), 116, Menu::ROW_PX)
}
