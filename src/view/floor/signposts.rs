//! Tablets that show where a found move would lead, and which one it takes.

use std::collections::BTreeMap;

use crate::{
    base::{Px, Rect, Ticks, TilePos},
    content::{RULES, sprite},
    proof::{Feat, Shortcut},
    render::{Canvas, Color, Paint, ink, text::BODY},
    sim::{Viewpoint, World},
};

/// The rooms this near to the hero may be in view.
const SIGHT_TILES: (i32, i32) = (17, 10);
const READING_TILES: i32 = 3;
const FACE_PX: i32 = 19;
const DOT_TICKS: usize = 5;

/// By cell, for those that have been in view.
#[derive(Default)]
pub(super) struct Signposts(BTreeMap<TilePos, Vec<Shortcut>>);

impl Signposts {
    /// One room a tick, since each takes a search.
    pub fn observe(&mut self, world: &World) {
        let (level, here) = (world.level(), world.leader().tile());
        let offsets = [0, -1, 1].into_iter().flat_map(|x| [0, -1, 1].map(|y| (x, y)));
        let near = offsets.map(|(x, y)| here.offset(x * SIGHT_TILES.0, y * SIGHT_TILES.1));
        let mut cells = near.filter(|&at| level.terrain().contains(at)).map(|at| level.cell_of(at));
        let Some(cell) = cells.find(|cell| !self.0.contains_key(cell)) else { return };
        let mut found = world.ways_to_chests(cell);
        // Before any move can be had, a shortcut would only be clutter.
        if found.is_empty() && RULES.move_depths.first().is_some_and(|&it| it <= level.depth) {
            found.extend(world.shortcut_in(cell));
        }
        self.0.insert(cell, found);
    }

    pub fn draw(&self, canvas: &mut Canvas, world: Viewpoint) {
        let kit = world.level().theme.kit;
        let view = canvas.view().inset(-32);
        let seen = self
            .0
            .iter()
            .filter(|(cell, _)| Rect::from(kit.area_of(**cell)).overlap(view).is_some());
        for Shortcut { chest, feats } in seen.flat_map(|(_, shortcuts)| shortcuts) {
            let is_looted =
                world.props().iter().any(|it| Some(it.place) == *chest && it.used_at.is_some());
            let known = feats.iter().find(|feat| world.hero.character.moves.contains(&feat.needs));
            let (feat, is_lit) = (known.unwrap_or(&feats[0]), known.is_some() && !is_looted);
            let at = Px::from(feat.from.feet());
            canvas.draw(sprite!("prop/signpost"), is_lit.into(), at, Paint::SCENERY);
            let icon = Paint::PLAIN.faded(if is_lit { 1.0 } else { 0.55 });
            canvas.draw(feat.needs.icon(), 0, at.offset(0, -FACE_PX), icon);
            if is_lit {
                canvas.light(at.offset(0, -FACE_PX), 44, Color::of('A').faded(0.5));
            }
            if !is_looted
                && world.is_calm()
                && feat.from.tile.steps_to(world.hero.tile()) <= READING_TILES
            {
                draw_way(canvas, feat, known.is_some(), world.tick());
            }
        }
    }
}

/// Dots that run along the flight, and the name of its move.
fn draw_way(canvas: &mut Canvas, feat: &Feat, is_known: bool, tick: Ticks) {
    let color = Color::of(if is_known { 'A' } else { '7' });
    for &feet in feat.track.iter().skip(tick as usize / 4 % DOT_TICKS).step_by(DOT_TICKS) {
        let dot = Rect::around(Px::from(feet).offset(0, -10), 2, 2);
        canvas.fill(dot.inset(-1), Color::of(ink::BLACK).faded(0.6));
        canvas.fill(dot, color);
    }
    let words = format!("{}{}", if is_known { "" } else { "Needs " }, feat.needs.name());
    BODY.outlined(canvas, &words, Px::from(feat.from.feet()).offset(0, 3), color);
}
