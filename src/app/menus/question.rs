//! A message, with answers to choose from.

use super::{Next, Overlay};
use crate::{
    base::{Px, Rect, Ticks},
    content::sprite,
    input::{Control, Controls},
    render::{Canvas, text::BODY},
    ui::widgets::{self, Menu},
};

const WIDTH_PX: i32 = 300;

pub(in crate::app) struct Question {
    lines: Vec<String>,
    answers: Vec<(&'static str, Next)>,
    menu: Menu,
}

impl Question {
    /// The first answer is the safe one, and is what going back gives.
    pub fn ask(text: &str, answers: Vec<(&'static str, Next)>) -> Overlay {
        let wrap = |line: &str| {
            if line.is_empty() { vec![String::new()] } else { BODY.wrapped(line, WIDTH_PX - 28) }
        };
        let lines = text.lines().flat_map(wrap).take(12).collect();
        Overlay::Question(Box::new(Question { lines, answers, menu: Menu::default() }))
    }

    pub fn tell(text: &str) -> Overlay {
        Question::ask(text, vec![("Go on", Next::Close)])
    }

    pub fn update(&mut self, controls: &Controls, screen: Rect) -> Next {
        let picked = self.menu.update(controls, self.first_row(screen), self.answers.len());
        let picked = picked.or(controls.pressed(Control::Back).then_some(0));
        picked.map_or(Next::Stay, |answer| {
            std::mem::replace(&mut self.answers[answer].1, Next::Close)
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, tick: Ticks) {
        widgets::veil(canvas, 0.7);
        let panel = self.panel(canvas.area());
        widgets::frame(canvas, sprite!("ui/panel"), panel);
        for (row, line) in (0..).zip(&self.lines) {
            BODY.centred(
                canvas,
                line,
                Px::new(panel.centre().x, panel.y + 14 + row * BODY.line_px),
                '8',
            );
        }
        self.menu.draw(
            canvas,
            self.first_row(canvas.area()),
            &Vec::from_iter(self.answers.iter().map(|answer| answer.0)),
            tick,
        );
    }

    fn panel(&self, screen: Rect) -> Rect {
        Rect::around(
            screen.centre(),
            WIDTH_PX,
            34 + self.lines.len() as i32 * BODY.line_px + self.answers.len() as i32 * Menu::ROW_PX,
        )
    }

    fn first_row(&self, screen: Rect) -> Rect {
        let top = self.panel(screen).y + 21 + self.lines.len() as i32 * BODY.line_px;
        Rect::new(screen.centre().x - 80, top, 160, Menu::ROW_PX)
    }
}
