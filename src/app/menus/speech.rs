//! Somebody says a line, with their face beside it. Any of its keys ends it.

use super::{MenuInput, MenuView, Next, Overlay};
use crate::{
    base::{Px, Rect, Ticks},
    campaign::Discovery,
    content::{Folk, Id, SpriteId, sprite},
    input::Control,
    motion::Action,
    render::{Canvas, Color, Paint, ink, text::BODY},
    ui::{Prompts, widgets},
};

const SIZE: Px = Px::new(380, 68);
const FACE_PX: i32 = 40;
/// The mouth moves for this long for each letter.
const LETTER_TICKS: Ticks = 2;

pub(in crate::app) struct Speech {
    face: SpriteId,
    name: String,
    words: String,
    /// What comes of it, in the game's own voice.
    aside: String,
    age: Ticks,
}

impl Speech {
    pub fn new(folk: Id<Folk>, words: &str, aside: &str) -> Speech {
        Speech {
            face: folk.face,
            name: folk.name.clone(),
            words: words.to_owned(),
            aside: aside.to_owned(),
            age: 0,
        }
    }

    pub fn of(discovery: Discovery) -> Option<Speech> {
        Some(match discovery {
            Discovery::Prisoner(folk) => {
                let (words, brings) = folk.freed.as_ref()?;
                Speech::new(folk, words, &format!("From your next climb: {}.", brings.describe()))
            }
            Discovery::StoryLine(line) => Speech {
                face: sprite!("ui/book"),
                name: "Written in a margin".to_owned(),
                words: line.text.clone(),
                aside: STORY_IS_KEPT.to_owned(),
                age: 0,
            },
        })
    }
}

pub(in crate::app) const STORY_IS_KEPT: &str = "The book in town keeps the story so far.";

fn prompts() -> Prompts<Next> {
    Prompts::default()
        .button(Control::Confirm, "Go on", Next::Close)
        .also(Control::Back, Next::Close)
        .also(Control::Play(Action::Interact), Next::Close)
}

/// A face in its frame, which speaks `words` from when `age` is 0.
pub(in crate::app) fn draw_face(
    canvas: &mut Canvas,
    face: SpriteId,
    corner: Px,
    words: &str,
    age: Ticks,
) {
    let area = Rect::at(corner, FACE_PX, FACE_PX);
    canvas.fill(area, Color::of('2'));
    let is_speaking = age < words.len() as Ticks * LETTER_TICKS;
    let drawn = face.area(0, Px::ZERO, false);
    canvas.draw(
        face,
        usize::from(is_speaking && age / 7 % 2 == 1),
        area.centre() - drawn.centre(),
        Paint::PLAIN,
    );
    canvas.frame_of(area.inset(-1), Color::of('l'));
}

impl Overlay for Speech {
    fn update(&mut self, MenuInput { controls, ticks, .. }: MenuInput) -> Next {
        self.age = self.age.saturating_add(ticks);
        prompts().answer(controls, false).unwrap_or(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, MenuView { controls, .. }: MenuView) {
        let panel = Rect::around(Px::new(canvas.area().w / 2, 22 + SIZE.y / 2), SIZE.x, SIZE.y);
        let text = Rect::new(panel.x + 62, panel.y + 11, SIZE.x - 74, 0);
        let lines =
            BODY.wrapped(&self.words, text.w).len() + BODY.wrapped(&self.aside, text.w).len();
        let panel = Rect { h: SIZE.y.max(36 + lines as i32 * BODY.line_px), ..panel };
        widgets::frame(canvas, sprite!("ui/panel_wood"), panel);
        draw_face(canvas, self.face, panel.corner().offset(14, 14), &self.words, self.age);
        BODY.draw(canvas, &self.name, text.corner(), ink::GOLD);
        let end =
            BODY.paragraph(canvas, &self.words, text.corner().offset(0, 13), text.w, ink::TEXT);
        BODY.paragraph(canvas, &self.aside, end.offset(0, 1), text.w, 'w');
        prompts().draw_footer(canvas, controls);
    }

    fn saves_as_it_opens(&self) -> bool {
        true
    }
}
