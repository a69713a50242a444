//! All sprites in one picture, so that a whole frame is drawn from one texture.

use std::{cell::LazyCell, collections::BTreeMap, ops::Deref, sync::LazyLock};

use image::{Rgba, RgbaImage, imageops};
use serde::Deserialize;

use super::indexed::{self, Indexed};
use crate::{
    base::{Px, Rect, Ticks},
    content::{SpriteId, read_asset, sprite_sheets},
};

const WIDTH_PX: i32 = 4096;
const RECOLOURED_FOLDER: &str = "hero/";
/// Letters of the palette, and what each becomes: a violet hood and a white scarf.
const RECOLOURED: [&str; 2] = ["BCDEFlmn", "GHIJK678"];
/// Opaque white, for plain fills.
pub(super) const WHITE: Rect = Rect::new(131, 1, 1, 1);
/// White that fades toward its rim, for lights and soft shadows.
pub(super) const BLOB: Rect = Rect::new(0, 0, 128, 128);

pub(super) static ATLAS: LazyLock<Atlas> = LazyLock::new(Atlas::load);

/// For drawing with no GPU. The window makes a picture of its own, and frees it once it is a texture.
pub(super) static PICTURE: LazyLock<Indexed> = LazyLock::new(atlas_picture);

pub(super) struct Atlas {
    pub size: Px,
    sheets: Vec<&'static str>,
    /// By id.
    sprites: Vec<Sprite>,
}

#[derive(Debug, Deserialize)]
pub struct Sprite {
    origin: (i32, i32),
    /// How long each frame of a loop shows. 0 if the frames are not a loop.
    ticks: Ticks,
    pub(super) frames: Vec<Rect>,
    /// The index of its sheet, and where its first frame lies there.
    #[serde(skip)]
    on_sheet: (usize, Px),
    /// From its frames to those in the second player's colours, which only the hero's sprites have.
    #[serde(skip)]
    pub(super) to_recoloured: Px,
}

impl Deref for SpriteId {
    type Target = Sprite;

    fn deref(&self) -> &Sprite {
        &ATLAS.sprites[self.index()]
    }
}

impl Sprite {
    /// The frame of its loop at this time.
    pub fn looped(&self, tick: Ticks) -> usize {
        tick.checked_div(self.ticks).unwrap_or(0) as usize % self.frames.len()
    }

    /// The frame when all are played once over `duration`. It stays on the last.
    pub fn once(&self, elapsed: Ticks, duration: Ticks) -> usize {
        (elapsed as usize * self.frames.len() / duration.max(1) as usize).min(self.frames.len() - 1)
    }

    pub fn is_loop(&self) -> bool {
        self.ticks > 0
    }

    /// Where to put its origin so that it stands on `feet`, or is centred on a body of this height.
    pub fn placed_on(&self, feet: Px, height_px: i32) -> Px {
        if self.origin.1 == self.frames[0].h { feet } else { feet.offset(0, -height_px / 2) }
    }

    /// The first frame in a square: whole if it fits, and otherwise its middle, by what is drawn.
    pub fn thumbnail(&self, side: u32) -> RgbaImage {
        let (Rect { w, h, .. }, (number, at)) = (self.frames[0], self.on_sheet);
        let sheet = indexed::sheet(ATLAS.sheets[number]);
        let frame = RgbaImage::from_fn(w as u32, h as u32, |x, y| {
            Rgba(indexed::color_at(&sheet, at.x as u32 + x, at.y as u32 + y).0)
        });
        let drawn = || {
            frame
                .enumerate_pixels()
                .filter(|(.., pixel)| pixel[3] > 0)
                .map(|(x, y, _)| [x, y].map(i64::from))
        };
        let offset = |axis: usize, length: i32| {
            let ends = drawn().map(|at| at[axis]).min().unwrap_or(0)
                + drawn().map(|at| at[axis]).max().unwrap_or(0);
            if length as u32 == side { 0 } else { (i64::from(side) - 1 - ends) / 2 }
        };
        let mut square = RgbaImage::new(side, side);
        imageops::replace(&mut square, &frame, offset(0, w), offset(1, h));
        square
    }

    /// Any number picks a frame, so a hash can pick a variant.
    pub fn source(&self, frame: usize) -> Rect {
        self.frames[frame % self.frames.len()]
    }

    /// What a frame covers when its origin is put `at`.
    pub fn area(&self, frame: usize, at: Px, flipped: bool) -> Rect {
        let Rect { w, h, .. } = self.source(frame);
        let left = if flipped { w - self.origin.0 } else { self.origin.0 };
        Rect::new(at.x - left, at.y - self.origin.1, w, h)
    }

    /// All its frames, which a sheet has side by side.
    fn strip(&self) -> Rect {
        let (first, last) = (self.frames[0], self.frames[self.frames.len() - 1]);
        Rect { w: last.right() - first.x, ..first }
    }
}

impl Atlas {
    /// It shelves sprites and not whole sheets, much of which is empty.
    fn load() -> Atlas {
        let (sheets, mut sprites) = (sprite_sheets(), BTreeMap::new());
        for (number, name) in sheets.iter().enumerate() {
            let mut index: BTreeMap<String, Sprite> = read_asset(&format!("sprites/{name}.ron"));
            index
                .values_mut()
                .for_each(|sprite| sprite.on_sheet = (number, sprite.strip().corner()));
            sprites.append(&mut index);
        }
        let mut by_height = Vec::from_iter(sprites.iter_mut());
        by_height.sort_by_key(|(_, sprite)| std::cmp::Reverse(sprite.strip().h));
        let (mut next, mut bottom) = (Px::new(WHITE.right() + 2, 0), BLOB.bottom() + 1);
        for (name, sprite) in by_height {
            let strip = sprite.strip();
            sprite.to_recoloured.x =
                if name.starts_with(RECOLOURED_FOLDER) { strip.w + 1 } else { 0 };
            if next.x + strip.w + sprite.to_recoloured.x > WIDTH_PX {
                next = Px::new(0, bottom);
            }
            sprite.frames.iter_mut().for_each(|frame| *frame = frame.moved(next - strip.corner()));
            bottom = bottom.max(next.y + strip.h + 1);
            next.x += strip.w + 1 + sprite.to_recoloured.x;
        }
        let baked = |id: SpriteId| {
            sprites.remove(id.name()).unwrap_or_else(|| {
                panic!("the sprite {id:?} is not baked: run `cargo run --example bake_art`")
            })
        };
        let sprites = SpriteId::all().map(baked).collect();
        Atlas { size: Px::new(WIDTH_PX, bottom), sheets, sprites }
    }
}

pub fn atlas_picture() -> Indexed {
    let mut picture = Indexed::new(ATLAS.size.x as u32, ATLAS.size.y as u32);
    imageops::replace(&mut picture, &blob(), 0, 0);
    let white = Indexed::from_pixel(3, 3, indexed::white(1.0));
    imageops::replace(&mut picture, &white, (WHITE.x - 1).into(), (WHITE.y - 1).into());
    for (number, name) in ATLAS.sheets.iter().enumerate() {
        let sheet = indexed::sheet(name);
        let sprites = || ATLAS.sprites.iter().filter(|sprite| sprite.on_sheet.0 == number);
        for sprite in sprites() {
            indexed::copy(&sheet, sprite.on_sheet.1, &mut picture, sprite.strip());
        }
        let recoloured = LazyCell::new(|| indexed::swapped(sheet.clone(), RECOLOURED));
        for sprite in sprites().filter(|sprite| sprite.to_recoloured != Px::ZERO) {
            let area = sprite.strip().moved(sprite.to_recoloured);
            indexed::copy(&recoloured, sprite.on_sheet.1, &mut picture, area);
        }
    }
    picture
}

fn blob() -> Indexed {
    let radius = BLOB.w as f32 / 2.0;
    Indexed::from_fn(BLOB.w as u32, BLOB.h as u32, |x, y| {
        let distance = (x as f32 + 0.5 - radius).hypot(y as f32 + 0.5 - radius) / radius;
        let nearness = (1.0 - distance).max(0.0);
        indexed::white(nearness * nearness * (3.0 - 2.0 * nearness))
    })
}

#[test]
fn the_atlas_fits_the_texture_size_of_any_gpu() {
    assert!(ATLAS.size.y <= 4096, "{:?}", ATLAS.size);
}
