//! What is drawn over the floor during play.

use super::climb::Climb;
use crate::{
    base::Ticks,
    motion::Action,
    sim::World,
    view::{
        Canvas, Color, Control, Controls, Paint, Px, ink, map, sprite,
        text::{BODY, HEADING},
        widgets::{self, Prompt},
    },
};

const BANNER_TICKS: Ticks = 170;

pub(super) fn draw(canvas: &mut Canvas, climb: &Climb, controls: &Controls, fraction: f32) {
    let world = &climb.world;
    if world.has_left {
        return;
    }
    map::draw_corner(canvas, world);
    let under_map = Px::new(canvas.area().w - 43, 59);
    BODY.outlined(canvas, &format!("Floor {}", world.depth), under_map, Color::of('7'));
    draw_banner(canvas, world);
    if climb.is_piloted() {
        widgets::footer(
            canvas,
            controls,
            &[(&[], "The pilot is playing"), (&[Control::Pause], "Pause")],
        );
    } else if world.is_at_exit() {
        let at =
            Px::from(world.exit.floor()) - climb.scene.corner(canvas.area().centre(), fraction);
        widgets::prompts(
            canvas,
            controls,
            &[(&[Control::Play(Action::Interact)], "Climb on")],
            at.offset(0, -72),
        );
    } else if world.depth == 1 && world.cell_of(world.hero_tile()) == world.cell_of(world.start) {
        draw_lesson(canvas, controls);
    }
}

fn draw_banner(canvas: &mut Canvas, world: &World) {
    let opacity = BANNER_TICKS.saturating_sub(world.tick).min(world.tick) as f32 / 30.0;
    if opacity > 0.0 {
        let top = Px::new(canvas.area().w / 2, 30);
        BODY.outlined(
            canvas,
            &format!("Floor {}", world.depth),
            top,
            Color::of('7').faded(opacity),
        );
        HEADING.outlined(
            canvas,
            &world.theme.title,
            top.offset(0, 12),
            Color::of(ink::BRIGHT).faded(opacity),
        );
        canvas.draw(sprite("ui/divider"), 0, top.offset(0, 31), Paint::PLAIN.faded(opacity));
    }
}

fn draw_lesson(canvas: &mut Canvas, controls: &Controls) {
    let play = Control::Play;
    let moves: [Prompt; 6] = [
        (&Control::SIDEWAYS, "Run"),
        (&[play(Action::Jump)], "Jump"),
        (&Control::UPRIGHT, "Climb"),
        (&[play(Action::Down), play(Action::Jump)], "Drop"),
        (&[play(Action::Roll)], "Roll"),
        (&[Control::Map], "Map"),
    ];
    widgets::footer(canvas, controls, &moves);
}
