//! Colours, by their letters in the palette.

use crate::content::PALETTE;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Color = Color([255; 4]);

    /// # Panics
    /// If the palette has no such letter.
    pub fn of(letter: char) -> Color {
        Color((PALETTE[&letter] << 8 | 0xff).to_be_bytes())
    }

    /// With this share of its brightness.
    #[inline]
    pub fn darkened(self, share: f32) -> Color {
        let share = (share * 256.0) as u32;
        let [r, g, b, _] = self.0.map(|part| (u32::from(part) * share / 256).min(255) as u8);
        Color([r, g, b, self.0[3]])
    }

    pub fn faded(self, opacity: f32) -> Color {
        let [r, g, b, a] = self.0;
        Color([r, g, b, (f32::from(a) * opacity.clamp(0.0, 1.0)) as u8])
    }
}

/// The palette's letters for the interface, by what they are used for.
pub mod ink {
    pub const BLACK: char = '0';
    pub const TEXT: char = '8';
    pub const QUIET: char = '6';
    pub const FAINT: char = '5';
    pub const GOLD: char = 'm';
    pub const BRIGHT: char = 'n';
    pub const DANGER: char = 'q';
    /// As their hoods are.
    pub const PLAYERS: [char; 2] = ['E', 'J'];
}
