//! The proportional pixel fonts.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Canvas, Color, Paint, ink};
use crate::{
    base::{Px, Rect},
    content::SpriteId,
};

pub static BODY: LazyLock<Font> = LazyLock::new(|| Font::load("font:", 3, 11));
pub static HEADING: LazyLock<Font> = LazyLock::new(|| Font::load("heading:", 5, 16));
pub static TINY: LazyLock<Font> = LazyLock::new(|| Font::load("tiny:", 2, 6));

/// Stands for a letter that a font lacks. A question mark would pass for what was typed.
const MISSING: char = '□';
/// The plain one, and the two unbreakable ones that French keyboards type.
const SPACES: [char; 3] = [' ', '\u{a0}', '\u{202f}'];

pub struct Font {
    glyphs: FxHashMap<char, Rect>,
    space_px: i32,
    pub line_px: i32,
}

impl Font {
    /// A font's sprites are named for the glyphs that their frames hold.
    fn load(prefix: &str, space_px: i32, line_px: i32) -> Font {
        let strips =
            SpriteId::all().filter_map(|strip| Some((strip.name().strip_prefix(prefix)?, strip)));
        let glyphs = strips.flat_map(|(letters, strip)| letters.chars().zip(strip.frames.clone()));
        Font { glyphs: glyphs.collect(), space_px, line_px }
    }

    fn glyph(&self, letter: char) -> Option<Rect> {
        let shown = self.glyphs.get(&letter).or_else(|| self.glyphs.get(&MISSING));
        shown.filter(|_| !SPACES.contains(&letter)).copied()
    }

    /// Whether it has every letter of `text`, and so shows none as a box.
    pub fn can_draw(&self, text: &str) -> bool {
        text.chars().all(|letter| SPACES.contains(&letter) || self.glyphs.contains_key(&letter))
    }

    fn advance(&self, letter: char) -> i32 {
        self.glyph(letter).map_or(self.space_px, |glyph| glyph.w + 1)
    }

    pub fn width(&self, text: &str) -> i32 {
        (text.chars().map(|letter| self.advance(letter)).sum::<i32>() - 1).max(0)
    }

    /// With no shadow.
    pub fn stamp(&self, canvas: &mut Canvas, text: &str, mut at: Px, color: Color) {
        if let Some(words) =
            canvas.words.as_mut().filter(|it| it.last().is_none_or(|it| it != text))
        {
            words.push(text.to_owned());
        }
        for letter in text.chars() {
            if let Some(glyph) = self.glyph(letter) {
                canvas.quad(glyph, Rect::at(at, glyph.w, glyph.h), Paint::PLAIN.tinted(color));
            }
            at.x += self.advance(letter);
        }
    }

    /// Draws from a top left corner, and returns where the text ends.
    pub fn draw(&self, canvas: &mut Canvas, text: &str, at: Px, color: char) -> Px {
        self.stamp(canvas, text, at.offset(0, 1), Color::of(ink::BLACK));
        self.stamp(canvas, text, at, Color::of(color));
        at.offset(self.width(text), 0)
    }

    pub fn centred(&self, canvas: &mut Canvas, text: &str, top_middle: Px, color: char) {
        self.draw(canvas, text, top_middle.offset(-self.width(text) / 2, 0), color);
    }

    pub fn right_aligned(&self, canvas: &mut Canvas, text: &str, top_right: Px, color: char) {
        self.draw(canvas, text, top_right.offset(-self.width(text), 0), color);
    }

    /// Centred, with a dark rim, so that it reads over any scenery.
    pub fn outlined(&self, canvas: &mut Canvas, text: &str, top_middle: Px, color: Color) {
        let at = top_middle.offset(-self.width(text) / 2, 0);
        let rim = Color::of(ink::BLACK).faded(f32::from(color.0[3]) / 255.0);
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (-1, 1)] {
            self.stamp(canvas, text, at.offset(dx, dy), rim);
        }
        self.stamp(canvas, text, at, color);
    }

    /// Cut short with an ellipsis if it is wider than `width`.
    pub fn fitted(&self, text: &str, width: i32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        let mut room = width - self.advance('…');
        let fits = |&letter: &char| {
            room -= self.advance(letter);
            room >= 0
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }

    pub fn wrapped(&self, text: &str, width: i32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut().filter(|line| self.width(&format!("{line} {word}")) <= width) {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(self.fitted(word, width)),
            }
        }
        lines
    }

    /// Draws wrapped text, and returns the corner of the line after it.
    pub fn paragraph(
        &self,
        canvas: &mut Canvas,
        text: &str,
        mut at: Px,
        width: i32,
        color: char,
    ) -> Px {
        for line in self.wrapped(text, width) {
            self.draw(canvas, &line, at, color);
            at.y += self.line_px;
        }
        at
    }
}

#[test]
fn wrapped_and_fitted_text_stays_inside_its_width() {
    let text = "No floor is ever unwinnable, Supercalifragilisticexpialidocious as it sounds";
    let lines = BODY.wrapped(text, 80);
    assert!(lines.len() > 2 && lines.iter().all(|line| BODY.width(line) <= 80));
    assert!(lines.iter().any(|line| line.ends_with('…')));
    assert_eq!(BODY.fitted("short", 80), "short");
}
