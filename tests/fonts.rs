//! The letters that players type, and that are printed on their keys.

use std::collections::BTreeMap;

use twisted_tower::{
    base::Px,
    render::{
        Canvas, Color, rasterize,
        text::{BODY, Font, HEADING, TINY},
    },
};

/// The small letters that each alphabet has beside those of ASCII.
const ALPHABETS: [&str; 10] = [
    "àâæçéèêëîïôœùûüÿ",
    "åäöæøßðþñãõ",
    "ąćęłńóśźż",
    "áčďéěíňóřšťúůýž",
    "çğıöşü",
    "áéíóöőúüű",
    "ăâîșțşţ",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",
];

fn pixels(font: &Font, letter: char) -> Vec<u8> {
    let mut canvas = Canvas::new(Px::new(16, 16));
    font.stamp(&mut canvas, &letter.to_string(), Px::new(0, 0), Color::WHITE);
    rasterize(&canvas).into_raw()
}

#[test]
fn each_letter_of_an_alphabet_has_a_shape_of_its_own() {
    for alphabet in ALPHABETS {
        let has_ascii = alphabet.chars().all(|letter| letter < 'Ͱ');
        let small = String::from_iter(alphabet.chars().chain(('a'..='z').filter(|_| has_ascii)));
        let mut seen = BTreeMap::new();
        for letter in small.chars().chain(small.to_uppercase().chars()).chain("İ?□ ".chars()) {
            let other = *seen.entry(pixels(&BODY, letter)).or_insert(letter);
            assert_eq!(letter, other, "they look alike");
        }
    }
}

#[test]
fn the_body_font_has_all_of_latin_1_and_the_signs_on_keyboards() {
    let is_printed = |sign: &char| *sign != '\u{ad}';
    let signs = (' '..='~').chain('\u{a0}'..='ÿ').filter(is_printed).chain("€№ˇ˛΄₴„“”".chars());
    assert_eq!(String::from_iter(signs.filter(|sign| !BODY.can_draw(&sign.to_string()))), "");
}

#[test]
fn a_missing_letter_is_a_box_in_every_font() {
    for font in [&BODY, &HEADING, &TINY] {
        assert!(font.can_draw("1 2") && !font.can_draw("1 塔"));
        assert!(pixels(font, '塔') == pixels(font, '□'));
        assert!(pixels(font, '塔') != pixels(font, ' '));
    }
    assert!(pixels(&BODY, '塔') != pixels(&BODY, '?'));
}
