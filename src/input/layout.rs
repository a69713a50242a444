//! Keyboard layouts. A [`Button`] is a place on the keyboard, named as on a US one.

use std::collections::BTreeMap;

use super::Button::{self, *};

/// The keys that layouts change, by rows: the first one's PC scan code, and what each types in the US.
const ROWS: [(u8, &[Button], &str); 7] = [
    (
        2,
        &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal],
        "1234567890-=",
    ),
    (16, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket], "qwertyuiop[]"),
    (30, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe], "asdfghjkl;'"),
    (41, &[GraveAccent], "`"),
    (43, &[Backslash], "\\"),
    (44, &[Z, X, C, V, B, N, M, Comma, Period, Slash], "zxcvbnm,./"),
    (86, &[World2], "<"),
];

/// A key that layouts change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypingKey {
    pub place: Button,
    pub scan_code: u8,
    pub us_letter: char,
}

impl TypingKey {
    pub fn all() -> impl Iterator<Item = TypingKey> {
        ROWS.into_iter().flat_map(|(first, places, letters)| {
            let keys = (first..).zip(places).zip(letters.chars());
            keys.map(|((scan_code, &place), us_letter)| TypingKey { place, scan_code, us_letter })
        })
    }

    pub fn at(place: Button) -> Option<TypingKey> {
        // X11 has a name of its own for the key that types `<`.
        TypingKey::all().find(|key| key.place == if place == World1 { World2 } else { place })
    }
}

/// What the player's keys type. A key that it does not know is taken to be as in the US.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// With no modifier first, and then with Shift, AltGr and in any further layouts.
    letters: BTreeMap<Button, Vec<char>>,
    /// X11 names a key by its letter, and other systems by its place.
    pub names_keys_by_letter: bool,
}

impl Layout {
    pub fn of(letters: impl Fn(TypingKey) -> Vec<char>) -> Layout {
        let letters = TypingKey::all().map(|key| (key.place, letters(key))).collect();
        Layout { letters, names_keys_by_letter: false }
    }

    pub(super) fn set(&mut self, place: Button, letters: Vec<char>) {
        self.letters.insert(place, letters);
    }

    /// For prompts. A keyboard for any other script has the US letters printed on it too.
    pub fn with_only(&self, can_show: impl Fn(char) -> bool) -> Layout {
        let mut layout = self.clone();
        layout.letters.retain(|_, letters| letters.first().is_some_and(|&it| can_show(it)));
        layout
    }

    fn letter(&self, place: Button) -> Option<char> {
        let known = self.letters.get(&place).and_then(|letters| letters.first().copied());
        known.or_else(|| TypingKey::at(place).map(|key| key.us_letter))
    }

    /// What is printed on it.
    pub fn label(&self, button: Button) -> String {
        match self.letter(button) {
            // In capitals these would be other letters.
            Some(letter @ ('ß' | 'µ' | 'ı' | 'ς')) => letter.to_string(),
            Some(letter) => letter.to_uppercase().to_string(),
            None => button.label(),
        }
    }

    /// The key that types it with no modifier.
    pub fn place_of(&self, letter: char) -> Option<Button> {
        TypingKey::all().map(|key| key.place).find(|&place| self.letter(place) == Some(letter))
    }

    /// The keys that the system may mean by a name and, if it has no name, by what was typed.
    pub fn places_meant(&self, named: Button, typed: Option<char>) -> Vec<Button> {
        let places = TypingKey::all().map(|key| key.place);
        let types = |place: &Button, typed: char| {
            let mut letters = self.letters.get(place).into_iter().flatten();
            letters.any(|letter| letter.to_lowercase().eq(typed.to_lowercase()))
        };
        match TypingKey::at(named) {
            _ if !self.names_keys_by_letter => vec![named],
            Some(key) => places.filter(|&it| self.letter(it) == Some(key.us_letter)).collect(),
            None if named != Unknown => vec![named],
            None => places.filter(|it| typed.is_none_or(|typed| types(it, typed))).collect(),
        }
    }

    /// As [`Layout::in_shortcuts`], from the system's name for a key and what it typed.
    pub fn shortcut_key(&self, named: Button, typed: Option<char>) -> Button {
        let is_known = named != Unknown || typed.is_some();
        let place = self.places_meant(named, typed).first().copied().filter(|_| is_known);
        place.map_or(named, |place| self.in_shortcuts(place))
    }

    /// The key that a shortcut knows it as: by its Latin letter, or with none by its place.
    pub(super) fn in_shortcuts(&self, place: Button) -> Button {
        let is_digit = TypingKey::at(place).is_some_and(|key| key.us_letter.is_ascii_digit());
        let letter = self.letter(place).map(|letter| if letter == '+' { '=' } else { letter });
        let by_letter = TypingKey::all().find(|key| Some(key.us_letter) == letter);
        by_letter.filter(|_| !is_digit).map_or(place, |key| key.place)
    }
}
