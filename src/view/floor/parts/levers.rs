//! Levers, the chains that tell what each one works, and the outline of what it would do.

use super::Shown;
use crate::{
    base::{Direction, Px, Rect, TILE_PX, TilePos},
    content::{Theme, Tile, sprite},
    render::{Canvas, Color, Paint, ink},
};

const LINK_PX: i32 = 4;
/// How far a chain runs in one pull.
const HAUL_PX: f32 = 32.0;
const LEAN_RADIANS: f32 = 0.6;
/// A chain leaves its lever upward, so as not to be taken for a ledge.
const CHAIN_RISE_PX: i32 = 40;

fn on_ground(shown: Shown) -> impl Iterator<Item = Px> {
    let levers =
        shown.part.levers.iter().filter(move |&&at| shown.machine.room.terrain()[at] != Tile::Hub);
    levers.map(move |&at| Px::from((shown.machine.corner + at).floor()))
}

/// Where its chains end.
pub(super) fn anchor(shown: Shown) -> Px {
    let area = Rect::from(shown.area());
    if shown.part.kind.is_wheel() { area.centre() } else { Px::new(area.centre().x, area.y + 2) }
}

pub(super) fn draw_chains(canvas: &mut Canvas, shown: Shown) {
    let paint = Paint { lit: 0.6, ..Paint::PLAIN.tinted(shown.color().darkened(0.55)) };
    let hauled = (shown.progress * HAUL_PX) as i32;
    for &lever in shown.part.levers.iter().filter(|&&at| Some(at) != shown.part.hub()) {
        let (foot, end) = (Px::from((shown.machine.corner + lever).centre()), anchor(shown));
        let pulley = foot.offset(0, -CHAIN_RISE_PX);
        for (from, to) in [(foot, pulley), (pulley, end)] {
            let [dx, dy] = (to - from).exact();
            let length = dx.hypot(dy).max(1.0);
            for (link, along) in
                (-hauled % (2 * LINK_PX)..length as i32).step_by(LINK_PX as usize).enumerate()
            {
                let at =
                    from + Px::rounded([dx, dy].map(|span| span * along.max(0) as f32 / length));
                canvas.draw(sprite!("part/link"), link, at, paint);
            }
        }
        canvas.draw(sprite!("part/stud"), 0, pulley, Paint::ACTOR.tinted(shown.color()));
    }
}

/// Each is drawn by the first part that it works.
pub(super) fn draw(canvas: &mut Canvas, shown: Shown) {
    let earlier = shown.machine.room.parts().iter().take_while(|part| *part != shown.part);
    let is_drawn = |foot: &Px| {
        earlier
            .clone()
            .any(|part| part.levers.contains(&(foot.offset(0, -1).tile() - shown.machine.corner)))
    };
    // A wheel's lever springs back, and a swap's stays where it is thrown.
    let thrown = match shown.form {
        _ if shown.part.kind.is_wheel() => {
            (4.0 * shown.progress.sqrt() * (1.0 - shown.progress.sqrt())).min(1.0)
        }
        0 => 1.0 - shown.progress.sqrt(),
        _ => shown.progress.sqrt(),
    };
    for foot in on_ground(shown).filter(|foot| !is_drawn(foot)) {
        let pivot = foot.offset(0, -3);
        canvas.turned(
            pivot,
            LEAN_RADIANS * (2.0 * thrown - 1.0),
            Rect::around(pivot, 48, 48),
            |canvas| {
                canvas.draw(sprite!("part/lever_arm"), 0, pivot, Paint::ACTOR);
            },
        );
        let (sin, cos) = (LEAN_RADIANS * (2.0 * thrown - 1.0)).sin_cos();
        let handle = pivot + Px::rounded([sin * 17.0, -cos * 17.0]);
        canvas.draw(sprite!("part/lever_base"), 0, foot.offset(0, -1), Paint::ACTOR);
        canvas.light(handle, 44, shown.color().faded(0.4));
        shown.draw_emblem(canvas, handle);
    }
}

pub(super) fn draw_outline(canvas: &mut Canvas, shown: Shown, theme: &'static Theme, opacity: f32) {
    let [now, next] = [shown.form, shown.part.pulled(shown.form)].map(|form| shown.tiles(form));
    let color = shown.color().faded(opacity);
    let is_news = |at: TilePos| shown.part.kind.is_wheel() || now[at] != next[at];
    for (at, &tile) in next.iter().filter(|&(at, _)| is_news(at)) {
        let square = Rect::at(Px::corner_of(shown.area().first + at), TILE_PX, TILE_PX);
        let ghost = |canvas: &mut Canvas, sprite, color: Color| {
            canvas.draw(sprite, 0, square.corner(), Paint::flat(color.faded(0.5)))
        };
        match tile {
            Tile::Solid | Tile::Water | Tile::Mire => {
                let color = if tile == Tile::Solid { color } else { Color::of('E').faded(opacity) };
                canvas.fill(square, color.faded(0.14));
                for way in
                    Direction::ALL.into_iter().filter(|&way| next.get(at.step(way)) != Some(&tile))
                {
                    canvas.fill(edge_of(square, way), color);
                }
            }
            Tile::Ladder => ghost(canvas, theme.sprites.ladder, color),
            Tile::Platform | Tile::Spring | Tile::Crumbling => {
                ghost(canvas, theme.sprites.platforms[3], color)
            }
            Tile::Spikes | Tile::Vent | Tile::Plate => {
                ghost(canvas, theme.sprites.spikes, Color::of(ink::DANGER).faded(opacity))
            }
            // A swap's tile that will go.
            Tile::Air if !shown.part.kind.is_wheel() => {
                canvas.fill(square, color.faded(0.3 * opacity))
            }
            Tile::Air | Tile::Hub => {}
        }
    }
}

fn edge_of(square: Rect, way: Direction) -> Rect {
    match way {
        Direction::Left => Rect { w: 1, ..square },
        Direction::Right => Rect { x: square.right() - 1, w: 1, ..square },
        Direction::Up => Rect { h: 1, ..square },
        Direction::Down => Rect { y: square.bottom() - 1, h: 1, ..square },
    }
}
