//! A swap. What it takes away slides up or aside, what it brings slides in, and pools drain or fill.

use super::{Shown, draw_as_terrain};
use crate::{
    base::{Area, Grid, Px, Rect, TilePos},
    content::{PartKind, Terrain, Theme, Tile, sprite},
    render::{Canvas, Paint},
};

fn slides(tile: Tile) -> bool {
    matches!(tile, Tile::Solid | Tile::Platform | Tile::Ladder | Tile::Spikes)
}

pub(super) fn take_from(shown: Shown, terrain: &mut Terrain) {
    let [old, new] = [shown.last_form(), shown.form].map(|form| shown.tiles(form));
    let is_liquid = |tile| matches!(tile, Tile::Water | Tile::Mire);
    for at in new.positions().filter(|&at| old[at] != new[at]) {
        let depth = (at.y as f32 + 0.5) / new.height() as f32;
        let is_done = shown.progress >= if is_liquid(new[at]) { 1.0 - depth } else { depth };
        let on_floor = &mut terrain[shown.area().first + at];
        if !is_done && (is_liquid(old[at]) || is_liquid(new[at])) {
            *on_floor = old[at];
        }
        if slides(*on_floor) {
            *on_floor = Tile::Air;
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, shown: Shown, theme: &'static Theme) {
    let forms = [shown.last_form(), shown.form].map(|form| shown.tiles(form));
    for (own, gone) in [(0, shown.progress), (1, 1.0 - shown.progress)] {
        let (tiles, other) = (&forms[own], &forms[1 - own]);
        let mut left = Grid::from_fn(tiles.width(), tiles.height(), |at| {
            if tiles[at] != other[at] && slides(tiles[at]) { tiles[at] } else { Tile::Air }
        });
        while let Some((piece, area)) = take_piece(&mut left) {
            let slot = Rect::from(area.moved(shown.area().first));
            let way = match shown.part.kind {
                _ if piece.count(|tile| tile == Tile::Spikes) > 0 => Px::new(0, slot.h),
                // What changes for good is a collapse: all of it comes down.
                PartKind::Swap { once: true } => {
                    Px::new(0, if own == 0 { slot.h } else { -slot.h })
                }
                // Along its length, as a gate or a bolt does.
                _ if slot.w > slot.h => Px::new(-slot.w, 0),
                _ => Px::new(0, -slot.h),
            };
            if gone < 1.0 {
                canvas.clipped(slot, |canvas| {
                    let shift = Px::rounded(way.exact().map(|length| length * gone));
                    canvas.moved(shift, |canvas| draw_sliding(canvas, shown, &piece, theme));
                });
            } else if shown.part.pulled(shown.form) != shown.form {
                // Its track, so that one can tell that something belongs here.
                canvas.frame_of(slot, shown.color().faded(0.16));
            }
        }
    }
}

/// Takes out the first run of joined tiles of one kind, and gives it with the area that it spans.
fn take_piece(tiles: &mut Terrain) -> Option<(Terrain, Area)> {
    let first = tiles.positions().find(|&at| tiles[at] != Tile::Air)?;
    let (kind, mut area) = (tiles[first], Area::between(first, first));
    let joined = Grid::distances((tiles.width(), tiles.height()), [first], |at, way| {
        tiles[at.step(way)] == kind
    });
    for at in joined.positions().filter(|&at| joined[at].is_some()) {
        (tiles[at], area) = (Tile::Air, area.holding(at));
    }
    Some((joined.map(|steps| steps.map_or(Tile::Air, |_| kind)), area))
}

fn draw_sliding(canvas: &mut Canvas, shown: Shown, tiles: &Terrain, theme: &'static Theme) {
    let light = tiles.map(|&tile| if tile == Tile::Solid { Tile::Air } else { tile });
    shown.draw_alone(canvas, &light, |canvas, tiles| draw_as_terrain(canvas, tiles, theme));
    let is_rock = |at: TilePos| tiles.get(at) == Some(&Tile::Solid);
    for at in tiles.positions().filter(|&at| is_rock(at)) {
        let corner = Px::corner_of(shown.area().first + at);
        if !is_rock(at.offset(-1, 0))
            && !is_rock(at.offset(1, 0))
            && (is_rock(at.above()) || is_rock(at.below()))
        {
            canvas.draw(sprite!("part/gate"), 0, corner, Paint::ACTOR);
        } else {
            canvas.draw(sprite!("part/block"), 0, corner, Paint { lit: 0.6, ..Paint::PLAIN });
        }
        canvas.draw(
            sprite!("part/stud"),
            0,
            corner.offset(8, 8),
            Paint::ACTOR.tinted(shown.color()),
        );
    }
}
