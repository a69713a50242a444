//! A floor's name, and its rule, on arriving.

use crate::{
    base::{Px, Rect, Ticks},
    content::sprite,
    dungeon::FloorKind,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING},
    },
    sim::Viewpoint,
};

pub(super) const BANNER_TICKS: Ticks = 190;

pub(super) fn draw_banner(canvas: &mut Canvas, world: Viewpoint, age: Ticks, is_first_climb: bool) {
    // In a camp it would hide the wares, and in a fight the foes.
    let age = if world.level().kind == FloorKind::Camp {
        age * 2
    } else if world.is_calm() || !world.enemies().is_disturbed() {
        age
    } else {
        BANNER_TICKS
    };
    let opacity = BANNER_TICKS.saturating_sub(age).min(age) as f32 / 24.0;
    if opacity > 0.0 {
        // A second player's bars reach the middle.
        let top = Px::new(canvas.area().w / 2, if world.partner().is_some() { 44 } else { 22 });
        for dx in [-50, 0, 50] {
            canvas.blob(
                top.offset(dx, 18),
                56,
                Paint::PLAIN.tinted(Color::of(ink::BLACK).faded(0.85).faded(opacity)),
            );
        }
        BODY.outlined(canvas, &world.level().name(), top, Color::of('7').faded(opacity));
        HEADING.outlined(
            canvas,
            world
                .enemies()
                .guardian()
                .map_or(&world.level().theme.title, |guardian| &guardian.kind.row().name),
            top.offset(0, 12),
            Color::of(ink::BRIGHT).faded(opacity),
        );
        canvas.draw(sprite!("ui/divider"), 0, top.offset(0, 31), Paint::PLAIN.faded(opacity));
        let rule = world.difficulty().rule.map(|rule| rule.summary());
        let seal = world.seal().map(|_| "A seal bars the exit".to_owned());
        let turning = world.level().rings().map(|_| "This floor turns: find its winch".to_owned());
        let premise = (is_first_climb && world.level().depth == 1)
            .then(|| "Twelve floors up, the Coil turns the tower. Climb, and stop it.".to_owned());
        for (row, line) in (0..).zip(rule.iter().chain(&turning).chain(&seal).chain(&premise)) {
            let at = top.offset(0, 46 + row * 13);
            canvas.fill(
                Rect::around(at.offset(0, 5), BODY.width(line) + 8, 13),
                Color::of(ink::BLACK).faded(0.72).faded(opacity),
            );
            BODY.outlined(canvas, line, at, Color::of('K').faded(opacity));
        }
    }
}
