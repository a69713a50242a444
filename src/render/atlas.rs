//! All sprite sheets in one picture, so that a whole frame is drawn from one texture.

use std::{collections::BTreeMap, ops::Deref, sync::LazyLock};

use image::{DynamicImage, ImageDecoder, Rgba, RgbaImage, codecs::png::PngDecoder, imageops};
use serde::Deserialize;

use crate::{
    base::{Px, Rect, Ticks},
    content::{SpriteId, asset, read_asset, sprite_sheets},
};

const WIDTH_PX: i32 = 4096;
/// Opaque white, for plain fills.
pub(super) const WHITE: Rect = Rect::new(131, 1, 1, 1);
/// White that fades toward its rim, for lights and soft shadows.
pub(super) const BLOB: Rect = Rect::new(0, 0, 128, 128);

pub(super) static ATLAS: LazyLock<Atlas> = LazyLock::new(Atlas::load);

/// For drawing with no GPU. The window makes a picture of its own, and frees it once it is a texture.
pub(super) static PICTURE: LazyLock<RgbaImage> = LazyLock::new(|| ATLAS.picture());

pub(super) struct Atlas {
    pub size: Px,
    /// Where each sheet's top left lies.
    sheets: Vec<(&'static str, Px)>,
    /// By id.
    sprites: Vec<Sprite>,
}

#[derive(Debug, Deserialize)]
pub struct Sprite {
    origin: (i32, i32),
    /// How long each frame of a loop shows. 0 if the frames are not a loop.
    ticks: Ticks,
    pub(super) frames: Vec<Rect>,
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
        let Rect { x, y, w, h } = self.frames[0];
        let is_on = |(_, corner): &&(&str, Px)| corner.x <= x && corner.y <= y;
        let &(name, corner) = ATLAS.sheets.iter().rfind(is_on).expect("every frame is on a sheet");
        let frame = imageops::crop_imm(
            &sheet(name),
            (x - corner.x) as u32,
            (y - corner.y) as u32,
            w as u32,
            h as u32,
        )
        .to_image();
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
}

impl Atlas {
    fn load() -> Atlas {
        let measure = |name| {
            let (width, height) = decoder(name).dimensions();
            (name, Px::new(width as i32, height as i32))
        };
        let mut sizes: Vec<_> = sprite_sheets().into_iter().map(measure).collect();
        sizes.sort_by_key(|(_, size)| std::cmp::Reverse(size.y));

        let (mut next, mut bottom) = (Px::new(WHITE.right() + 2, 0), BLOB.bottom() + 1);
        let (mut sheets, mut sprites) = (Vec::new(), BTreeMap::new());
        for (name, size) in sizes {
            if next.x + size.x > WIDTH_PX {
                next = Px::new(0, bottom);
            }
            let mut index: BTreeMap<String, Sprite> = read_asset(&format!("sprites/{name}.ron"));
            for frame in index.values_mut().flat_map(|sprite| &mut sprite.frames) {
                *frame = frame.moved(next);
            }
            sprites.append(&mut index);
            sheets.push((name, next));
            bottom = bottom.max(next.y + size.y);
            next.x += size.x;
        }
        let baked = |id: SpriteId| {
            sprites.remove(id.name()).unwrap_or_else(|| {
                panic!("the sprite {id:?} is not baked: run `cargo run --example bake_art`")
            })
        };
        let sprites = SpriteId::all().map(baked).collect();
        Atlas { size: Px::new(WIDTH_PX, bottom), sheets, sprites }
    }

    pub fn picture(&self) -> RgbaImage {
        let mut picture = RgbaImage::new(self.size.x as u32, self.size.y as u32);
        imageops::replace(&mut picture, &blob(), 0, 0);
        let white = RgbaImage::from_pixel(3, 3, Rgba([255; 4]));
        imageops::replace(&mut picture, &white, (WHITE.x - 1).into(), (WHITE.y - 1).into());
        for &(name, corner) in &self.sheets {
            imageops::replace(&mut picture, &sheet(name), corner.x.into(), corner.y.into());
        }
        picture
    }
}

fn sheet(name: &str) -> RgbaImage {
    DynamicImage::from_decoder(decoder(name))
        .unwrap_or_else(|why| panic!("{name}.png: {why}"))
        .into_rgba8()
}

fn decoder(sheet: &str) -> PngDecoder<&'static [u8]> {
    PngDecoder::new(asset(&format!("sprites/{sheet}.png")))
        .unwrap_or_else(|why| panic!("{sheet}.png: {why}"))
}

fn blob() -> RgbaImage {
    let radius = BLOB.w as f32 / 2.0;
    RgbaImage::from_fn(BLOB.w as u32, BLOB.h as u32, |x, y| {
        let distance = (x as f32 + 0.5 - radius).hypot(y as f32 + 0.5 - radius) / radius;
        let nearness = (1.0 - distance).max(0.0);
        Rgba([255, 255, 255, (255.0 * nearness * nearness * (3.0 - 2.0 * nearness)) as u8])
    })
}

#[test]
fn the_atlas_fits_the_texture_size_of_any_gpu() {
    assert!(ATLAS.size.y <= 4096, "{:?}", ATLAS.size);
}
