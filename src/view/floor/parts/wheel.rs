//! A wheel: a great gear on the back wall, and the masonry that it carries.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::{Parts, Shown, draw_as_terrain};
use crate::{
    base::{Px, Rect, TILE_PX, TilePos},
    content::{Terrain, Tile, sprite},
    render::{Canvas, Color, Paint},
};

const TOOTH_SPACING_PX: i32 = 17;
/// From the rim inward, each with its width in pixels.
const BANDS: [(char, i32); 6] = [('0', 1), ('l', 1), ('i', 2), ('h', 4), ('g', 1), ('0', 1)];
const FRAME: Paint = Paint { lit: 0.75, ..Paint::PLAIN.tinted(Color([170, 165, 175, 255])) };

/// Its quarters are alike, so only the turn in hand shows.
pub(super) fn draw_frame(canvas: &mut Canvas, shown: Shown) {
    let (axle, radius) = (shown.axle(), shown.area().size().0 * TILE_PX / 2 + 2);
    let (angle, reach) =
        (shown.quarter() * shown.progress, Rect::around(axle, 3 * radius, 3 * radius));
    let all_round = |canvas: &mut Canvas, count: i32, offset: f32, draw: &dyn Fn(&mut Canvas)| {
        for step in 0..count {
            canvas.turned(axle, angle + TAU * (step as f32 + offset) / count as f32, reach, draw);
        }
    };
    let teeth = 4 * (radius * 3 / 2 / TOOTH_SPACING_PX).max(2);
    all_round(canvas, teeth, 0.5, &|it| {
        it.draw(sprite!("part/tooth"), 0, axle.offset(0, 1 - radius), FRAME)
    });
    let mut inner = radius;
    for (color, width) in BANDS {
        canvas.ring(
            axle,
            inner - width..inner,
            Paint { tint: Color::of(color).darkened(0.7), ..FRAME },
        );
        inner -= width;
    }
    canvas.ring(axle, 0..inner, Paint::PLAIN.tinted(Color::of('0').faded(0.45)));
    all_round(canvas, 4, 0.5, &|canvas| {
        canvas.clipped(Rect::around(axle, TILE_PX, 2 * inner + 2), |canvas| {
            let lengths = (0..inner).step_by(TILE_PX as usize);
            lengths
                .for_each(|out| canvas.draw(sprite!("part/spoke"), 0, axle.offset(0, -out), FRAME));
        });
    });
    let arrow = Paint::ACTOR.tinted(shown.color().faded(0.8)).flipped(shown.quarter() < 0.0);
    all_round(canvas, 8, 0.5, &|it| {
        it.draw(sprite!("part/arrow"), 0, axle.offset(0, 5 - radius), arrow)
    });
    canvas.draw(sprite!("part/axle"), 0, axle, FRAME);
    canvas.light(axle, radius * 3 / 2, Color::of('f').faded(0.22));
}

/// Halfway round, ledges give place to ladders, and each stone gets its new top.
pub(super) fn draw_tiles(
    canvas: &mut Canvas,
    shown: Shown,
    Parts { theme, tick, is_arena, .. }: Parts,
) {
    let (form, turned) = if shown.progress < 0.5 {
        (shown.last_form(), shown.progress)
    } else {
        (shown.form, shown.progress - 1.0)
    };
    let (axle, tiles) = (shown.axle(), shown.tiles(form));
    canvas.turned(axle, shown.quarter() * turned, Rect::from(shown.area()), |canvas| {
        let blunt = tiles.map(|&tile| if tile == Tile::Spikes { Tile::Air } else { tile });
        shown.draw_alone(canvas, &blunt, |canvas, tiles| draw_as_terrain(canvas, tiles, theme));
        for (at, &tile) in tiles.iter() {
            let square = Rect::at(Px::corner_of(shown.area().first + at), TILE_PX, TILE_PX);
            match tile {
                Tile::Solid => canvas.draw(
                    sprite!("part/stud"),
                    0,
                    square.centre(),
                    Paint::ACTOR.tinted(shown.color()),
                ),
                Tile::Spikes => canvas.turned(
                    square.centre(),
                    spikes_angle(&tiles, at, form, shown),
                    square,
                    |canvas| canvas.draw(theme.sprites.spikes, 0, square.corner(), Paint::ACTOR),
                ),
                _ => {}
            }
        }
        if shown.part.hub().is_some() {
            canvas.blob(
                axle,
                22,
                Paint::glowing(
                    shown.color().faded(0.2 + 0.08 * ((tick % 6283) as f32 * 0.07).sin()),
                ),
            );
            canvas.draw(sprite!("part/hub"), 0, axle, Paint::ACTOR);
        }
    });
    if shown.part.hub().is_some()
        || !is_arena && tiles.tile(shown.part.area.middle() - shown.part.area.first) == Tile::Air
    {
        shown.draw_emblem(canvas, axle);
    }
}

/// They point away from the rock that holds them: for choice, the one that was under them as drawn.
fn spikes_angle(tiles: &Terrain, at: TilePos, form: u8, shown: Shown) -> f32 {
    const ROOTS: [(i32, i32, f32); 4] =
        [(0, 1, 0.0), (-1, 0, FRAC_PI_2), (0, -1, PI), (1, 0, -FRAC_PI_2)];
    let first = if shown.quarter() > 0.0 { usize::from(form) } else { 4 - usize::from(form) };
    let mut roots = [0, 2, 1, 3].into_iter().map(|step| ROOTS[(first + step) % 4]);
    roots
        .find(|&(dx, dy, _)| tiles.get(at.offset(dx, dy)) == Some(&Tile::Solid))
        .map_or(0.0, |(.., angle)| angle)
}
