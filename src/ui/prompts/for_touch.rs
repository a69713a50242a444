//! A row of prompts for fingers. There are no keys to name, so each prompt is a button.

use super::{Kind, Prompt, Prompts};
use crate::{
    base::{Px, Rect},
    content::sprite,
    input::{Control, ShownPrompt, TouchTarget, TouchZone},
    render::{Canvas, Color, ink, text::BODY},
    ui::widgets::{self, KEY_HEIGHT_PX},
};

const GAP_PX: i32 = 6;
const LEAST_BUTTON_PX: i32 = 20;

/// Words, which are on a button if they work a control.
type Piece<'a> = (&'a str, Option<Control>);

impl<A> Prompt<A> {
    fn pieces(&self) -> Vec<Piece<'_>> {
        match (self.kind, &self.keys[..]) {
            (Kind::Hidden, _) => Vec::new(),
            // These name the controls of play, which are on the screen already.
            (Kind::Legend, [] | [Control::Play(_)] | [_, _, ..]) => {
                let keys = self.keys.iter().map(|&key| (key.touch_label(), Some(key)));
                keys.chain([(self.words.as_str(), None)]).collect()
            }
            (_, keys) => vec![(&self.words, Some(keys[0]))],
        }
    }
}

impl<A> Prompts<A> {
    pub(super) fn draw_for_touch(&self, canvas: &mut Canvas, top_middle: Px) {
        let (mut row, mut x) = (Vec::new(), 0);
        for pieces in self.0.iter().map(Prompt::pieces).filter(|it| !it.is_empty()) {
            for (words, control) in pieces {
                let width = control.map_or(BODY.width(words) + 2, |_| {
                    (BODY.width(words) + 10).max(LEAST_BUTTON_PX)
                });
                row.push((Rect::new(x, 0, width, KEY_HEIGHT_PX), words, control));
                x += width + 2;
            }
            x += GAP_PX;
        }
        let Some(width) = row.last().map(|(area, ..)| area.right()) else { return };
        let corner = top_middle.offset(-width / 2, 0);
        canvas.fill(
            Rect::at(corner, width, KEY_HEIGHT_PX).inset(-2),
            Color::of(ink::BLACK).faded(0.72),
        );
        for (area, words, control) in row {
            let (area, half_px) = (area.moved(corner), BODY.width(words) / 2);
            let at = Px::new(area.centre().x - half_px, area.y + 1);
            let Some(control) = control else {
                BODY.draw(canvas, words, at.offset(0, 1), ink::TEXT);
                continue;
            };
            widgets::frame(canvas, sprite!("ui/key"), area);
            BODY.stamp(canvas, words, at, Color::of('1'));
            canvas.touch_zones.push(TouchZone { area, target: TouchTarget::Prompt(control) });
            canvas.prompts.push(ShownPrompt {
                area,
                buttons: Vec::new(),
                words: words.to_owned(),
                on_click: None,
            });
        }
    }
}
