//! The pictures and words that follow a win.

use super::{Next, Overlay, Summary};
use crate::{
    base::Ticks,
    campaign::Ending,
    view::{Canvas, Color, Control, Controls, Paint, Rect, ink, sprite, text::BODY, widgets},
};

const FADE_TICKS: Ticks = 45;
const PAGES: [(&str, &str); 3] = [
    (
        "ending/summit",
        "The last ring slackens and falls. For the first time in living memory, the stone under your feet is still.",
    ),
    (
        "ending/dawn",
        "One by one the floors go home: the sea to the sea, the forest to the forest. At sunrise the tower stands straight.",
    ),
    (
        "ending/home",
        "The town dances until the lamps burn low. Only you look up, and see the very top begin to turn.",
    ),
];

#[derive(Default)]
pub(in crate::app) struct Epilogue {
    page: usize,
    age: Ticks,
}

impl Epilogue {
    pub fn update(&mut self, controls: &Controls, ticks: Ticks) -> Next {
        self.age += ticks;
        let turns = self.age >= FADE_TICKS
            && (controls.pressed(Control::Confirm) || controls.pressed(Control::Click));
        if controls.pressed(Control::Back) || turns && self.page + 1 == PAGES.len() {
            return Next::Open(Overlay::Summary(Summary::new(Ending::Summit)));
        } else if turns {
            *self = Epilogue { page: self.page + 1, age: 0 };
        }
        Next::Stay
    }

    pub fn draw(&self, canvas: &mut Canvas, controls: &Controls) {
        widgets::veil(canvas, 1.0);
        let ((picture, words), middle) = (PAGES[self.page], canvas.area().centre().offset(0, -34));
        let opacity = |from: Ticks| self.age.saturating_sub(from) as f32 / FADE_TICKS as f32;
        widgets::frame(canvas, "ui/panel_plain", Rect::around(middle, 294, 142));
        canvas.draw(sprite(picture), 0, middle, Paint::PLAIN.faded(opacity(0)));
        for (row, line) in (0..).zip(BODY.wrapped(words, 288)) {
            BODY.outlined(
                canvas,
                &line,
                middle.offset(0, 82 + row * 12),
                Color::of(ink::TEXT).faded(opacity(20)),
            );
        }
        widgets::footer(
            canvas,
            controls,
            &[(&[Control::Confirm], "Go on"), (&[Control::Back], "Skip")],
        );
    }
}
