//! A message, with answers to choose from.

use super::{MenuInput, MenuView, Next, Overlay};
use crate::{
    base::{Px, Rect},
    content::sprite,
    render::{Canvas, text::BODY},
    ui::{Choices, Menu, Response, widgets},
};

const WIDTH_PX: i32 = 300;
const TEXT_WIDTH_PX: i32 = WIDTH_PX - 28;
const MOST_LINES: usize = 14;

pub(in crate::app) struct Question {
    lines: Vec<String>,
    answers: Vec<(String, Next)>,
    pub menu: Menu,
}

impl Question {
    /// The first answer loses nothing. Going back gives the only answer, or one that just closes.
    pub fn ask(text: &str, answers: Vec<(&str, Next)>) -> Box<dyn Overlay> {
        Box::new(Question::new(text, answers))
    }

    pub fn new(text: &str, answers: Vec<(&str, Next)>) -> Question {
        let lines = text.lines().flat_map(wrapped).take(MOST_LINES).collect();
        let answers = answers.into_iter().map(|(words, next)| (words.to_owned(), next)).collect();
        Question { lines, answers, menu: Menu::default() }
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
        Rect::new(screen.centre().x - 90, top, 180, Menu::ROW_PX)
    }
}

impl Overlay for Question {
    fn update(&mut self, MenuInput { controls, screen, .. }: MenuInput) -> Next {
        let answer = match self
            .menu
            .update(controls, Choices::column(self.first_row(screen), self.answers.len()))
        {
            Response::Nothing => None,
            Response::Picked(answer) => Some(answer),
            Response::Back if self.answers.len() == 1 => Some(0),
            Response::Back => self.answers.iter().position(|(_, next)| matches!(next, Next::Close)),
        };
        answer.map_or(Next::Stay, |answer| {
            std::mem::replace(&mut self.answers[answer].1, Next::Close)
        })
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
            &Vec::from_iter(self.answers.iter().map(|answer| answer.0.as_str())),
            tick,
        );
    }

    fn closes_once_answered(&self) -> bool {
        true
    }
}

/// A path that is too long for a line is broken, since its end matters most.
fn wrapped(paragraph: &str) -> Vec<String> {
    let (mut text, mut word) = (String::new(), String::new());
    for letter in paragraph.chars() {
        word.push(letter);
        if letter == ' ' {
            word.clear();
        } else if BODY.width(&word) > TEXT_WIDTH_PX {
            text.push(' ');
            word = letter.to_string();
        }
        text.push(letter);
    }
    if text.is_empty() { vec![text] } else { BODY.wrapped(&text, TEXT_WIDTH_PX) }
}
