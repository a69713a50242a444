//! Pictures that hold an index into [`COLORS`] for each pixel, and so take a quarter of the memory.

use std::sync::LazyLock;

use image::{GrayImage, Luma};

use super::Color;
use crate::{
    base::{Px, Rect},
    content::{PALETTE, asset},
};

pub type Indexed = GrayImage;

/// Clear, the palette in the order of its letters, and then white from clear to opaque.
pub(super) static COLORS: LazyLock<Vec<Color>> = LazyLock::new(|| {
    let steps = white_steps();
    let whites = (0..=steps).map(|step| Color([255, 255, 255, (255 * step / steps) as u8]));
    [Color([0; 4])]
        .into_iter()
        .chain(PALETTE.keys().copied().map(Color::of))
        .chain(whites)
        .collect()
});

fn white_steps() -> usize {
    254 - PALETTE.len()
}

pub(super) fn white(opacity: f32) -> Luma<u8> {
    Luma([255 - ((1.0 - opacity) * white_steps() as f32).round() as u8])
}

pub(super) fn color_at(picture: &Indexed, x: u32, y: u32) -> Color {
    COLORS[usize::from(picture[(x, y)][0])]
}

pub(super) fn sheet(name: &str) -> Indexed {
    let decode = || {
        let mut png = png::Decoder::new(asset(&format!("sprites/{name}.png"))).read_info()?;
        let mut sheet = Indexed::new(png.info().width, png.info().height);
        png.next_frame(&mut sheet).map(|_| sheet)
    };
    decode().unwrap_or_else(|why| panic!("{name}.png: {why}"))
}

/// By rows, since a pixel at a time would hold up the title.
pub(super) fn copy(source: &Indexed, from: Px, target: &mut Indexed, to: Rect) {
    let row = |picture: &Indexed, at: Px| {
        let first = at.y as usize * picture.width() as usize + at.x as usize;
        first..first + to.w as usize
    };
    for y in 0..to.h {
        let (read, written) =
            (row(source, from.offset(0, y)), row(target, to.corner().offset(0, y)));
        (**target)[written].copy_from_slice(&source.as_raw()[read]);
    }
}

/// With each of the first letters' colours changed to that of the second's.
pub(super) fn swapped(mut picture: Indexed, letters: [&str; 2]) -> Indexed {
    let index = |letter| 1 + PALETTE.range(..letter).count() as u8;
    let mut swaps = Vec::from_iter(0..=u8::MAX);
    for (old, new) in letters[0].chars().zip(letters[1].chars()) {
        swaps[usize::from(index(old))] = index(new);
    }
    picture.iter_mut().for_each(|pixel| *pixel = swaps[usize::from(*pixel)]);
    picture
}

#[test]
fn indexes_give_the_colours_that_any_reader_of_the_sheet_sees() {
    let (ours, usual) = (sheet("hero"), image::load_from_memory(asset("sprites/hero.png")));
    for (x, y, pixel) in usual.unwrap().into_rgba8().enumerate_pixels() {
        assert_eq!(color_at(&ours, x, y).0, pixel.0);
    }
    let opacities = [0.0, 0.5, 1.0].map(|it| COLORS[usize::from(white(it)[0])].0[3]);
    assert!(matches!(opacities, [0, 126..=128, 255]) && COLORS.len() == 256, "{opacities:?}");
}
