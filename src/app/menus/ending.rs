//! The pictures and words that follow a win.

use super::{MenuInput, MenuView, Next, Overlay};
use crate::{
    app::climb::Summary,
    base::{Rect, Ticks},
    content::{SpriteId, sprite},
    input::Control,
    render::{Canvas, Color, Paint, ink, text::BODY},
    ui::{Prompts, widgets},
};

const FADE_TICKS: Ticks = 45;
const TOWER_PAGES: [(SpriteId, &str); 3] = [
    (
        sprite!("ending/summit"),
        "The last ring slackens and falls. For the first time in living memory, the stone under your feet is still.",
    ),
    (
        sprite!("ending/dawn"),
        "One by one the floors go home: the sea to the sea, the forest to the forest. At sunrise the tower stands straight.",
    ),
    (
        sprite!("ending/home"),
        "The town dances until the lamps burn low. Only you look up, and see the very top begin to turn.",
    ),
];

const ISLAND_PAGES: [(SpriteId, &str); 1] = [(
    sprite!("ending/dawn"),
    "The Beacon burns, and the last of the Coil's boats slips away. The island is yours, and your flask holds a draught more.",
)];

pub(in crate::app) struct Epilogue {
    /// The one in view is first.
    pages: &'static [(SpriteId, &'static str)],
    then: fn() -> Next,
    age: Ticks,
}

impl Epilogue {
    pub fn of_tower() -> Epilogue {
        Epilogue { pages: &TOWER_PAGES, then: || Next::open(Summary::of_win()), age: 0 }
    }

    pub fn of_island() -> Epilogue {
        Epilogue { pages: &ISLAND_PAGES, then: || Next::Island, age: 0 }
    }
}

impl Overlay for Epilogue {
    fn update(&mut self, MenuInput { controls, ticks, .. }: MenuInput) -> Next {
        self.age += ticks;
        let is_clicked = controls.pressed(Control::Click);
        match prompts().answer(controls, is_clicked) {
            None => Next::Stay,
            Some(pages) if pages >= self.pages.len() => (self.then)(),
            Some(pages) => {
                (self.pages, self.age) = (&self.pages[pages..], 0);
                Next::Page
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, .. }: MenuView) {
        widgets::veil(canvas, 1.0);
        let ((picture, words), middle) = (self.pages[0], canvas.area().centre().offset(0, -34));
        let opacity = |from: Ticks| self.age.saturating_sub(from) as f32 / FADE_TICKS as f32;
        widgets::frame(canvas, sprite!("ui/panel_plain"), Rect::around(middle, 294, 142));
        canvas.draw(picture, 0, middle, Paint::PLAIN.faded(opacity(0)));
        for (row, line) in (0..).zip(BODY.wrapped(words, 288)) {
            BODY.outlined(
                canvas,
                &line,
                middle.offset(0, 82 + row * 12),
                Color::of(ink::TEXT).faded(opacity(20)),
            );
        }
        prompts().draw_footer(canvas, controls);
    }
}

/// Each gives the number of pages to turn.
fn prompts() -> Prompts<usize> {
    Prompts::default().pick_at_a_tap("Go on", "Click to go on", 1).button(
        Control::Back,
        "Skip",
        usize::MAX,
    )
}
