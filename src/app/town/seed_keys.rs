//! A keyboard on the screen, to type a seed with fingers. A page cannot count on opening the phone's own.

use crate::{
    base::{Px, Rect},
    content::sprite,
    input::{Control, Controls},
    render::{Canvas, Color, ink, text::BODY},
    ui::widgets,
};

const ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"];
const SHIFTED_DIGITS: &str = "!?#&*+=/:_";
const KEY: Px = Px::new(38, 28);

#[derive(Clone, Copy)]
enum Key {
    Letter(char),
    Shift,
}

#[derive(Default)]
pub(super) struct SeedKeys {
    /// For the next letter.
    is_shifted: bool,
}

impl SeedKeys {
    fn keys(&self, screen: Rect) -> Vec<(Key, Rect)> {
        let corner = Px::new(screen.centre().x - 5 * KEY.x, screen.h - 28 - 5 * KEY.y);
        let area = |column: i32, row: i32, columns: i32| {
            Rect::at(corner.offset(column * KEY.x, row * KEY.y), columns * KEY.x, KEY.y)
        };
        let letters = (0..).zip(ROWS).flat_map(|(row, letters)| {
            let letters = match (self.is_shifted, row) {
                (true, 0) => SHIFTED_DIGITS.to_owned(),
                (true, _) => letters.to_uppercase(),
                (false, _) => letters.to_owned(),
            };
            Vec::from_iter(
                (0..)
                    .zip(letters.chars())
                    .map(|(column, it)| (Key::Letter(it), area(column, row, 1))),
            )
        });
        let last_row = [
            (Key::Shift, area(0, 4, 2)),
            (Key::Letter(' '), area(2, 4, 6)),
            (Key::Letter('\u{8}'), area(8, 4, 2)),
        ];
        letters.chain(last_row).collect()
    }

    /// What a tap has typed in this frame.
    pub fn typed(&mut self, controls: &Controls, screen: Rect) -> Option<char> {
        let at = controls.mouse().filter(|_| controls.pressed(Control::Click))?;
        let (key, _) = self.keys(screen).into_iter().find(|(_, area)| area.contains(at))?;
        self.is_shifted = matches!(key, Key::Shift) && !self.is_shifted;
        if let Key::Letter(letter) = key { Some(letter) } else { None }
    }

    pub fn draw(&self, canvas: &mut Canvas, field: &str) {
        let keys = self.keys(canvas.area());
        let field_area = Rect::around(Px::new(canvas.area().w / 2, keys[0].1.y - 22), 260, 26);
        widgets::frame(canvas, sprite!("ui/panel_plain"), field_area);
        let end = BODY.draw(canvas, "Seed", field_area.corner().offset(10, 8), ink::QUIET);
        BODY.draw(canvas, field, end.offset(10, 0), ink::BRIGHT);
        for (key, area) in keys {
            let words = match key {
                Key::Shift => "Shift".to_owned(),
                Key::Letter(' ') => "Space".to_owned(),
                Key::Letter('\u{8}') => "Delete".to_owned(),
                Key::Letter(letter) => letter.to_string(),
            };
            let is_lit = matches!(key, Key::Shift) && self.is_shifted;
            canvas.fill(area.inset(1), Color::of(if is_lit { 'l' } else { '3' }));
            canvas.frame_of(area.inset(1), Color::of('5'));
            BODY.centred(canvas, &words, area.centre().offset(0, -5), ink::TEXT);
        }
    }
}
