//! A message, with answers to choose from.

use super::{MenuInput, MenuView, Next, Overlay};
use crate::{
    base::{Px, Rect},
    content::sprite,
    render::{Canvas, text::BODY},
    ui::{Choices, Menu, Response, widgets},
};

const WIDTH_PX: i32 = 300;

pub(in crate::app) struct Question {
    lines: Vec<String>,
    answers: Vec<(&'static str, Next)>,
    menu: Menu,
}

impl Question {
    /// The first answer is the safe one, and is what going back gives.
    pub fn ask(text: &str, answers: Vec<(&'static str, Next)>) -> Box<dyn Overlay> {
        let wrap = |line: &str| {
            if line.is_empty() { vec![String::new()] } else { BODY.wrapped(line, WIDTH_PX - 28) }
        };
        let lines = text.lines().flat_map(wrap).take(12).collect();
        Box::new(Question { lines, answers, menu: Menu::default() })
    }

    pub fn tell(text: &str) -> Box<dyn Overlay> {
        Question::ask(text, vec![("Go on", Next::Close)])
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

impl Overlay for Question {
    fn update(&mut self, MenuInput { controls, screen, .. }: MenuInput) -> Next {
        let answer = match self
            .menu
            .update(controls, Choices::column(self.first_row(screen), self.answers.len()))
        {
            Response::Nothing => return Next::Stay,
            Response::Picked(answer) => answer,
            Response::Back => 0,
        };
        std::mem::replace(&mut self.answers[answer].1, Next::Close)
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { tick, .. }: MenuView) {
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

    fn closes_once_answered(&self) -> bool {
        true
    }
}
