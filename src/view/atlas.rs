//! All sprite sheets in one picture, so that a whole frame is drawn from one texture.

use std::{collections::BTreeMap, sync::LazyLock};

use image::{Rgba, RgbaImage, imageops};
use serde::Deserialize;

use super::{Px, Rect};
use crate::{
    base::Ticks,
    content::{asset, sprite_sheets, table},
};

const WIDTH_PX: i32 = 2048;
/// Opaque white, for plain fills.
pub(super) const WHITE: Rect = Rect::new(131, 1, 1, 1);
/// White that fades toward its rim, for lights and soft shadows.
pub(super) const BLOB: Rect = Rect::new(0, 0, 128, 128);

pub(super) static ATLAS: LazyLock<Atlas> = LazyLock::new(Atlas::load);

pub(super) struct Atlas {
    pub picture: RgbaImage,
    pub sprites: BTreeMap<String, Sprite>,
}

#[derive(Debug, Deserialize)]
pub struct Sprite {
    origin: (i32, i32),
    /// How long each frame of a loop shows. 0 if the frames are not a loop.
    ticks: Ticks,
    pub(super) frames: Vec<Rect>,
}

pub fn find_sprite(name: &str) -> Option<&'static Sprite> {
    ATLAS.sprites.get(name)
}

/// # Panics
/// If there is none of that name. A test looks up every name in the code and the tables.
pub fn sprite(name: &str) -> &'static Sprite {
    find_sprite(name).unwrap_or_else(|| panic!("there is no sprite {name:?}"))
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
    pub(super) fn thumbnail(&self, side: u32) -> RgbaImage {
        let Rect { x, y, w, h } = self.frames[0];
        let frame =
            imageops::crop_imm(&ATLAS.picture, x as u32, y as u32, w as u32, h as u32).to_image();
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
    pub(super) fn source(&self, frame: usize) -> Rect {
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
        let decode = |name| {
            let sheet = image::load_from_memory(asset(&format!("sprites/{name}.png")));
            (name, sheet.unwrap_or_else(|why| panic!("{name}.png: {why}")).into_rgba8())
        };
        let mut sheets: Vec<_> = sprite_sheets().into_iter().map(decode).collect();
        sheets.sort_by_key(|(_, sheet)| std::cmp::Reverse(sheet.height()));
        let (mut next, mut bottom) = (Px::new(WHITE.right() + 2, 0), BLOB.bottom() + 1);
        let (mut corners, mut sprites) = (Vec::new(), BTreeMap::new());
        for (name, sheet) in &sheets {
            if next.x + sheet.width() as i32 > WIDTH_PX {
                next = Px::new(0, bottom);
            }
            let mut index: BTreeMap<String, Sprite> = table(&format!("sprites/{name}.ron"));
            for frame in index.values_mut().flat_map(|sprite| &mut sprite.frames) {
                *frame = frame.moved(next);
            }
            sprites.append(&mut index);
            corners.push(next);
            bottom = bottom.max(next.y + sheet.height() as i32);
            next.x += sheet.width() as i32;
        }
        let mut picture = RgbaImage::new(WIDTH_PX as u32, bottom as u32);
        imageops::replace(&mut picture, &blob(), 0, 0);
        let white = RgbaImage::from_pixel(3, 3, Rgba([255; 4]));
        imageops::replace(&mut picture, &white, (WHITE.x - 1).into(), (WHITE.y - 1).into());
        for ((_, sheet), corner) in sheets.iter().zip(corners) {
            imageops::replace(&mut picture, sheet, corner.x.into(), corner.y.into());
        }
        Atlas { picture, sprites }
    }
}

fn blob() -> RgbaImage {
    let radius = BLOB.w as f32 / 2.0;
    RgbaImage::from_fn(BLOB.w as u32, BLOB.h as u32, |x, y| {
        let distance = (x as f32 + 0.5 - radius).hypot(y as f32 + 0.5 - radius) / radius;
        let nearness = (1.0 - distance).max(0.0);
        Rgba([255, 255, 255, (255.0 * nearness * nearness * (3.0 - 2.0 * nearness)) as u8])
    })
}
