//! The bar under a replay, with a stretch for each floor.

use super::playback::Playback;
use crate::{
    base::{Px, Rect, clock_time},
    render::{
        Canvas, Color, ink,
        text::{BODY, TINY},
    },
};

/// So that a camp, which takes seconds, can be hit.
const LEAST_STRETCH_PX: i32 = 14;

pub(super) fn area(screen: Rect) -> Rect {
    Rect::new(40, screen.h - 32, screen.w - 80, 9)
}

/// Each floor's, with its ticks.
fn stretches(playback: &Playback, screen: Rect) -> Vec<(Rect, usize)> {
    let (bar, floors) = (area(screen), playback.replay.recording.floors());
    let spare_px = (bar.w - LEAST_STRETCH_PX * floors.clone().count() as i32) as u64;
    let left = |floor: usize| {
        let share =
            (spare_px * playback.start_of(floor) as u64).checked_div(playback.length() as u64);
        bar.x + LEAST_STRETCH_PX * floor as i32 + share.unwrap_or(0) as i32
    };
    floors
        .enumerate()
        .map(|(number, it)| {
            (Rect { x: left(number), w: left(number + 1) - left(number), ..bar }, it.track.len())
        })
        .collect()
}

/// The floor, and the ticks into it. On a floor's number, that is its start.
pub(super) fn place_at(playback: &Playback, screen: Rect, at: Px) -> Option<(usize, usize)> {
    stretches(playback, screen).into_iter().enumerate().find_map(|(floor, (area, ticks))| {
        let along_px =
            if at.x - area.x < LEAST_STRETCH_PX - 3 { 0 } else { (at.x - area.x) as usize };
        Rect { y: area.y - 8, h: area.h + 10, ..area }
            .contains(at)
            .then(|| (floor, ticks * along_px / area.w as usize))
    })
}

pub(super) fn draw(canvas: &mut Canvas, playback: &Playback) {
    let (screen, bar, (here, _)) = (canvas.area(), area(canvas.area()), playback.floor());
    canvas.fill(Rect { y: bar.y - 3, h: screen.h, ..screen }, Color::of(ink::BLACK).faded(0.72));
    let floors = playback.replay.recording.floors().zip(stretches(playback, screen));
    for (number, (floor, (area, ticks))) in floors.enumerate() {
        let (area, gone) = (
            Rect { w: area.w - 1, ..area },
            playback.position().saturating_sub(playback.start_of(number)),
        );
        let gone_px = (area.w as usize * gone.min(ticks)).checked_div(ticks).unwrap_or(0) as i32;
        canvas.fill(area, Color::of('3'));
        canvas.fill(Rect { w: gone_px, ..area }, Color::of(if number == here { 'l' } else { '5' }));
        if number == here {
            canvas.fill(
                Rect::new(area.x + gone_px, area.y - 2, 1, area.h + 4),
                Color::of(ink::BRIGHT),
            );
        }
        TINY.draw(canvas, &floor.depth.to_string(), area.corner().offset(2, 2), ink::TEXT);
    }
    BODY.right_aligned(canvas, &clock_time(playback.time()), bar.corner().offset(-4, 0), ink::TEXT);
    BODY.draw(
        canvas,
        &clock_time(playback.replay.climb.ticks),
        Px::new(bar.right() + 3, bar.y),
        ink::QUIET,
    );
}
