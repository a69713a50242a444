//! Typing a seed.

use crate::{base::Ticks, render::text::BODY};

const LONGEST: usize = 200;

#[derive(Default)]
pub(super) struct SeedField {
    text: String,
    pub is_typing: bool,
    was_too_long: bool,
}

impl SeedField {
    pub fn text(&self) -> Option<&str> {
        Some(self.text.trim()).filter(|text| !text.is_empty())
    }

    pub fn type_in(&mut self, typed: &str) {
        if typed.is_empty() {
            return;
        }
        let mut text = self.text.clone();
        for letter in typed.chars() {
            match letter {
                '\u{8}' => _ = text.pop(),
                _ => text.extend(Some(letter).filter(|letter| !letter.is_control())),
            }
        }
        // Part of a seed would be another tower, so a long paste is refused whole.
        self.was_too_long = text.chars().count() > LONGEST;
        if !self.was_too_long {
            self.text = text;
        }
    }

    pub fn label(&self, tick: Ticks) -> String {
        // The end of it, which is where the typing goes.
        let backward = |text: &str| String::from_iter(text.chars().rev());
        let tail = backward(&BODY.fitted(&backward(&self.text), 190));
        match self.is_typing {
            true if self.was_too_long => format!("At most {LONGEST} letters"),
            true => tail + if (tick / 20).is_multiple_of(2) { "|" } else { " " },
            false if tail.is_empty() => "Type one".to_owned(),
            false => tail,
        }
    }
}
