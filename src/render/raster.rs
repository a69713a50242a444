//! Turns a canvas into an image with no GPU. It does what the shader in `gpu` does.

use image::{Rgba, RgbaImage};

use super::{Canvas, Color, atlas::PICTURE, canvas::Quad, indexed::color_at, ink};
use crate::base::Px;

pub fn rasterize(canvas: &Canvas) -> RgbaImage {
    let (width, height) = (canvas.area().w as u32, canvas.area().h as u32);
    let mut light_map = RgbaImage::from_pixel(width, height, Rgba(canvas.ambient.0));
    for light in &canvas.lights {
        blend(&mut light_map, light, None);
    }
    let mut picture = RgbaImage::from_pixel(width, height, Rgba(Color::of(ink::BLACK).0));
    for quad in &canvas.quads {
        blend(&mut picture, quad, Some(&light_map));
    }
    picture
}

fn blend(target: &mut RgbaImage, quad: &Quad, light_map: Option<&RgbaImage>) {
    let (atlas, paint) = (&*PICTURE, quad.paint);
    let unit = |color: [u8; 4]| color.map(|part| f32::from(part) / 255.0);
    let tint = unit(paint.tint.0);
    let (first, last) = (quad.shown.corner(), Px::new(quad.shown.right(), quad.shown.bottom()));
    let corners = [first, Px::new(last.x, first.y), Px::new(first.x, last.y), last]
        .map(|it| quad.turned(it.exact()));
    let covered = |axis: usize, most: u32| {
        let along = corners.map(|corner| corner[axis]).into_iter();
        along.clone().fold(f32::MAX, f32::min) as u32
            ..(along.fold(0.0, f32::max).ceil() as u32).min(most)
    };
    for y in covered(1, target.height()) {
        for x in covered(0, target.width()) {
            let middle = [x as f32 + 0.5, y as f32 + 0.5];
            let [across, down] = quad.rotation.map_or(middle, |rotation| rotation.undone(middle));
            if quad.rotation.is_some()
                && !quad.shown.contains(Px::new(across.floor() as i32, down.floor() as i32))
            {
                continue;
            }
            let [u, v] = quad.texel(across, down);
            let texel = unit(color_at(atlas, u as u32, v as u32).0);
            let light = light_map.map_or([0.5; 4], |map| unit(map[(x, y)].0));
            let opacity = texel[3] * tint[3] * if paint.masked { light[3] } else { 1.0 };
            if opacity == 0.0 {
                continue;
            }
            if light_map.is_none() && !paint.additive {
                target[(x, y)][3] = 255;
            }
            let kept = if paint.additive || light_map.is_none() { 1.0 } else { 1.0 - opacity };
            for (channel, behind) in target[(x, y)].0[..3].iter_mut().enumerate() {
                let own = if paint.silhouette { 1.0 } else { texel[channel] } * tint[channel];
                let lit =
                    (own * (1.0 + ((light[channel] * 2.0).min(1.5) - 1.0) * paint.lit)).min(1.0);
                *behind = (lit * opacity * 255.0 + f32::from(*behind) * kept + 0.5) as u8;
            }
        }
    }
}

#[test]
fn what_is_masked_shows_only_behind_the_mask() {
    use super::Paint;
    use crate::{base::Rect, content::sprite};
    let mut canvas = Canvas::new(Px::new(44, 22));
    canvas.mask(sprite!("ui/slot"), 0, Px::ZERO, false);
    canvas.quad(
        super::atlas::WHITE,
        Rect::new(0, 0, 44, 22),
        Paint { masked: true, ..Paint::PLAIN },
    );
    let picture = rasterize(&canvas);
    assert_eq!(
        [picture[(11, 11)].0, picture[(33, 11)].0],
        [Color::WHITE.0, Color::of(ink::BLACK).0]
    );
}
